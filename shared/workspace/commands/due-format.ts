// The first record that uses the rules language raises the workspace's format, in the same edit.
import { asList, own, sameJson, type JsonObject } from '../../base/json/value';
import { isPlainEffect } from '../../rules/effects';
import { roleOf } from '../../schema/built-in';
import { defaultOf } from '../../schema/column';
import { schemaFormat } from '../../schema/schema';
import { storedColumnsOf, type Table } from '../../schema/table';
import type { FileChange } from '../../storage/files';
import type { Workspace } from '../workspace';
import { composeChanges } from './command';
import { formatOf, raiseFormat } from './migrations';

/** Format 1 could not read it, or would play it as something else. */
const isBeyondFormat1 = (table: Table, raw: JsonObject): boolean =>
  roleOf(table)?.isNew === true ||
  storedColumnsOf(table).some((column) => {
    const value = own(raw, column.key);
    if (column.type === 'effects') return !asList(value).every((effect) => isPlainEffect(effect));
    return column.isNew && value !== undefined && !sameJson(value, defaultOf(column));
  });

export function withDueFormat(
  workspace: Workspace,
  changes: FileChange[],
  records: readonly { table: Table; raw: JsonObject }[],
): FileChange[] {
  const isDue =
    changes.length > 0 &&
    formatOf(workspace) < schemaFormat &&
    records.some(({ table, raw }) => isBeyondFormat1(table, raw));
  return isDue ? composeChanges(raiseFormat(schemaFormat)(workspace), changes) : changes;
}
