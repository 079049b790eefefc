// What a switch of branch means for the window: edits and undo steps stay with the branch that they were made on.
import type { HeldEdit } from '#shared/contract/held';
import { notify } from '../kit/app-state';
import { enterPendingText } from '../kit/focus';
import { call } from '../kit/host/host';
import { tryEdit } from './edit';
import { faultMessages as messages } from './messages';
import { useSession, type UndoStep } from './session-state';

const undoByBranch = new Map<string, readonly UndoStep[]>();

export const forgetBranches = (): void => undoByBranch.clear();

/** The keyboard is given back unless it was in the middle of a value, whose rest would land on the new branch. */
export function enterTypedText(): void {
  const [focused, { workspace }] = [document.activeElement, useSession.getState()];
  enterPendingText();
  if (focused instanceof HTMLElement && useSession.getState().workspace === workspace) focused.focus();
}

export function followBranch(branch: string | undefined): void {
  const { branch: left, undo } = useSession.getState();
  if (branch === left) return;
  if (branch === undefined || left === undefined) return useSession.setState({ branch });
  undoByBranch.set(left, undo);
  useSession.setState({ branch, undo: undoByBranch.get(branch) ?? [], redo: [] });
  notify(messages.switched(branch));
}

const dismiss = (edits: HeldEdit[]) => call('workspace.dismissHeld', { root: useSession.getState().root, edits });

const applyHere = (edits: readonly HeldEdit[]): HeldEdit[] => edits.filter(({ changes }) => tryEdit(() => changes));

/** The host keeps its copy until this branch has the edits. */
export async function applyHeld(edits: readonly HeldEdit[]): Promise<void> {
  const applied = applyHere(edits);
  await useSession.getState().autosaver?.exchange();
  if (!useSession.getState().saveFailure) await dismiss(applied);
}

export async function discardHeld(edits: HeldEdit[]): Promise<void> {
  await dismiss(edits);
  notify(messages.discarded, { label: messages.applyHere, run: () => void applyHere(edits) });
}
