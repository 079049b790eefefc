import { existsSync } from 'node:fs';
import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '#shared/failure';
import { gitText } from '#shared/i18n/host';
import { stateFolderOf } from '../config/locations';
import { ignoreError, writeFailure } from '../disk/errors';
import { withLock } from '../disk/lock';
import type { Store } from '../workspace/store';
import { Tree } from '../workspace/tree';
import { readIdentity } from './identity';
import { headCommit, isMerging, stampOf, type Repository } from './repository';
import { git, tryGit } from './run';
import { readEntries, rememberEntries, setEntries, stage } from './staging';

async function assertReady(repository: Repository): Promise<void> {
  if (isMerging(repository)) throw new Failure('refused', gitText.merging);
  if ((await readIdentity(repository)) === null) throw new Failure('refused', gitText.noIdentity);
  const indexLock = join(repository.gitFolder, 'index.lock');
  // An IDE's background `git status` holds the index for a moment.
  for (let tries = 0; existsSync(indexLock); tries++) {
    if (tries === 10) throw new Failure('io', gitText.indexLocked(indexLock));
    await sleep(50);
  }
}

/** Under the workspace's lock, so that a commit never holds half of a save. */
const stageSaved = ({ top, prefix }: Repository, store: Store, paths: readonly string[]): Promise<void> =>
  store.write(async ({ contents }) => {
    const { unwritten } = contents();
    if (unwritten) throw new Failure('io', gitText.unwritten(unwritten));
    const tree = new Tree(store.root);
    const present: string[] = [];
    const gone: string[] = [];
    for (const path of paths) (tree.locate(path).kind === 'missing' ? gone : present).push(prefix + path);
    await stage(top, present, gone);
  });

/** Commits through a second index that holds HEAD and the staged `paths` alone. */
async function commitStaged(repository: Repository, index: string, message: string, paths: string[]): Promise<void> {
  const { top, gitFolder } = repository;
  const head = await headCommit(repository);
  // A copy keeps git's notes on unchanged files, without which it would read the whole game again.
  if (head !== null && existsSync(join(gitFolder, 'index'))) {
    await copyFile(join(gitFolder, 'index'), index).catch((error) => Promise.reject(writeFailure(index, error)));
  }
  await git(top, ['read-tree', ...(head === null ? ['--empty'] : ['--reset', head])], { index });
  await setEntries(top, paths, await readEntries(top, paths), index);
  if ((await tryGit(top, ['diff', '--cached', '--quiet', '--no-ext-diff', '--no-textconv'], { index })).ok) {
    throw new Failure('refused', gitText.nothingToCommit);
  }
  const args = ['-c', 'i18n.commitEncoding=UTF-8', 'commit', '--quiet', '--cleanup=whitespace', '--file=-'];
  const { ok, complaint } = await tryGit(top, args, { index, input: message });
  if (!ok) throw new Failure('refused', gitText.commitRefused(complaint));
}

/**
 * Commits the workspace files `paths` and nothing else, and returns the stamp. The workspace is not locked while
 * hooks run, so they may call `cardwright`, and editing goes on. `git commit --only` could offer neither.
 */
export function commitFiles(
  repository: Repository,
  store: Store,
  message: string,
  paths: readonly string[],
): Promise<string> {
  const stateFolder = stateFolderOf(store.root);
  const index = join(stateFolder, 'commit-index');
  const fromTop = paths.map((path) => repository.prefix + path);
  const removeIndex = () => Promise.all([index, `${index}.lock`].map((file) => rm(file, { force: true })));

  return withLock(join(stateFolder, 'commit-lock'), async () => {
    await assertReady(repository);
    await removeIndex();
    const restoreIndex = await rememberEntries(repository.top, fromTop);
    try {
      await stageSaved(repository, store, paths);
      await commitStaged(repository, index, message, fromTop);
    } catch (error) {
      await restoreIndex().catch(ignoreError);
      throw error;
    } finally {
      await removeIndex().catch(ignoreError);
    }
    return stampOf(repository, 'HEAD');
  });
}
