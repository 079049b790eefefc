// Which columns a table shows, and how wide. It is kept with the user's settings.
import { useMemo } from 'react';
import type { TableLayout } from '#shared/contract/calls';
import type { Kind } from '#shared/schema/kind';
import { updateSettings, useApp } from '../../../kit/app-state';
import type { GridColumn } from './column';
import { gutterWidth } from './grid-model';

const untouched: TableLayout = { widths: {}, shown: {} };
const layoutOf = (kind: Kind): TableLayout => useApp.getState().settings.tables[kind] ?? untouched;

const scrollBarWidth = 12;
/** For the button that adds a column. */
export const endWidth = 32;

/** The first column names the row, and is always there. The widest takes any spare room, unless the user sized it. */
export function useVisibleColumns(kind: Kind, columns: readonly GridColumn[], tableWidth: number): GridColumn[] {
  const { widths, shown } = useApp((app) => app.settings.tables[kind] ?? untouched);
  const visible = useMemo(
    () => columns.filter(({ id, shownByDefault }, at) => at === 0 || (shown[id] ?? shownByDefault)),
    [columns, shown],
  );
  // From the default widths, so that dragging one column's edge moves no column before it.
  const spare = Math.max(
    0,
    visible.reduce((room, { width }) => room - width, tableWidth - gutterWidth - endWidth - scrollBarWidth),
  );
  return useMemo(() => {
    const widest = visible.reduce((a, b) => (b.width > a.width ? b : a));
    return visible.map((column) => ({
      ...column,
      width: widths[column.id] ?? column.width + (column === widest ? spare : 0),
    }));
  }, [visible, widths, spare]);
}

export function setColumnWidth(kind: Kind, column: string, width: number, keep: boolean): void {
  const layout = layoutOf(kind);
  updateSettings(
    { tables: { [kind]: { ...layout, widths: { ...layout.widths, [column]: Math.round(width) } } } },
    keep,
  );
}

export function setColumnShown(kind: Kind, column: string, isShown: boolean): void {
  const layout = layoutOf(kind);
  updateSettings({ tables: { [kind]: { ...layout, shown: { ...layout.shown, [column]: isShown } } } });
}

/** An earlier column of that key may have been hidden. */
export function revealColumn(kind: Kind, column: string): void {
  if (layoutOf(kind).shown[column] === false) setColumnShown(kind, column, true);
}

export const resetColumns = (kind: Kind): void => updateSettings({ tables: { [kind]: untouched } });
