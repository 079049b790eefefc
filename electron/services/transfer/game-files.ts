// A Godot project's files as last read. An unchanged one stays the same object, so what was made of it is kept too.
import { isUtf8 } from 'node:buffer';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { readingText } from '#shared/transfer/godot/messages';
import { isResourceFile, type MappedFile } from '#shared/transfer/godot/read-game';
import type { SourceFile, SourceFolder } from '#shared/transfer/import/source';
import { hostFaultText } from '../workspace/messages';
import { signatureOf } from '../workspace/scan';

export const gameFile = ({ text }: SourceFile, path: string): MappedFile =>
  text === null ? { path, text: '', fault: hostFaultText.undecodable } : { path, text };

/** A resource in another encoding could not be written back with its other bytes kept. */
function fileToUpdate(folder: SourceFolder, name: string, path: string): MappedFile {
  try {
    const file = folder.read(name);
    return isResourceFile(name) && !isUtf8(file.bytes)
      ? { path, text: '', fault: readingText.notUtf8 }
      : gameFile(file, path);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { path, text: '', fault: error.text };
  }
}

/** FAT's clock ticks every two seconds, and two writes within a tick share a signature. */
const coarsestTickMs = 2500;

/** Undefined where it proves nothing. */
function settledSignatureOf(file: string): string | undefined {
  try {
    const stats = statSync(file);
    return Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > coarsestTickMs ? signatureOf(stats) : undefined;
  } catch {
    return undefined;
  }
}

/** Of one project only, since a host seldom looks at two. */
let known = new Map<string, { signature: string | undefined; file: MappedFile }>();

/** `within` is the folder's own place in the project. */
export function gameFilesIn(folder: SourceFolder, names: readonly string[], within: string): MappedFile[] {
  const before = known;
  known = new Map();
  return names.map((name) => {
    const path = within + name;
    if (folder.path === null) return fileToUpdate(folder, name, path);
    const full = join(folder.path, name);
    const [signature, last] = [settledSignatureOf(full), before.get(full)];
    const old = last?.file.path === path && !last.file.fault ? last.file : undefined;
    const found =
      old && signature !== undefined && signature === last?.signature ? old : fileToUpdate(folder, name, path);
    const file = old && !found.fault && old.text === found.text ? old : found;
    known.set(full, { signature, file });
    return file;
  });
}
