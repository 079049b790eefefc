// Opening and closing a workspace in this window.
import { Failure } from '#shared/base/failure';
import { sameJson } from '#shared/base/json/value';
import type { ExchangeResult } from '#shared/contract/calls';
import type { FileChange, FileState } from '#shared/storage/files';
import { textOf, withFiles } from '#shared/workspace/workspace';
import { explain, useApp } from '../kit/app-state';
import { enterPendingTextInPlace } from '../kit/focus';
import { call } from '../kit/host/host';
import { readingRecords, showFirstRows } from './arrival';
import { Autosaver } from './autosaver';
import { inSlices } from './background';
import { enterTypedText, followBranch, forgetBranches } from './branches';
import { enterEarlyCells, forgetEarlyCells, hasEarlyCells } from './cells';
import { forgetRescued, newlyRescued } from './conflicts';
import { draftsAfterRenames, flushDrafts, forgetUnsentDrafts, hasUnsentDrafts, patchDrafts } from './drafts';
import { tryEdit } from './edit';
import { refreshGit } from './git';
import { closeKept, openKept } from './kept';
import { fulfilledDrafts } from './locked-drafts';
import { editMessages } from './messages';
import { kindShown, resetNavigation } from './navigation';
import { returnToPlace } from './place';
import { isArriving, noSession, savedWorkspace, useSession } from './session-state';
import { readStash, stashUnsaved } from './stash';

/** Each browser tab remembers its own workspace across a reload. */
export const tabMemory = 'workspace';

const retryDelay = 1000;

function receive(result: ExchangeResult, incoming: FileState[], displaced: FileChange[]): void {
  const session = useSession.getState();
  let { artVersions } = session;
  let workspace = withFiles(session.workspace, incoming);
  const art = result.art.map(({ path, version }) => [path, version] as const);
  if (!sameJson(art, [...artVersions])) {
    artVersions = new Map(art);
    workspace = { ...workspace, art: new Set(artVersions.keys()) };
  }
  const arrived = [...displaced, ...newlyRescued(result.rescued)].filter(
    ({ path, to }) => textOf(workspace, path) !== to,
  );
  const conflicts = arrived.length > 0 ? [...session.conflicts, ...arrived] : session.conflicts;
  const unwritten = sameJson(result.unwritten, session.unwritten) ? session.unwritten : (result.unwritten ?? undefined);
  const held = sameJson(result.held, [...session.held]) ? session.held : result.held;
  useSession.setState({ workspace, artVersions, conflicts, unwritten, held, operation: result.operation });
  followBranch(result.branch);
  patchDrafts(
    new Map([
      ...(session.root === '' ? [] : draftsAfterRenames(session.drafts, session.workspace, workspace)),
      ...fulfilledDrafts(workspace, session.drafts),
    ]),
  );
}

function unsavedEdits(): FileChange[] {
  const { autosaver, conflicts } = useSession.getState();
  return [...(autosaver?.unsaved() ?? []), ...conflicts];
}

export const hasUnsavedWork = (): boolean => unsavedEdits().length > 0 || hasUnsentDrafts();

function connect(root: string): Autosaver {
  const stash = (): void => stashUnsaved(root, unsavedEdits(), useSession.getState().branch);
  return new Autosaver({
    send: (request) => call('workspace.exchange', { root, ...request }),
    workspace: savedWorkspace,
    isPaused: () => useSession.getState().conflicts.length > 0,
    leavingBranch: enterTypedText,
    waitingForGit() {
      useSession.setState({ operation: 'checkout' });
      if (useSession.getState().root === root) stash();
    },
    receive,
    report({ saving, failure }) {
      useSession.setState({ saving, saveFailure: failure });
      if (saving || useSession.getState().root !== root) return;
      stash();
      if (!failure) void flushDrafts();
    },
  });
}

/** Throws if something is still unsaved, so that nothing is left behind. */
export async function saveEverything(): Promise<void> {
  enterPendingTextInPlace();
  await useSession.getState().autosaver?.exchange();
  await flushDrafts();
  if (unsavedEdits().length > 0 || hasEarlyCells()) throw new Failure('refused', editMessages.stillUnsaved);
}

/** Resolves when the host will hear no more of the workspace from this window. */
async function disconnect(): Promise<void> {
  const stopped = useSession.getState().autosaver?.stop();
  closeKept();
  useSession.setState(noSession, true);
  forgetUnsentDrafts();
  forgetEarlyCells();
  forgetRescued();
  forgetBranches();
  resetNavigation();
  await stopped;
}

/** A host that cannot be reached is watching nothing. */
async function leave(): Promise<void> {
  await disconnect();
  await call('workspace.close', {}).catch(() => undefined);
}

export async function refreshInfo(): Promise<void> {
  useApp.setState({ info: await call('app.info', {}) });
}

export async function closeWorkspace(): Promise<void> {
  await saveEverything();
  sessionStorage.setItem(tabMemory, '');
  await leave();
  await refreshInfo();
}

async function takeUpStash(root: string): Promise<void> {
  const [{ changes, branch }, session] = [readStash(root), useSession.getState()];
  if (changes.length === 0) return;
  if (branch === undefined || session.branch === undefined || branch === session.branch)
    return void tryEdit(() => changes);
  const request = { root, cursor: null, changes, rescan: false, branch };
  while ((await call('workspace.exchange', request)).operation === 'checkout');
  await session.autosaver?.exchange();
}

export async function openFolder(folder: string): Promise<void> {
  await saveEverything();
  const { root, drafts } = await call('workspace.open', { root: folder });
  if (root === useSession.getState().root) return;
  const disconnected = disconnect();
  const autosaver = connect(root);
  useSession.setState({ autosaver, drafts: openKept(drafts) });
  const { kind, isAtTop } = returnToPlace(root);
  const isWanted = (): boolean => useSession.getState().autosaver === autosaver;
  await disconnected;
  if (kind && isAtTop) await showFirstRows(root, kind, () => isWanted() && savedWorkspace().files.size === 0);
  await autosaver.exchange();
  // What was typed is not given up with the host.
  while (useSession.getState().saveFailure && hasEarlyCells()) {
    await new Promise((resolve) => setTimeout(resolve, retryDelay));
    await autosaver.exchange();
  }
  if (!isWanted()) return;
  const { saveFailure } = useSession.getState();
  if (saveFailure) {
    await leave();
    throw saveFailure;
  }
  if (isArriving()) await inSlices(readingRecords(savedWorkspace(), kindShown()));
  if (!isWanted()) return;
  useSession.setState({ root, arriving: undefined });
  useApp.setState({ openFailure: undefined });
  sessionStorage.setItem(tabMemory, root);
  const resumed = takeUpStash(root);
  void refreshGit();
  enterEarlyCells();
  await resumed;
}

/** For the start screen, where a failure stays in view. */
export const showOpenFailure = (error: unknown): void => useApp.setState({ openFailure: explain(error) });

export function catchUp(rescan: boolean): void {
  void useSession.getState().autosaver?.exchange(rescan);
  void refreshGit();
}
