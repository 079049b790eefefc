import type { CallInput } from '#shared/contract';
import { call } from '../host/host';
import { proposeMessages as messages } from '../i18n/lock';
import { showApprovals } from '../shell/navigation';
import { addToLog, tellAndSend } from './lock-actions';

/** Proposes, or with `signs` makes it the PD's own change. Resolves to false if the user backed out. */
export async function submitWish(
  wish: Omit<CallInput<'sot.propose'>, 'root'>,
  signs: boolean,
  onDone?: (id: string) => void,
): Promise<boolean> {
  const made = await addToLog((root) => call(signs ? 'sot.change' : 'sot.propose', { root, ...wish }));
  if (!made) return false;
  onDone?.(made.id);
  const show = { label: messages.show, run: () => showApprovals({ tab: signs ? 'log' : 'inbox', selected: made.id }) };
  tellAndSend({ message: signs ? messages.approvedAs(made.stamp) : messages.proposed, action: show });
  return true;
}
