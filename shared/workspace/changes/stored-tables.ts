// The manifest says of a table only what differs from the built-in one. To compare and edit it, it is spelled out.
import {
  asList,
  asObject,
  isObject,
  keysOf,
  sameJson,
  withKey,
  type Json,
  type JsonObject,
} from '../../base/json/value';
import { asKind, isBuiltIn } from '../../schema/kind';
import { hasSchema, plainTable, tableSchema } from '../../schema/schema';
import { findColumn, keyOrderOf, type Table } from '../../schema/table';
import { storedColumn } from '../commands/add-to-schema';

export const objectsIn = (list: Json | undefined): JsonObject[] => asList(list).map(asObject);
export const storedTablesIn = (manifest: JsonObject | undefined): JsonObject[] =>
  hasSchema(manifest) ? objectsIn(manifest?.tables) : [];

export const wordAt = (stored: JsonObject | undefined, key: string): string => {
  const word = stored?.[key];
  return typeof word === 'string' ? word : '';
};

const plainOf = (stored: JsonObject): Table => plainTable(asKind(wordAt(stored, 'id')));

function standardChoices(plain: Table, column: JsonObject): Json | undefined {
  const standard = column.type === undefined ? findColumn(plain, wordAt(column, 'key')) : undefined;
  return standard && storedColumn(standard).choices;
}

/** `columns` lists every column that the table has, in order, and no other. `stored` can be read. */
export function spelledOut(stored: JsonObject): JsonObject {
  const table = tableSchema.parse(stored);
  const listed = new Map(objectsIn(stored.columns).map((column) => [column.key, column]));
  const columns = table.columns.map(({ key }) => {
    const column = listed.get(key) ?? { key };
    return { ...column, choices: column.choices ?? standardChoices(plainOf(stored), column) };
  });
  return { ...stored, columns, isOrdered: table.isOrdered };
}

/** The other way round. */
export function abridged({ isOrdered, ...spelled }: JsonObject): JsonObject {
  const plain = plainOf(spelled);
  const all = objectsIn(spelled.columns).map((column) =>
    withKey(column, 'choices', sameJson(column.choices, standardChoices(plain, column)) ? undefined : column.choices),
  );
  const removed = keyOrderOf(plain)
    .filter((key) => !all.some((column) => column.key === key))
    .map((key) => ({ key, removed: true }));
  return { ...spelled, columns: [...all.filter((column) => isOrdered || keysOf(column).length > 1), ...removed] };
}

/** The manifest with these tables. A built-in one of which nothing is said is left out. */
export function withTables(manifest: JsonObject, tables: readonly JsonObject[]): JsonObject {
  const said = tables.filter(
    (table) => !isBuiltIn(wordAt(table, 'id')) || !sameJson({ columns: [], ...table }, { id: table.id, columns: [] }),
  );
  return withKey(manifest, 'tables', said.length > 0 ? said : undefined);
}

/** A table, a column or a list's items, with the references inside following the tables' new ids. */
export function withTargets(stored: JsonObject, ids: ReadonlyMap<string, string>): JsonObject {
  const to = ids.get(wordAt(stored, 'to'));
  return {
    ...stored,
    ...(to !== undefined && { to }),
    ...(isObject(stored.of) && { of: withTargets(stored.of, ids) }),
    ...(stored.columns !== undefined && { columns: objectsIn(stored.columns).map((each) => withTargets(each, ids)) }),
  };
}

/** `items` with `item` put after the nearest of those that stand before it in `model`, or last if it was last there. */
export function placedAsIn<Item>(items: readonly Item[], item: Item, model: readonly Item[]): Item[] {
  const at = model.indexOf(item);
  const isLast = model.slice(at + 1).every((other) => !items.includes(other));
  const previous = model.slice(0, at).findLast((other) => items.includes(other));
  return items.toSpliced(isLast ? items.length : previous === undefined ? 0 : items.indexOf(previous) + 1, 0, item);
}
