// An export into a game's own files.
import { joinTexts, verbatim } from '#shared/base/text';
import { changeOf, dueFiles, type FolderUpdate, type Question } from '#shared/transfer/export/outcome';
import { exportMessages as messages, importMessages } from '#shared/transfer/messages';
import { warn } from '../services/locale';
import { writeUpdate } from '../services/sync/pushes';
import { exitCodes, type ExitCode, type Invocation } from './command';
import { localized, oneLine, print, printLabelled, printNote, say } from './output';
import { importText } from './sot/messages';
import { canAsk, confirm } from './terminal';

type Options = Invocation['options'];

async function agrees({ kind, text, details }: Question, options: Options): Promise<boolean> {
  if (kind === 'overwrite') return options.has('overwrite');
  return !options.has('dry-run') && canAsk() && confirm(joinTexts([text, ...details, messages.yesOrNo], '\n'));
}

export async function updateFolder(
  root: string,
  folder: { path: string; files: readonly string[] },
  update: FolderUpdate,
  options: Options,
): Promise<ExitCode> {
  const { questions = [], broken = [], skipped = [], notes = [] } = update;
  const agreed = new Set<string>();
  for (const question of questions) if (await agrees(question, options)) agreed.add(question.id);
  const written = options.has('dry-run')
    ? dueFiles(update.files, agreed)
    : await writeUpdate(root, folder.path, update, agreed);

  const existing = new Set(folder.files);
  for (const file of written) {
    printLabelled(messages[changeOf(file, existing)], verbatim(file.path));
    for (const detail of file.details ?? []) print(oneLine(`  ${localized(detail)}`));
  }
  for (const reason of [...broken, ...skipped]) printLabelled(messages.skipped, reason);
  for (const note of notes) printNote(importMessages.note, note);
  const open = questions.filter(({ id }) => !agreed.has(id));
  for (const { text, details } of open)
    warn(joinTexts([joinTexts([messages.leftAlone, text], ': '), ...details], '\n  '));
  const isRefused = open.some(({ kind }) => kind === 'overwrite');
  if (isRefused) warn(messages.needsOverwrite);
  if (!canAsk() && open.some(({ kind }) => kind === 'remove')) warn(messages.needsTerminal);
  say(options.has('dry-run') ? importText.dryRun : messages.summary(written.length));
  return isRefused || broken.length > 0 ? exitCodes.finding : exitCodes.success;
}
