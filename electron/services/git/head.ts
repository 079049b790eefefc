// Which branch is checked out, read from git's own file: it is asked before every save, also where git may not be run.
import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isTrusted } from '../config/preferences';
import { fromStats, readLocated, textOf } from '../workspace/tree';
import { enclosingRepository } from './repository';

function plainText(file: string): string {
  return textOf(readLocated(file, fromStats(lstatSync(file)))) ?? '';
}

function gitFolderOf(top: string): string | undefined {
  const place = join(top, '.git');
  if (lstatSync(place).isDirectory()) return place;
  // A linked worktree or a submodule names its git folder, which a stranger's could put on the network.
  const named = isTrusted(top) ? /^gitdir: (.+)/.exec(plainText(place))?.[1] : undefined;
  return named && resolve(top, named);
}

/** `HEAD` when it is detached. Undefined outside a repository, and where the file does not say (reftable). */
export function branchOnDisk(root: string): string | undefined {
  try {
    const top = enclosingRepository(root);
    const gitFolder = top && gitFolderOf(top);
    const head = gitFolder ? plainText(join(gitFolder, 'HEAD')) : '';
    return /^[0-9a-f]{40}/.test(head) ? 'HEAD' : /^ref: refs\/heads\/([^.].*)/.exec(head)?.[1];
  } catch {
    return undefined;
  }
}

export const isOtherBranch = (one: string | undefined, other: string | undefined): boolean =>
  one !== undefined && other !== undefined && one !== other;
