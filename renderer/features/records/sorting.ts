// The order of a kind's records: its natural one, and under that a column's.
import { differenceOf } from '#shared/base/difference';
import type { Language } from '#shared/base/text';
import { roleOf } from '#shared/schema/built-in';
import { isNumeric, isText, type Column } from '#shared/schema/column';
import type { Kind } from '#shared/schema/kind';
import { findColumn, type Table } from '#shared/schema/table';
import { besideBases } from '#shared/workspace/bases';
import type { Entry } from '#shared/workspace/entry';
import { entriesOf, tableOf } from '#shared/workspace/workspace';
import { lastResult } from '../../session/last-result';
import { columnTexts } from './grid/cell-texts';
import type { GridColumn, CellContext } from './grid/column';

type Compare<Item> = (a: Item, b: Item) => number;

const collatorOf = lastResult((language: Language) => new Intl.Collator(language, { numeric: true }));

/** How one column orders records: a choice as its list does, a reference as its table does, and text by the alphabet. */
function orderBy(column: Column, targets: readonly Entry[], language: Language): Compare<Entry> {
  const { key } = column;
  const listed = 'choices' in column ? column.choices.map(({ value }) => value) : targets.map(({ id }) => id);
  const places = new Map<unknown, number>(listed.map((value, place) => [value, place]));
  const placeOf = (entry: Entry): number => places.get(entry.fields[key]) ?? places.size;
  const { compare } = collatorOf(language);
  const textOf = ({ fields }: Entry): string => (typeof fields[key] === 'string' ? fields[key] : '');
  if (isNumeric(column)) return (a, b) => Number(a.fields[key] ?? Infinity) - Number(b.fields[key] ?? Infinity);
  return isText(column) || column.type === 'id'
    ? (a, b) => compare(textOf(a), textOf(b))
    : (a, b) => placeOf(a) - placeOf(b);
}

/** A team's own table goes by its title. */
const sortColumnsOf = (table: Table): Column[] =>
  (table.role ? (roleOf(table)?.sortBy ?? []) : [table.title]).flatMap((key) => findColumn(table, key) ?? []);

/** Their files settle a tie, as they order the table that is sorted. */
const naturalOrder = lastResult(
  (table: Table, language: Language, ...targets: (readonly Entry[])[]): Compare<Entry> => {
    const orders = sortColumnsOf(table).map((column, at) => orderBy(column, targets[at] ?? [], language));
    return (a, b) => orders.reduce((found, order) => found || order(a, b), 0) || (a.file < b.file ? -1 : 1);
  },
);

let last: { entries: readonly Entry[]; compare: unknown; sorted: readonly Entry[] } | undefined;

function sortedAgain(entries: readonly Entry[], compare: Compare<Entry>): readonly Entry[] {
  let nearlySorted = entries;
  if (last?.compare === compare) {
    if (last.entries === entries) return last.sorted;
    const { gone, come } = differenceOf(last.entries, entries);
    const leaving = new Set(gone);
    // The engine's sort passes over a stretch that is in order with one comparison an item.
    nearlySorted = [...last.sorted.filter((entry) => !leaving.has(entry)), ...come];
  }
  last = { entries, compare, sorted: nearlySorted.toSorted(compare) };
  return last.sorted;
}

const noTargets: readonly Entry[] = [];

export function inNaturalOrder(kind: Kind, { workspace, language }: CellContext): readonly Entry[] {
  const [table, entries] = [tableOf(workspace, kind), entriesOf(workspace, kind)];
  const targets = sortColumnsOf(table).map((column) =>
    column.type === 'reference' ? entriesOf(workspace, column.to) : noTargets,
  );
  return besideBases(targets.length === 0 ? entries : sortedAgain(entries, naturalOrder(table, language, ...targets)));
}

/** Each different text is compared with the others once, however many records have it. */
function placesOf(texts: readonly string[], language: Language): (number | undefined)[] {
  const { compare } = collatorOf(language);
  const places = new Map<string, number>();
  const distinct = [...new Set(texts)].filter((text) => text !== '');
  const placeInOrder = (): boolean => {
    let place = 0;
    return distinct.every((text, at) => {
      const step = compare(distinct[at - 1] ?? text, text);
      places.set(text, step === 0 ? place : ++place);
      return step <= 0;
    });
  };
  // Titles are often in order already.
  if (!placeInOrder()) {
    // The plain sort is cheap, and leaves the collator little to move.
    distinct.sort().sort(compare);
    placeInOrder();
  }
  return texts.map((text) => places.get(text));
}

/** The records of each value, from the lowest up, and those that have none. Kept for the turn to descending. */
const groupsOf = lastResult((entries: readonly Entry[], column: GridColumn, reading: CellContext) => {
  // Only notation is slower to print than to remember.
  const textOf =
    column.field?.type === 'effects' ? columnTexts(column, reading) : (entry: Entry) => column.text(entry, reading);
  const ranks = entries.map((entry) => column.sortValue?.(entry, reading));
  // A formula has ranks only if its results are numbers.
  const isRanked = ranks.some((rank) => rank !== undefined);
  const keys = isRanked ? ranks : placesOf(entries.map(textOf), reading.language);
  const groups = new Map<number | undefined, Entry[]>();
  entries.forEach((entry, at) => groups.get(keys[at])?.push(entry) ?? groups.set(keys[at], [entry]));
  const values = Float64Array.from([...groups.keys()].filter((key) => key !== undefined)).sort();
  return { filled: Array.from(values, (value) => groups.get(value) ?? []), empty: groups.get(undefined) ?? [] };
});

/** Equal records keep their order, and empty cells come last in both directions. */
export function byColumn(
  entries: readonly Entry[],
  column: GridColumn,
  descending: boolean,
  reading: CellContext,
): Entry[] {
  const { filled, empty } = groupsOf(entries, column, reading);
  return [...(descending ? filled.toReversed() : filled), empty].flat();
}
