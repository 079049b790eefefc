// The rule for every ordinary save: a locked value may stay as it is, or go back to what is approved.
import { Failure } from '../base/failure';
import { isLockFile, isSkillFile, sotDocumentFile, sotProseFile } from '../base/paths';
import type { Text } from '../base/text';
import type { FileChange } from '../storage/files';
import { commandMessages } from '../workspace/messages';
import { entriesOf, findEntry, withChanges, type Workspace } from '../workspace/workspace';
import { derivedDocument, sameDocument } from './document/derive';
import { driftOf, type Drift } from './drift';
import { hasLog, isLockInForce, isLockUntouched } from './in-force';
import { fieldsThatDiffer, lockedValuesOfEntry } from './locked';
import { refusalText } from './refusals';

export const touchesLock = (changes: readonly FileChange[]): boolean =>
  changes.some(({ path }) => isSkillFile(path) || isLockFile(path));

const keyOf = (drift: Drift): string => (drift.type === 'removed' ? drift.skill : drift.entry.key);

function objectionToSkills(before: Workspace, after: Workspace): Text | undefined {
  const [had, has] = [driftOf(before), driftOf(after)];
  const drifts = (list: readonly Drift[], key: string, field?: string): boolean =>
    list.some(
      (drift) => keyOf(drift) === key && (drift.type !== 'changed' || field === undefined || drift.field === field),
    );
  const mends = (key: string, field?: string): boolean => drifts(had, key, field) && !drifts(has, key, field);

  for (const { key, id } of [...entriesOf(before, 'skills'), ...entriesOf(after, 'skills')]) {
    const [old, next] = [before, after].map((workspace) => findEntry(workspace, 'skills', key));
    if (old === next) continue;
    if (old && next) {
      const locked = fieldsThatDiffer(lockedValuesOfEntry(old), lockedValuesOfEntry(next)).filter(
        (field) => !mends(key, field),
      );
      if (locked.length > 0) return refusalText.lockedFields(id, locked);
    } else if (!mends(key)) return (old ? refusalText.lockedRemoval : refusalText.lockedAddition)(id);
  }
  return undefined;
}

/** Why these changes cannot be saved without an approval, if they cannot. */
export function objectionTo(workspace: Workspace, changes: readonly FileChange[]): Text | undefined {
  if (!touchesLock(changes) || !isLockInForce(workspace)) return undefined;
  const after = withChanges(workspace, changes);
  // Approvals are switched off before they have a log, or their switching on is undone.
  const isBeginning = workspace.schema.uses.has('approvals') && (!hasLog(workspace) || isLockUntouched(workspace));
  if (isBeginning && !isLockInForce(after)) return undefined;
  for (const { path, to } of changes) {
    const isRegenerated = path === sotDocumentFile && sameDocument(to, derivedDocument(after));
    if (isLockFile(path) && path !== sotProseFile && !isRegenerated) return commandMessages.logFile(path);
    if (isSkillFile(path) && after.files.get(path)?.fault) return refusalText.brokenSkill(path);
  }
  return objectionToSkills(workspace, after);
}

export function assertLockHolds(workspace: Workspace, changes: readonly FileChange[]): void {
  const objection = objectionTo(workspace, changes);
  if (objection) throw new Failure('refused', objection);
}
