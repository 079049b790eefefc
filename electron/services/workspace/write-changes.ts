import { rmdir } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { isGameFile } from '#shared/base/paths';
import type { Text } from '#shared/base/text';
import { movesGameFile, type FileChange } from '#shared/storage/files';
import { flushFolder, makeFolder, removeFile, replaceFile, temporaryFor } from '../disk/durable';
import { causeOf, ignoreError } from '../disk/errors';
import { workspaceText } from './messages';
import { causeText, diskText } from '../disk/messages';
import { Originals } from '../game/content/originals';
import { Places } from './places';
import { foundText, Tree, type Found } from './tree';

/** Files are flushed this many at a time, which lets the disk combine the flushes. */
const batchSize = 64;

const ownerMayWrite = 0o200;

export interface WriteResult {
  /** Could not be written for now. */
  blocked: { change: FileChange; reason: Text }[];
  /** Must never be written, because someone else has changed the file. */
  overtaken: FileChange[];
}

/** Brings each file from its `from` to its `to`. It may be stopped anywhere and run again. */
export async function writeChanges(root: string, changes: readonly FileChange[]): Promise<WriteResult> {
  const replayed: WriteResult = { blocked: [], overtaken: [] };
  const deletions = changes.filter(({ to }) => to === null);
  const writes = changes.filter(({ to }) => to !== null);

  const isLeft = (change: FileChange): boolean =>
    replayed.overtaken.includes(change) || replayed.blocked.some((each) => each.change === change);

  // Deletions go first: where case is ignored, `Strike.json` cannot exist until `strike.json` is gone.
  await replayInBatches(root, deletions, replayed);
  for (const folder of foldersOf(deletions.filter(({ path }) => !isGameFile(path)))) await pruneEmpty(root, folder);
  await replayInBatches(root, writes, replayed);
  if (movesGameFile(changes)) new Originals(root).restart(writes.filter((change) => !isLeft(change)));
  const [places, inGame] = [new Places(root), changes.filter(({ path }) => isGameFile(path))];
  for (const folder of foldersOf(changes.filter(({ path }) => !isGameFile(path))))
    await flushFolder(join(root, folder));
  for (const folder of new Set(inGame.map(({ path }) => dirname(places.fileOf(path))))) await flushFolder(folder);
  return replayed;
}

/** Every folder on the way to a change, each before its parent. */
function foldersOf(changes: readonly FileChange[]): string[] {
  const folders = new Set<string>(['.']);
  for (const { path } of changes) {
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) folders.add(folder);
  }
  return [...folders].sort((a, b) => b.length - a.length);
}

async function pruneEmpty(root: string, folder: string): Promise<void> {
  const isBehindLink = () => new Tree(root).locate(`${folder}/*`).kind === 'fault';
  if (folder.includes('/') && !isBehindLink()) await rmdir(join(root, folder)).catch(ignoreError);
}

async function replayInBatches(root: string, changes: readonly FileChange[], replayed: WriteResult): Promise<void> {
  const tree = new Places(root);
  for (let start = 0; start < changes.length; start += batchSize) {
    await Promise.all(changes.slice(start, start + batchSize).map((change) => replayOne(tree, change, replayed)));
  }
}

async function replayOne(tree: Places, change: FileChange, replayed: WriteResult): Promise<void> {
  const file = tree.fileOf(change.path);
  const block = (reason: Text) => void replayed.blocked.push({ change, reason });
  const found = tree.read(change.path);
  const twin = found.kind === 'missing' ? found.twin : undefined;
  const twinBlocked = twin !== undefined && replayed.blocked.find((other) => other.change.path === twin);

  if (foundText(found) === change.to) return;
  if (found.kind === 'fault' && found.transient) return block(workspaceText.notSaved(change.path, found.fault));
  if (twinBlocked) return block(twinBlocked.reason);
  if (twin !== undefined || foundText(found) !== change.from) {
    replayed.overtaken.push(change);
    return;
  }
  if (found.kind === 'file' && !(found.stats.mode & ownerMayWrite)) {
    return block(diskText.cannotWrite(change.path, causeText.readOnlyFile));
  }
  await write(file, found, tree.contentFor(change.path, found, change.to)).catch((error) =>
    block(diskText.cannotWrite(change.path, causeOf(error))),
  );
}

async function write(file: string, found: Found, text: Buffer | string | null): Promise<void> {
  if (text === null) return removeFile(file);
  makeFolder(dirname(file));
  const mode = found.kind === 'file' ? found.stats.mode & 0o777 : undefined;
  return replaceFile(file, text, { temporary: temporaryFor(file), mode });
}

/** Removes the half-written files of a replay that was killed. */
export async function sweepTemporaries(root: string, changes: readonly FileChange[]): Promise<void> {
  const tree = new Places(root);
  for (const { path } of changes) {
    // A fault may be a link on the way to it.
    if (tree.locate(path).kind !== 'fault') await removeFile(temporaryFor(tree.fileOf(path))).catch(ignoreError);
  }
}
