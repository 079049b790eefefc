import { text, type Text } from '../../base/text';
import { partsOn, type Switches } from '../../rules/game-parts';
import type { Command } from '../../workspace/commands/command';
import { switchesOf, switchParts } from '../../workspace/commands/switch-parts';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { hasLog, isLockInForce, isLockInUse } from '../in-force';
import { lockedValuesOfEntry } from '../locked';
import { startLog } from './baseline';
import { refuse, PlanSoFar } from './plan';

const messages = {
  inUse: text(
    'Skills and approvals stay on, because the approval log is in use.',
    '승인 기록을 쓰고 있어서 스킬과 승인은 끌 수 없습니다.',
  ),
  locked: text(
    'The skills are locked already, so approvals stay on as long as skills do.',
    '스킬이 이미 잠겨 있어서, 스킬을 쓰는 동안에는 승인을 끌 수 없습니다.',
  ),
};

/** Why the lock does not allow these switches, if it does not. */
export function objectionToSwitches(workspace: Workspace, changes: Switches): Text | undefined {
  const uses = partsOn({ ...switchesOf(workspace), ...changes });
  const isAsked = changes.stage !== undefined || changes.approvals !== undefined;
  if (!isAsked || uses.has('approvals') || !hasLog(workspace)) return undefined;
  if (isLockInUse(workspace)) return messages.inUse;
  return uses.has('stage') ? messages.locked : undefined;
}

/** Skills that were made without approvals count as approved, as they are when approvals begin. */
export const switchPartsAndLock =
  (changes: Switches): Command =>
  (workspace) => {
    const objection = objectionToSwitches(workspace, changes);
    if (objection) refuse(objection);
    const planSoFar = new PlanSoFar(workspace);
    planSoFar.apply(switchParts(changes)(workspace));
    const skills = entriesOf(workspace, 'skills')
      .filter(({ id, key }) => id === key)
      .map((entry) => ({ skill: entry.id, values: lockedValuesOfEntry(entry) }));
    if (skills.length > 0 && !isLockInForce(workspace) && isLockInForce(planSoFar.workspace))
      startLog(planSoFar, skills, []);
    return planSoFar.changes;
  };
