// Reads a zip archive without trusting it: no file is unpacked past the size that it declares.
import { inflateRawSync } from 'node:zlib';
import { Failure } from '#shared/base/failure';
import { limits } from '#shared/base/limits';
import { tableMessages as messages } from '#shared/transfer/sheets/messages';
import type { Parts } from '#shared/transfer/sheets/xlsx/read';

interface Member {
  isStored: boolean;
  size: number;
  packedSize: number;
  offset: number;
}

const inZip64 = 0xffff_ffff;
const read64 = (bytes: Buffer, at: number): number => Number(bytes.readBigUInt64LE(at));

/** A field that is too small for its value has it in the Zip64 block, in the same order. */
function widened(fields: number[], extra: Buffer): number[] {
  if (!fields.includes(inZip64)) return fields;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  let count = 0;
  return fields.map((value) => (value === inZip64 ? read64(extra, at + 4 + 8 * count++) : value));
}

function membersOf(zip: Buffer): Map<string, Member> {
  const end = zip.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  if (end < 0) throw new RangeError('no directory');
  const start = zip.readUInt32LE(end + 16);
  const members = new Map<string, Member>();
  for (
    let at = start === inZip64 ? read64(zip, read64(zip, end - 12) + 48) : start;
    zip.readUInt32LE(at) === 0x0201_4b50;
  ) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const fields = [24, 20, 42].map((field) => zip.readUInt32LE(at + field));
    const [size = 0, packedSize = 0, offset = 0] = widened(fields, zip.subarray(nameEnd, extraEnd));
    const name = zip.toString('utf8', at + 46, nameEnd).replaceAll('\\', '/');
    members.set(name.toLowerCase(), { isStored: zip.readUInt16LE(at + 10) === 0, size, packedSize, offset });
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  return members;
}

function unpack(zip: Buffer, { isStored, size, packedSize, offset }: Member): string {
  const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
  const packed = zip.subarray(start, start + packedSize);
  const room = Math.max(size + 1, 64);
  const bytes = isStored ? packed : inflateRawSync(packed, { maxOutputLength: room, chunkSize: room });
  if (bytes.length !== size) throw new RangeError('not the declared size');
  return bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8');
}

function orDamaged<Result>(part: string, read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new Failure('invalid', messages.damaged(part));
  }
}

export function partsOf(bytes: Uint8Array): Parts {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const members = orDamaged('zip', () => membersOf(zip));
  if ([...members.values()].reduce((sum, { size }) => sum + size, 0) > limits.unpackedBytes) {
    throw new Failure('invalid', messages.tooLargeUnpacked(limits.unpackedBytes / 2 ** 20));
  }
  return (name) => {
    const member = members.get(name.toLowerCase());
    return member && orDamaged(name, () => unpack(zip, member));
  };
}
