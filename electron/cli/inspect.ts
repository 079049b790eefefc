import { resolve } from 'node:path';
import { extensionOf } from '#shared/base/paths';
import { looksLikeTres, readTres } from '#shared/storage/godot/read';
import { mainObjectOf } from '#shared/storage/godot/to-json';
import { inspectAsset } from '#shared/storage/unity/inspect';
import { remarkText } from '#shared/transfer/import/words';
import { fileOnDisk, textOfSource } from '../services/transfer/sources';
import { misuse } from './arguments';
import { exitCodes, type CliCommand } from './command';
import { inspectText } from './messages';
import { outputJson } from './output';

function inspectTres(text: string, file: string) {
  const reading = readTres(text);
  if ('tres' in reading) return mainObjectOf(reading.tres);
  throw misuse(remarkText({ place: { file, line: reading.fault.line }, cause: reading.fault.message }));
}

export const inspect: CliCommand = {
  usage: 'inspect FILE',
  options: ['json'],
  operands: { least: 1, most: 1 },
  async run({ folder, operands: [file = ''] }) {
    const text = textOfSource(fileOnDisk(resolve(folder, file), file));
    if (extensionOf(file) === 'tres' || looksLikeTres(text)) outputJson(inspectTres(text, file));
    else if (extensionOf(file) === 'asset' || /^\s*%YAML/.test(text)) outputJson(inspectAsset(text, file));
    else throw misuse(inspectText.unknownFile(file));
    return exitCodes.success;
  },
};
