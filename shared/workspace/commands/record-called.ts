import type { JsonObject } from '../../base/json/value';
import type { Kind } from '../../schema/kind';
import { findColumn } from '../../schema/table';
import { folderColumnOf } from '../../storage/records';
import { parseFieldText } from '../field-text';
import { entriesOf, findEntry, tableOf, type Workspace } from '../workspace';
import { idFor } from './new-ids';

/** Where a new record is filed when nobody has said: its column's default, or the first place that exists. */
export function startingFolder(workspace: Workspace, kind: Kind): JsonObject {
  const column = folderColumnOf(tableOf(workspace, kind));
  if (column?.type !== 'reference') return {};
  const usual = typeof column.default === 'string' ? findEntry(workspace, column.to, column.default) : undefined;
  return { [column.key]: (usual ?? entriesOf(workspace, column.to)[0])?.id ?? column.default };
}

/**
 * The id and values of a new record of which only the title is known, whichever column that is. Throws a `Failure`
 * if the text is not a value of that column.
 */
export function recordCalled(
  workspace: Workspace,
  kind: Kind,
  title: string,
  seed: JsonObject = {},
): { id: string; values: JsonObject } {
  const table = tableOf(workspace, kind);
  const column = findColumn(table, table.title);
  const start = { ...startingFolder(workspace, kind), ...seed };
  if (!column || column.type === 'id' || column.readOnly) return { id: title.normalize('NFC'), values: start };
  const values = { ...start, ...parseFieldText(workspace, column, title) };
  return { id: idFor(workspace, kind, { ...values, [column.key]: title }), values };
}
