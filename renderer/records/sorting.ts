// The order of a kind's records: its natural one, and under that a column's.
import type { Language } from '#shared/i18n/text';
import { rarities } from '#shared/model/card';
import { tiers } from '#shared/model/encounter';
import type { Kind } from '#shared/model/kinds';
import { ranks, sides } from '#shared/model/unit';
import { differenceOf } from '#shared/workspace/difference';
import type { Entry } from '#shared/workspace/entry';
import { entriesOf } from '#shared/workspace/workspace';
import { lastResult } from '../session/last-result';
import { columnTexts } from '../table/cell-texts';
import type { Column, Reading } from '../table/column';

type Compare<Item> = (a: Item, b: Item) => number;

const collatorOf = lastResult((language: Language) => new Intl.Collator(language, { numeric: true }));

/** Cards go by pool, rarity and name. Their files settle a tie, as they order the table that is sorted. */
const cardOrder = lastResult((pools: readonly Entry[], language: Language): Compare<Entry<'cards'>> => {
  const places = new Map(pools.map(({ id }, index) => [id, index]));
  const { compare } = collatorOf(language);
  return ({ value: a, file: fileOfA }, { value: b, file: fileOfB }) =>
    (a.pool === b.pool ? 0 : (places.get(a.pool) ?? places.size) - (places.get(b.pool) ?? places.size)) ||
    (a.rarity === b.rarity ? 0 : rarities.indexOf(a.rarity) - rarities.indexOf(b.rarity)) ||
    compare(a.name, b.name) ||
    (fileOfA < fileOfB ? -1 : 1);
});

type Cards = readonly Entry<'cards'>[];
let last: { cards: Cards; compare: unknown; sorted: Cards } | undefined;

function sortedCards(cards: Cards, compare: Compare<Entry<'cards'>>): Cards {
  let nearlySorted = cards;
  if (last?.compare === compare) {
    if (last.cards === cards) return last.sorted;
    const { gone, come } = differenceOf(last.cards, cards);
    const leaving = new Set(gone);
    // The engine's sort passes over a stretch that is in order with one comparison an item.
    nearlySorted = [...last.sorted.filter((card) => !leaving.has(card)), ...come];
  }
  last = { cards, compare, sorted: nearlySorted.toSorted(compare) };
  return last.sorted;
}

export function inNaturalOrder(kind: Kind, { workspace, language }: Reading): readonly Entry[] {
  if (kind === 'cards')
    return sortedCards(entriesOf(workspace, kind), cardOrder(entriesOf(workspace, 'pools'), language));
  if (kind === 'encounters')
    return entriesOf(workspace, kind).toSorted(
      ({ value: a }, { value: b }) => a.mode.localeCompare(b.mode) || tiers.indexOf(a.tier) - tiers.indexOf(b.tier),
    );
  if (kind !== 'units') return entriesOf(workspace, kind);
  return entriesOf(workspace, kind).toSorted(
    ({ value: a }, { value: b }) =>
      sides.indexOf(a.side) - sides.indexOf(b.side) || ranks.indexOf(a.rank) - ranks.indexOf(b.rank),
  );
}

/** Each different text is compared with the others once, however many records have it. */
function placesOf(texts: readonly string[], language: Language): (number | undefined)[] {
  const { compare } = collatorOf(language);
  const places = new Map<string, number>();
  // The plain sort is cheap, and leaves the collator little to move.
  const distinct = [...new Set(texts)]
    .filter((text) => text !== '')
    .sort()
    .sort(compare);
  let place = 0;
  for (const [at, text] of distinct.entries()) {
    if (compare(distinct[at - 1] ?? text, text) !== 0) place++;
    places.set(text, place);
  }
  return texts.map((text) => places.get(text));
}

/** The records of each value, from the lowest up, and those that have none. Kept for the turn to descending. */
const groupsOf = lastResult((entries: readonly Entry[], column: Column, reading: Reading) => {
  // Only notation is slower to print than to remember.
  const textOf =
    column.field?.type === 'effects' ? columnTexts(column, reading) : (entry: Entry) => column.text(entry, reading);
  const keys = column.sortValue
    ? entries.map((entry) => column.sortValue?.(entry, reading))
    : placesOf(entries.map(textOf), reading.language);
  const groups = new Map<number | undefined, Entry[]>();
  entries.forEach((entry, at) => groups.get(keys[at])?.push(entry) ?? groups.set(keys[at], [entry]));
  const values = Float64Array.from([...groups.keys()].filter((key) => key !== undefined)).sort();
  return { filled: Array.from(values, (value) => groups.get(value) ?? []), empty: groups.get(undefined) ?? [] };
});

/** Equal records keep their order, and empty cells come last in both directions. */
export function byColumn(entries: readonly Entry[], column: Column, descending: boolean, reading: Reading): Entry[] {
  const { filled, empty } = groupsOf(entries, column, reading);
  return [...(descending ? filled.toReversed() : filled), empty].flat();
}
