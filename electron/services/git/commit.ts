import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { inGame, isGameFile } from '#shared/base/paths';
import { remoteText } from '#shared/contract/remote-messages';
import type { FileChange, FileState } from '#shared/storage/files';
import { stateFolderOf } from '../config/locations';
import { ignoreError } from '../disk/errors';
import { withMutex } from '../disk/mutex';
import { gameFolderOf } from '../game/folder';
import { gitText } from './messages';
import { isCurrent, landingFile } from '../remote/pending-update';
import type { Store, Waiting } from '../workspace/store';
import { Tree } from '../workspace/tree';
import { filesAt } from './files';
import { readIdentity, type Identity } from './identity';
import { assertIndexFree } from './index-lock';
import { headCommit, isMerging, pathFromTop, stampOf, type Repository } from './repository';
import { git } from './run';
import { commitThroughSecondIndex } from './second-index';
import { readIndexEntries, rememberEntries, setEntries, stage } from './staging';

/** Held from a commit's planning to its end, and taken before the workspace's own mutex. */
export const commitMutexOf = (root: string): string => join(stateFolderOf(root), 'commit-lock');

/** Returns the author, or throws if no commit can be made now. */
export async function readyAuthor(repository: Repository, root: string): Promise<Identity> {
  if (isMerging(repository)) throw new Failure('refused', gitText.merging);
  // The half that has arrived would be committed as the user's own work, and the update could never be finished.
  const landing = landingFile(root).peek();
  if (landing && (await isCurrent(repository, landing))) throw new Failure('refused', gitText.halfUpdated);
  const author = await readIdentity(repository);
  if (author === null) throw new Failure('refused', gitText.noIdentity, 'setIdentity');
  await assertIndexFree(repository);
  return author;
}

export function assertAllWritten({ unwritten }: Waiting): void {
  if (unwritten) throw new Failure('io', gitText.unwritten(unwritten));
}

/** Under the workspace's mutex, so that a commit never holds half of a save. */
export const stageSaved = (
  repository: Repository,
  store: Store,
  paths: readonly string[],
  index?: string,
): Promise<void> =>
  store.write(async ({ waiting }) => {
    assertAllWritten(waiting());
    const [tree, folder] = [new Tree(store.root), gameFolderOf(store.root)];
    const game = new Tree(folder ?? store.root);
    const isGone = (path: string) =>
      (isGameFile(path) ? game.locate(inGame(path)) : tree.locate(path)).kind === 'missing';
    const present: string[] = [];
    const gone: string[] = [];
    for (const path of paths) (isGone(path) ? gone : present).push(pathFromTop(repository, path));
    await stage(repository.top, present, gone, index);
  });

/** Stages texts in place of the working files, which are not touched. A null text stages the file's removal. */
export async function stageTexts(
  { top, prefix }: Repository,
  texts: readonly FileState[],
  index?: string,
): Promise<void> {
  const entries: string[] = [];
  for (const { path, text } of texts) {
    if (text === null) continue;
    // With its path, git gives the text the line ends that it would give the file.
    const id = await git(top, ['hash-object', '-w', '--stdin', `--path=${prefix}${path}`], { input: text });
    entries.push(`100644 ${id} 0\t${prefix}${path}`);
  }
  const paths = texts.map(({ path }) => prefix + path);
  if (paths.length > 0) await setEntries(top, paths, entries, index);
}

/** A part that was worked out from another commit would take back what has been committed since. */
async function assertBuiltOnHead(repository: Repository, parts: readonly FileChange[]): Promise<void> {
  if (parts.length === 0) return;
  const [head, paths] = [await headCommit(repository), parts.map(({ path }) => path)];
  const committed = head === null ? [] : await filesAt(repository, head, paths);
  if (parts.some(({ path, from }) => from !== (committed.find((file) => file.path === path)?.text ?? null)))
    throw new Failure('io', remoteText.movedMeanwhile);
}

/**
 * Commits the workspace files `paths`, the `parts` of others, and nothing else, and returns the stamp. The workspace is not locked while
 * hooks run, so they may call `cardwright`, and editing goes on. `git commit --only` could offer neither.
 */
export function commitFiles(
  repository: Repository,
  store: Store,
  message: string,
  paths: readonly string[],
  parts: readonly FileChange[] = [],
): Promise<string> {
  const { top } = repository;
  const fromTop = [...paths, ...parts.map(({ path }) => path)].map((path) => pathFromTop(repository, path));

  return withMutex(commitMutexOf(store.root), async () => {
    await readyAuthor(repository, store.root);
    const restoreIndex = await rememberEntries(top, fromTop);
    try {
      await stageSaved(repository, store, paths);
      await commitThroughSecondIndex(repository, store.root, message, async (index) => {
        await assertBuiltOnHead(repository, parts);
        await stageTexts(
          repository,
          parts.map(({ path, to }) => ({ path, text: to })),
        );
        await setEntries(top, fromTop, await readIndexEntries(top, fromTop), index);
      });
    } catch (error) {
      await restoreIndex().catch(ignoreError);
      throw error;
    }
    return stampOf(repository, 'HEAD');
  });
}
