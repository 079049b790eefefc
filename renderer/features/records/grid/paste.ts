// Where the cells on the clipboard go.
import { foldId } from '#shared/base/ids';
import { isFixed } from '#shared/schema/table';
import type { Cells } from '#shared/storage/sheet/clipboard';
import type { CellRow } from '#shared/workspace/commands/enter-cells';
import { folderColumnOf } from '#shared/storage/records';
import { fieldValue, nameOf, type Entry } from '#shared/workspace/entry';
import { lookUp, lookUpName } from '#shared/workspace/lookup';
import { viewOf } from '../../../session/navigation';
import { columnsOf } from '../columns';
import { textsOf, type GridColumn } from './column';
import type { GridModel } from './grid-model';

export interface PastePlan {
  rows: CellRow[];
  /** The first and last column written, unless the clipboard's own headers chose them. */
  span?: [string, string];
  /** Cells with text that fall outside the table. */
  dropped: number;
  /** Names that several records have. Their rows are left out. */
  ambiguous: string[];
}

const loosely = (words: string): string => words.toLowerCase().replace(/[\s_]+/g, '');
const isFilled = (cell: string): boolean => cell.trim() !== '';

/** One for each field, whatever the window's language. */
export const plainColumns = ({ table, reading }: GridModel): readonly GridColumn[] =>
  columnsOf(reading.workspace.schema, table, 'en');

/** The columns that the first row names, if it is a header: most of it, and two at least, must be ours. */
function headerOf(model: GridModel, [first = [], ...body]: Cells): (GridColumn | undefined)[] | undefined {
  const plain = first.map((cell) =>
    plainColumns(model).find(({ id, label }) => [id, label.en, label.ko].map(loosely).includes(loosely(cell))),
  );
  // 이름 is the name that a Korean window shows, unless the Korean name has a column of its own.
  const korean = plain.some((column) => column?.id === 'nameKo')
    ? []
    : columnsOf(model.reading.workspace.schema, model.table, 'ko');
  const named = first.map((cell, at) => korean.find(({ label }) => loosely(label.ko) === loosely(cell)) ?? plain[at]);
  const known = named.filter((column) => column !== undefined);
  const namesRecords = known.some(({ id }) => id === 'id' || id === model.table.title);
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

/** The records that a row under a header may mean: by id if there is that column, else by title in its folder or those shown. */
function recordsNamedBy({ kind, table, reading, rows }: GridModel, texts: CellRow['texts']): readonly Entry[] {
  const { workspace } = reading;
  const id = texts.id?.trim();
  if (id !== undefined) return lookUp(workspace, kind, id).filter((entry) => foldId(entry.id) === foldId(id));
  let named = lookUpName(workspace, kind, texts[table.title]?.trim() ?? '');
  const column = folderColumnOf(table);
  if (column?.type === 'reference') {
    const [typed, filter = []] = [texts[column.key]?.trim(), viewOf(kind).filters[column.key]];
    const folders: readonly unknown[] = typed ? lookUp(workspace, column.to, typed).map((entry) => entry.id) : filter;
    if (typed || filter.length > 0) named = named.filter((entry) => folders.includes(fieldValue(entry, column.key)));
  }
  const shown = named.length > 1 ? named.filter((entry) => rows.includes(entry)) : [];
  return shown.length === 1 ? shown : named;
}

/**
 * Rows past the end become new records. Under a header, columns go by their names, and rows by id or name, except
 * in the empty last row, which only adds.
 * `columnIds` names the columns of cells that have no header, where they are not the table's.
 */
export function planPaste(model: GridModel, clipboard: Cells, columnIds?: readonly string[]): PastePlan {
  const { range } = model;
  const { title } = model.table;
  const allColumns = plainColumns(model);
  const onlyAdds = !isFixed(model.table) && range.top >= model.rows.length;
  const header = columnIds ? undefined : headerOf(model, clipboard);
  const body = header ? clipboard.slice(1) : columnIds ? clipboard : tiled(clipboard, model);
  const given = header ?? columnIds?.map((id) => allColumns.find((column) => column.id === id));
  const columns = given ?? model.columns.slice(range.left, range.left + (body[0]?.length ?? 1));
  const namesRecords = !onlyAdds && header?.some((column) => column?.id === 'id' || column?.id === title);
  const plan: PastePlan = {
    rows: [],
    dropped: 0,
    ambiguous: [],
    span: given ? undefined : [columns[0]?.id ?? '', columns.at(-1)?.id ?? ''],
  };

  body.forEach((cells, index) => {
    const placed = cells.flatMap((cell, at) => (columns[at]?.field ? [[columns[at], cell] as const] : []));
    plan.dropped += cells.filter((cell, at) => !columns[at] && isFilled(cell)).length;
    const texts = textsOf(undefined, placed);
    const [entry, another] = namesRecords ? recordsNamedBy(model, texts) : [model.rows[range.top + index]];
    const filled = placed.filter(([, cell]) => isFilled(cell)).length;
    // A name that only found its record, or is its name in the other language, does not replace that record's own.
    const isOwnName = ([{ id }, cell]: readonly [GridColumn, string]): boolean =>
      id === title && (texts.id === undefined || (entry !== undefined && Object.values(nameOf(entry)).includes(cell)));
    const own = namesRecords ? placed.filter((cell) => !isOwnName(cell)) : placed;
    if (another) plan.ambiguous.push(texts.id ?? texts[title] ?? '');
    else if (entry) plan.rows.push({ key: entry.key, texts: textsOf(entry, own) });
    else if (isFixed(model.table)) plan.dropped += filled;
    else if (filled > 0) plan.rows.push({ texts });
  });
  return plan;
}
