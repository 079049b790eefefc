// The keys of a table whose cell is selected but not being edited.
import { askToAdd, askToDelete, duplicateRows } from '../record-actions';
import { select, selectedRows, selectRows, selectsWholeRows, type GridPosition, type GridModel } from './grid-model';
import { clearCells, fillDown } from './range-actions';

export const isMenuKey = (chord: string): boolean => chord === 'Shift+F10' || chord === 'ContextMenu';

function destination(
  model: GridModel,
  chord: string,
  { row, column }: GridPosition,
  pageRows: number,
): GridPosition | undefined {
  const [lastRow, lastColumn] = [model.rows.length - 1, model.columns.length - 1];
  const moves: Partial<Record<string, GridPosition>> = {
    ArrowUp: { row: row - 1, column },
    ArrowDown: { row: row + 1, column },
    ArrowLeft: { row, column: column - 1 },
    ArrowRight: { row, column: column + 1 },
    PageUp: { row: row - pageRows, column },
    PageDown: { row: Math.min(row + pageRows, lastRow), column },
    Home: { row, column: 0 },
    End: { row, column: lastColumn },
    'Ctrl+ArrowUp': { row: 0, column },
    'Ctrl+ArrowDown': { row: lastRow, column },
    'Ctrl+ArrowLeft': { row, column: 0 },
    'Ctrl+ArrowRight': { row, column: lastColumn },
    'Ctrl+Home': { row: 0, column: 0 },
    'Ctrl+End': { row: lastRow, column: lastColumn },
  };
  return moves[chord];
}

/** Delete clears cells, and deletes records when their whole rows are selected. */
function deleteSelection(model: GridModel): void {
  if (selectsWholeRows(model)) askToDelete(selectedRows(model));
  else clearCells(model);
}

/** Returns whether the key was the table's. Tab past the first or last column is not, so the focus can leave. */
export function handleGridKey(model: GridModel, chord: string, pageRows: number): boolean {
  const { active, corner, columns, rows } = model;
  const isExtending = chord.includes('Shift+');
  const moved = destination(model, chord.replace('Shift+', ''), isExtending ? corner : active, pageRows);
  if (moved) {
    select(model, isExtending ? active : moved, isExtending ? moved : undefined);
    return true;
  }
  const sideways = (step: number) =>
    columns[active.column + step] ? () => select(model, { ...active, column: active.column + step }) : undefined;
  const actions: Partial<Record<string, () => void>> = {
    Tab: sideways(1),
    'Shift+Tab': sideways(-1),
    'Ctrl+A': () => selectRows(model, 0, rows.length - 1),
    'Shift+Space': () => selectRows(model, active.row, corner.row),
    'Ctrl+Space': () =>
      select(model, { row: 0, column: active.column }, { row: rows.length - 1, column: corner.column }),
    'Ctrl+D': () => fillDown(model),
    'Ctrl+Shift+D': () => duplicateRows(selectedRows(model)),
    Insert: () => askToAdd(model.kind),
    Delete: () => deleteSelection(model),
    Backspace: () => clearCells(model),
  };
  actions[chord]?.();
  return actions[chord] !== undefined;
}
