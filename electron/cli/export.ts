import { basename, dirname, resolve } from 'node:path';
import { changeOf, type FolderUpdate, type Question } from '#shared/export/outcome';
import { Failure } from '#shared/failure';
import { usageText } from '#shared/i18n/cli';
import { importText } from '#shared/i18n/cli-sot';
import { joinTexts, languages, verbatim } from '#shared/i18n/text';
import { exportMessages as messages, importMessages, outFileMessages } from '#shared/i18n/transfer';
import { canonical, existingFolder, isFile } from '../services/disk/paths';
import { consented } from '../services/git/repository';
import { terminalLanguage, warn } from '../services/locale';
import { exportFormats } from '../services/transfer/export-formats';
import { folderOnDisk } from '../services/transfer/sources';
import { assertNotOwnFile, writeUpdate } from '../services/transfer/write-out';
import { misuse } from './arguments';
import { exitCodes, type Command, type ExitCode, type Invocation } from './command';
import { outOptions, writeOut } from './out-file';
import { localized, oneLine, print, printLabelled, printNote, say } from './output';
import { stampsIfAny } from './sot/git';
import { canAsk, confirm } from './terminal';
import { storeAround, workspaceOf } from './workspace';

type Options = Invocation['options'];

async function agrees({ kind, text, details }: Question, options: Options): Promise<boolean> {
  if (kind === 'overwrite') return options.has('overwrite');
  return !options.has('dry-run') && canAsk() && confirm(joinTexts([text, ...details, messages.yesOrNo], '\n'));
}

async function updateFolder(
  root: string,
  folder: { path: string; files: readonly string[] },
  update: FolderUpdate,
  options: Options,
): Promise<ExitCode> {
  const { questions = [], skipped = [], notes = [] } = update;
  const agreed = new Set<string>();
  for (const question of questions) if (await agrees(question, options)) agreed.add(question.id);
  const written = options.has('dry-run')
    ? update.files.filter(({ needs }) => needs === undefined || agreed.has(needs))
    : await writeUpdate(root, folder.path, update, agreed);

  const existing = new Set(folder.files);
  for (const file of written) {
    printLabelled(messages[changeOf(file, existing)], verbatim(file.path));
    for (const detail of file.details ?? []) print(oneLine(`  ${localized(detail)}`));
  }
  for (const reason of skipped) printLabelled(messages.skipped, reason);
  for (const note of notes) printNote(importMessages.note, note);
  const open = questions.filter(({ id }) => !agreed.has(id));
  for (const { text, details } of open)
    warn(joinTexts([joinTexts([messages.leftAlone, text], ': '), ...details], '\n  '));
  const isRefused = open.some(({ kind }) => kind === 'overwrite');
  if (isRefused) warn(messages.needsOverwrite);
  if (!canAsk() && open.some(({ kind }) => kind === 'remove')) warn(messages.needsTerminal);
  say(options.has('dry-run') ? importText.dryRun : messages.summary(written.length));
  return isRefused ? exitCodes.finding : exitCodes.success;
}

export const exportFiles: Command = {
  usage: 'export FORMAT --out PATH [--overwrite] [--dry-run] [--language en|ko]',
  options: [...outOptions, 'language'],
  required: ['out'],
  operands: { least: 1, most: 1 },
  async run({ folder, operands: [word = ''], options }) {
    const format = exportFormats.find(({ id }) => id === word);
    if (!format) throw misuse(usageText.chooseFrom('export', exportFormats.map(({ id }) => id).join(', ')));
    const language = languages.find((known) => known === (options.get('language') ?? terminalLanguage()));
    if (!language) throw misuse(usageText.chooseFrom('--language', languages.join(', ')));

    const store = await storeAround(folder);
    const workspace = await store.read(workspaceOf);
    const context = { workspace, root: store.root, language, stamps: () => stampsIfAny(store), trusts: consented };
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

    const { content, skipped = [] } = await format.write(context);
    for (const reason of skipped) printLabelled(messages.skipped, reason);
    if (skipped.length > 0) throw new Failure('refused', outFileMessages.incomplete(out));
    if (await writeOut(store.root, out, content, options)) await format.written?.(out, context);
    return exitCodes.success;
  },
};
