// Makes the log whole again. What git has comes back first, so that nothing is taken out that could be saved.
import type { FileState } from '../../storage/files';
import type { Committed } from '../../workspace/changes/against-head';
import { textOf, type Workspace } from '../../workspace/workspace';
import { driftOf } from '../drift';
import { logOf } from '../log';
import { refusalText } from '../refusals';
import { restoreDrift } from '../restore';
import { commitMessage, refuse, PlanSoFar, type Plan } from './plan';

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
export function restoreLog(planSoFar: PlanSoFar, files: readonly FileState[]): string[] {
  const latest = new Map(files.map((file) => [file.path, file]));
  const back = [...latest.values()].filter(({ path, text }) => !sameText(text, textOf(planSoFar.workspace, path)));
  for (const authentic of [true, undefined] as const) {
    const alike = back.filter((file) => file.authentic === authentic);
    const changes = alike.map(({ path, text }) => ({ path, from: textOf(planSoFar.workspace, path), to: text }));
    planSoFar.apply(changes, authentic);
  }
  return back.map(({ path }) => path);
}

export function mendLog(workspace: Workspace, { files, goneSkills, discard = [] }: Repair): Plan {
  const planSoFar = new PlanSoFar(workspace);
  const back = restoreLog(planSoFar, files);

  // Skills that the mended log is the first to miss were deleted with it.
  const missed = new Set(driftOf(workspace).map(({ skill }) => skill));
  const gone = driftOf(planSoFar.workspace).filter(
    ({ type, skill, file }) => type === 'removed' && !missed.has(skill) && !workspace.files.has(file),
  );
  planSoFar.apply(restoreDrift(gone, goneSkills)(planSoFar.workspace));

  const { faults } = logOf(planSoFar.workspace);
  const voids = discard.flatMap((path) => faults.find(({ file, isVoid }) => file === path && isVoid) ?? []);
  for (const { file } of voids) planSoFar.write(file, null);
  if (planSoFar.changes.length === 0) refuse(refusalText.notMendable(discard.join(', ') || 'sot/'));
  planSoFar.updateDocument();

  const reasons = voids.map(({ file, message }) => `${file}: ${message.en}`);
  const message =
    back.length > 0
      ? commitMessage('Restore', "the lock's log from history", '', back.join('\n'), ...reasons)
      : commitMessage('Remove', 'void entries from the log', '', ...reasons);
  return { changes: planSoFar.changes, message, restsOn: [], isRepair: true };
}
