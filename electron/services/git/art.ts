// Images as git has them.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileTooLarge, limits } from '#shared/base/limits';
import { unusable } from '#shared/stage/art/image-file';
import { writeFailure } from '../disk/errors';
import { Tree } from '../workspace/tree';
import type { Repository } from './repository';
import { askGit, git, gitBytes, literal } from './run';
import { stage, unstage } from './staging';

/** As a checkout would write it, so one that is kept in Git LFS is the picture and not git's note of it. */
export async function imageAt({ top, prefix }: Repository, commit: string, path: string): Promise<Buffer> {
  const blob = `${commit}:${prefix}${path}`;
  if (Number(await git(top, ['cat-file', '-s', blob])) > limits.fileBytes) throw unusable(path, fileTooLarge);
  const bytes = await gitBytes(top, ['cat-file', '--filters', blob]);
  if (bytes.length > limits.fileBytes) throw unusable(path, fileTooLarge);
  return bytes;
}

/** Puts an image back as HEAD has it, or deletes one that HEAD lacks. The caller holds the workspace's mutex. */
export async function revertImage({ top, prefix }: Repository, root: string, path: string): Promise<void> {
  const located = new Tree(root).locate(path);
  if (located.kind === 'fault') throw unusable(path, located.fault);
  if ((await askGit(top, ['cat-file', '-t', `HEAD:${prefix}${path}`])) === 'blob') {
    await unstage(top, [prefix + path]);
    await git(top, ['checkout', '--quiet', '--', literal(prefix + path)]);
    return;
  }
  await stage(top, [], [prefix + path]);
  if (located.kind === 'file') await rm(join(root, path)).catch((error) => Promise.reject(writeFailure(path, error)));
}
