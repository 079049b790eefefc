// The files of a zip archive. None is unpacked past the size that it declares.
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { Failure } from '#shared/base/failure';
import { limits } from '#shared/base/limits';
import { sheetMessages as messages } from '#shared/transfer/sheets/messages';
import type { Parts } from '#shared/transfer/sheets/xlsx/read';

const plainName = (name: string): string => name.replaceAll('\\', '/').toLowerCase();

export function zipEntriesOf(bytes: Uint8Array): Parts {
  const unzip = (part: string, filter: (file: UnzipFileInfo) => boolean): Uint8Array[] => {
    try {
      return Object.values(unzipSync(bytes, { filter }));
    } catch {
      throw new Failure('invalid', messages.damaged(part));
    }
  };
  const members = new Map<string, UnzipFileInfo>();
  let unpacked = 0;
  unzip('zip', (file) => {
    members.set(plainName(file.name), file);
    unpacked += file.originalSize;
    return false;
  });
  if (unpacked > limits.unpackedBytes)
    throw new Failure('invalid', messages.tooLargeUnpacked(limits.unpackedBytes / 2 ** 20));
  return (name) => {
    const member = members.get(plainName(name));
    if (!member) return undefined;
    // Packing adds next to nothing, so such a file is larger than it says, and unpacking it could take minutes.
    if (member.size > member.originalSize * 1.1 + 100) throw new Failure('invalid', messages.damaged(name));
    const [part = new Uint8Array()] = unzip(name, (file) => file.name === member.name);
    return Buffer.from(part.buffer, part.byteOffset, part.length).toString(part[0] === 0xff ? 'utf16le' : 'utf8');
  };
}
