// The first record that uses the rules language raises the workspace's format, in the same edit.
import { asList, keysOf, own, sameJson, type JsonObject } from '../../base/json/value';
import { isPlainEffect } from '../../rules/effects';
import { roleOf } from '../../schema/built-in';
import { defaultOf } from '../../schema/column';
import { schemaFormat } from '../../schema/schema';
import { inheritedRecord, storedColumnsOf, type Table } from '../../schema/table';
import type { FileChange } from '../../storage/files';
import { isForeignValue } from '../foreign-values';
import type { Workspace } from '../workspace';
import { composeChanges } from './command';
import { formatOf, raiseFormat } from './migrations';

/** Format 1 could not read it, or would play it as something else. */
export const isBeyondFormat1 = (table: Table, id: string, raw: JsonObject): boolean =>
  (roleOf(table)?.isNew === true && keysOf(raw).length > 0 && !sameJson(raw, inheritedRecord(table, id))) ||
  (table.inherited !== undefined && !inheritedRecord(table, id)) ||
  storedColumnsOf(table).some((column) => {
    const value = own(raw, column.key);
    if (column.type === 'effects') return !asList(value).every((effect) => isPlainEffect(effect));
    return (
      column.isNew &&
      value !== undefined &&
      !isForeignValue(column, raw) &&
      !sameJson(value, own(inheritedRecord(table, id) ?? {}, column.key) ?? defaultOf(column))
    );
  });

export function withDueFormat(
  workspace: Workspace,
  changes: FileChange[],
  records: readonly { table: Table; id: string; raw: JsonObject }[],
): FileChange[] {
  const isDue =
    changes.length > 0 &&
    formatOf(workspace) < schemaFormat &&
    records.some(({ table, id, raw }) => isBeyondFormat1(table, id, raw));
  return isDue ? composeChanges(raiseFormat(schemaFormat)(workspace), changes) : changes;
}
