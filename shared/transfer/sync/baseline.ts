// How the baseline moves. It never takes a value that would make a change in the game look like one made here.
import { keysOf, own, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { mergeLeaves, withBothChanges } from './leaves';
import { allKeysOf, baseOf, differingKeys, keyOf, type Baseline, type SyncChoice, type Pairing } from './three-way';

function recordsOf(pairings: readonly Pairing[], next: (pairing: Pairing) => JsonObject | undefined) {
  return Object.fromEntries(
    pairings.flatMap((pairing) => {
      const base = next(pairing);
      return base ? allKeysOf(pairing).map((key) => [key, base] as const) : [];
    }),
  );
}

const inCommon = (one: JsonObject, other: JsonObject): JsonObject =>
  Object.fromEntries(keysOf(one).flatMap((key) => (sameJson(one[key], own(other, key)) ? [[key, one[key]]] : [])));

const valuesFor = (keys: readonly string[], valueOf: (key: string) => Json | undefined): JsonObject =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)]));

/** `base` with every field, and every part of one, on which the sides agree. */
function agreed(base: JsonObject = {}, here: JsonObject, game: JsonObject): JsonObject {
  const contested = differingKeys(game, here).filter((key) =>
    [here, game].every((side) => differingKeys(side, base).includes(key)),
  );
  const parts = (key: string) =>
    mergeLeaves({ base: base[key], here: here[key], game: game[key] }, (leaf) => leaf.base);
  return { ...base, ...inCommon(game, here), ...valuesFor(contested, parts) };
}

/** A pull is remembered for as long as the game has some of what it brought. */
function standingPulls(pairings: readonly Pairing[], baseline: Baseline | undefined): Pick<Baseline, 'pulled'> {
  const standing = pairings.flatMap((pairing) => {
    const [pull, { game, isOpaque }] = [baseline?.pulled?.[keyOf(pairing)], pairing];
    if (!pull || !game || isOpaque) return pull ? [[keyOf(pairing), pull] as const] : [];
    const from = valuesFor(keysOf(pull.from), (key) =>
      withBothChanges({ base: own(pull.to, key), here: pull.from[key], game: own(game, key) }),
    );
    const keys = differingKeys(from, game);
    const next = { from: valuesFor(keys, (key) => from[key]), to: valuesFor(keys, (key) => game[key]) };
    return keys.length > 0 ? [[keyOf(pairing), next] as const] : [];
  });
  return standing.length > 0 ? { pulled: Object.fromEntries(standing) } : {};
}

/** Remembers what these values replace here, before they are pulled. */
export function withPulls(baseline: Baseline, choices: readonly SyncChoice[]): Baseline {
  const pulled = { ...baseline.pulled };
  for (const { pairing, fields, values } of choices) {
    const [{ here, game }, earlier] = [pairing, pulled[keyOf(pairing)]];
    if (!here || !game) continue;
    // The game's value with only the pulled parts put back, which is the same merge with the sides turned round.
    const replaced = (key: string) => withBothChanges({ base: values[key], here: game[key], game: here[key] });
    pulled[keyOf(pairing)] = {
      from: { ...earlier?.from, ...valuesFor(fields, replaced) },
      to: { ...earlier?.to, ...valuesFor(fields, (key) => game[key]) },
    };
  }
  return { ...baseline, pulled };
}

/** Takes in all that the sides agree on and all that a push has written, and forgets the records that neither has. */
export function settled(pairings: readonly Pairing[], baseline: Baseline | undefined): Baseline {
  const records = recordsOf(pairings, (pairing) => {
    const [{ here, game, isOpaque }, known, written] = [
      pairing,
      baseOf(baseline, pairing),
      baseline?.sent?.[keyOf(pairing)],
    ];
    if (isOpaque) return known;
    const base = written && game ? agreed(known, written, game) : known;
    if (here && game) return agreed(base, here, game);
    return (here ?? game) ? base : undefined;
  });
  const before = new Set(baseline?.undecided);
  const undecided = pairings.map(keyOf).filter((key) => !records[key] && (!baseline || before.has(key)));
  return { records, undecided, ...standingPulls(pairings, baseline) };
}

/** The values that are in `after` and not in `before`, by record. */
export const newlyAgreed = (before: Baseline, after: Baseline): Baseline['records'] =>
  Object.fromEntries(
    Object.entries(after.records).flatMap(([record, values]) => {
      const keys = keysOf(values).filter((key) => !sameJson(values[key], own(before.records[record] ?? {}, key)));
      return keys.length > 0 ? [[record, valuesFor(keys, (key) => values[key])]] : [];
    }),
  );

/** The records whose baseline is not the same in both. */
export const movedKeys = (before: Baseline, after: Baseline): string[] =>
  keysOf({ ...before.records, ...after.records }).filter((key) => !sameJson(before.records[key], after.records[key]));

/**
 * Fills the gaps from the baselines of other places, such as the folder that this one is a copy of. Only a value that
 * the game still holds is taken: the workspace has had it, so replacing it loses nothing.
 */
export function withBorrowed(pairings: readonly Pairing[], baseline: Baseline, others: readonly Baseline[]): Baseline {
  if (others.length === 0) return baseline;
  const borrowed = recordsOf(pairings, (pairing) => {
    const { here, game } = pairing;
    if (!here || !game) return undefined;
    const known = others.flatMap((other) => Object.entries(inCommon(game, baseOf(other, pairing) ?? {})));
    return { ...Object.fromEntries(known), ...baseOf(baseline, pairing) };
  });
  return { ...baseline, records: { ...baseline.records, ...borrowed } };
}

/** After a pull or a push is undone: the records with these keys, or else all, go back to what `earlier` had. */
export function rewound(baseline: Baseline, earlier: Baseline, keys: readonly string[] | undefined): Baseline {
  if (!keys) return earlier;
  const chosen = new Set(keys);
  const mixed = <Value>(now: Record<string, Value> = {}, then: Record<string, Value> = {}) =>
    Object.fromEntries([
      ...Object.entries(now).filter(([key]) => !chosen.has(key)),
      ...Object.entries(then).filter(([key]) => chosen.has(key)),
    ]);
  return {
    records: mixed(baseline.records, earlier.records),
    undecided: [...new Set([...baseline.undecided, ...earlier.undecided.filter((key) => chosen.has(key))])],
    pulled: mixed(baseline.pulled, earlier.pulled),
  };
}

export const noBaseline: Baseline = { records: {}, undecided: [] };
