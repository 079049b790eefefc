import type { Column } from '../schema/column';
import type { Kind } from '../schema/kind';
import { findColumn, type Table } from '../schema/table';
import type { Address, Entry } from './entry';
import { findTable, rowsOf, type Workspace } from './workspace';

/** Either may be the renamed one, since an undo goes back to the earlier name. */
const isRenamed = (old: { was?: readonly string[] }, from: string, now: { was?: readonly string[] }, to: string) =>
  Boolean(now.was?.includes(from)) || Boolean(old.was?.includes(to));

/** What became of a table from one version of a workspace to the next: itself, or itself under a new id. */
export function successorTable(before: Workspace, after: Workspace, kind: Kind): Table | undefined {
  const old = findTable(before, kind);
  return (
    findTable(after, kind) ??
    after.schema.tables.find((table) => old && !findTable(before, table.id) && isRenamed(old, kind, table, table.id))
  );
}

/** The same for a column. */
export function successorColumn(before: Table, after: Table, key: string): Column | undefined {
  const old = findColumn(before, key);
  return (
    findColumn(after, key) ??
    after.columns.find((column) => old && !findColumn(before, column.key) && isRenamed(old, key, column, column.key))
  );
}

/** The same for a record. */
export function successorOf(before: Workspace, after: Workspace, { kind, key }: Address): Entry | undefined {
  const [olds, news] = [rowsOf(before, kind), rowsOf(after, successorTable(before, after, kind)?.id ?? kind)];
  if (news.byKey.has(key) || !olds.byKey.has(key) || olds.entries.length !== news.entries.length)
    return news.byKey.get(key);
  const arrivals = news.entries.filter((entry) => !olds.byKey.has(entry.key));
  return arrivals.length === 1 ? arrivals[0] : undefined;
}
