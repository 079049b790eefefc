import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { reportText } from '#shared/i18n/cli';
import { writeFailure } from '../services/disk/errors';
import { canonical, isFile } from '../services/disk/paths';
import { assertNotOwnFile, putAll } from '../services/transfer/write-out';
import { say } from './output';

/** Writes what `--out` names, which is never one of the workspace's own files. */
export async function writeOut(root: string, file: string, content: string | Uint8Array): Promise<void> {
  assertNotOwnFile(root, file);
  // A pipe or a device, such as /dev/stdout, cannot be replaced.
  const isStream = existsSync(file) && (!isFile(file) || /^\/dev\/(?:std|fd\/)/.test(file));
  if (isStream) await writeFile(file, content).catch((error) => Promise.reject(writeFailure(file, error)));
  else await putAll([{ file: canonical(file), content }]);
  say(reportText.saved(file));
}
