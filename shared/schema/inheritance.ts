// A record based on another holds only what differs. A key that it lacks is its base's, and null clears the base's value.
import { own, type JsonObject } from '../base/json/value';
import { typeOf, type Column } from './column';
import { isFixed, storedColumnsOf, type Table } from './table';

/** A record as it is stored, with what its base holds in the columns that can be inherited. */
export interface Heir {
  raw: JsonObject;
  inherited?: JsonObject;
}

interface Inheritance {
  base?: Column;
  keys: ReadonlySet<string>;
}

const known = new WeakMap<Table, Inheritance>();

function inheritanceOf(table: Table): Inheritance {
  let found = known.get(table);
  if (found) return found;
  // A skill's values are signed in its own file.
  const columns = isFixed(table) || table.role === 'skills' ? [] : storedColumnsOf(table);
  const base = columns.find((column) => column.type === 'reference' && column.base && column.to === table.id);
  // An upgrade that took its base's Upgrades to would upgrade to itself.
  const ownKeys = [table.title, 'nameKo', table.role === 'cards' && 'upgradesTo'];
  // `fixed` columns stay in each record: they name its folder, or a game reads them from the file.
  const inheritable = columns.filter(
    (column) =>
      column !== base && !(column.fixed || column.unique || typeOf(column).isComputed || ownKeys.includes(column.key)),
  );
  known.set(table, (found = { base, keys: new Set(inheritable.map(({ key }) => key)) }));
  return found;
}

/** The reference to its own table that says what each record is based on. */
export const baseColumnOf = (table: Table): Column | undefined => inheritanceOf(table).base;

export const inheritableKeys = (table: Table): ReadonlySet<string> => inheritanceOf(table).keys;

export const canBeBased = (table: Table): boolean => table.storage.in !== 'game' && inheritableKeys(table).size > 0;

export function baseIdOf({ table, raw }: { table: Table; raw: JsonObject }): string | undefined {
  const column = baseColumnOf(table);
  const id = column && own(raw, column.key);
  return typeof id === 'string' && id !== '' ? id : undefined;
}

/** Undefined for a record with no base, and for a column that is never inherited. */
export function originOf(record: { table: Table; raw: JsonObject }, key: string): 'inherited' | 'own' | undefined {
  if (baseIdOf(record) === undefined || !inheritableKeys(record.table).has(key)) return undefined;
  return own(record.raw, key) === undefined ? 'inherited' : 'own';
}

/** The record as it would be stored if it had all its values itself. */
export function wholeOf(table: Table, { raw, inherited }: Heir): JsonObject {
  if (baseIdOf({ table, raw }) === undefined) return raw;
  const keys = inheritableKeys(table);
  const stated = Object.entries(raw).filter(([, value]) => value !== undefined);
  const all = Object.entries({ ...inherited, ...Object.fromEntries(stated) });
  return Object.fromEntries(all.filter(([key, value]) => value !== null || !keys.has(key)));
}

/** What a record based on this one inherits. */
export function heritageOf(table: Table, base: Heir): JsonObject {
  const keys = inheritableKeys(table);
  return Object.fromEntries(Object.entries(wholeOf(table, base)).filter(([key]) => keys.has(key)));
}
