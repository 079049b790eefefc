// The values that a column's cells offer in a spreadsheet program.
import type { Language } from '../../../base/text';
import type { Shape } from '../../../schema/column';
import { choiceText } from '../../../schema/types/choice';
import { entriesOf, findTable, type Workspace } from '../../../workspace/workspace';

export interface DropDown {
  /** As an export writes them. */
  values: readonly string[];
  /** A cell may hold several, so one that is not in the list is no surprise. */
  isOpen?: boolean;
}

export function dropDownOf(workspace: Workspace, shape: Shape, language: Language): DropDown | undefined {
  if (shape.type === 'list') {
    const item = dropDownOf(workspace, shape.of, language);
    return item && { ...item, isOpen: true };
  }
  if (shape.type === 'reference') {
    const ids = findTable(workspace, shape.to) ? entriesOf(workspace, shape.to).map(({ id }) => id) : [];
    return { values: [...(shape.special ?? []).map(({ value }) => value), ...ids] };
  }
  if (!('choices' in shape)) return undefined;
  const values = shape.choices.map(({ value }) => choiceText(shape.choices, value, language));
  return { values, isOpen: shape.type === 'choices' };
}
