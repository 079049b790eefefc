import type { Table } from '#shared/schema/table';
import { removeTable } from '#shared/workspace/commands/change-tables';
import type { MenuAction } from '../../../kit/ActionMenu';
import { openDialog } from '../../../kit/app-state';
import { currentLanguage } from '../../../kit/use-language';
import { AddTablesDialog } from '../game/AddTablesDialog';
import { gameWords } from '../game/messages';
import { recordSlots } from '../slots';
import { ConfirmPlan } from './ConfirmPlan';
import { planWords, tableWords as words } from './messages';
import { TableDialog } from './TableDialog';

export const newTableAction: MenuAction = { label: words.newTable, run: () => openDialog(<TableDialog />) };

const askToRemove = (table: Table): void =>
  openDialog(
    <ConfirmPlan
      title={words.removeTitle(table)}
      action={words.removeNow}
      schemaEdit={removeTable(table.id, currentLanguage())}
      lost={planWords.recordsLost}
      done={words.removed(table)}
    />,
  );

export const tableActions = (table: Table): MenuAction[] => [
  { label: words.edit, run: () => openDialog(<TableDialog table={table} />) },
  ...(table.from ? [{ label: gameWords.addTables, run: () => openDialog(<AddTablesDialog />) }] : []),
  ...recordSlots.list((slots) => slots.tableActions?.(table)),
  ...(table.role ? [] : [{ label: words.remove, run: () => askToRemove(table) }]),
];
