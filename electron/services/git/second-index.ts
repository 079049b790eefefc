// A commit is made through an index of its own, which holds HEAD and that commit's files alone.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { remoteText } from '#shared/contract/remote-messages';
import { stateFolderOf } from '../config/locations';
import { ignoreError, writeFailure } from '../disk/errors';
import { withMutex } from '../disk/mutex';
import { gitText } from './messages';
import { knownFailureIn } from './causes';
import { branchOnDisk } from './head';
import { headCommit, type Repository } from './repository';
import { git, tryGit } from './run';

const stem = 'commit-index-';
const spoiled = 'abandoned';
const dayMs = 24 * 60 * 60 * 1000;

/**
 * Stops the git of a killed Cardwright, which may still be waiting for a hook. Its index is spoiled and not removed,
 * since git takes a missing index for an empty one, and would commit the deletion of everything.
 */
export async function spoilAbandonedIndexes(root: string): Promise<void> {
  const folder = stateFolderOf(root);
  for (const name of (await readdir(folder)).filter((found) => found.startsWith(stem))) {
    const file = join(folder, name);
    const { size, mtimeMs } = await stat(file);
    if (size !== spoiled.length) await writeFile(file, spoiled);
    else if (Date.now() - mtimeMs > dayMs) await rm(file);
  }
}

async function startFromHead(repository: Repository, head: string | null, index: string): Promise<void> {
  const { top, gitFolder } = repository;
  // A copy keeps git's notes on unchanged files, without which it would read the whole game again.
  if (head !== null && existsSync(join(gitFolder, 'index'))) {
    await copyFile(join(gitFolder, 'index'), index).catch((error) => Promise.reject(writeFailure(index, error)));
  }
  await git(top, ['read-tree', ...(head === null ? ['--empty'] : ['--reset', head])], { index });
}

async function commitIndex({ top }: Repository, index: string, message: string): Promise<void> {
  if ((await tryGit(top, ['diff', '--cached', '--quiet', '--no-ext-diff', '--no-textconv'], { index })).ok) {
    throw new Failure('refused', gitText.nothingToCommit);
  }
  const args = ['-c', 'i18n.commitEncoding=UTF-8', 'commit', '--quiet', '--cleanup=whitespace', '--file=-'];
  const { ok, complaint } = await tryGit(top, args, { index, input: message });
  if (!ok) throw knownFailureIn(top, complaint) ?? new Failure('refused', gitText.commitRefused(complaint));
}

/** Commits what `fill` stages in the index that it is given. The caller holds the workspace's commit mutex. */
export function commitThroughSecondIndex(
  repository: Repository,
  root: string,
  message: string,
  fill: (index: string) => Promise<void>,
): Promise<void> {
  const index = join(stateFolderOf(root), stem + randomBytes(6).toString('hex'));
  // Were another workspace of this repository to commit meanwhile, this index would take its changes back.
  return withMutex(join(stateFolderOf(repository.top), 'head-lock'), async () => {
    await spoilAbandonedIndexes(root).catch(ignoreError);
    try {
      const [branch, head] = [branchOnDisk(repository.top), await headCommit(repository)];
      await startFromHead(repository, head, index);
      await fill(index);
      // On any other commit, this index would also take back all that differs between the two.
      if (branch !== branchOnDisk(repository.top) || head !== (await headCommit(repository)))
        throw new Failure('io', remoteText.movedMeanwhile);
      await commitIndex(repository, index, message);
    } finally {
      await Promise.all([index, `${index}.lock`].map((file) => rm(file, { force: true }).catch(ignoreError)));
    }
  });
}
