import { statSync } from 'node:fs';

/** Changes whenever the file or the folder's list does. */
export function fileSignatureOf(path: string): string {
  try {
    const { mtimeMs, ctimeMs, size, ino } = statSync(path);
    return [mtimeMs, ctimeMs, size, ino].join();
  } catch {
    return '';
  }
}
