// How the baseline moves. It never takes a value that would make a change in the game look like one made here.
import { keysOf, own, sameJson, type JsonObject } from '../json/value';
import type { Choice } from './project';
import { allKeysOf, baseOf, keyOf, type Baseline, type Pairing } from './three-way';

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

const only = (values: JsonObject, keys: readonly string[]): JsonObject =>
  Object.fromEntries(Object.entries(values).filter(([key]) => keys.includes(key)));

function standingPulls(pairings: readonly Pairing[], baseline: Baseline | undefined): Pick<Baseline, 'pulled'> {
  const standing = pairings.flatMap((pairing) => {
    const pull = baseline?.pulled?.[keyOf(pairing)];
    const to = pull && (pairing.isOpaque ? pull.to : inCommon(pull.to, pairing.game ?? {}));
    return pull && to && keysOf(to).length > 0
      ? [[keyOf(pairing), { from: only(pull.from, keysOf(to)), to }] as const]
      : [];
  });
  return standing.length > 0 ? { pulled: Object.fromEntries(standing) } : {};
}

/** Remembers what these fields hold here, before they are pulled. */
export function withPulls(baseline: Baseline, choices: readonly Choice<Pairing>[]): Baseline {
  const pulled = { ...baseline.pulled };
  for (const { pairing, fields } of choices) {
    const { here, game } = pairing;
    const earlier = pulled[keyOf(pairing)];
    if (here && game)
      pulled[keyOf(pairing)] = {
        from: { ...earlier?.from, ...only(here, fields) },
        to: { ...earlier?.to, ...only(game, fields) },
      };
  }
  return { ...baseline, pulled };
}

/** Takes in every field on which the sides agree, and forgets the records that neither has. */
export function settled(pairings: readonly Pairing[], baseline: Baseline | undefined): Baseline {
  const records = recordsOf(pairings, (pairing) => {
    const [{ here, game, isOpaque }, base] = [pairing, baseOf(baseline, pairing)];
    if (isOpaque) return base;
    if (here && game) return { ...base, ...inCommon(game, here) };
    return (here ?? game) ? base : undefined;
  });
  const before = new Set(baseline?.undecided);
  const undecided = pairings.map(keyOf).filter((key) => !records[key] && (!baseline || before.has(key)));
  return { records, undecided, ...standingPulls(pairings, baseline) };
}

/** After an import, which takes the game's values as they are. */
export const accepted = (pairings: readonly Pairing[], baseline: Baseline | undefined): Baseline => ({
  records: { ...baseline?.records, ...recordsOf(pairings, ({ game }) => game) },
  undecided: [],
  ...standingPulls(pairings, baseline),
});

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

/** After a pull is undone: the records with these keys, or else all, go back to what `earlier` had. */
export function rewound(baseline: Baseline, earlier: Baseline, keys: readonly string[] | undefined): Baseline {
  if (!keys) return earlier;
  const chosen = new Set(keys);
  const part = ({ records }: Baseline, isChosen: boolean) =>
    Object.entries(records).filter(([key]) => chosen.has(key) === isChosen);
  return {
    ...baseline,
    records: Object.fromEntries([...part(baseline, false), ...part(earlier, true)]),
    undecided: [...new Set([...baseline.undecided, ...earlier.undecided.filter((key) => chosen.has(key))])],
  };
}
