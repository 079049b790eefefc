// Which side changed what since the last sync. It knows nothing of any engine.
import { z } from 'zod';
import { isObject, keysOf, own, sameJson, type Json, type JsonObject } from '../../base/json/value';
import type { Text } from '../../base/text';
import type { Kind } from '../../schema/kind';
import { leavesOf, mergeLeaves, withBothChanges, type Leaf, type LeafVersions } from './leaves';

/** Where a difference was made. `unknown` is one that no sync on this PC has seen arise. */
export const syncSides = ['here', 'game', 'both', 'unknown'] as const;
export type SyncSide = (typeof syncSides)[number];

/** Stands for the record itself, in place of a field, when only one side has it. */
export const wholeRecord = '';

/** One record on both sides, in the same terms. A field that either leaves out is not compared. */
export interface Pairing {
  kind: Kind;
  /** The game's id, or ours while the game has none. */
  id: string;
  /** Our id, where it is another. */
  alias?: string;
  name: Text;
  file: string | null;
  here?: JsonObject;
  game?: JsonObject;
  /** One side cannot be read, so nothing is concluded and nothing is forgotten. */
  isOpaque?: boolean;
  /** For a format that knows more of a field's past than the baseline does. */
  revise?: (field: string, side: SyncSide) => SyncSide;
  /** For a field that we can say in more than one way, as a text in two languages: ours, the way that `base` says it. */
  restate?: (field: string, base: JsonObject) => Json | undefined;
  /** Whether a value made of both sides' parts makes sense. Without it, every field is one value. */
  canMix?: (field: string, value: Json | undefined) => boolean;
}

const values = z.custom<JsonObject>(isObject);

export const baselineSchema = z.object({
  /** By `keyOf`: each field's value when the two sides last agreed on it. */
  records: z.record(z.string(), values),
  /** The records that only one side had at the first look. Each was either added there or deleted on the other. */
  undecided: z.array(z.string()),
  /** By `keyOf`: what a pull replaced here, and with what, for as long as the game still has that. */
  pulled: z.record(z.string(), z.object({ from: values, to: values })).optional(),
  /** By `keyOf`: what a push was about to write. If that is cut short, those of them that the game has are agreed. */
  sent: z.record(z.string(), values).optional(),
});
export type Baseline = z.infer<typeof baselineSchema>;

export interface SyncDifference {
  /** The field's name, or `wholeRecord`. A leaf's is followed by its path, as in `effects.0.amount`. */
  key: string;
  field: string;
  side: SyncSide;
  /** A field that both sides changed is compared leaf by leaf. */
  leaf?: Leaf;
}

export type Direction = 'pull' | 'push';

/** What is to go from one side of a record to the other. */
export interface SyncChoice<Paired extends Pairing = Pairing> {
  pairing: Paired;
  fields: readonly string[];
  /** What those fields become on the side that they go to. */
  values: JsonObject;
}

export interface RecordDivergence<Paired extends Pairing = Pairing> {
  pairing: Paired;
  base: JsonObject | undefined;
  fields: SyncDifference[];
}

export const keyOf = ({ kind, id }: Pick<Pairing, 'kind' | 'id'>): string => `${kind}/${id}`;
export const allKeysOf = ({ kind, id, alias = id }: Pairing): string[] =>
  [...new Set([id, alias])].map((each) => keyOf({ kind, id: each }));

export const baseOf = (baseline: Baseline | undefined, pairing: Pairing): JsonObject | undefined =>
  allKeysOf(pairing)
    .map((key) => baseline?.records[key])
    .find((base) => base !== undefined);

export const differingKeys = (one: JsonObject, other: JsonObject): string[] =>
  keysOf(one).filter((key) => own(other, key) !== undefined && !sameJson(one[key], other[key]));

/** For values that differ. */
function sideOf({ base, here, game }: LeafVersions): SyncSide {
  if (sameJson(game, base)) return 'here';
  return sameJson(here, base) ? 'game' : 'both';
}

function sideOfRecord({ here, game }: Pairing, base: JsonObject | undefined, isUndecided: boolean): SyncSide {
  if (!base) return isUndecided ? 'unknown' : here ? 'here' : 'game';
  if (differingKeys(here ?? game ?? {}, base).length > 0) return 'both';
  return here ? 'game' : 'here';
}

