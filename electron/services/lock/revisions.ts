// The skills and the log as git has them: at a commit, or staged.
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Failure } from '#shared/base/failure';
import { lockFolder } from '#shared/base/paths';
import { verifyCommit, type Verification } from '#shared/checks/verify-lock';
import { nothingToRecover } from '#shared/lock/history';
import { openWorkspace, withFiles, type Workspace } from '#shared/workspace/workspace';
import { filesAt, stagedFiles } from '../git/files';
import { headCommit, type Repository } from '../git/repository';
import { askGit } from '../git/run';
import { recoveryFromHistory } from './history';
import { verifyText } from './messages';

export const lockedFolders = ['skills', lockFolder];

const workspaceIn = async (repository: Repository, tree: string): Promise<Workspace> =>
  openWorkspace(await filesAt(repository, tree, lockedFolders));

/** Empty where the workspace did not exist yet. */
export async function workspaceAt(repository: Repository, ref: string): Promise<Workspace> {
  const find = (name: string) => askGit(repository.top, ['rev-parse', '--quiet', '--verify', name]);
  // In two steps, since a suffix would become part of a ref such as `:/words`.
  const object = ref.startsWith('-') ? null : await find(ref);
  const commit = object && (await find(`${object}^{commit}`));
  if (!commit || commit.startsWith('^')) throw new Failure('invalid', verifyText.unknownRef(ref));
  return workspaceIn(repository, commit);
}

/** Git tells a hook which index it is about to commit. */
export async function verifyStaged(repository: Repository, pinned?: string): Promise<Verification> {
  const { top, gitFolder } = repository;
  const { GIT_INDEX_FILE } = process.env;
  const staged = await stagedFiles(
    repository,
    lockedFolders,
    GIT_INDEX_FILE ? resolve(top, GIT_INDEX_FILE) : undefined,
  );
  const merged = await readFile(join(gitFolder, 'MERGE_HEAD'), 'utf8').catch(() => '');
  const commits = `${(await headCommit(repository)) ?? ''} ${merged}`.match(/[0-9a-f]+/g) ?? [];
  const parents = await Promise.all(commits.map((commit) => workspaceIn(repository, commit)));
  const [head] = parents;
  const { files } = head ? await recoveryFromHistory(repository, head).catch(() => nothingToRecover) : nothingToRecover;
  const mended = head && files.length > 0 ? withFiles(head, files) : undefined;
  return verifyCommit(openWorkspace(staged), parents, mended, pinned);
}
