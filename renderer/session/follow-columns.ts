// What she has set up for a table's columns follows them through a rename, and goes when they do.
import { sameJson } from '#shared/base/json/value';
import type { Column } from '#shared/schema/column';
import { findColumn, type Table } from '#shared/schema/table';
import { isSameType } from '#shared/workspace/commands/store-columns';
import { successorColumn } from '#shared/workspace/successor';
import { updateSettings, useApp } from '../kit/app-state';
import type { CellAddress, TableView } from './navigation';

/** A computed column is not the schema's to rename. */
const keyAfter = (old: Table, table: Table, key: string): string | undefined =>
  findColumn(old, key) ? successorColumn(old, table, key)?.key : key;

/** A filter for a value that no record can have any more would hide them all. */
function valuesAfter(from: Column, to: Column, values: readonly string[]): readonly string[] {
  if (!('choices' in from && 'choices' in to)) return isSameType(from, to) ? values : [];
  return values.flatMap((value) => {
    const old = from.choices.find((choice) => choice.value === value);
    if (!old || to.choices.some((choice) => choice.value === value)) return value;
    return to.choices.find((choice) => choice.was?.includes(value) || old.was?.includes(choice.value))?.value ?? [];
  });
}

export function viewAfter(view: TableView, old: Table, table: Table): TableView {
  const cellAfter = (cell: CellAddress | undefined) =>
    cell && { ...cell, column: keyAfter(old, table, cell.column) ?? table.title };
  const filters = Object.entries(view.filters).flatMap(([key, values]) => {
    const [from, to] = [findColumn(old, key), successorColumn(old, table, key)];
    return from && to ? [[to.key, valuesAfter(from, to, values)] as const] : [];
  });
  const sorted = view.sort && keyAfter(old, table, view.sort.column);
  return {
    ...view,
    active: cellAfter(view.active),
    corner: undefined,
    filters: Object.fromEntries(filters),
    sort: view.sort && sorted !== undefined ? { ...view.sort, column: sorted } : undefined,
  };
}

/** The old keys keep their widths too, since the settings serve every workspace. */
export function followLayout(old: Table, table: Table): void {
  const layouts = useApp.getState().settings.tables;
  const layout = Object.hasOwn(layouts, old.id) ? layouts[old.id] : undefined;
  if (!layout) return;
  const moved = <Value>(values: Record<string, Value>): Record<string, Value> => {
    const renamed = Object.entries(values).flatMap(([key, value]) => {
      const next = keyAfter(old, table, key) ?? key;
      return next === key ? [] : [[next, value] as const];
    });
    return { ...values, ...Object.fromEntries(renamed) };
  };
  const next = { ...layout, widths: moved(layout.widths), shown: moved(layout.shown) };
  if (!sameJson(next, layouts[table.id])) updateSettings({ tables: { [table.id]: next } });
}
