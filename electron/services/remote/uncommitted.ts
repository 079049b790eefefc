// What the user has changed since the last commit, as git sees it. Paths are relative to the repository's top.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { remoteText } from '#shared/contract/remote-messages';
import type { Repository } from '../git/repository';
import { askGit, git, splitAtNul } from '../git/run';
import { isOrdinaryFile, type GitBlob } from './trees';

/** Edited, staged, deleted or new. */
export async function uncommittedPaths({ top }: Repository): Promise<Set<string>> {
  const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all'];
  const lines = splitAtNul(await git(top, ['status', ...options]));
  // A stash that did not apply leaves conflicts with no merge under way.
  if (lines.some((line) => /^(U.|.U|AA|DD)/.test(line))) throw new Failure('refused', remoteText.merging);
  return new Set(lines.map((line) => line.slice(3)));
}

/** Whether the file on the disk is this version already. */
export async function isOnDisk({ top }: Repository, path: string, version: GitBlob): Promise<boolean> {
  const stats = lstatSync(join(top, path), { throwIfNoEntry: false });
  if (version === null) return stats === undefined;
  if (!stats?.isFile() || !isOrdinaryFile(version)) return false;
  return (await askGit(top, ['hash-object', '--', path])) === version.id;
}
