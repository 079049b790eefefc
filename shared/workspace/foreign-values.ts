// Format 1 let a record hold any key, so a file may have someone else's data under that of a later built-in column.
import { own, type JsonObject } from '../base/json/value';
import { remembering, rememberingRuns } from '../base/remember';
import { builtIn, roleOf } from '../schema/built-in';
import { targetOfColumn, typeOf, type Column } from '../schema/column';
import { isBuiltIn } from '../schema/kind';
import { readRecord } from '../schema/read-record';
import type { Table } from '../schema/table';
import type { Entry } from './entry';
import type { Rows } from './rows';

/** In format 1: it is not of the column's shape, or would name a record of a table that the format lacks. */
export function isForeignValue(column: Column, raw: JsonObject): boolean {
  const value = column.isNew ? own(raw, column.key) : undefined;
  if (value === undefined) return false;
  const to = targetOfColumn(column);
  if (to && isBuiltIn(to) && roleOf(builtIn[to])?.isNew) return true;
  return !typeOf(column).values(column).safeParse(value).success;
}

const tables = remembering<Rows>();
const lists = rememberingRuns<Entry, Entry>();
const entries = remembering<Entry>();

/** Each record is read as if it lacked such values. They stay in `raw`, and so in its file. */
export function withoutForeignValues(table: Table, rows: Rows): Rows {
  return tables(rows, [], () => {
    const columns = roleOf(table)?.isNew ? [] : table.columns.filter(({ isNew }) => isNew);
    if (columns.length === 0) return rows;
    const read = (entry: Entry): Entry => {
      const foreignKeys = columns.filter((column) => isForeignValue(column, entry.raw)).map(({ key }) => key);
      if (foreignKeys.length === 0) return entry;
      const ours = Object.fromEntries(Object.entries(entry.raw).filter(([key]) => !foreignKeys.includes(key)));
      // It is read by the same table, so its `value` is of the same kind.
      return { ...entry, ...readRecord(table, entry.id, ours), foreignKeys } as Entry;
    };
    const all = lists(rows.entries, [], (entry) => entries(entry, [], () => read(entry)));
    if (all.every((entry, at) => entry === rows.entries[at])) return rows;
    return { entries: all, byKey: new Map(all.map((entry) => [entry.key, entry])) };
  });
}
