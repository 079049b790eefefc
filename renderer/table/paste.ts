// Where the cells on the clipboard go.
import type { CellRow } from '#shared/commands/enter-cells';
import type { Cells } from '#shared/formats/clipboard';
import { isFixedKind } from '#shared/model/kinds';
import { findEntry } from '#shared/workspace/workspace';
import type { Column } from './column';
import type { GridModel } from './grid-model';

export interface PastePlan {
  rows: CellRow[];
  /** The first and last column written, unless the clipboard's own headers chose them. */
  span?: [string, string];
  /** Cells with text that fall outside the table. */
  dropped: number;
}

const loosely = (words: string): string => words.toLowerCase().replace(/[\s_]+/g, '');
const isFilled = (cell: string): boolean => cell.trim() !== '';

/** The columns that the first row names, if it is a header: most of it, and two at least, must be ours. */
function headerOf({ allColumns }: GridModel, [first = [], ...body]: Cells): (Column | undefined)[] | undefined {
  const named = first.map((cell) =>
    allColumns.find(({ id, label }) => [id, label.en, label.ko].map(loosely).includes(loosely(cell))),
  );
  const known = named.filter((column) => column !== undefined);
  const namesRecords = known.some(({ id }) => id === 'id' || id === 'name');
  const isHeader =
    known.length >= 2 &&
    (known.length === first.filter(isFilled).length || (namesRecords && known.length * 2 > first.length));
  return body.length > 0 && isHeader ? named : undefined;
}

/** A block smaller than the selection repeats to fill it, if it fits a whole number of times. */
function tiled(cells: Cells, { range, rows }: GridModel): Cells {
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), 0);
  const [high, wide] = [Math.min(range.bottom + 1, rows.length) - range.top, range.right + 1 - range.left];
  const repeat = <Item>(length: number, size: number, item: (index: number) => Item): Item[] =>
    Array.from({ length: length > 0 && length % size === 0 ? length : size }, (_, index) => item(index % size));
  return repeat(high, cells.length, (row) => repeat(wide, width, (column) => cells[row]?.[column] ?? ''));
}

/** Rows past the end become new records. With a header, columns go by name, and rows by id if there is one. */
export function planPaste(model: GridModel, clipboard: Cells): PastePlan {
  const { kind, range, reading } = model;
  const header = headerOf(model, clipboard);
  const body = header ? clipboard.slice(1) : tiled(clipboard, model);
  const columns = header ?? model.columns.slice(range.left, range.left + (body[0]?.length ?? 1));
  const goesById = header?.some((column) => column?.id === 'id');
  let dropped = 0;

  const rows = body.flatMap((cells, index): CellRow[] => {
    const texts: CellRow['texts'] = {};
    cells.forEach((cell, at) => {
      const column = columns[at];
      if (column?.field) texts[column.field.key] = cell;
      else if (!column && isFilled(cell)) dropped++;
    });
    const entry = goesById ? findEntry(reading.workspace, kind, texts.id?.trim() ?? '') : model.rows[range.top + index];
    if (entry) return [{ key: entry.key, texts }];
    const filled = Object.values(texts).filter(isFilled).length;
    if (isFixedKind(kind)) dropped += filled;
    return filled > 0 && !isFixedKind(kind) ? [{ texts }] : [];
  });
  return { rows, dropped, span: header ? undefined : [columns[0]?.id ?? '', columns.at(-1)?.id ?? ''] };
}
