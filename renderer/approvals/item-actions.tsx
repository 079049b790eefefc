import { statusNames } from '#shared/i18n/sot';
import { asDrafts } from '#shared/sot/drafts';
import { gameCode } from '#shared/sot/game-code';
import { isUnsent, type Item } from '#shared/sot/items';
import { logOf } from '#shared/sot/log';
import { proposalReport } from '#shared/sot/report';
import { call } from '../host/host';
import { approvalMessages as messages } from '../i18n/approvals';
import { proposeMessages } from '../i18n/lock';
import { remoteMessages } from '../i18n/remote';
import { shellMessages } from '../i18n/shell';
import { currentLanguage } from '../i18n/use-language';
import { addToLog, callLock, sendsAtOnce } from '../lock/lock-actions';
import { currentStamps, refreshLock, teamWorkspace, useLock } from '../lock/lock-state';
import { ProposeDialog } from '../lock/ProposeDialog';
import { send } from '../remote/actions';
import { tryEdit, undo } from '../session/edit';
import { currentWorkspace } from '../session/session-state';
import { notify, openDialog } from '../shell/app-state';
import { showRecord, showScreen } from '../shell/navigation';
import { saveFile } from '../widgets/files';

export const saveReport = async ({ id }: Item): Promise<void> =>
  saveFile(
    `proposal-${id}.html`,
    proposalReport(teamWorkspace(), id, await currentStamps(), currentLanguage()),
    'text/html',
  );

const itemNow = (id: string): Item | undefined => logOf(teamWorkspace()).items.find((item) => item.id === id);

/** The PD may have decided a moment ago, or may while this is on its way. So it says what holds at the end. */
export async function withdraw({ id }: Item): Promise<void> {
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
