// Which side changed what since the last sync. It knows nothing of any engine.
import { z } from 'zod';
import type { Text } from '../i18n/text';
import { isObject, keysOf, own, sameJson, type Json, type JsonObject } from '../json/value';
import type { Kind } from '../model/kinds';

/** Where a difference was made. `unknown` is one that no sync on this PC has seen arise. */
export const sides = ['here', 'game', 'both', 'unknown'] as const;
export type Side = (typeof sides)[number];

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
  revise?: (field: string, side: Side) => Side;
}

const values = z.custom<JsonObject>(isObject);

export const baselineSchema = z.object({
  /** By `keyOf`: each field's value when the two sides last agreed on it. */
  records: z.record(z.string(), values),
  /** The records that only one side had at the first look. Each was either added there or deleted on the other. */
  undecided: z.array(z.string()),
  /** By `keyOf`: what a pull replaced here, and with what, for as long as the game still has that. */
  pulled: z.record(z.string(), z.object({ from: values, to: values })).optional(),
});
export type Baseline = z.infer<typeof baselineSchema>;

export interface Divergence<Paired extends Pairing = Pairing> {
  pairing: Paired;
  base: JsonObject | undefined;
  fields: { key: string; side: Side }[];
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
function sideOfField(here: Json | undefined, game: Json | undefined, base: Json | undefined): Side {
  if (base === undefined) return 'unknown';
  if (sameJson(game, base)) return 'here';
  return sameJson(here, base) ? 'game' : 'both';
}

function sideOfRecord({ here, game }: Pairing, base: JsonObject | undefined, isUndecided: boolean): Side {
  if (!base) return isUndecided ? 'unknown' : here ? 'here' : 'game';
  if (differingKeys(here ?? game ?? {}, base).length > 0) return 'both';
  return here ? 'game' : 'here';
}

export function compareSides<Paired extends Pairing>(
  pairings: readonly Paired[],
  baseline: Baseline | undefined,
): Divergence<Paired>[] {
  const undecided = new Set(baseline?.undecided);
  return pairings.flatMap((pairing) => {
    const { here, game, isOpaque, revise = (_, side) => side } = pairing;
    if (isOpaque || !(here ?? game)) return [];
    const base = baseOf(baseline, pairing);
    const found =
      here && game
        ? differingKeys(game, here).map((key) => ({
            key,
            side: sideOfField(here[key], game[key], own(base ?? {}, key)),
          }))
        : [{ key: wholeRecord, side: sideOfRecord(pairing, base, !baseline || undecided.has(keyOf(pairing))) }];
    // A pull that was discarded, or left on another branch, cannot be told from a value that was put back on purpose.
    const replaced = baseline?.pulled?.[keyOf(pairing)]?.from ?? {};
    const isBack = (key: string): boolean => own(replaced, key) !== undefined && sameJson(replaced[key], here?.[key]);
    const fields = found.map(({ key, side }) => ({
      key,
      side: revise(key, side === 'here' && isBack(key) ? 'unknown' : side),
    }));
    return fields.length > 0 ? [{ pairing, base, fields }] : [];
  });
}
