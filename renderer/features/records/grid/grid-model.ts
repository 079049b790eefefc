// The table as rows and columns by number, with its selection.
import type { Kind } from '#shared/schema/kind';
import { isFixed, type Table } from '#shared/schema/table';
import type { Entry } from '#shared/workspace/entry';
import { findEntry } from '#shared/workspace/workspace';
import { clamp } from '../../../kit/drag';
import { updateView, type CellAddress, type TableView } from '../../../session/navigation';
import { isArriving } from '../../../session/session-state';
import type { GridColumn, CellContext } from './column';

export interface GridPosition {
  row: number;
  column: number;
}

export interface GridModel {
  kind: Kind;
  table: Table;
  reading: CellContext;
  rows: readonly Entry[];
  /** The visible ones, at their chosen widths. */
  columns: readonly GridColumn[];
  allColumns: readonly GridColumn[];
  /** With the empty row at the end, which adds records. */
  rowCount: number;
  active: GridPosition;
  corner: GridPosition;
  range: { top: number; bottom: number; left: number; right: number };
}

export const rowHeight = 28;
export const gutterWidth = 44;
const newRowKey = '';

/** `fallbackRow` is where the selection goes when its record is no longer in the table. */
export function withSelection(
  base: Pick<GridModel, 'kind' | 'table' | 'reading' | 'rows' | 'columns' | 'allColumns'>,
  view: TableView,
  fallbackRow: number,
): GridModel {
  const { kind, rows, columns, reading } = base;
  const rowCount = rows.length + (isFixed(base.table) || isArriving() ? 0 : 1);
  const columnOf = (address: CellAddress | undefined): number =>
    Math.max(
      0,
      columns.findIndex(({ id }) => id === address?.column),
    );
  const find = (address: CellAddress | undefined): GridPosition | undefined => {
    const entry = address?.key === undefined ? undefined : findEntry(reading.workspace, kind, address.key);
    const row = address?.key === newRowKey ? rowCount - 1 : entry ? rows.indexOf(entry) : -1;
    return row < 0 ? undefined : { row, column: columnOf(address) };
  };
  const found = find(view.active);
  const active = found ?? { row: clamp(fallbackRow, 0, rows.length - 1), column: columnOf(view.active) };
  const corner = (found && find(view.corner)) ?? active;
  const range = {
    top: Math.min(active.row, corner.row),
    bottom: Math.max(active.row, corner.row),
    left: Math.min(active.column, corner.column),
    right: Math.max(active.column, corner.column),
  };
  return { ...base, rowCount, active, corner, range };
}

const addressOf = ({ rows, columns, rowCount }: GridModel, { row, column }: GridPosition): CellAddress => ({
  key: rows[clamp(row, 0, rowCount - 1)]?.key ?? newRowKey,
  column: columns[clamp(column, 0, columns.length - 1)]?.id ?? '',
});

export const select = (model: GridModel, active: GridPosition, corner?: GridPosition): void =>
  updateView(model.kind, { active: addressOf(model, active), corner: corner && addressOf(model, corner) });

export const selectRows = (model: GridModel, from: number, to: number): void =>
  select(model, { row: from, column: 0 }, { row: to, column: model.columns.length - 1 });

export const selectedRows = ({ rows, range }: GridModel): Entry[] => rows.slice(range.top, range.bottom + 1);
export const selectedColumns = ({ columns, range }: GridModel): GridColumn[] =>
  columns.slice(range.left, range.right + 1);

export const leftOf = ({ columns }: GridModel, column: number): number =>
  columns.slice(0, column).reduce((left, { width }) => left + width, gutterWidth);

export const selectsWholeRows = ({ range, columns }: GridModel): boolean =>
  range.left === 0 && range.right === columns.length - 1 && range.right > 0;
