import { originOf } from '#shared/schema/inheritance';
import { isFixed } from '#shared/schema/table';
import { revertRecord } from '#shared/workspace/commands/revert';
import { inheritAgain } from '#shared/workspace/commands/variants';
import type { MenuAction } from '../../../kit/ActionMenu';
import { inBackground, openDialog } from '../../../kit/app-state';
import { discardDraft } from '../../../session/cells';
import { tryEdit } from '../../../session/edit';
import { useSession } from '../../../session/session-state';
import { baseMessages } from '../bases/messages';
import { descriptionActions } from '../cards/description-actions';
import { pictureActions } from '../cards/pictures/picture-actions';
import { recordMessages, tableMessages as messages } from '../messages';
import { askToDelete, duplicateRows } from '../record-actions';
import { rowActionsOf } from '../slots';
import { BulkEditDialog } from './BulkEditDialog';
import { keysShownIn } from './column';
import { selectedColumns, selectedRows, type GridModel } from './grid-model';
import { clearCells, copyToClipboard, fillDown, selectedCells } from './range-actions';
import type { Marks } from './use-marks';

export const askForBulkEdit = (model: GridModel): void => openDialog(<BulkEditDialog model={model} />);

function cellActions({ rows, columns, active }: GridModel, marks: Marks): MenuAction[] {
  const [entry, column] = [rows[active.row], columns[active.column]];
  if (!entry || !column) return [];
  const [change, draft] = [marks.changeOf(entry), marks.draftOf(entry, column)];
  const head = useSession.getState().head?.files;
  const changed = keysShownIn(column).filter((key) => change?.fields.includes(key));
  const revert = head && change && changed.length > 0 && revertRecord(head, change, changed);
  return [
    ...(draft ? [{ label: messages.discardText, run: () => discardDraft(draft.key) }] : []),
    ...(revert ? [{ label: messages.revertCell, run: () => void tryEdit(revert) }] : []),
  ];
}

function inheritActions(model: GridModel): MenuAction[] {
  const keys = selectedColumns(model).flatMap(keysShownIn);
  const rows = selectedRows(model).filter((entry) => keys.some((key) => originOf(entry, key) === 'own'));
  return rows.length > 0 ? [{ label: baseMessages.inherit, run: () => void tryEdit(inheritAgain(rows, keys)) }] : [];
}

export function gridMenu(model: GridModel, marks: Marks): MenuAction[] {
  const rows = selectedRows(model);
  const disabled = rows.length === 0 || isFixed(model.table);
  const added = rowActionsOf(model.rows[model.active.row]);
  return [
    ...added.map((action) => ({ ...action, endsGroup: action === added.at(-1) })),
    { label: messages.copy, chord: 'Ctrl+C', run: () => inBackground(copyToClipboard(selectedCells(model, false))) },
    {
      label: messages.copyWithHeaders,
      endsGroup: true,
      run: () => inBackground(copyToClipboard(selectedCells(model, true))),
    },
    ...cellActions(model, marks),
    ...inheritActions(model),
    { label: messages.fillDown, chord: 'Ctrl+D', run: () => fillDown(model) },
    { label: messages.clear, chord: 'Delete', run: () => clearCells(model) },
    { label: messages.bulkEdit, disabled: rows.length === 0, endsGroup: true, run: () => askForBulkEdit(model) },
    ...pictureActions(model),
    ...descriptionActions(rows),
    { label: recordMessages.duplicate, chord: 'Ctrl+Shift+D', disabled, run: () => duplicateRows(rows) },
    { label: recordMessages.delete, disabled, run: () => askToDelete(rows) },
  ];
}
