import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { open, rename, rm, unlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, ignoreError, isMissing } from './errors';
import { isFolder } from './paths';

const retryDelays = [10, 30, 80, 200];

/** On Windows a virus scanner or an indexer holds every fresh file for a moment. */
async function outlastingScanners(action: () => Promise<void>, attempt = 0): Promise<void> {
  try {
    await action();
  } catch (error) {
    const delay = retryDelays[attempt];
    const mayPass = process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error));
    if (!mayPass || delay === undefined) throw error;
    await sleep(delay);
    await outlastingScanners(action, attempt + 1);
  }
}

export const renameFile = (from: string, to: string): Promise<void> => outlastingScanners(() => rename(from, to));

/** The same name every time, so that the next try finds what a kill left. Engines pass over hidden files. */
export const temporaryFor = (file: string): string =>
  join(dirname(file), `.cardwright-${createHash('sha256').update(file).digest('hex').slice(0, 12)}.tmp`);

export async function writeFlushed(file: string, content: string | Uint8Array, mode?: number): Promise<void> {
  const handle = await open(file, 'wx');
  try {
    await handle.writeFile(content);
    // Some network and FAT volumes have no modes to set.
    if (mode !== undefined) await handle.chmod(mode).catch(ignoreError);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Leaves `file` wholly old or wholly new. The caller holds the mutex that makes the name `temporary` its own. */
export async function replaceFile(
  file: string,
  content: string | Buffer,
  { temporary, mode }: { temporary: string; mode?: number },
): Promise<void> {
  try {
    await removeFile(temporary);
    await writeFlushed(temporary, content, mode);
    await renameFile(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true }).catch(ignoreError);
    throw error;
  }
}

export async function removeFile(file: string): Promise<void> {
  try {
    await outlastingScanners(() => unlink(file));
  } catch (error) {
    if (!isMissing(error)) throw error;
  }
}

/** Makes the renames in a folder outlive a power cut, on the systems that can. */
export async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(ignoreError);
  await handle?.sync().catch(ignoreError);
  await handle?.close();
}

/** With its parents. Node's own `recursive` reports a full or read-only disk as a folder that does not exist. */
export function makeFolder(folder: string, mode?: number): void {
  if (isFolder(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder), mode);
  try {
    mkdirSync(folder, { mode });
  } catch (error) {
    // Another process may have been quicker.
    if (!isFolder(folder)) throw error;
  }
}
