import { basename, dirname, resolve } from 'node:path';
import { Failure } from '#shared/base/failure';
import { languages } from '#shared/base/text';
import { exportMessages as messages, importMessages, outFileMessages } from '#shared/transfer/messages';
import { canonical, existingFolder, isFile } from '../services/disk/paths';
import { consented } from '../services/git/repository';
import { terminalLanguage } from '../services/locale';
import { exportFormats } from '../services/transfer/export-formats';
import { folderOnDisk } from '../services/transfer/sources';
import { assertNotOwnFile } from '../services/transfer/write-out';
import { misuse } from './arguments';
import { exitCodes, type CliCommand } from './command';
import { updateFolder } from './export-game';
import { usageText } from './messages';
import { outOptions, writeOut } from './out-file';
import { printLabelled } from './output';
import { stampsIfAny } from './sot/git';
import { kindNamed, storeAround, workspaceOf } from './workspace';

export const exportFiles: CliCommand = {
  usage: 'export FORMAT --out PATH [--table TABLE] [--overwrite] [--dry-run] [--language en|ko]',
  options: [...outOptions, 'table', 'language'],
  required: ['out'],
  operands: { least: 1, most: 1 },
  async run({ folder, operands: [word = ''], options }) {
    const format = exportFormats.find(({ id }) => id === word);
    if (!format) throw misuse(usageText.chooseFrom('export', exportFormats.map(({ id }) => id).join(', ')));
    const language = languages.find((known) => known === (options.get('language') ?? terminalLanguage()));
    if (!language) throw misuse(usageText.chooseFrom('--language', languages.join(', ')));

    const named = options.get('table');
    if (named !== undefined && !('takesTable' in format)) throw misuse(usageText.notTogether(word, '--table'));

    const store = await storeAround(folder);
    const workspace = await store.read(workspaceOf);
    const table = named === undefined ? undefined : kindNamed(workspace, named);
    const context = {
      workspace,
      root: store.root,
      language,
      table,
      stamps: () => stampsIfAny(store),
      trusts: consented,
    };
    const out = resolve(folder, options.get('out') ?? '');
    if ('update' in format) {
      if (isFile(out)) existingFolder(out);
      const game = folderOnDisk(out);
      return updateFolder(store.root, game, await format.update(game, context), options);
    }
    const file = canonical(out);
    assertNotOwnFile(store.root, out);
    const update = isFile(file) ? format.updateFile?.(file, context) : undefined;
    if (update) return updateFolder(store.root, { path: dirname(file), files: [basename(file)] }, update, options);

    const { content, skipped = [], notes = [], remember } = await format.write(context);
    for (const reason of skipped) printLabelled(messages.skipped, reason);
    if (skipped.length > 0) throw new Failure('refused', outFileMessages.incomplete(out));
    for (const note of notes) printLabelled(importMessages.note, note);
    if (await writeOut(store.root, out, content, options)) {
      await format.written?.(out, context);
      await remember?.({ name: basename(out), path: out });
    }
    return exitCodes.success;
  },
};
