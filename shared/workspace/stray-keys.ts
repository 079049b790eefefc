// Keys that a record's file holds and its table has no column for.
import { keysOf } from '../base/json/value';
import type { Table } from '../schema/table';
import type { Entry } from './entry';

/** The editor's own, which are no part of the record. */
const editorsKeys = ['id', 'dismissed', '$schema'];

const knownKeys = new WeakMap<Table, Set<string>>();

export function strayKeysOf({ table, raw }: Pick<Entry, 'table' | 'raw'>): string[] {
  const known = knownKeys.get(table) ?? new Set([...editorsKeys, ...table.columns.map(({ key }) => key)]);
  knownKeys.set(table, known);
  return keysOf(raw).filter((key) => !known.has(key));
}

/** In the order in which they first come up. */
export const strayKeysIn = (entries: readonly Entry[]): string[] => [...new Set(entries.flatMap(strayKeysOf))];
