// What a record holds beyond the built-in columns, for the formats that are written for those.
import { own, type JsonObject } from '../../base/json/value';
import { isOwnColumn } from '../sheets/layout';
import { findHidden } from '../../schema/table';
import { fieldValue, type Entry } from '../../workspace/entry';
import { strayKeysOf } from '../../workspace/stray-keys';

/** The team's own columns, the built-in ones that it has made another type, and the keys that the table lacks. */
export function teamValues(entry: Entry): JsonObject {
  const { table, raw } = entry;
  return Object.fromEntries([
    ...table.columns.flatMap((column) =>
      isOwnColumn(table, column) ? [[column.key, fieldValue(entry, column.key)] as const] : [],
    ),
    ...strayKeysOf(entry).flatMap((key) => (findHidden(table, key) ? [] : [[key, own(raw, key)] as const])),
  ]);
}
