// Makes the log whole again. What git has comes back first, so that nothing is taken out that could be saved.
import type { FileState } from '../../storage/files';
import type { Committed } from '../../workspace/changes/against-head';
import { textOf, type Workspace } from '../../workspace/workspace';
import { driftOf } from '../drift';
import { logOf } from '../log';
import { refusalText } from '../refusals';
import { restoreDrift } from '../restore';
import { commitMessage, refuse, Workings, type Plan } from './plan';

export interface Repair {
  /** Files as history has them. A later one takes the place of an earlier one. */
  files: readonly FileState[];
  /** The last version of skills' files that are gone. */
  goneSkills: Committed;
  /** Entries to take out if they still count for nothing, such as one that a removed approver signed on another branch. */
  discard?: readonly string[];
}

export const sameText = (one: string | null | undefined, other: string | null | undefined): boolean =>
  one?.replaceAll('\r\n', '\n') === other?.replaceAll('\r\n', '\n');

/** Returns the paths of the files that it has put back. */
export function restoreLog(workings: Workings, files: readonly FileState[]): string[] {
  const latest = new Map(files.map((file) => [file.path, file]));
  const back = [...latest.values()].filter(({ path, text }) => !sameText(text, textOf(workings.workspace, path)));
  for (const authentic of [true, undefined] as const) {
    const alike = back.filter((file) => file.authentic === authentic);
    const changes = alike.map(({ path, text }) => ({ path, from: textOf(workings.workspace, path), to: text }));
    workings.apply(changes, authentic);
  }
  return back.map(({ path }) => path);
}

export function mendLog(workspace: Workspace, { files, goneSkills, discard = [] }: Repair): Plan {
  const workings = new Workings(workspace);
  const back = restoreLog(workings, files);

  // Skills that the mended log is the first to miss were deleted with it.
  const missed = new Set(driftOf(workspace).map(({ skill }) => skill));
  const gone = driftOf(workings.workspace).filter(
    ({ type, skill, file }) => type === 'removed' && !missed.has(skill) && !workspace.files.has(file),
  );
  workings.apply(restoreDrift(gone, goneSkills)(workings.workspace));

  const { faults } = logOf(workings.workspace);
  const voids = discard.flatMap((path) => faults.find(({ file, isVoid }) => file === path && isVoid) ?? []);
  for (const { file } of voids) workings.write(file, null);
  if (workings.changes.length === 0) refuse(refusalText.notMendable(discard.join(', ') || 'sot/'));
  workings.updateDocument();

  const reasons = voids.map(({ file, message }) => `${file}: ${message.en}`);
  const message =
    back.length > 0
      ? commitMessage('Restore', "the lock's log from history", '', back.join('\n'), ...reasons)
      : commitMessage('Remove', 'void entries from the log', '', ...reasons);
  return { changes: workings.changes, message, restsOn: [], isRepair: true };
}
