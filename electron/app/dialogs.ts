import { dialog, type BrowserWindow } from 'electron';
import { menuLanguage } from './language';
import { dialogText, desktopText } from './messages';

export async function showFolderDialog(window: BrowserWindow, startAt: string): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: dialogText.chooseFolder[menuLanguage()],
    defaultPath: startAt,
    properties: ['openDirectory', 'createDirectory'],
  });
  return canceled ? null : (filePaths[0] ?? null);
}

export function confirmLosingEdits(window: BrowserWindow): boolean {
  const language = menuLanguage();
  const answer = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: dialogText.unsaved[language],
    detail: dialogText.unsavedDetail[language],
    buttons: [dialogText.keepEditing[language], dialogText.closeAnyway[language]],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return answer === 1;
}

export function confirmReload(window: BrowserWindow, reason: string): boolean {
  const language = menuLanguage();
  const answer = dialog.showMessageBoxSync(window, {
    type: 'error',
    message: desktopText.pageGone(reason)[language],
    detail: desktopText.pageGoneDetail[language],
    buttons: [desktopText.reload[language], desktopText.close[language]],
    defaultId: 0,
    cancelId: 1,
    noLink: true,
  });
  return answer === 0;
}
