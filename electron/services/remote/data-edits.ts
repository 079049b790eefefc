// Between git's versions of data files and the texts that are merged.
import { createHash } from 'node:crypto';
import { catalogFile, isArtFile, isDataFile, manifestFile } from '#shared/base/paths';
import type { Schema } from '#shared/schema/schema';
import type { FileState } from '#shared/storage/files';
import type { Divergence } from '#shared/transfer/git/merge-file';
import type { MergedFiles } from '#shared/transfer/git/merge-files';
import { newlyUsedImages } from '#shared/transfer/git/merge-images';
import type { UpdateConflict } from '#shared/transfer/git/merge-report';
import type { Texts } from '#shared/transfer/git/merge-texts';
import { openWorkspace } from '#shared/workspace/workspace';
import { readBlobs } from '../git/blobs';
import type { Repository } from '../git/repository';
import { storeBlob, type Differences, type GitBlob } from './trees';

/** By workspace path. */
export interface DataEdits {
  before: Texts;
  after: Texts;
}

/** The workspace's path for one of the repository's, if that is a data file. */
export function dataPathOf({ prefix }: Repository, path: string): string | undefined {
  const inside = path.slice(prefix.length);
  return path.startsWith(prefix) && isDataFile(inside) ? inside : undefined;
}

/** Leaves out a file that is not text on either side, which is then treated like an image. */
export async function readDataEdits(repository: Repository, differences: Differences): Promise<DataEdits> {
  const files = [...differences].flatMap(([fromTop, { before, after }]) => {
    const path = dataPathOf(repository, fromTop);
    return path === undefined ? [] : [{ path, sides: [before, after].map((side) => side && { ...side, path }) }];
  });
  const fileOf = await readBlobs(
    repository,
    files.flatMap(({ sides }) => sides.filter((side) => side !== null)),
  );
  const edits = { before: new Map<string, string | null>(), after: new Map<string, string | null>() };
  for (const { path, sides } of files) {
    const [before, after] = sides.map((side) => side && fileOf(side));
    if (before?.fault || after?.fault) continue;
    edits.before.set(path, before?.text ?? null);
    edits.after.set(path, after?.text ?? null);
  }
  return edits;
}

/** The repository's paths of the images that `deleter` deleted, and that the other side's `edits` have begun to use. */
export function imagesStillNeeded(
  { prefix }: Repository,
  deleter: Differences,
  { base, edits, merged }: Record<'base' | 'edits' | 'merged', Texts>,
): string[] {
  const deleted = [...deleter].flatMap(([path, { after }]) =>
    after === null && path.startsWith(prefix) && isArtFile(path.slice(prefix.length)) ? path : [],
  );
  if (deleted.length === 0) return [];
  const used = newlyUsedImages(base, edits, merged);
  return deleted.filter((path) => used.has(path.slice(prefix.length)));
}

/** Stores texts in git, and returns them by the repository's paths. */
export async function storeTexts(repository: Repository, texts: Texts): Promise<Map<string, GitBlob>> {
  const versions = new Map<string, GitBlob>();
  for (const [path, text] of texts) {
    versions.set(repository.prefix + path, text === null ? null : await storeBlob(repository, text));
  }
  return versions;
}

/** Line ends aside, so that a choice holds for a file and for its staged copy. */
export function textHashOf({ path, base, mine, theirs }: Divergence): string {
  const contents = [path, base, mine, theirs].map((text) => text?.replaceAll('\r\n', '\n'));
  return createHash('sha256').update(JSON.stringify(contents)).digest('hex');
}

export function conflictOf(divergence: Divergence, uncommitted: boolean): UpdateConflict {
  const { path, ...texts } = divergence;
  const deletedBy = texts.mine === null ? 'mine' : texts.theirs === null ? 'theirs' : null;
  return { id: textHashOf(divergence), path, texts, deletedBy, uncommitted };
}

export const conflictsIn = ({ open, questions }: MergedFiles, uncommitted: boolean): UpdateConflict[] => [
  ...questions.map((question) => ({ ...question, texts: null, uncommitted })),
  ...open.map((divergence) => conflictOf(divergence, uncommitted)),
];

/** Today's tables, which is what a game's files are read by. */
export const schemaOf = (files: ReadonlyMap<string, FileState>): Schema =>
  openWorkspace([manifestFile, catalogFile].flatMap((path) => files.get(path) ?? [])).schema;

/** Those that are text. */
export const readableTexts = (files: Iterable<FileState>): Texts =>
  new Map([...files].flatMap(({ path, text, fault }) => (fault ? [] : [[path, text]])));
