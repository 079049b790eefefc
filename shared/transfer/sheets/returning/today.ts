// Today's table as it would be exported, beside a version that left earlier.
import { findTable, type Workspace } from '../../../workspace/workspace';
import type { Column } from '../../../schema/column';
import { findColumn, type Table } from '../../../schema/table';
import type { Entry } from '../../../workspace/entry';
import { cellWriter } from '../cell-text';
import { writeTable } from '../write-table';
import { namingColumns, type AlignedRow } from './align';
import { cellDigest, distinctKeys, rowsOfSnapshot, type SheetSnapshot, type SnapshotRow } from './snapshot';

export interface RecordToday extends SnapshotRow {
  entry: Entry;
  /** By the snapshot's columns, as `cells` are. */
  texts: readonly string[];
}

export interface TableToday {
  table: Table;
  /** For each of the snapshot's. Undefined for one that has been deleted. */
  columns: readonly (Column | undefined)[];
  /** Undefined for a record that has been deleted. */
  recordOf: (base: SnapshotRow) => RecordToday | undefined;
  /** The record, added since, that has the id or the name of a row that was added to the sheet. */
  namesakeOf: (cells: AlignedRow['cells']) => RecordToday | undefined;
}

export function tableToday(workspace: Workspace, snapshot: SheetSnapshot): TableToday | undefined {
  const table =
    findTable(workspace, snapshot.kind) ?? workspace.schema.tables.find(({ was }) => was?.includes(snapshot.kind));
  if (!table) return undefined;
  const { fields, entries, rows } = writeTable(workspace, table.id, snapshot.language, snapshot.keys);
  const keys = distinctKeys(fields);
  const columns = snapshot.keys.map(
    (key) => fields[keys.indexOf(key)] ?? findColumn(table, key) ?? table.columns.find(({ was }) => was?.includes(key)),
  );
  const places = snapshot.keys.map((key) => keys.indexOf(key));
  const cellOf = cellWriter(workspace, snapshot.language);
  const records = entries.map((entry, line): RecordToday => {
    const texts = columns.map((column, at) =>
      column ? String(rows[line + 1]?.[places[at] ?? -1] ?? cellOf(entry, column)) : '',
    );
    return { entry, texts, id: cellDigest(entry.id), cells: texts.map(cellDigest) };
  });

  const byId = new Map(records.map((record) => [record.id, record]));
  const left = new Set(rowsOfSnapshot(snapshot).map(({ id }) => id));
  const newcomers = records.filter(({ id }) => !left.has(id));
  const finderBy = (wordOf: (cells: AlignedRow['cells']) => string | undefined) => {
    const found = new Map<string | undefined, RecordToday | undefined>();
    for (const record of newcomers)
      found.set(wordOf(record.cells), found.has(wordOf(record.cells)) ? undefined : record);
    return (cells: AlignedRow['cells']) => (wordOf(cells) ? found.get(wordOf(cells)) : undefined);
  };
  const naming = namingColumns(snapshot);
  const finders = naming.map((at) => finderBy((cells) => cells[at]));
  const byTheRest = finderBy((cells) => {
    const rest = cells.filter((_, at) => columns[at] && !naming.includes(at));
    return rest.filter(Boolean).length > 2 ? rest.join() : undefined;
  });
  return {
    table,
    columns,
    // One that got another id is known by its name, or else by all its other cells.
    recordOf: ({ id, cells }) => byId.get(id) ?? [...finders, byTheRest].map((find) => find(cells)).find(Boolean),
    namesakeOf: (cells) => finders[naming.findIndex((at) => cells[at])]?.(cells),
  };
}
