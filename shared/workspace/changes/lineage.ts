// Which table, column or choice of one version of the schema is which in another. Each notes its earlier names in `was`.
import { sameJson, type JsonObject } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { remembering } from '../../base/remember';
import type { Column, Shape } from '../../schema/column';
import { asKind } from '../../schema/kind';
import { hasSchema, readSchema } from '../../schema/schema';
import type { Table } from '../../schema/table';
import type { Choice } from '../../schema/types/choice';
import { storedColumn } from '../commands/add-to-schema';
import type { Workspace } from '../workspace';

/** Without `before` it is new, and without `after` it is gone. */
export interface Pair<Item> {
  before?: Item;
  after?: Item;
}

export interface Lineage {
  name: string;
  was?: readonly string[];
}

/** `price_2` from `price`, as a merge names the one of two that gives way. */
const isNumbered = (name: string, stem: string): boolean => name.replace(/_\d+$/, '') === stem;

/** In the order of `news`, and then those that are gone. */
export function pairUp<Item>(
  olds: readonly Item[],
  news: readonly Item[],
  lineageOf: (item: Item) => Lineage,
): Pair<Item>[] {
  const read = (item: Item) => ({ item, name: lineageOf(item).name, was: lineageOf(item).was ?? [] });
  type Read = ReturnType<typeof read>;
  const waiting = new Map(olds.map(read).map((old) => [old.name, old]));
  const arrivals = news.map(read);
  const descends = (now: Read, old: Read) => old.was.every((name) => name === now.name || now.was.includes(name));
  const keptItsName = (old: Read) => arrivals.some(({ item }) => sameJson(item, old.item));
  const when = (old: Read | undefined, holds: (old: Read) => boolean) => (old && holds(old) ? old : undefined);
  // A name that a rename gave up may since have gone to something new, so a noted rename counts before an equal name.
  const guesses: ((now: Read) => Read | undefined)[] = [
    (now) => when(waiting.get(now.name), (old) => old.was.length > 0 && descends(now, old)),
    (now) =>
      now.was
        .flatMap((name) => waiting.get(name) ?? [])
        .find((old) => descends(now, old) && !(isNumbered(now.name, old.name) && keptItsName(old))),
    (now) => waiting.get(now.name),
    // A rename that was taken back.
    (now) => [...waiting.values()].find((old) => old.was.includes(now.name)),
  ];
  const origins = new Map<Read, Item>();
  for (const guess of guesses) {
    for (const now of arrivals) {
      const old = origins.has(now) ? undefined : guess(now);
      if (old && waiting.delete(old.name)) origins.set(now, old.item);
    }
  }
  return [
    ...arrivals.map((now) => ({ before: origins.get(now), after: now.item })),
    ...Array.from(waiting.values(), ({ item }) => ({ before: item })),
  ];
}

export const pairColumns = (olds: readonly Column[], news: readonly Column[]): Pair<Column>[] =>
  pairUp(olds, news, ({ key, was }) => ({ name: key, was }));

export const pairChoices = (olds: readonly Choice[], news: readonly Choice[]): Pair<Choice>[] =>
  pairUp(olds, news, ({ value, was }) => ({ name: value, was }));

export const manifestOf = (workspace: Workspace): JsonObject | undefined => workspace.files.get(manifestFile)?.document;

const stated = remembering<readonly Table[]>();

/** With every column, whichever parts of the game are switched on. */
export const manifestTables = (manifest: JsonObject | undefined): readonly Table[] =>
  manifest && hasSchema(manifest)
    ? stated(manifest, [], () => readSchema({ format: manifest.format, tables: manifest.tables }).tables)
    : readSchema(undefined).tables;

/** The shape with its references following the tables' new ids. */
function retargeted<Edited extends Shape>(edited: Edited, ids: ReadonlyMap<string, string>): Edited {
  const shape: Shape = edited;
  if (shape.type === 'list') return { ...edited, of: retargeted(shape.of, ids) };
  if (shape.type === 'record') return { ...edited, columns: shape.columns.map((part) => retargeted(part, ids)) };
  return shape.type === 'reference' ? { ...edited, to: asKind(ids.get(shape.to) ?? shape.to) } : edited;
}

export interface TablePair extends Pair<Table> {
  /** Where both versions have the table. A reference in `before` already names its table by the new id. */
  columns: Pair<Column>[];
}

export function pairTables(before: JsonObject | undefined, after: JsonObject | undefined): TablePair[] {
  const pairs = pairUp(manifestTables(before), manifestTables(after), ({ id, was }) => ({ name: id, was }));
  const ids = new Map(pairs.flatMap(({ before: old, after: now }) => (old && now ? [[old.id, now.id] as const] : [])));
  return pairs.map((pair) => {
    const olds = pair.before?.columns.map((column) => retargeted(column, ids));
    return { ...pair, columns: olds && pair.after ? pairColumns(olds, pair.after.columns) : [] };
  });
}

/** Whether the same values mean the same in both, whatever they are called. */
export function holdSameValues(a: Column, b: Column): boolean {
  const labels = { key: 0, name: 0, help: 0, was: 0, required: 0, unique: 0, onFace: 0 };
  return sameJson({ ...storedColumn(a), ...labels }, { ...storedColumn(b), ...labels });
}
