// How wide the fields of a form are, in twelfths, where no built-in layout says.
import type { Column, Shape } from '#shared/schema/column';
import { widthOf } from '../text-width';

export interface PlacedField {
  field: Column;
  columns: number;
}

const spans: Partial<Record<Shape['type'], number>> = {
  whole: 4,
  decimal: 4,
  range: 4,
  boolean: 4,
  choice: 4,
  dice: 6,
  color: 6,
  reference: 6,
  file: 6,
  formula: 6,
  text: 6,
};

function spanOf(column: Column): number {
  const label = Math.max(widthOf(column.name.en), widthOf(column.name.ko));
  const help = Math.max(widthOf(column.help?.en ?? ''), widthOf(column.help?.ko ?? ''));
  return Math.max(spans[column.type] ?? 12, label > 26 || help > 60 ? 12 : label > 15 || help > 0 ? 6 : 4);
}

/** In their order, with the room that is left on a line shared out. `title` has a line to itself. */
export function laidOut(columns: readonly Column[], title?: string): PlacedField[] {
  const lines: PlacedField[][] = [];
  const usedIn = (line: readonly PlacedField[]): number => line.reduce((sum, placed) => sum + placed.columns, 0);
  for (const field of columns) {
    const placed = { field, columns: field.key === title ? 12 : spanOf(field) };
    const line = lines.at(-1);
    if (line && usedIn(line) + placed.columns <= 12) line.push(placed);
    else lines.push([placed]);
  }
  return lines.flatMap((line) => {
    // A lone number is not stretched across the form.
    const [first, second] = line;
    const isSmall = first?.columns === 4 && !second;
    return line.map((placed) => ({ ...placed, columns: isSmall ? 6 : 12 / line.length }));
  });
}
