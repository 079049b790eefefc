import { resolve } from 'node:path';
import { proposalReport } from '#shared/lock/report/report';
import { terminalLanguage } from '../../services/locale';
import { exitCodes, type CliCommand } from '../command';
import { outOptions, writeOut } from '../out-file';
import { storeAround, workspaceOf } from '../workspace';
import { stampsIfAny } from './git';

export const reportCommand: CliCommand = {
  usage: 'sot report ID --out FILE [--overwrite] [--dry-run]',
  options: outOptions,
  required: ['out'],
  operands: { least: 1, most: 1 },
  async run({ folder, operands: [id = ''], options }) {
    const store = await storeAround(folder);
    const page = proposalReport(await store.read(workspaceOf), id, await stampsIfAny(store), terminalLanguage());
    await writeOut(store.root, resolve(folder, options.get('out') ?? ''), page, options);
    return exitCodes.success;
  },
};
