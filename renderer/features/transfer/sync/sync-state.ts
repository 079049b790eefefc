// What the window knows of the linked games. The host compares, since only it can read them.
import { create } from 'zustand';
import { sameJson } from '#shared/base/json/value';
import { manifestFile } from '#shared/base/paths';
import { linkKinds, sharedLink, type LinkKind } from '#shared/storage/links';
import type { LinkView } from '#shared/transfer/sync/view';
import type { Workspace } from '#shared/workspace/workspace';
import { call } from '../../../kit/host/host';
import { currentLanguage } from '../../../kit/use-language';
import { coalesced } from '../../../session/coalesced';
import { showScreen, useNavigation } from '../../../session/navigation';
import { useSession } from '../../../session/session-state';

export type SyncFilter = 'all' | 'choices' | 'notes';

interface SyncState {
  /** Undefined until the host has answered. */
  views?: LinkView[];
  failure?: unknown;
  shown?: LinkKind;
  search?: string;
  part?: SyncFilter;
  /** A pull or a push is under way, so what is on the screen is about to change. */
  isBusy?: boolean;
}

export const useSync = create<SyncState>(() => ({}));

export function showInSync(view: Pick<SyncState, 'shown' | 'search' | 'part'>): void {
  useSync.setState(view);
  showScreen('sync');
}

const linkedKinds = ({ files }: Workspace): LinkKind[] =>
  linkKinds.filter((kind) => sharedLink(files.get(manifestFile)?.document, kind) !== undefined);

/** The host goes by the saved files, so the edits that are on their way get there first. */
export const refreshSync = coalesced(async () => {
  const { root, workspace, autosaver } = useSession.getState();
  const show = (state: SyncState) => useSession.getState().root === root && useSync.setState(state);
  try {
    if (root === '' || linkedKinds(workspace).length === 0) return void show({ views: [], failure: undefined });
    await autosaver?.exchange();
    const views = await call('sync.state', { root, language: currentLanguage() });
    const known = useSync.getState().views;
    show({ views: sameJson(views, known) ? known : views, failure: undefined });
  } catch (failure) {
    show({ failure });
  }
});

/** Reading a whole game after every edit is worth it only while the result is in view. */
export function refreshSyncIfShown(): void {
  if (useNavigation.getState().screen === 'sync') void refreshSync();
}

// A look when the workspace opens or moves to another commit settles what a teammate has already synced.
useSession.subscribe((now, before) => {
  if (now.root !== before.root) useSync.setState({}, true);
  if (now.root !== before.root || now.head?.commit !== before.head?.commit) void refreshSync();
  else if (now.workspace !== before.workspace) refreshSyncIfShown();
});
