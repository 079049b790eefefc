// The repository that has the history of a game's own files: the workspace's, the game's, or one that this PC keeps.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { inGame, underGame } from '#shared/base/paths';
import type { FileState } from '#shared/storage/files';
import { gameMessages } from '#shared/storage/game/messages';
import { stateFolderOf } from '../config/locations';
import { makeFolder } from '../disk/durable';
import { Queue } from '../disk/queue';
import { Originals } from '../game/content/originals';
import { gameFolderOf, gameLinkOf } from '../game/folder';
import type { Identity } from './identity';
import { gitText } from './messages';
import {
  enclosingRepository,
  findRepository,
  headCommit,
  stampOf,
  trustRepository,
  type Repository,
} from './repository';
import { git, splitAtNul } from './run';

/** No repository has a file under this, so a `prefix` of it finds none of the workspace's. */
const nowhere = '.git/';

export const holdsWorkspace = ({ prefix }: Repository): boolean => prefix !== nowhere;

/** It stands in for a game that has none. It has no working files, and nothing of it is in the game. */
export const isStandIn = (root: string, { top }: Repository): boolean => top === standInFolder(root);

const standInFolder = (root: string): string => join(stateFolderOf(root), 'game-history');
const standInWork = new Queue();

async function standIn(root: string): Promise<Repository> {
  const top = standInFolder(root);
  const gitFolder = join(top, '.git');
  await standInWork.run(async () => {
    if (existsSync(join(gitFolder, 'HEAD'))) return;
    makeFolder(top);
    await git(top, ['init', '--quiet', '--template=']);
  });
  return { top, prefix: nowhere, game: '', gitFolder, commonFolder: gitFolder };
}

/** `own` is the workspace's. Undefined where the workspace has no game at hand. */
export async function gameRepositoryOf(root: string, own: Repository): Promise<Repository | 'untrusted' | undefined> {
  const folder = own.game === undefined ? gameFolderOf(root) : undefined;
  if (folder === undefined) return own.game === undefined ? undefined : own;
  const found = await findRepository(folder);
  if (typeof found !== 'string') return { ...found, prefix: nowhere, game: found.prefix };
  return found === 'untrusted' ? found : standIn(root);
}

export async function requireGameRepository(root: string, own: Repository): Promise<Repository> {
  const found = await gameRepositoryOf(root, own);
  if (found === 'untrusted') throw new Failure('refused', gitText.untrusted(gameFolderOf(root) ?? root));
  if (!found) throw new Failure('refused', gameMessages.notAtHand);
  return found;
}

/** A game's own repository is trusted with the workspace's, once she has said that it is the game that she means. */
export async function trustGameRepository(root: string): Promise<void> {
  const { path = null, isReachable, isChosen } = gameLinkOf(root) ?? {};
  const top = path !== null && isReachable ? enclosingRepository(path) : null;
  if (path === null || top === null || top === enclosingRepository(root)) return;
  if (!isChosen) throw new Failure('refused', gameMessages.unconfirmed(path), 'confirmGame');
  await trustRepository(path);
}

/** One process writes any number of files. A null text removes its file. */
async function record(repository: Repository, files: readonly FileState[], author: Identity, message: string) {
  const data = (content: string): string => `data ${Buffer.byteLength(content)}\n${content}\n`;
  const [branch, head] = [await git(repository.top, ['symbolic-ref', 'HEAD']), await headCommit(repository)];
  const input = [
    `commit ${branch}\ncommitter ${author.name} <${author.email}> now\n${data(message)}`,
    head === null ? '' : `from ${head}\n`,
    ...files.map(({ path, text }) => {
      const quoted = JSON.stringify(inGame(path));
      return text === null ? `D ${quoted}\n` : `M 100644 inline ${quoted}\n${data(text)}`;
    }),
  ].join('');
  await git(repository.top, ['fast-import', '--quiet', '--date-format=now'], { input });
  return stampOf(repository, 'HEAD');
}

export const commitInStandIn = (
  repository: Repository,
  files: readonly FileState[],
  author: Identity,
  message: string,
) => standInWork.run(() => record(repository, files, author, message));

/** Records the files that it does not have yet as they were before any edit made here, so that edits are changes. */
export function noteFirstSeen(root: string, repository: Repository, files: readonly FileState[]): Promise<void> {
  return standInWork.run(async () => {
    const head = await headCommit(repository);
    const known = new Set(
      head === null ? [] : splitAtNul(await git(repository.top, ['ls-tree', '-r', '-z', '--name-only', head])),
    );
    const made = new Set(new Originals(root).all().flatMap(({ path, text }) => (text === null ? path : [])));
    const present = new Set(files.map(({ path }) => inGame(path)));
    const deleted = head === null ? new Originals(root).all().filter(({ path }) => !present.has(path)) : [];
    const fresh = [
      ...files.flatMap(({ path, text, original, fault }) => (fault ? [] : { path, text: original ?? text })),
      ...deleted.map(({ path, text }) => ({ path: underGame(path), text })),
    ].filter(({ path }) => !known.has(inGame(path)) && !made.has(inGame(path)));
    if (fresh.length > 0)
      await record(repository, fresh, { name: 'Cardwright', email: '' }, 'As first seen in the game');
  });
}
