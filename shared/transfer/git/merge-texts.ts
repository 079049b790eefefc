// Two sets of edits, merged file by file. A record is followed to its new file when a side renamed or moved it.
import type { MergeSide } from '../../base/json/merge';
import type { Schema } from '../../schema/schema';
import { storageOf } from '../../storage/records';
import { compareRecords } from '../../workspace/changes/compare';
import { emptyWorkspace, entriesInFile, openWorkspace, withFiles, type Workspace } from '../../workspace/workspace';
import { collisionsOf, settleFile, type Divergence, type Picks } from './merge-file';

/** Texts by path; null is a file that does not exist. */
export type Texts = ReadonlyMap<string, string | null>;

export interface MergedTexts {
  /** The outcome for every path that both sides have a say in. Any other path is as its one side left it. */
  merged: Map<string, string | null>;
  /** What still needs a choice. */
  open: Divergence[];
}

export const withTexts = (workspace: Workspace, files: Iterable<[string, string | null]>): Workspace =>
  withFiles(
    workspace,
    Array.from(files, ([path, text]) => ({ path, text })),
  );

/** `files` has the manifest, if there is one. */
export const openTexts = (files: Iterable<[string, string | null]>): Workspace => withTexts(openWorkspace([]), files);

/** The new path of each record's file that `edits` moved. */
function movesIn(empty: Workspace, base: Texts, edits: Texts): Map<string, string> {
  const gone = [...base].filter(([path, text]) => text !== null && edits.get(path) === null);
  const come = [...edits].filter(([path, text]) => text !== null && base.get(path) === null);
  if (gone.length === 0 || come.length === 0) return new Map();
  return new Map(
    compareRecords(withTexts(empty, gone), withTexts(empty, come)).flatMap(({ before, after }) =>
      before && after ? [[before.file, after.file] as const] : [],
    ),
  );
}

/** Where the record in `text` belongs, going by its id and pool. */
function homeOf(empty: Workspace, path: string, text: string | null): string {
  const [entry] = entriesInFile(withTexts(empty, [[path, text]]), path);
  return entry ? storageOf(entry.table).fileFor(entry) : path;
}

function settle(divergence: Divergence, picks: Picks | undefined): string | null | undefined {
  const { base, mine, theirs } = divergence;
  const sameLines = (a: string | null, b: string | null) => a?.replaceAll('\r\n', '\n') === b?.replaceAll('\r\n', '\n');
  if (sameLines(mine, base) || sameLines(mine, theirs)) return theirs;
  if (sameLines(theirs, base)) return mine;
  return picks || collisionsOf(divergence)?.length === 0 ? settleFile(divergence, picks ?? {}) : undefined;
}

/** `base` has every path that either side's `edits` has. The records of all three are those of `schema`. */
export function mergeTexts(
  schema: Schema,
  base: Texts,
  edits: Record<MergeSide, Texts>,
  picksFor: (divergence: Divergence) => Picks | undefined,
): MergedTexts {
  const empty = emptyWorkspace(schema);
  const moves = { mine: movesIn(empty, base, edits.mine), theirs: movesIn(empty, base, edits.theirs) };
  const result: MergedTexts = { merged: new Map(), open: [] };
  const contested = [...edits.mine.keys()].filter((path) => edits.theirs.has(path));
  const existed = (path: string): boolean => (base.get(path) ?? null) !== null;

  // Old files go first, since a new one may be where an old one went.
  for (const path of [...contested.filter(existed), ...contested.filter((other) => !existed(other))]) {
    if (result.merged.has(path)) continue;
    const sameMove = moves.mine.get(path) === moves.theirs.get(path);
    const placeIn = (side: MergeSide, other: MergeSide): string => {
      const place = moves[side].get(path) ?? path;
      // The other side put another record there, which is a conflict of its own.
      return sameMove || (edits[other].get(place) ?? null) === null ? place : path;
    };
    const [myPlace, theirPlace] = [placeIn('mine', 'theirs'), placeIn('theirs', 'mine')];
    const divergence = {
      path: theirPlace === path ? myPlace : theirPlace,
      base: base.get(path) ?? null,
      mine: edits.mine.get(myPlace) ?? null,
      theirs: edits.theirs.get(theirPlace) ?? null,
    };
    const text = settle(divergence, picksFor(divergence));
    for (const place of [path, myPlace, theirPlace]) result.merged.set(place, null);
    if (text === undefined) {
      result.open.push(divergence);
    } else {
      const movedApart = !sameMove && myPlace !== path && theirPlace !== path;
      // A third place might be another record's, so it is one of the two, and Problems says if that is misplaced.
      result.merged.set(movedApart && homeOf(empty, myPlace, text) === myPlace ? myPlace : divergence.path, text);
    }
  }
  return result;
}
