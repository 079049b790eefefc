import type { FileChange } from '#shared/storage/files';
import { saveWhole } from '../services/lock/save';
import type { Access } from '../services/workspace/store';
import { exitCodes, type ExitCode } from './command';
import { cliText } from './messages';
import { say } from './output';
import { warnOfWaitingEdits } from './workspace';

export async function saveAndReport({ save, waiting }: Access, changes: readonly FileChange[]): Promise<ExitCode> {
  await saveWhole(save, changes);
  const after = waiting();
  warnOfWaitingEdits(after);
  if (after.unwritten) return exitCodes.finding;
  if (changes.length === 0) say(cliText.unchanged);
  for (const { path, to } of changes) say(to === null ? cliText.removed(path) : cliText.saved(path));
  return exitCodes.success;
}
