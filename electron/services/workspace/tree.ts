import { closeSync, constants, lstatSync, openSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { fileTooLarge, limits } from '#shared/base/limits';
import type { Text } from '#shared/base/text';
import { composedNamesIn } from '../disk/composed';
import { decodeText } from '../disk/decode';
import { causeOf, isMissing } from '../disk/errors';
import { hostFaultText } from './messages';

export interface UnreadableFile {
  kind: 'fault';
  fault: Text;
  /** The system refused to read it, which may pass. */
  transient: boolean;
}
export interface Missing {
  kind: 'missing';
  /** A file whose path differs only in case. On Windows and macOS, writing here would replace it. */
  twin?: string;
}
export type Located = { kind: 'file'; stats: Stats } | Missing | UnreadableFile;
export type Found = { kind: 'file'; stats: Stats; text: string } | Missing | UnreadableFile;

const lasting = (fault: Text): UnreadableFile => ({ kind: 'fault', fault, transient: false });

export const fromError = (error: unknown): Missing | UnreadableFile =>
  isMissing(error)
    ? { kind: 'missing' }
    : { kind: 'fault', fault: hostFaultText.unreadable(causeOf(error)), transient: true };

export function fromStats(stats: Stats): Located {
  if (stats.isSymbolicLink()) return lasting(hostFaultText.link);
  if (!stats.isFile()) return lasting(hostFaultText.notAFile);
  return stats.size > limits.fileBytes ? lasting(fileTooLarge) : { kind: 'file', stats };
}

export const linkedFolder = (path: string): UnreadableFile => lasting(hostFaultText.linkedFolder(path));

/** Null when there is no file, and undefined when there is one without a text, so that it equals no change's side. */
export const foundText = (found: Found): string | null | undefined =>
  found.kind === 'fault' ? undefined : found.kind === 'file' ? found.text : null;

export function readBytes(file: string): Buffer {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW);
  try {
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function readLocated(file: string, located: Located): Found {
  if (located.kind !== 'file') return located;
  try {
    const text = decodeText(readBytes(file));
    return text === null ? lasting(hostFaultText.undecodable) : { ...located, text };
  } catch (error) {
    return fromError(error);
  }
}

/** For a file that a listing has just named, so that its folder need not be listed again to check the spelling. */
export function readListed(file: string): Found {
  try {
    return readLocated(file, fromStats(lstatSync(file)));
  } catch (error) {
    return fromError(error);
  }
}

function exists(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

export const foldCase = (name: string): string => name.normalize('NFC').toLowerCase();

interface Listing {
  names: readonly string[];
  /** Not made for the first question, which is often the only one. */
  exact?: Set<string>;
  folded?: Map<string, string>;
}

function nameIn(listing: Listing, name: string): string | undefined {
  listing.exact ??= new Set(listing.names);
  if (listing.exact.has(name)) return name;
  listing.folded ??= new Map(Array.from(listing.names, (entry) => [foldCase(entry), entry]));
  return listing.folded.get(foldCase(name));
}

/**
 * Finds files by their exact names on any file system, and never through a link.
 * It lists a folder once, and again only when it is asked for a name that has appeared since.
 */
export class Tree {
  private readonly listings = new Map<string, Listing>();

  constructor(private readonly root: string) {}

  locate(path: string): Located {
    try {
      return this.descend(path);
    } catch (error) {
      return fromError(error);
    }
  }

  read(path: string): Found {
    return readLocated(join(this.root, path), this.locate(path));
  }

  private descend(path: string): Located {
    const wanted = path.split('/');
    let real = '';
    for (const [depth, segment] of wanted.entries()) {
      const name = this.realName(real, segment);
      if (name === undefined) break;
      real = real === '' ? name : `${real}/${name}`;
      const stats = lstatSync(join(this.root, real));
      if (depth === wanted.length - 1) return real === path ? fromStats(stats) : { kind: 'missing', twin: real };
      if (stats.isSymbolicLink()) return linkedFolder(real);
    }
    return { kind: 'missing' };
  }

  private realName(folder: string, name: string): string | undefined {
    const known = this.listings.get(folder);
    const listed = known && nameIn(known, name);
    if (known && (listed !== undefined || !exists(join(this.root, folder, name)))) return listed;
    const listing = { names: composedNamesIn(join(this.root, folder)) };
    this.listings.set(folder, listing);
    return listing.names.includes(name) ? name : nameIn(listing, name);
  }
}
