import { dialog, type BrowserWindow } from 'electron';
import { dialogText } from '#shared/i18n/host';
import { currentLanguage } from './language';

export async function chooseFolder(window: BrowserWindow, startAt: string): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: dialogText.chooseFolder[currentLanguage()],
    defaultPath: startAt,
    properties: ['openDirectory', 'createDirectory'],
  });
  return canceled ? null : (filePaths[0] ?? null);
}

export function confirmLosingEdits(window: BrowserWindow): boolean {
  const language = currentLanguage();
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
