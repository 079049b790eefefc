import type { Drift } from '#shared/lock/drift';
import { canBeProposed, editsOfDrift, restoreDrift } from '#shared/lock/restore';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { notify, openDialog } from '../../kit/app-state';
import { shellMessages } from '../../kit/messages';
import { tryEdit, undo } from '../../session/edit';
import { showScreen } from '../../session/navigation';
import { savedWorkspace, useSession } from '../../session/session-state';
import { driftMessages as messages } from './messages';
import { ProposeDialog } from './ProposeDialog';

/** Undo brings the values back as a draft, so nothing is lost. */
export function restoreDrifts(drifts: readonly Drift[]): void {
  const head = useSession.getState().head?.files;
  if (!tryEdit(restoreDrift(drifts, head))) return;
  const uncommitted = head ? changesAgainst(head, savedWorkspace()).records : [];
  const wasCommitted = uncommitted.some(
    ({ kind, before, after, fields }) =>
      kind === 'skills' &&
      drifts.some(({ skill }) => skill === (after ?? before)?.id) &&
      (!before || !after || fields.some((key) => key !== 'notes')),
  );
  if (wasCommitted) notify(messages.commitRestored, { label: messages.goToChanges, run: () => showScreen('changes') });
  else notify(messages.restored, { label: shellMessages.undo, run: undo });
}

export const proposable = (drifts: readonly Drift[]): Drift[] =>
  drifts.filter((drift) => canBeProposed(drift, savedWorkspace().files));

export const proposeDrift = (drifts: readonly Drift[]): void =>
  openDialog(
    <ProposeDialog edits={editsOfDrift(proposable(drifts))} note={messages.restoredWhenProposed} restoresDrift />,
  );
