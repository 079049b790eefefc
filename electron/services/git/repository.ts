import { existsSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { Failure } from '#shared/base/failure';
import { inGame, isGameFile } from '#shared/base/paths';
import { isTrusted, trust } from '../config/preferences';
import { composedPath } from '../disk/composed';
import { findUpwards } from '../disk/paths';
import { gameFolderOf } from '../game/folder';
import { gitText } from './messages';
import { findGit } from './program';
import { askGitOnce } from './remembered';
import { askGit, git } from './run';

/** A repository that the user trusts. Git operations take one, so none can run anywhere else. */
export interface Repository {
  top: string;
  /** The workspace's folder within the repository: empty, or ending in a slash. */
  prefix: string;
  /** The same for the game whose files are the workspace's tables, if it is in this repository. */
  game?: string;
  gitFolder: string;
  /** Differs from `gitFolder` in a linked worktree. */
  commonFolder: string;
}

export type Obstacle = 'notInstalled' | 'noRepository' | 'untrusted';

/** Found without git, which may not be run before its answer is known. */
export const enclosingRepository = (root: string): string | null =>
  findUpwards(root, (folder) => existsSync(join(folder, '.git')));

/** Typing a command that needs git is consent to run it, so such a command passes this as `trusts`. */
export const consented = (): boolean => true;

export async function findRepository(root: string, trusts = isTrusted): Promise<Repository | Obstacle> {
  if (findGit() === null) return 'notInstalled';
  const top = enclosingRepository(root);
  if (top === null) return 'noRepository';
  if (!trusts(top)) return 'untrusted';
  const usual = { top, gitFolder: join(top, '.git'), commonFolder: join(top, '.git') };
  const folders = await askGitOnce(usual, git, ['rev-parse', '--git-dir', '--git-common-dir']);
  const [gitFolder = '', commonFolder = ''] = folders.split('\n').map((folder) => resolve(top, folder));
  const prefixOf = (folder: string): string =>
    top === folder ? '' : `${composedPath(top, relative(top, folder)).replaceAll(sep, '/')}/`;
  const game = gameFolderOf(root);
  const holdsGame = game !== undefined && enclosingRepository(game) === top;
  return { top, prefix: prefixOf(root), ...(holdsGame && { game: prefixOf(game) }), gitFolder, commonFolder };
}

/** A path of the workspace, from the repository's top. */
export const pathFromTop = ({ prefix, game }: Repository, path: string): string =>
  game !== undefined && isGameFile(path) ? game + inGame(path) : prefix + path;

export async function requireRepository(root: string, trusts = isTrusted): Promise<Repository> {
  const found = await findRepository(root, trusts);
  if (typeof found !== 'string') return found;
  throw new Failure('refused', found === 'notInstalled' ? gitText.notInstalled : gitText[found](root));
}

export async function trustRepository(root: string): Promise<void> {
  const top = enclosingRepository(root);
  if (top === null) throw new Failure('refused', gitText.noRepository(root));
  await trust(top);
}

/** Null before the first commit. */
export const headCommit = (repository: Repository): Promise<string | null> =>
  askGitOnce(repository, askGit, ['rev-parse', '--quiet', '--verify', 'HEAD^{commit}']);

/** `commit` is a hash, or HEAD. */
export const stampOf = (repository: Repository, commit: string): Promise<string> =>
  askGitOnce(repository, git, ['rev-parse', '--short', commit]);

export const isMerging = ({ gitFolder }: Repository): boolean =>
  ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'].some((marker) =>
    existsSync(join(gitFolder, marker)),
  );
