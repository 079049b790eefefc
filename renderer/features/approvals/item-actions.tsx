import { asDrafts } from '#shared/lock/drafts';
import { gameCode } from '#shared/lock/game-code';
import { isUnsent, type Item } from '#shared/lock/items';
import { logOf } from '#shared/lock/log';
import { statusNames } from '#shared/lock/messages';
import { proposalReport } from '#shared/lock/report/report';
import { notify, openDialog } from '../../kit/app-state';
import { saveFile } from '../../kit/files';
import { call } from '../../kit/host/host';
import { shellMessages } from '../../kit/messages';
import { currentLanguage } from '../../kit/use-language';
import { tryEdit, undo } from '../../session/edit';
import { showRecord, showScreen } from '../../session/navigation';
import { currentWorkspace } from '../../session/session-state';
import { send } from '../changes/remote/actions';
import { remoteMessages } from '../changes/remote/messages';
import { addToLog, callLock, sendsAtOnce } from '../lock/lock-actions';
import { currentStamps, refreshLock, teamWorkspace, useLock } from '../lock/lock-state';
import { proposeMessages } from '../lock/messages';
import { ProposeDialog } from '../lock/ProposeDialog';
import { approvalMessages as messages } from './messages';

export const saveReport = async ({ id }: Item): Promise<void> =>
  saveFile(
    `proposal-${id}.html`,
    proposalReport(teamWorkspace(), id, await currentStamps(), currentLanguage()),
    'text/html',
  );

const itemNow = (id: string): Item | undefined => logOf(teamWorkspace()).items.find((item) => item.id === id);

/** The PD may have decided a moment ago, or may while this is on its way. So it says what holds at the end. */
export async function withdrawItem({ id }: Item): Promise<void> {
  // Whatever keeps the server away is for the sending to say.
  if (sendsAtOnce()) await callLock((root) => call('remote.fetch', { root })).catch(() => undefined);
  if (!itemNow(id)?.decision) {
    await addToLog((root) => call('sot.withdraw', { root, id }));
    if (sendsAtOnce()) await send();
    await refreshLock();
  }
  const item = itemNow(id);
  if (item?.decision) notify(proposeMessages.tooLate(statusNames[item.decision.verdict]));
  else if (!item || !isUnsent(item, useLock.getState().unsent)) notify(proposeMessages.withdrawn);
  else notify(proposeMessages.withdrawnHere, { label: remoteMessages.send, run: () => void send() });
}

/** The same new values, on the skills as they are now. */
export function proposeAgain({ id, status, proposal }: Item): void {
  const edits = proposal.skills.map(({ skill, retire, notes, changes }) => ({
    skill,
    retire,
    notes,
    changes: changes.map((change) => ({ field: change.field, new: change.new })),
  }));
  openDialog(<ProposeDialog edits={edits} reason={proposal.reason} replaces={status === 'stale' ? id : undefined} />);
}

/** The game's scripts have no drafts. */
export const canReopen = ({ proposed }: Item): boolean => proposed.some(({ skill }) => skill !== gameCode);

export function reopen(item: Item): void {
  const command = asDrafts(item);
  if (command(currentWorkspace()).length === 0) return notify(messages.nothingToReopen);
  if (!tryEdit(command)) return;
  const shown = item.proposed.find(({ skill, after }) => after && skill !== gameCode);
  if (shown) showRecord({ kind: 'skills', key: shown.skill });
  else showScreen('skills');
  notify(messages.reopened, { label: shellMessages.undo, run: undo });
}
