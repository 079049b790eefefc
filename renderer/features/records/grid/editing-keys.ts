// The keys of a cell that is being edited.
import { holdsRules, isDeck } from '#shared/schema/column';
import { updateView } from '../../../session/navigation';
import { select, type GridModel } from './grid-model';
import type { CellEditing, Editing } from './use-cell-editing';

/** Rows down, and columns right. */
type Move = [number, number];

const moves: Partial<Record<string, Move>> = {
  Enter: [1, 0],
  'Shift+Enter': [-1, 0],
  ArrowDown: [1, 0],
  ArrowUp: [-1, 0],
  Tab: [0, 1],
  'Shift+Tab': [0, -1],
};

/** As in Excel, these leave a cell that was typed over. In long text they move the caret, however it was begun. */
const sideways: Partial<Record<string, Move>> = { ArrowLeft: [0, -1], ArrowRight: [0, 1] };
export const isLongText = ({ field }: Editing): boolean =>
  holdsRules(field) || isDeck(field) || field.type === 'longText';

/** Returns whether the key was handled. Enter goes to `homeColumn`, where a run of Tabs along the row began. */
export function handleEditingKey(
  model: GridModel,
  control: CellEditing,
  editing: Editing,
  chord: string,
  homeColumn: number,
): boolean {
  const { completions, highlighted, field } = editing;
  const isChoosing = completions.length > 0;
  if (isChoosing && (chord === 'ArrowDown' || chord === 'ArrowUp')) {
    const above = (highlighted > 0 ? highlighted : completions.length) - 1;
    control.highlight(chord === 'ArrowDown' ? (highlighted + 1) % completions.length : above);
    return true;
  }
  if (chord === 'Escape') {
    if (isChoosing && holdsRules(field)) control.closeCompletions();
    else control.cancel();
    return true;
  }
  if (chord === 'Alt+Enter' && field.type === 'longText') {
    control.insert('\n');
    return true;
  }
  const move = moves[chord] ?? (editing.typedOver && !isLongText(editing) ? sideways[chord] : undefined);
  if (!move && chord !== 'Ctrl+Enter') return false;

  // Tab completes a word that was begun. A number is only turned into dice when one is picked.
  const begun = completions[0] && /\p{L}/u.test(editing.text.slice(completions[0].start, completions[0].end));
  const chosen = highlighted >= 0 ? highlighted : chord === 'Tab' && begun ? 0 : -1;
  if (chosen >= 0 && !control.accept(chosen)) return true;

  const added = control.commit(chord === 'Ctrl+Enter');
  const [down, right] = move ?? [0, 0];
  const column = chord === 'Enter' ? homeColumn : model.active.column + right;
  // The model does not have the added row yet. Going down from it is staying in the empty one.
  if (added !== undefined && down === 0)
    updateView(model.kind, { active: { key: added, column: model.columns[column]?.id ?? model.table.title } });
  else if (move) select(model, { row: model.active.row + down, column });
  return true;
}
