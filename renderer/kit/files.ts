// Files that go in and out through the page, and so work alike in Electron and in a browser.
import { Failure } from '#shared/base/failure';
import { limits } from '#shared/base/limits';
import { saveEndedSchema, type SaveEnded } from '#shared/contract/transfer';
import { saveDialogMessages } from '#shared/transfer/messages';
import { inBackground, notify } from './app-state';
import { fileMessages as messages } from './messages';

/** Undefined in a browser, which tells a page nothing of its downloads, and shows their end itself. */
function endOfSave(url: string): Promise<SaveEnded | undefined> {
  const bridge = window.cardwright;
  if (!bridge) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const unsubscribe = bridge.subscribe((event) => {
      const ended = saveEndedSchema.safeParse(event).data;
      if (ended?.url !== url) return;
      unsubscribe();
      resolve(ended);
    });
  });
}

/** The names whose Save dialog is open, so that a double click opens one. */
const offered = new Set<string>();

/** Says "Saved" only once the file is on the disk. False if the user cancels the Save dialog. */
export async function offerFile(name: string, content: BlobPart, type: string): Promise<boolean> {
  if (offered.has(name)) return false;
  const url = URL.createObjectURL(new Blob([content], { type }));
  offered.add(name);
  const ending = endOfSave(url);
  Object.assign(document.createElement('a'), { download: name, href: url }).click();
  const ended = await ending;
  offered.delete(name);
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  if (ended?.failure) throw new Failure('io', ended.failure);
  if (ended?.file) notify(saveDialogMessages.saved(ended.file));
  return ended?.file !== null;
}

/** For a button that has nothing to do afterwards. */
export const saveFile = (...file: Parameters<typeof offerFile>): void => inBackground(offerFile(...file));

/** Empty if the user cancels. */
export function chooseFiles(accept: string, multiple = false): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
    for (const event of ['change', 'cancel']) input.addEventListener(event, () => resolve([...(input.files ?? [])]));
    input.click();
  });
}

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > limits.fileBytes)
      throw new Failure('invalid', messages.tooLarge(file.name, limits.fileBytes / 2 ** 20));
    const reader = new FileReader();
    reader.addEventListener('load', () =>
      resolve(typeof reader.result === 'string' ? reader.result.replace(/^[^,]*,?/, '') : ''),
    );
    reader.addEventListener('error', () => reject(new Failure('io', messages.unreadable(file.name))));
    reader.readAsDataURL(file);
  });
}
