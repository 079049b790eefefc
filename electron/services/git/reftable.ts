// A reftable repository keeps HEAD and its kin in binary tables: https://git-scm.com/docs/reftable.
import { closeSync, constants, openSync, readSync } from 'node:fs';
import { basename, join } from 'node:path';

const [deleted, symbolic] = [0, 3];
/** Names such as HEAD sort before `refs/`, so they lie at the very start of a table. */
const bytesRead = 4096;

function startOf(file: string): Buffer {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const bytes = Buffer.alloc(bytesRead);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

/** Null for a ref that this table deletes. */
function* rootRefsOf(table: Buffer): Generator<[string, string | null]> {
  const headerSize = table[4] === 1 ? 24 : 28;
  const hashSize = headerSize === 28 && table.toString('latin1', 24, 28) === 's256' ? 32 : 20;
  if (table.toString('latin1', headerSize, headerSize + 1) !== 'r') return;
  const blockEnd = table.readUIntBE(headerSize + 1, 3);
  // The block ends in a list of three-byte offsets, and their count.
  const end = blockEnd > table.length ? table.length : blockEnd - 2 - 3 * table.readUInt16BE(blockEnd - 2);

  let at = headerSize + 4;
  const take = (size: number): Buffer => table.subarray(at, (at += size));
  function varint(): number {
    for (let value = 0; ; value = (value + 1) * 128) {
      const byte = table.readUInt8(at++);
      value += byte & 127;
      if (byte < 128) return value;
    }
  }
  for (let name = ''; at < end;) {
    const [shared, sizeAndType] = [varint(), varint()];
    name = name.slice(0, shared) + take(sizeAndType >> 3).toString();
    if (name >= 'refs/') return;
    // When it was written.
    varint();
    const type = sizeAndType & 7;
    if (type === deleted) yield [name, null];
    else yield [name, type === symbolic ? `ref: ${take(varint()).toString()}` : take(type * hashSize).toString('hex')];
  }
}

/** HEAD and the other refs outside `refs/`, each as a file of that name would spell it. `tables` are oldest first. */
export const readRootRefs = (folder: string, tables: readonly string[]): Map<string, string | null> =>
  new Map(tables.flatMap((name) => [...rootRefsOf(startOf(join(folder, basename(name))))]));
