// Git LFS commits a short note in place of a file, and keeps the file in a store of its own.
import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { limits } from '#shared/base/limits';
import { ifPossible } from '../disk/errors';
import type { Repository } from './repository';
import { askGit } from './run';

const longestNote = 1024;

/** The hash that a note names. Undefined for any other blob. */
export const lfsIdIn = (blob: Buffer): string | undefined =>
  blob.length > longestNote
    ? undefined
    : /^version https:\/\/git-lfs[^]*^oid sha256:([\da-f]{64})$/m.exec(blob.toString('latin1'))?.[1];

/** Reads what this PC has. LFS's own filter would download the rest, and may wait for a sign-in to do so. */
export async function lfsStoreOf({ top, commonFolder }: Repository): Promise<(id: string) => Buffer | undefined> {
  const store = resolve(commonFolder, (await askGit(top, ['config', '--get', 'lfs.storage'])) ?? 'lfs');
  return (id) => {
    const file = join(store, 'objects', id.slice(0, 2), id.slice(2, 4), id);
    return ifPossible(() => (statSync(file).size <= limits.fileBytes ? readFileSync(file) : undefined));
  };
}
