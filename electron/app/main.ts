import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, ipcMain, nativeTheme, session } from 'electron';
import { z } from 'zod';
import { Failure } from '#shared/base/failure';
import type { HostEvent } from '#shared/contract/calls';
import type { hostRestarted } from '#shared/contract/windows';
import { configFolder } from '../services/config/locations';
import { readSettings } from '../services/config/preferences';
import { asFailure, errorCode, writeFailure } from '../services/disk/errors';
import { canonical } from '../services/disk/paths';
import { warn } from '../services/locale';
import { callText } from '../services/messages';
import { failureReply } from '../services/reply';
import { enclosingWorkspace } from '../services/workspace/manifest';
import { callChannel, eventChannel } from './channels';
import { showFolderDialog } from './dialogs';
import { guideDownloads } from './downloads';
import { HostProcess } from './host-process';
import { menuLanguage } from './language';
import { installMenu, offerTextMenu } from './menu';
import { confine, isOwnUrl, pageUrl, registerScheme, restrictPermissions, servePage } from './origin';
import { createWindow } from './window';

const launchSchema = z.object({ folder: z.string() });

const folderOf = (path: string): string => enclosingWorkspace(path) ?? canonical(path);

function launchFolder(): string | null {
  // Unpackaged, the first word names the app itself.
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  const word = words[app.isPackaged ? 0 : 1];
  return word === undefined ? null : folderOf(word);
}

/** Windows has no answer when the folder has been moved to a drive that is offline. */
function documentsFolder(): string | undefined {
  try {
    return app.getPath('documents');
  } catch {
    return undefined;
  }
}

async function run(launchedWith: string | null): Promise<void> {
  let startFolder = launchedWith;
  let openFolder = (folder: string): void => void (startFolder = folder);
  // macOS names a folder dropped on the Dock icon in this way, and may do so before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openFolder(folderOf(path));
  });
  await app.whenReady();
  servePage();
  restrictPermissions();
  const { window, saved } = createWindow();
  const contents = window.webContents;
  guideDownloads(documentsFolder());
  offerTextMenu(window);

  function tell(event: HostEvent | typeof hostRestarted): void {
    if (!contents.isDestroyed()) contents.send(eventChannel, event);
  }
  function applySettings(): void {
    nativeTheme.themeSource = readSettings().theme;
    installMenu(contents, (command) => tell({ type: 'menu', command }));
  }
  const host = new HostProcess(
    { startFolder, documents: documentsFolder() },
    { chooseFolder: (startAt) => showFolderDialog(window, startAt), settingsChanged: applySettings, tell },
  );
  applySettings();
  openFolder = (root) => {
    host.grant(root);
    tell({ type: 'openFolder', root });
  };

  ipcMain.handle(callChannel, ({ sender, senderFrame }, name: unknown, input: unknown) =>
    sender === contents && senderFrame?.parent === null && isOwnUrl(senderFrame.url)
      ? host.call(name, input)
      : failureReply(new Failure('refused', callText.foreignSender)),
  );
  app.on('second-instance', (_event, _argv, _workingFolder, launch) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    const folder = launchSchema.safeParse(launch).data?.folder;
    if (folder !== undefined) openFolder(folder);
  });
  // Quitting waits for the last saves, whether it began with the window or with the menu.
  app.on('will-quit', (event) => {
    event.preventDefault();
    // The page keeps unsent edits in its storage, and `exit` waits for nothing.
    session.defaultSession.flushStorageData();
    void Promise.allSettled([saved, host.close()]).then(() => app.exit());
  });
  app.on('window-all-closed', () => app.quit());

  await window.loadURL(pageUrl).catch((error: unknown) => {
    // Closing or reloading the window while it loads is no fault.
    if (!window.isDestroyed() && errorCode(error) !== 'ERR_ABORTED') throw error;
  });
}

/** Chromium's own files, and with them the single-instance lock, follow the configuration folder. */
function placeChromiumFiles(): void {
  const chromiumFolder = join(configFolder(), 'electron');
  try {
    mkdirSync(chromiumFolder, { recursive: true });
    app.setPath('userData', chromiumFolder);
  } catch (error) {
    warn(writeFailure(chromiumFolder, error).text);
  }
}

placeChromiumFiles();
const folder = launchFolder();
if (app.requestSingleInstanceLock({ folder })) {
  registerScheme();
  // The installer's shortcuts carry this id, and the taskbar joins a window to its pinned icon by it.
  if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId('app.cardwright.editor');
  app.on('web-contents-created', (_event, contents) => confine(contents));
  run(folder).catch((error: unknown) => {
    dialog.showErrorBox('Cardwright', asFailure(error).text[menuLanguage()]);
    app.exit(1);
  });
} else {
  app.quit();
}
