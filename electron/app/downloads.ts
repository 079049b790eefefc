// Reports, pictures and exports leave the page as downloads. Each goes to a scratch folder first, so that the place which
// the user then chooses is held to the rule of every export, and the page is told what became of it.
import { mkdtempSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, join } from 'node:path';
import { BrowserWindow, dialog, session, type DownloadItem } from 'electron';
import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import type { SaveEnded } from '#shared/contract/transfer';
import { saveDialogMessages as messages } from '#shared/transfer/messages';
import { ignoreError, writeFailure } from '../services/disk/errors';
import { canonical } from '../services/disk/paths';
import { putOutFile, rememberExport, riskOfReplacing } from '../services/transfer/out-file';
import { assertNotOwnFile } from '../services/transfer/write-out';
import { enclosingWorkspace } from '../services/workspace/manifest';
import { eventChannel } from './channels';
import { menuLanguage } from './language';

/** Electron takes a download's path only while it announces the download, so nothing is awaited before that. */
async function contentOf(item: DownloadItem): Promise<Buffer> {
  const scratch = join(mkdtempSync(join(tmpdir(), 'cardwright-')), 'download');
  try {
    item.setSavePath(scratch);
    const state = await new Promise((resolve) => item.once('done', (_event, ending) => resolve(ending)));
    if (state !== 'completed') throw new Failure('io', messages.noScratchRoom(tmpdir()));
    return await readFile(scratch);
  } finally {
    await rm(dirname(scratch), { recursive: true, force: true }).catch(ignoreError);
  }
}

async function askWhere(window: BrowserWindow, defaultPath: string): Promise<string | null> {
  const extension = extname(defaultPath).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: messages.title[menuLanguage()],
    defaultPath,
    // Without a filter, Windows drops the extension when another name is typed.
    filters: extension === '' ? [] : [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory'],
  });
  return canceled ? null : filePath;
}

/** The system's own question is the same for last week's export as for a document, so people click through it. */
async function mayReplace(window: BrowserWindow, file: string, risk: Text): Promise<boolean> {
  const language = menuLanguage();
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: messages.askToReplace(basename(file))[language],
    detail: risk[language],
    buttons: [messages.otherName[language], messages.replace[language]],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}

/** Null if the user cancels. */
async function choosePlace(window: BrowserWindow, offered: string, content: Buffer): Promise<string | null> {
  const file = await askWhere(window, offered);
  if (file === null) return null;
  const root = enclosingWorkspace(dirname(canonical(file)));
  if (root !== null) assertNotOwnFile(root, file);
  const risk = riskOfReplacing(file, content);
  return !risk || (await mayReplace(window, file, risk)) ? file : choosePlace(window, file, content);
}

export function guideDownloads(firstFolder = ''): void {
  let folder = firstFolder;

  async function save(window: BrowserWindow, item: DownloadItem, name: string): Promise<string | null> {
    const content = await contentOf(item);
    const file = await choosePlace(window, join(folder, name), content);
    if (file === null) return null;
    // The copy of a key is no export: it cannot be made again once the key is lost.
    if (extname(name) !== '.pem') await rememberExport(content);
    await putOutFile(file, content);
    folder = dirname(file);
    return file;
  }

  session.defaultSession.on('will-download', (event, item, page) => {
    const window = BrowserWindow.fromWebContents(page);
    if (!window) return event.preventDefault();
    const [name, url] = [item.getFilename(), item.getURL()];
    const tell = (outcome: Pick<SaveEnded, 'file' | 'failure'>): void => {
      if (!page.isDestroyed()) page.send(eventChannel, { type: 'saveEnded', url, ...outcome } satisfies SaveEnded);
    };
    save(window, item, name).then(
      (file) => tell({ file }),
      (error: unknown) => tell({ file: null, failure: writeFailure(name, error).text }),
    );
  });
}