export const versionsOf = ({ pairing, base }: Omit<RecordDivergence, 'fields'>, field: string): LeafVersions => ({
  base: own(base ?? {}, field),
  here: own(pairing.here ?? {}, field),
  game: own(pairing.game ?? {}, field),
});

export const keyOfLeaf = (field: string, { path }: Leaf): string => [field, ...path].join('.');

/** Ours follows the game's language, so a change of that would pass for a change here too. */
function restated<Paired extends Pairing>(pairing: Paired, base: JsonObject | undefined): Paired {
  const { here, game, restate } = pairing;
  if (!here || !game || !base || !restate) return pairing;
  const changed = differingKeys(game, here).filter((key) => differingKeys(game, base).includes(key));
  if (changed.length === 0) return pairing;
  const values = changed.map((key) => [key, restate(key, base) ?? here[key]] as const);
  return { ...pairing, here: { ...here, ...Object.fromEntries(values) } };
}

/** `replaced` is the game's value with each part that a pull replaced here put back. */
function differencesIn(
  pairing: Pairing,
  field: string,
  versions: LeafVersions,
  replaced: Json | undefined,
): SyncDifference[] {
  const { revise = (_, side) => side, canMix } = pairing;
  // A pull that was discarded, or left on another branch, cannot be told from a value that was put back on purpose.
  const isBack =
    replaced !== undefined && leavesOf({ ...versions, base: replaced }).some((leaf) => sideOf(leaf) === 'game');
  const doubted = (side: SyncSide): SyncSide => (side === 'here' && isBack ? 'unknown' : side);
  const side = revise(field, versions.base === undefined ? 'unknown' : doubted(sideOf(versions)));
  const leaves = side === 'both' && canMix?.(field, withBothChanges(versions)) ? leavesOf(versions) : [];
  if (!leaves[0]?.path.length) return [{ key: field, field, side }];
  return leaves.map((leaf) => ({ key: keyOfLeaf(field, leaf), field, side: doubted(sideOf(leaf)), leaf }));
}

export function compareSides<Paired extends Pairing>(
  pairings: readonly Paired[],
  baseline: Baseline | undefined,
): RecordDivergence<Paired>[] {
  const undecided = new Set(baseline?.undecided);
  return pairings.flatMap((given): RecordDivergence<Paired>[] => {
    if (given.isOpaque || !(given.here ?? given.game)) return [];
    const base = baseOf(baseline, given);
    const pairing = restated(given, base);
    const { here, game, revise = (_, side) => side } = pairing;
    if (!here || !game) {
      const side = revise(wholeRecord, sideOfRecord(pairing, base, !baseline || undecided.has(keyOf(pairing))));
      return [{ pairing, base, fields: [{ key: wholeRecord, field: wholeRecord, side }] }];
    }
    const replaced = baseline?.pulled?.[keyOf(pairing)]?.from ?? {};
    const fields = differingKeys(game, here).flatMap((field) =>
      differencesIn(pairing, field, versionsOf({ pairing, base }, field), own(replaced, field)),
    );
    return fields.length > 0 ? [{ pairing, base, fields }] : [];
  });
}

export type DifferenceTest = (difference: SyncDifference, pairing: Pairing) => boolean;

/** For each record that has a chosen difference. A field's other leaves stay as the receiving side has them. */
export function syncChoicesOf<Paired extends Pairing>(
  divergences: readonly RecordDivergence<Paired>[],
  direction: Direction,
  isChosen: DifferenceTest,
): SyncChoice<Paired>[] {
  const [from, to] = direction === 'pull' ? (['game', 'here'] as const) : (['here', 'game'] as const);
  return divergences.flatMap((divergence) => {
    const { pairing } = divergence;
    const chosen = divergence.fields.filter((difference) => isChosen(difference, pairing));
    const [keys, fields] = [new Set(chosen.map(({ key }) => key)), [...new Set(chosen.map(({ field }) => field))]];
    const valueOf = (field: string): Json | undefined => {
      const versions = versionsOf(divergence, field);
      if (keys.has(field)) return versions[from];
      return mergeLeaves(versions, (leaf) => leaf[keys.has(keyOfLeaf(field, leaf)) ? from : to]);
    };
    const values = keys.has(wholeRecord)
      ? (pairing[from] ?? {})
      : Object.fromEntries(fields.map((field) => [field, valueOf(field)]));
    return chosen.length > 0 ? [{ pairing, fields, values }] : [];
  });
}
