// Two sets of edits to a workspace's data files, merged so that every reference still finds its record.
import type { MergeSide } from '../../base/json/merge';
import { manifestFile } from '../../base/paths';
import type { Schema } from '../../schema/schema';
import { changesAgainst } from '../../workspace/changes/against-head';
import { emptyWorkspace, textOf, type Workspace } from '../../workspace/workspace';
import { mendDeletions } from './merge-deletions';
import type { Divergence, Picks } from './merge-file';
import { separateRecords, shareRenames } from './merge-ids';
import type { Adjustment } from './merge-report';
import { shareTables, tablesDiffer } from './merge-schemas';
import { mergeTexts, openTexts, withTexts, type MergedTexts, type Texts } from './merge-texts';
import { asCommitted, mergeSides, type Ask, type MergeQuestion, type Versions } from './merge-versions';

export interface MergedFiles extends MergedTexts {
  /** These need a choice too. */
  questions: MergeQuestion[];
  adjustments: Adjustment[];
}

/** The user's choices so far. */
export interface Chooser {
  picksFor(divergence: Divergence): Picks | undefined;
  answerTo: Ask;
}

/** Reads only the edited files. Most merges need no more than that. */
function idsMayMeet(schema: Schema, base: Texts, edits: Record<MergeSide, Texts>): boolean {
  const empty = emptyWorkspace(schema);
  const changes = mergeSides.map((side) => {
    const before = withTexts(
      empty,
      Array.from(edits[side].keys(), (path) => [path, base.get(path) ?? null]),
    );
    return changesAgainst(asCommitted(before), withTexts(empty, edits[side])).records;
  });
  const anIdWent = changes.flat().some(({ before, after }) => before && before.id !== after?.id);
  return anIdWent || changes.every((own) => own.some(({ before }) => !before));
}

const under = (manifest: string | null, open: readonly Divergence[]): Divergence[] =>
  open.map((divergence) => ({ ...divergence, manifest }));

function mergeAligned(versions: Versions, { picksFor }: Chooser): MergedTexts {
  const all = new Set(Object.values(versions).flatMap(({ files }) => [...files.keys()]));
  const paths = [...all].filter((path) =>
    mergeSides.some((side) => textOf(versions[side], path) !== textOf(versions.base, path)),
  );
  const textsIn = (version: Workspace): Texts => new Map(paths.map((path) => [path, textOf(version, path)]));
  return mergeTexts(
    versions.base.schema,
    textsIn(versions.base),
    { mine: textsIn(versions.mine), theirs: textsIn(versions.theirs) },
    picksFor,
  );
}

/**
 * `base` is the whole workspace, and has every path that either side's `edits` has. `earlier` is what the merge that made
 * their side did to my records. While anything needs a choice, `merged` is not the outcome.
 */
export function mergeFiles(
  base: Texts,
  edits: Record<MergeSide, Texts>,
  chooser: Chooser,
  earlier: readonly Adjustment[] = [],
): MergedFiles {
  const manifestIn = (texts: Texts): string | null =>
    (texts.has(manifestFile) ? texts : base).get(manifestFile) ?? null;
  const manifests = { base: manifestIn(base), mine: manifestIn(edits.mine), theirs: manifestIn(edits.theirs) };
  const { schema } = openTexts([[manifestFile, manifests.base]]);
  const isBothEdited = mergeSides.every((side) => edits[side].size > 0);
  const hasNewTables = isBothEdited && tablesDiffer(manifests);
  if (!hasNewTables && !(isBothEdited && idsMayMeet(schema, base, edits)) && earlier.length === 0) {
    const { merged, open } = mergeTexts(schema, base, edits, chooser.picksFor);
    return { merged, open: under(manifests.base, open), questions: [], adjustments: [] };
  }

  const questions: MergeQuestion[] = [];
  const ask: Ask = (question) => chooser.answerTo(question) ?? void questions.push(question);
  const origin = openTexts(base);
  const start = { base: origin, mine: withTexts(origin, edits.mine), theirs: withTexts(origin, edits.theirs) };
  const sameTables = hasNewTables ? shareTables(start, ask) : start;
  if (!sameTables) {
    // Until the tables are agreed, no file that both edited can be merged.
    const waiting = [...edits.mine.keys()].filter((path) => edits.theirs.has(path));
    return { merged: new Map(waiting.map((path) => [path, null])), open: [], questions, adjustments: [] };
  }
  const separate = separateRecords(sameTables, earlier);
  const versions = shareRenames(separate.versions, ask);
  const texts = mergeAligned(versions, chooser);
  // Until the ids are agreed, every list that names one would seem to be disputed.
  const open = questions.length > 0 ? [] : under(textOf(versions.base, manifestFile), texts.open);
  const whole = withTexts(versions.base, texts.merged);
  const { outcome, adjustments } =
    questions.length + open.length > 0 ? { outcome: whole, adjustments: [] } : mendDeletions(versions, whole, ask);

  const merged = new Map<string, string | null>();
  for (const path of new Set([...base.keys(), ...outcome.files.keys()])) {
    const [editor = 'base', second] = mergeSides.filter((side) => edits[side].has(path));
    if (second || textOf(outcome, path) !== textOf(start[editor], path)) merged.set(path, textOf(outcome, path));
  }
  return { merged, open, questions, adjustments: [...separate.adjustments, ...adjustments] };
}
