// Files and folders, from the disk or from a drop, as formats see them.
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { fileTooLarge, limits } from '#shared/base/limits';
import { isPassedOver, mostFolderFiles, type SourceFile, type SourceFolder } from '#shared/transfer/import/source';
import { importMessages } from '#shared/transfer/messages';
import { decodeText } from '../disk/decode';
import { causeOf } from '../disk/errors';
import { isFolder } from '../disk/paths';
import { hostFaultText } from '../workspace/messages';
import { diskText } from '../disk/messages';
import { unreadableImport } from '../lock/import';

export function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new Failure('invalid', diskText.cannotRead(path, causeOf(error)));
  }
}

export function sourceOf(name: string, bytes: Buffer): SourceFile {
  if (bytes.length > limits.fileBytes) throw unreadableImport(name, fileTooLarge);
  let text: string | null | undefined;
  return {
    name,
    bytes,
    get text() {
      if (text === undefined) text = decodeText(bytes);
      return text;
    },
  };
}

/** Throws a `Failure` that names the file if it is not text. */
export function textOfSource({ name, text }: SourceFile): string {
  if (text === null) throw unreadableImport(name, hostFaultText.undecodable);
  return text;
}

export function bytesOnDisk(file: string): Buffer {
  const { size } = reading(file, () => statSync(file));
  if (size > limits.fileBytes) throw unreadableImport(file, fileTooLarge);
  return reading(file, () => readFileSync(file));
}

export const fileOnDisk = (file: string, name = file): SourceFile =>
  Object.assign(sourceOf(name, bytesOnDisk(file)), { path: file });

function filesUnder(root: string): string[] {
  const files: string[] = [];
  const waiting = isFolder(root) ? [''] : [];
  for (const folder of waiting) {
    const entries = reading(join(root, folder), () => readdirSync(join(root, folder), { withFileTypes: true }));
    const siblings = entries.map(({ name }) => name);
    for (const entry of entries) {
      // A listing calls OneDrive's files and folders links, and only lstat knows better.
      const full = join(root, folder, entry.name);
      const type = entry.isSymbolicLink() ? reading(full, () => lstatSync(full)) : entry;
      if (type.isFile()) files.push(folder + entry.name);
      else if (type.isDirectory() && !isPassedOver(entry.name, siblings)) waiting.push(`${folder}${entry.name}/`);
    }
    if (files.length > mostFolderFiles)
      throw new Failure('invalid', importMessages.tooManyFiles(root, mostFolderFiles));
  }
  return files.sort();
}

export const folderOnDisk = (path: string): SourceFolder & { path: string } => ({
  path,
  files: filesUnder(path),
  read: (name) => fileOnDisk(join(path, name), name),
});
