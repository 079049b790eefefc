// An import of a linked game is a pull: what changed here stays, and what changed on both sides waits for an answer.
import type { JsonObject } from '../../base/json/value';
import type { HeldValue } from '../import/reading';
import { mergeLeaves } from './leaves';
import { rowOf, type Project } from './project';
import {
  allKeysOf,
  syncChoicesOf,
  compareSides,
  keyOf,
  keyOfLeaf,
  versionsOf,
  wholeRecord,
  type Baseline,
  type SyncChoice,
  type SyncDifference,
  type RecordDivergence,
  type Pairing,
} from './three-way';

export type HeldAnswer = NonNullable<HeldValue['answer']>;

/** Of a spreadsheet, it is also told what the matter is: a change on both sides, a row that is gone (perhaps of a record that changed here), or a change made here. */
export type AnswerTo = (
  id: string,
  matter?: 'conflict' | 'deletion' | 'changedDeletion' | 'kept',
) => HeldAnswer | undefined;

export interface ImportTerms {
  /** Undefined takes all that the source has. */
  baseline: Baseline | undefined;
  /** Whether to ask about a value that differed before this PC first looked. Otherwise the source's is taken. */
  asksUnknown: boolean;
  /** By the id of a held value. */
  answerTo: AnswerTo;
}

export interface ImportAsPull {
  /**
   * By `keyOf`: what takes the place of the game's values in the import. A field that is to stay as it is here is
   * undefined, and a record that is not to come in at all is null.
   */
  overrides: ReadonlyMap<string, JsonObject | null>;
  held: HeldValue[];
  pulls: SyncChoice[];
  /** What the baseline holds once the import is saved. */
  records: Baseline['records'];
}

export function importAsPull<Paired extends Pairing>(
  project: Project<Paired>,
  { baseline, asksUnknown, answerTo: given }: ImportTerms,
): ImportAsPull {
  // An import deletes nothing, and a fault in one field does not hide the changes to the others.
  const pairings = project.pairings.flatMap((pairing) =>
    pairing.game ? [{ ...pairing, isOpaque: pairing.isOpaque && !pairing.here }] : [],
  );
  const divergences = compareSides(pairings, baseline);
  const idOf = ({ key }: SyncDifference, pairing: Pairing): string => `${keyOf(pairing)}/${key}`;
  const isHeld = ({ side }: SyncDifference, { here }: Pairing): boolean =>
    baseline !== undefined && (side === 'unknown' ? asksUnknown && here !== undefined : side !== 'game');
  const answerTo = (difference: SyncDifference, pairing: Pairing): HeldAnswer | undefined =>
    isHeld(difference, pairing)
      ? (given(idOf(difference, pairing)) ?? (difference.side === 'here' ? 'here' : undefined))
      : 'game';

  const pulls = syncChoicesOf(divergences, 'pull', (difference, pairing) => answerTo(difference, pairing) === 'game');
  const pulled = new Map(pulls.map(({ pairing, values }) => [pairing, values]));
  const overrides = divergences.flatMap(({ pairing, fields }): [string, JsonObject | null][] => {
    const left = fields.filter((difference) => answerTo(difference, pairing) !== 'game').map(({ field }) => field);
    const values = Object.fromEntries(left.map((field) => [field, pulled.get(pairing)?.[field]]));
    return left.length > 0 ? [[keyOf(pairing), left.includes(wholeRecord) ? null : values]] : [];
  });

  /** The game's values, but for those still in question. One that she keeps against the game's is then ours to push. */
  function baseAfter(divergence: RecordDivergence<Paired>): JsonObject | undefined {
    const { pairing, base, fields } = divergence;
    const open = fields.filter((difference) => answerTo(difference, pairing) === undefined);
    const keys = new Set(open.map(({ key }) => key));
    const valueOf = (field: string) =>
      keys.has(field)
        ? base?.[field]
        : mergeLeaves(versionsOf(divergence, field), (leaf) =>
            keys.has(keyOfLeaf(field, leaf)) ? leaf.base : leaf.game,
          );
    if (keys.has(wholeRecord)) return base;
    return { ...pairing.game, ...Object.fromEntries(open.map(({ field }) => [field, valueOf(field)])) };
  }
  const bases = [
    ...pairings.map((pairing) => [pairing, pairing.game] as const),
    ...divergences.map((divergence) => [divergence.pairing, baseAfter(divergence)] as const),
  ];

  const held = divergences.flatMap((divergence) => {
    const { pairing, fields } = divergence;
    return fields
      .filter((difference) => isHeld(difference, pairing))
      .map((difference) => ({
        id: idOf(difference, pairing),
        record: { kind: pairing.kind, id: pairing.alias ?? pairing.id, name: pairing.name },
        row: rowOf(project, divergence, difference),
        answer: answerTo(difference, pairing),
      }));
  });
  const records = bases.flatMap(([pairing, base]) =>
    base ? allKeysOf(pairing).map((key) => [key, base] as const) : [],
  );
  return { overrides: new Map(overrides), held, pulls, records: Object.fromEntries(records) };
}
