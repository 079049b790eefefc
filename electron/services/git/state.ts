import { artFolder, isArtFile } from '#shared/base/paths';
import type { GitState } from '#shared/contract/calls';
import { readIdentity } from './identity';
import { askGitOnce } from './remembered';
import { headCommit, isMerging, stampOf, type Repository } from './repository';
import { askGit, git, literal, splitAtNul } from './run';

type ReadyState = Extract<GitState, { status: 'ready' }>;

/** Null on a detached HEAD. */
export const currentBranch = async (repository: Repository): Promise<string | null> =>
  (await askGitOnce(repository, askGit, ['symbolic-ref', '--quiet', 'HEAD']))?.replace(/^refs\/heads\//, '') ?? null;

/** How the images on the disk differ from HEAD, whatever is staged. */
async function artChanges({ top, prefix }: Repository): Promise<ReadyState['artChanges']> {
  const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all'];
  const status = await git(top, ['status', ...options, '--', literal(prefix + artFolder)]);
  const changes = new Map<string, 'added' | 'changed' | 'removed'>();
  for (const line of splitAtNul(status)) {
    const code = line.slice(0, 2);
    const path = line.slice(3 + prefix.length);
    if (!isArtFile(path) || code === 'AD') continue;
    // A file taken out of the index is listed twice: as deleted, and as untracked.
    if (changes.has(path)) changes.set(path, 'changed');
    else changes.set(path, /[A?]/.test(code) ? 'added' : code.includes('D') ? 'removed' : 'changed');
  }
  return Array.from(changes, ([path, change]) => ({ path, change }));
}

async function readHead(repository: Repository): Promise<ReadyState['head']> {
  const commit = await headCommit(repository);
  return commit === null ? null : { commit, stamp: await stampOf(repository, commit) };
}

export async function readState(repository: Repository): Promise<ReadyState> {
  const [branch, head, identity, art] = await Promise.all([
    currentBranch(repository),
    readHead(repository),
    readIdentity(repository),
    artChanges(repository),
  ]);
  return { status: 'ready', branch, head, identity, merging: isMerging(repository), artChanges: art };
}
