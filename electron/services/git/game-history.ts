// Changes and commits for a workspace whose tables are a game's own files, which another repository may hold.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { catalogFile, inGame, isGameFile, manifestFile, underGame } from '#shared/base/paths';
import type { FileChange, FileState } from '#shared/storage/files';
import { engines } from '#shared/storage/game/engines';
import { tablesAt } from '#shared/storage/records';
import { entriesInFile, openWorkspace, withFiles } from '#shared/workspace/workspace';
import type { Store } from '../workspace/store';
import { readBlobs } from './blobs';
import { assertAllWritten, commitFiles, readyAuthor } from './commit';
import { listTree } from './files';
import { commitInStandIn, gameRepositoryOf, isStandIn, noteFirstSeen, requireGameRepository } from './game-repository';
import { headCommit, type Repository } from './repository';

const noted = new WeakMap<Store, string>();

/** Changes whenever `gameFilesAt` would give something else for one commit of the workspace. */
export async function gameVersionOf(store: Store, repository: Repository): Promise<string> {
  const version = await store.read(() => store.snapshot.game.version);
  if (isStandIn(store.root, repository) && noted.get(store) !== version) {
    const files = await store.read((contents) => [...contents.files.values()].filter(({ path }) => isGameFile(path)));
    await noteFirstSeen(store.root, repository, files);
    noted.set(store, version);
  }
  return `${await headCommit(repository)} ${version}`;
}

/** The files of the game's tables as committed, with today's catalog. `commit` is the workspace's. */
export async function gameFilesAt(store: Store, own: Repository, commit: string | null): Promise<FileState[]> {
  const repository = await gameRepositoryOf(store.root, own);
  const { files } = await store.read((contents) => contents);
  const known = [manifestFile, catalogFile].flatMap((path) => files.get(path) ?? []);
  const today = openWorkspace(known);
  const { game } = today.schema;
  if (!game || typeof repository !== 'object') return [];
  const tree = repository === own ? commit : await headCommit(repository);
  const start = repository.game ?? '';
  const all = (tree === null ? [] : await listTree(repository, tree, [start + game.model.project])).map((entry) => ({
    ...entry,
    path: underGame(entry.path.slice(start.length)),
  }));
  const isGone = (path: string): boolean => !existsSync(join(game.folder, inGame(path)));
  const gone = all.filter(({ path }) => !files.has(path) && tablesAt(today.schema, path).length > 0 && isGone(path));
  const before = withFiles(today, gone.map(await readBlobs(repository, gone)));
  const records = gone.filter(({ path }) => entriesInFile(before, path).length > 0).map(({ path }) => inGame(path));
  const deleted = new Set(records.flatMap((path) => [path, ...engines[game.engine].companionsOf(path)]));
  const wanted = all.filter(({ path }) => files.has(path) || (deleted.has(inGame(path)) && isGone(path)));
  return [...known.filter(({ path }) => path === catalogFile), ...wanted.map(await readBlobs(repository, wanted))];
}

/** Each repository gets a commit of the files that it holds. Returns their stamps. */
export async function commitEverywhere(
  own: Repository,
  store: Store,
  message: string,
  paths: readonly string[],
  parts: readonly FileChange[] = [],
): Promise<string> {
  const inOther = own.game === undefined ? paths.filter(isGameFile) : [];
  if (inOther.length === 0) return commitFiles(own, store, message, paths, parts);
  const repository = await requireGameRepository(store.root, own);
  const rest = paths.filter((path) => !isGameFile(path));
  const hasRest = rest.length + parts.length > 0;
  const isKeptHere = isStandIn(store.root, repository);
  // Whatever can be known to stop the second commit stops the first.
  const author = await readyAuthor(hasRest || isKeptHere ? own : repository, store.root);
  const texts = await store.read((contents) => {
    assertAllWritten(contents);
    return inOther.map((path) => contents.files.get(path) ?? { path, text: null });
  });
  const stamp = await (isKeptHere
    ? commitInStandIn(
        repository,
        texts.filter(({ fault }) => !fault),
        author,
        message,
      )
    : commitFiles(repository, store, message, inOther));
  return hasRest ? `${stamp}, ${await commitFiles(own, store, message, rest, parts)}` : stamp;
}
