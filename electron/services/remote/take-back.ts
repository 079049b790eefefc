// Undoes a checkout that stopped half way. Git writes the files one by one and the index last, so the index still holds
// the old ones, and what git wrote looks like the user's own changes.
import { lstatSync, readFileSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { makeFolder, removeFile, renameFile } from '../disk/durable';
import { ifPossible, ignoreError, writeFailure } from '../disk/errors';
import { rawDiff } from '../git/differences';
import type { Repository } from '../git/repository';
import { git, joinWithNul, tryGit } from '../git/run';
import { setEntries } from '../git/staging';
import { dataPathOf } from './data-edits';
import { indexEntriesOf, type Differences, type GitBlob } from './trees';
import { uncommittedPaths } from './uncommitted';

/** In the work tree, so that a file can be renamed from it. Engines pass over hidden folders. */
const scratchName = '.cardwright-update.tmp';
const blockBytes = 4096;

type Suspects = [string, { before: GitBlob; after: GitBlob }][];

/** Whether the file is only the start of the blob. One whose last lines were deleted is someone's edit. */
async function isCutShort(top: string, path: string, id: string): Promise<boolean> {
  const found = readFileSync(join(top, path));
  if (found.length === 0) return true;
  if (found.length % blockBytes !== 0 && found.at(-1) === 0x0a) return false;
  const { stdout: whole } = await tryGit(top, ['cat-file', '--filters', `--path=${path}`, id]);
  return found.length < whole.length && found.equals(whole.subarray(0, found.length));
}

/** The paths that git has deleted or written, wholly or in part, and that nobody has changed since. */
async function touchedByGit(top: string, suspects: Suspects): Promise<string[]> {
  if (suspects.length === 0) return [];
  const index = join(top, scratchName, 'index');
  await removeFile(index);
  await setEntries(top, [], indexEntriesOf(new Map(suspects.map(([path, { after }]) => [path, after]))), index);
  await tryGit(top, ['update-index', '-q', '--refresh'], { index });
  const unlike = await rawDiff(top, 'diff-files', [], { index });

  const touched: string[] = [];
  for (const [path, { before, after }] of suspects) {
    const stats = ifPossible(() => lstatSync(join(top, path)));
    const isGone = !stats || stats.isDirectory() || unlike.get(path)?.after === null;
    const isWritten = async () =>
      after !== null && (!unlike.has(path) || (stats?.isFile() && (await isCutShort(top, path, after.id))));
    if (isGone ? before !== null : await isWritten()) touched.push(path);
  }
  return touched;
}

async function removeWithFolders(top: string, path: string): Promise<void> {
  await removeFile(join(top, path));
  for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder))
    await rmdir(join(top, folder)).catch(ignoreError);
}

/** By renaming, so that a second kill leaves each file whole. */
async function restore(top: string, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  await git(top, ['checkout-index', `--prefix=${scratchName}/files/`, '-z', '--stdin'], { input: joinWithNul(paths) });
  for (const path of paths) {
    try {
      makeFolder(dirname(join(top, path)));
      await renameFile(join(top, scratchName, 'files', path), join(top, path));
    } catch (error) {
      throw writeFailure(path, error);
    }
  }
}

/** `incoming` is what git was to write and the index still lacks. It may be stopped anywhere and run again. */
export async function takeBack(repository: Repository, incoming: Differences): Promise<void> {
  const { top } = repository;
  const scratch = join(top, scratchName);
  const removeScratch = () => rm(scratch, { recursive: true, force: true });
  await removeScratch();
  try {
    makeFolder(scratch);
    // New files go first: where case is ignored, one may be standing in for an old one.
    const added = [...incoming].filter(([, { before }]) => before === null);
    for (const path of await touchedByGit(top, added)) await removeWithFolders(top, path);
    const uncommitted = await uncommittedPaths(repository);
    const changed = await touchedByGit(
      top,
      [...incoming].filter(([path, { before }]) => before !== null && uncommitted.has(path)),
    );
    // The workspace's files apart, since a filter that failed on the game's may fail again.
    const isData = (path: string): boolean => dataPathOf(repository, path) !== undefined;
    await restore(top, changed.filter(isData));
    await restore(
      top,
      changed.filter((path) => !isData(path)),
    );
  } finally {
    await removeScratch().catch(ignoreError);
  }
}
