// A game's files as text, and back as bytes in the encoding that each has.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import type { Text } from '#shared/base/text';
import { gameMessages } from '#shared/storage/game/messages';
import { decodeAs, statedEncoding } from '../../disk/decode';
import { likelyEncodings } from '../../disk/likely-encodings';
import { hostFaultText } from '../../workspace/messages';
import { fromError, fromStats, readBytes, Tree, type Found, type Located } from '../../workspace/tree';
import { contentHashOf, Originals } from './originals';

export type GameFound = Found & { bytes?: Buffer; encoding?: string; original?: string };

export const encode = (text: string, encoding: string): Buffer =>
  encoding === 'UTF-8' ? Buffer.from(text) : iconv.encode(text, encoding, { addBOM: false });

/** Undefined unless the text gives back the very bytes. */
export function decodeGameFile(bytes: Buffer, known?: string): { text: string; encoding: string } | undefined {
  const stated = known ?? statedEncoding(bytes);
  for (const encoding of stated ? [stated] : bytes.includes(0) ? [] : likelyEncodings(bytes)) {
    const text = decodeAs(bytes, encoding);
    if (text !== null && (encoding === 'UTF-8' || encode(text, encoding).equals(bytes))) return { text, encoding };
  }
  return undefined;
}

/** The characters beyond ASCII that an old encoding has. */
export function lettersOf(encoding: string): string {
  const all = Array.from({ length: 0xff7d }, (_, at) => String.fromCharCode(at + 0x80));
  const back = iconv.decode(encode(all.join('\n'), encoding), encoding).split('\n');
  return all.filter((letter, at) => letter === back[at]).join('');
}

export function whyNotWritable(found: GameFound, text: string): Text | undefined {
  const { encoding = 'UTF-8' } = found;
  const survives = (part: string): boolean => decodeAs(encode(part, encoding), encoding) === part;
  return survives(text)
    ? undefined
    : gameMessages.notInEncoding(Array.from(text).find((each) => !survives(each)) ?? '', encoding);
}

/** Paths lead from the game's folder. Like a `Tree`, it is good for one piece of work. */
export class GameDisk {
  readonly originals: Originals;
  private readonly tree: Tree;

  /** Without `root` there is no workspace yet, and so nothing was ever edited. */
  constructor(
    readonly folder: string,
    root = '',
  ) {
    this.tree = new Tree(folder);
    this.originals = new Originals(root);
  }

  locate(path: string): Located {
    return this.tree.locate(path);
  }

  /** For a file that a walk has named, and so is known to lie behind no link. */
  locateListed(path: string): Located {
    try {
      return fromStats(lstatSync(join(this.folder, path)));
    } catch (error) {
      return fromError(error);
    }
  }

  read(path: string, located = this.locate(path)): GameFound {
    if (located.kind !== 'file') return located;
    try {
      const bytes = readBytes(join(this.folder, path));
      const original = this.originals.of(path, bytes);
      const decoded = decodeGameFile(bytes, original?.encoding);
      if (!decoded) return { kind: 'fault', fault: hostFaultText.undecodable, transient: false, bytes };
      return { ...located, ...decoded, bytes, original: original?.text ?? undefined };
    } catch (error) {
      return fromError(error);
    }
  }

  /** The bytes to write in place of `found`. It first notes what the file held. */
  bytesFor(path: string, found: GameFound, text: string | null): Buffer | null {
    const old = found.bytes ?? null;
    const known = this.originals.of(path, old);
    const encoding = found.encoding ?? known?.encoding ?? 'UTF-8';
    const bytes = text === null ? null : encode(text, encoding);
    const first = known ? known.text : found.kind === 'file' ? found.text : null;
    this.originals.keep({ path, text: first, encoding, hashes: [old, bytes].map(contentHashOf) });
    return bytes;
  }
}
