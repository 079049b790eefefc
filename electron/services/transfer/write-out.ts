// The only place where an export touches the disk.
import { statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { Failure } from '#shared/base/failure';
import { isWorkspaceFile } from '#shared/base/paths';
import type { FileUpdate } from '#shared/transfer/export/outcome';
import { exportMessages, outFileMessages } from '#shared/transfer/messages';
import { makeFolder, removeFile, renameFile, temporaryFor, writeFlushed } from '../disk/durable';
import { writeFailure } from '../disk/errors';
import { isUsableName } from '../disk/names';
import { canonical, canonicalPlace, pathWithin } from '../disk/paths';
import { diskText } from '../disk/messages';
import { hostFaultText, hazardText } from '../workspace/messages';

export function assertNotData(root: string, file: string): void {
  const path = pathWithin(root, canonicalPlace(file));
  if (path !== null && isWorkspaceFile(path)) throw new Failure('refused', outFileMessages.ownFile(file));
}

/** A link that came with the workspace could send a name typed inside it to any file on this PC. */
export function assertNotLinkedOut(root: string, place: string): void {
  const steps = resolve(place).split(sep);
  const ancestors = steps.map((_, index) => steps.slice(0, index + 1).join(sep) + sep);
  const entersWorkspace = ancestors.some((folder) => canonical(folder) === root);
  if (entersWorkspace && pathWithin(root, canonicalPlace(place)) === null)
    throw new Failure('refused', hazardText.linkedOut(place, canonicalPlace(place)));
}

/** An export never replaces one of the workspace's own files, nor one that a link of the workspace leads to. */
export function assertNotOwnFile(root: string, file: string): void {
  assertNotData(root, file);
  assertNotLinkedOut(root, file);
}

/** Files are flushed this many at a time, which lets the disk combine the flushes. */
const batchSize = 64;

/** All are written beside their places before any takes its place, so a full disk leaves every old file. */
export async function putAll(
  files: readonly { file: string; content: string | Uint8Array }[],
  temporaryOf = temporaryFor,
): Promise<void> {
  const planned = files.map((each) => ({ ...each, temporary: temporaryOf(each.file) }));
  type Planned = (typeof planned)[number];
  const attempt = (work: (each: Planned) => Promise<void>) => (each: Planned) =>
    work(each).catch((error) => Promise.reject(writeFailure(each.file, error)));
  const write = attempt(async ({ file, content, temporary }) => {
    makeFolder(dirname(file));
    await removeFile(temporary);
    await writeFlushed(temporary, content, statSync(file, { throwIfNoEntry: false })?.mode);
  });
  const place = attempt(({ file, temporary }) => renameFile(temporary, file));
  try {
    for (let start = 0; start < planned.length; start += batchSize) {
      const writes = planned.slice(start, start + batchSize).map(write);
      // None may still be under way when the temporary files are cleared.
      await Promise.allSettled(writes);
      await Promise.all(writes);
    }
    for (const each of planned) await place(each);
  } catch (error) {
    await Promise.allSettled(planned.map(({ temporary }) => removeFile(temporary)));
    throw error;
  }
}

/** Throws a `Failure` unless each file is a place in `folder` that an export may write. */
export function assertWithin(root: string, folder: string, files: readonly FileUpdate[]): void {
  assertNotLinkedOut(root, folder);
  const top = canonicalPlace(folder);
  for (const { path } of files) {
    const inside = pathWithin(top, canonicalPlace(join(folder, path)));
    if (inside === null) throw new Failure('refused', exportMessages.outside(path));
    assertNotData(root, join(folder, path));
    if (!inside.split('/').every((name) => isUsableName(name)))
      throw new Failure('refused', diskText.cannotWrite(path, hostFaultText.unusableName));
  }
}

export async function writeWithin(folder: string, files: readonly FileUpdate[]): Promise<void> {
  // Removals come last, so that a rename that is cut short loses nothing.
  const placed = files.map(({ path, content }) => ({ file: join(folder, path), content }));
  await putAll(placed.flatMap(({ file, content }) => (content === null ? [] : { file, content })));
  for (const { file, content } of placed)
    if (content === null) await removeFile(file).catch((error) => Promise.reject(writeFailure(file, error)));
}
