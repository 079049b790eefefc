// Keys that a record's file holds and its table has no column for.
import { isObject, keysOf, own } from '../base/json/value';
import { sectionsOf, type Table } from '../schema/table';
import type { Entry } from './entry';

/** The editor's own, which are no part of the record. */
const editorsKeys = ['id', 'dismissed', '$schema'];

const knownKeys = new WeakMap<Table, Set<string>>();

export function strayKeysOf({ table, raw }: Pick<Entry, 'table' | 'raw'>): string[] {
  const known = knownKeys.get(table) ?? new Set([...editorsKeys, ...table.columns.map(({ key }) => key)]);
  knownKeys.set(table, known);
  // A section, such as a skill's `fields`, says nothing more while all that it holds are columns.
  const isPlainSection = (key: string): boolean => {
    const held = own(raw, key);
    const members = Object.hasOwn(sectionsOf(table), key) ? sectionsOf(table)[key] : undefined;
    return !!members && isObject(held) && keysOf(held).every((inner) => members.includes(inner));
  };
  return keysOf(raw).filter((key) => !known.has(key) && !isPlainSection(key));
}

/** In the order in which they first come up. */
export const strayKeysIn = (entries: readonly Entry[]): string[] => [...new Set(entries.flatMap(strayKeysOf))];
