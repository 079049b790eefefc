// Which columns a table shows, and how wide. It is kept with the user's settings.
import { useMemo } from 'react';
import type { TableLayout } from '#shared/contract';
import type { Kind } from '#shared/model/kinds';
import { updateSettings, useApp } from '../shell/app-state';
import type { Column } from './column';

const untouched: TableLayout = { widths: {}, shown: {} };
const layoutOf = (kind: Kind): TableLayout => useApp.getState().settings.tables[kind] ?? untouched;

/** The first column names the row, and is always there. */
export function useVisibleColumns(kind: Kind, columns: readonly Column[]): Column[] {
  const { widths, shown } = useApp((app) => app.settings.tables[kind] ?? untouched);
  return useMemo(
    () =>
      columns
        .filter(({ id, shownByDefault }, at) => at === 0 || (shown[id] ?? shownByDefault))
        .map((column) => ({ ...column, width: widths[column.id] ?? column.width })),
    [columns, widths, shown],
  );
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

export const resetColumns = (kind: Kind): void => updateSettings({ tables: { [kind]: untouched } });
