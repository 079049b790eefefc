// A file of the game's tables that both sides of an update have edited.
import { inGame, isGameFile, underGame } from '#shared/base/paths';
import type { Schema } from '#shared/schema/schema';
import { tablesAt } from '#shared/storage/records';
import { collisionsOf, settleFile, type Divergence } from '#shared/transfer/git/merge-file';
import type { UpdateChoices, UpdateConflict } from '#shared/transfer/git/merge-report';
import { decodeGameFile, encode } from '../game/content/disk';
import { lfsIdIn } from '../git/lfs';
import type { Repository } from '../git/repository';
import { gitBytes } from '../git/run';
import { conflictOf, textHashOf } from './data-edits';
import { isOrdinaryFile, storeBlob, type GitBlob } from './trees';

/** The workspace's path for one of the repository's, if a table's records stand there. */
export function tablePathOf({ game }: Repository, schema: Schema, fromTop: string): string | undefined {
  const path = game !== undefined && fromTop.startsWith(game) ? underGame(fromTop.slice(game.length)) : '';
  return isGameFile(path) && inGame(path) !== '' && tablesAt(schema, path).length > 0 ? path : undefined;
}

/** Undefined for one in Git LFS too: the teammate's version is not on this PC until it is checked out. */
export async function readGameBlob({ top }: Repository, blob: GitBlob) {
  const bytes = blob && isOrdinaryFile(blob) ? await gitBytes(top, ['cat-file', 'blob', blob.id]) : undefined;
  return bytes && lfsIdIn(bytes) === undefined ? decodeGameFile(bytes) : undefined;
}

/** The merged text, or what she must be asked first. */
export function mergeValues(
  schema: Schema,
  divergence: Divergence,
  choices: UpdateChoices,
  uncommitted: boolean,
): { text: string | null } | { conflict: UpdateConflict } {
  const picks = choices[textHashOf(divergence)];
  const isSettled = picks !== undefined || collisionsOf(divergence, schema)?.length === 0;
  return isSettled
    ? { text: settleFile(divergence, picks ?? {}, schema) }
    : { conflict: conflictOf(divergence, uncommitted) };
}

/** For two commits. Undefined for any other file, and where a side has deleted it or is not text. */
export async function mergeGameBlobs(
  repository: Repository,
  schema: Schema,
  fromTop: string,
  blobs: Record<'base' | 'mine' | 'theirs', GitBlob>,
  choices: UpdateChoices,
): Promise<{ version: GitBlob } | { conflict: UpdateConflict } | undefined> {
  const path = tablePathOf(repository, schema, fromTop);
  if (path === undefined) return undefined;
  const [base, mine, theirs] = await Promise.all(
    [blobs.base, blobs.mine, blobs.theirs].map((blob) => readGameBlob(repository, blob)),
  );
  if (!base || !mine || !theirs) return undefined;
  const merged = mergeValues(schema, { path, base: base.text, mine: mine.text, theirs: theirs.text }, choices, false);
  if ('conflict' in merged) return merged;
  // A side that is no longer in the encoding that both began with has changed it on purpose.
  const { encoding } = mine.encoding === base.encoding ? theirs : mine;
  return { version: await storeBlob(repository, encode(merged.text ?? '', encoding), blobs.theirs?.mode) };
}
