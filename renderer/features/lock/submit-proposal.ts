import type { CallInput } from '#shared/contract/calls';
import { call } from '../../kit/host/host';
import { showApprovals } from '../../session/navigation';
import { addToLog, tellAndSend } from './lock-actions';
import { proposeMessages as messages } from './messages';

/** Proposes, or with `signs` makes it the PD's own change. Resolves to false if the user backed out. */
export async function submitProposal(
  { restoresDrift, ...request }: Omit<CallInput<'sot.propose'>, 'root'>,
  signs: boolean,
  onDone?: (id: string) => void,
): Promise<boolean> {
  const made = await addToLog((root) =>
    signs ? call('sot.change', { root, ...request }) : call('sot.propose', { root, ...request, restoresDrift }),
  );
  if (!made) return false;
  onDone?.(made.id);
  const show = { label: messages.show, run: () => showApprovals({ tab: signs ? 'log' : 'inbox', selected: made.id }) };
  if (signs) tellAndSend({ message: messages.approvedAs(made.stamp), action: show });
  else tellAndSend({ message: messages.proposed, action: show }, messages.proposedHere);
  return true;
}
