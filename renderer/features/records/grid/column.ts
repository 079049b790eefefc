import type { ReactNode } from 'react';
import type { Language, Text } from '#shared/base/text';
import type { Column } from '#shared/schema/column';
import type { CellRow } from '#shared/workspace/commands/enter-cells';
import type { Entry } from '#shared/workspace/entry';
import type { Workspace } from '#shared/workspace/workspace';

export interface CellContext {
  workspace: Workspace;
  language: Language;
}

type Texts = CellRow['texts'];

export interface GridColumn {
  id: string;
  label: Text;
  help?: Text;
  width: number;
  numeric?: boolean;
  /** Only the PD's approval changes it. */
  padlock?: Text;
  shownByDefault: boolean;
  /** Absent for a computed column. */
  field?: Column;
  /** The fields that it shows, where that is more than `field`. */
  shows?: readonly string[];
  /** Which of them text goes to, given what the row's other cells hold. */
  store?: (typed: string, entry: Entry | undefined, others: Texts) => Texts;
  /** What is copied, and what editing starts from. */
  text(entry: Entry, reading: CellContext): string;
  /** How it looks, where that is more than its text. */
  render?(entry: Entry, reading: CellContext): ReactNode;
  /** Where its text would sort wrongly. Undefined sorts last. */
  sortValue?(entry: Entry, reading: CellContext): number | undefined;
}

export const isEditable = (column: GridColumn | undefined): column is GridColumn & { field: Column } =>
  column?.field !== undefined && !column.field.readOnly;

export const keysShownIn = ({ shows, field }: GridColumn): readonly string[] => shows ?? (field ? [field.key] : []);

/** The fields' texts, from what is entered in some cells of a record's row or of a new one. */
export function textsOf(entry: Entry | undefined, cells: readonly (readonly [GridColumn, string])[]): Texts {
  const texts: Texts = {};
  for (const [{ field, store }, typed] of cells) if (field && !store) texts[field.key] = typed;
  for (const [{ store }, typed] of cells) Object.assign(texts, store?.(typed, entry, texts));
  return texts;
}
