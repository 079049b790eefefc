// Connects the window to its host and the keyboard, and opens the first workspace.
import type { HostEvent } from '#shared/contract/calls';
import { refreshGame } from '../features/lock/game-state';
import { refreshSyncIfShown } from '../features/transfer/sync/sync-state';
import { inBackground, takeToastAction, toastChord, useApp } from '../kit/app-state';
import { enterPendingText, hasDialog, switchPane } from '../kit/focus';
import { actOncePerGesture } from '../kit/gestures';
import { call, listenToHost } from '../kit/host/host';
import { hideInputMethodKeys } from '../kit/ime';
import { chordOf } from '../kit/keys';
import { refreshGit } from '../session/git';
import { catchUp, hasUnsavedWork, openFolder, showOpenFailure, tabMemory } from '../session/lifecycle';
import { useSession } from '../session/session-state';
import { commandOfChord, menuCommandTable, runCommand, runMenuItem, wantsNativeUndo } from './commands';

function onHostEvent(event: HostEvent): void {
  const { root, autosaver } = useSession.getState();
  switch (event.type) {
    case 'workspaceChanged':
      // `root` is still empty during the first read.
      return void (event.root === root || root === '' ? autosaver?.exchange() : undefined);
    case 'gitChanged':
      return void (event.root === root ? refreshGit() : undefined);
    case 'gameChanged':
      if (event.root === root) refreshSyncIfShown();
      return void (event.root === root ? refreshGame() : undefined);
    case 'menu':
      return runMenuItem(event.command);
    case 'openFolder':
      return inBackground(openFolder(event.root));
  }
}

function onKeyDown(event: KeyboardEvent): void {
  const chord = chordOf(event);
  const command = commandOfChord(chord);
  // A browser would offer to save the page, and go to its address bar.
  if (chord === 'Ctrl+S' || event.key === 'F6') event.preventDefault();
  if (event.key === 'F6' && !hasDialog()) switchPane(event.shiftKey);
  if (chord === toastChord && !hasDialog()) takeToastAction();
  if (!command) return;
  if ((command === menuCommandTable.undo || command === menuCommandTable.redo) && wantsNativeUndo()) return;
  event.preventDefault();
  event.stopPropagation();
  runCommand(command);
}

function onBeforeUnload(event: BeforeUnloadEvent): void {
  enterPendingText();
  if (hasUnsavedWork()) event.preventDefault();
}

export async function startApp(): Promise<void> {
  hideInputMethodKeys();
  actOncePerGesture();
  window.addEventListener('keydown', onKeyDown, true);
  window.addEventListener('focus', () => catchUp(true));
  window.addEventListener('beforeunload', onBeforeUnload);
  listenToHost(onHostEvent, () => catchUp(false));
  try {
    const info = await call('app.info', {});
    useApp.setState({ info, settings: info.settings });
    const [last] = info.recent;
    const folder = sessionStorage.getItem(tabMemory) ?? info.startFolder ?? (last?.missing === false ? last.root : '');
    if (folder !== '') await openFolder(folder);
  } catch (error) {
    showOpenFailure(error);
  }
  useApp.setState({ starting: false });
}
