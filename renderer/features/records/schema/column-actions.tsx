import type { Column } from '#shared/schema/column';
import type { Table } from '#shared/schema/table';
import { orderColumns, removeColumn, restoreColumn } from '#shared/workspace/commands/change-columns';
import { listingOf, originalColumn } from '#shared/workspace/commands/store-columns';
import { isFromGame } from '#shared/workspace/game-records';
import type { MenuAction } from '../../../kit/ActionMenu';
import { openDialog } from '../../../kit/app-state';
import { currentLanguage } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import type { GridColumn } from '../grid/column';
import type { GridModel } from '../grid/grid-model';
import { setColumnShown } from '../grid/layout';
import { ColumnDialog } from './ColumnDialog';
import { ConfirmPlan } from './ConfirmPlan';
import { columnWords as words } from './messages';

export const takesColumns = ({ storage }: Table): boolean => storage.in !== 'numbers';

const askToRestore = (table: Table, { key, name }: Column): void =>
  openDialog(
    <ConfirmPlan
      title={words.restoreTitle(name)}
      action={words.restoreNow}
      schemaEdit={restoreColumn(table.id, key, currentLanguage())}
    />,
  );

/** `start` is for a key that files already hold. */
export const askToAddColumn = (table: Table, start?: Column): void =>
  openDialog(
    <ColumnDialog
      table={table}
      start={start}
      onRestore={start ? undefined : (column) => askToRestore(table, column)}
    />,
  );

const askToRemove = (table: Table, { key, name }: Column): void =>
  openDialog(
    <ConfirmPlan
      title={words.removeTitle(name)}
      action={words.removeNow}
      schemaEdit={removeColumn(table.id, key, currentLanguage())}
      done={words.removed(name)}
    />,
  );

/** In Korean, the English name stands in the Korean one's place. */
const keyOf = ({ id, field }: GridColumn): string | undefined =>
  field && id === 'nameEn' && field.key === 'name' ? 'nameKo' : field?.key;

/** The first column names the row, and a computed one is not the table's to order. */
export const isMovable = ({ columns }: GridModel, at: number): boolean => at > 0 && columns[at]?.field !== undefined;

/** Puts a shown column before the one that is now at `gap`. Those that are not shown keep their neighbours. */
export function moveColumn({ kind, columns, allColumns }: GridModel, at: number, gap: number): void {
  const [moved, previous] = [columns[at], columns[gap - 1]];
  if (!moved || !previous || gap === at || gap === at + 1) return;
  const others = allColumns.filter(({ id }) => id !== moved.id);
  const order = others.toSpliced(others.findIndex(({ id }) => id === previous.id) + 1, 0, moved);
  tryEdit(
    orderColumns(
      kind,
      order.flatMap((column) => keyOf(column) ?? []),
    ),
  );
}

/** `at` is its place among the shown columns. */
export function columnActions(model: GridModel, at: number): MenuAction[] {
  const { table, columns, reading } = model;
  const column = columns[at];
  if (!column) return [];
  const { field } = column;
  const hide = { label: words.hide, disabled: at === 0, run: () => setColumnShown(table.id, column.id, false) };
  if (!field) return [hide];
  const movable = columns.flatMap((_, place) => (isMovable(model, place) ? place : []));
  const [left, right] = [movable.findLast((place) => place < at), movable.find((place) => place > at)];
  const standard = originalColumn(table, field.key);
  const isChanged = standard && Object.keys(listingOf(reading.workspace, table.id, field.key) ?? {}).length > 1;
  return [
    {
      label: words.edit,
      disabled: isFromGame(table, field.key),
      endsGroup: true,
      run: () => openDialog(<ColumnDialog table={table} old={field} />),
    },
    { label: words.moveLeft, disabled: left === undefined, run: () => moveColumn(model, at, left ?? at) },
    {
      label: words.moveRight,
      disabled: at === 0 || right === undefined,
      run: () => moveColumn(model, at, (right ?? at) + 1),
    },
    { ...hide, endsGroup: true },
    ...(isChanged ? [{ label: words.reset, run: () => askToRestore(table, standard) }] : []),
    { label: words.remove, disabled: field.fixed, run: () => askToRemove(table, field) },
  ];
}
