// Where the cells on the clipboard go.
import { foldId, foldName } from '#shared/base/ids';
import type { Text } from '#shared/base/text';
import { valueMessages } from '#shared/base/value-messages';
import { isFixed } from '#shared/schema/table';
import type { Cells } from '#shared/storage/sheet/clipboard';
import type { Row } from '#shared/transfer/sheets/grid';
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
  /** The columns that are worked out, and were given other text. */
  computed: Set<Text>;
  /** Names that several records have. Their rows are left out. */
  ambiguous: string[];
}

const loosely = (words: string): string => foldName(words).replace(/[\s_]+/g, '');
const isFilled = (cell: string): boolean => cell.trim() !== '';

/** One for each field, whatever the window's language. */
export const plainColumns = ({ table, reading }: GridModel): readonly GridColumn[] =>
  columnsOf(reading.workspace.schema, table, 'en');

const saysName = (header: string): boolean => /^(?:card|카드)?(?:name|title|이름|명|명칭|제목)$/.test(loosely(header));
const onlyAdds = ({ table, range, rows }: GridModel): boolean => !isFixed(table) && range.top >= rows.length;

type Header = readonly (GridColumn | undefined)[];

const namesRecords = ({ table }: GridModel, header: Header): boolean =>
  header.some((column) => column?.id === 'id' || column?.id === table.title);

/** The table's columns that the first row names, if it is a header. It may name others besides. */
export function pastedHeader(model: GridModel, [first = [], ...body]: Cells): Header | undefined {
  const plain = first.map((cell) =>
    plainColumns(model).find(({ id, label }) => [id, label.en, label.ko].map(loosely).includes(loosely(cell))),
  );
  // 이름 is the name that a Korean window shows, unless the Korean name has a column of its own.
  const korean = plain.some((column) => column?.id === 'nameKo')
    ? []
    : columnsOf(model.reading.workspace.schema, model.table, 'ko');
  const named = first.map((cell, at) => korean.find(({ label }) => loosely(label.ko) === loosely(cell)) ?? plain[at]);
  const [known, filled] = [named.filter(Boolean).length, first.filter(isFilled).length];
  const hasFigures = (cells: readonly string[] = []): boolean => cells.some((cell) => /^\s*-?[\d.]+\s*$/.test(cell));
  if (body.length === 0 || (known < filled && hasFigures(first))) return undefined;
  // A lone word such as Heal may as well be a record's name.
  const isTelling = known > 1 || hasFigures(body[0]) || named.includes(model.columns[model.range.left]);
  return namesRecords(model, named) || first.some(saysName) || (isTelling && known * 2 >= filled && known > 0)
    ? named
    : undefined;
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

/** The records that each row under a header may mean. It has none if it is new, as any in the empty last row is. */
function recordsUnder(model: GridModel, header: Header, body: Cells): (readonly Entry[])[] {
  const { range, rows } = model;
  const goesByName = namesRecords(model, header) && !onlyAdds(model);
  return body.map((cells, index) => {
    const texts = Object.fromEntries(header.flatMap((column, at) => (column ? [[column.id, cells[at] ?? '']] : [])));
    return goesByName ? recordsNamedBy(model, texts) : rows.slice(range.top + index, range.top + index + 1);
  });
}

/** A name that only found its record, or is its name in the other language, does not replace that record's own. */
const isOwnName = ({ table }: GridModel, header: Header, entry: Entry, at: number, cell: string): boolean =>
  header[at]?.id === table.title &&
  (!header.some((column) => column?.id === 'id') || Object.values(nameOf(entry)).includes(cell));

/** The block as rows of a sheet, with what only the table can tell: which record a row is, and what it already shows. */
export function pastedRows(model: GridModel, header: Header, [first = [], ...body]: Cells): Row[] {
  const records = recordsUnder(model, header, body);
  // The reader may know a column of names that the table does not.
  const goesByPlace = onlyAdds(model) || (!namesRecords(model, header) && !first.some(saysName));
  const rows = body.map((cells, index): Row => {
    const [line, [entry, another] = []] = [index + 2, records[index]];
    if (goesByPlace && !entry) return { line, cells, id: null };
    if (entry && another) {
      const ids = records[index]?.slice(0, 10).map(({ id }) => id) ?? [];
      return { line, cells, passedOver: valueMessages.ambiguousName(nameOf(entry)[model.reading.language], ids) };
    }
    if (!entry || !(goesByPlace || namesRecords(model, header))) return { line, cells };
    const isShown = (cell: string, at: number): boolean =>
      header[at]?.text(entry, model.reading) === cell || isOwnName(model, header, entry, at, cell);
    return { line, cells, id: entry.id, untouched: cells.flatMap((cell, at) => (isShown(cell, at) ? at : [])) };
  });
  // A computed column that was copied along says nothing.
  const isEcho = (at: number): boolean =>
    header[at] !== undefined &&
    !header[at].field &&
    rows.some(({ id }) => id) &&
    rows.every(({ id, untouched }) => !id || untouched?.includes(at));
  const echoes = first.map((_, at) => isEcho(at));
  return [{ line: 1, cells: first }, ...rows]
    .map((row) => ({ ...row, cells: row.cells.map((cell, at) => (echoes[at] ? '' : cell)) }))
    .filter(({ cells }) => cells.some(isFilled));
}

/**
 * Cells go in as if they were typed, from the selection on, and rows past the end become new records. `named` has the
 * columns of cells that are not in the table's order, and with `isHeader` their rows go by id or name.
 */
export function planPaste(model: GridModel, cells: Cells, named?: Header, isHeader = false): PastePlan {
  const { range } = model;
  const body = named ? cells : tiled(cells, model);
  const columns = named ?? model.columns.slice(range.left, range.left + (body[0]?.length ?? 1));
  const records = recordsUnder(model, isHeader ? columns : [], body);
  const plan: PastePlan = {
    rows: [],
    dropped: 0,
    computed: new Set(),
    ambiguous: [],
    span: named ? undefined : [columns[0]?.id ?? '', columns.at(-1)?.id ?? ''],
  };

  body.forEach((row, index) => {
    const [entry, another] = records[index] ?? [];
    const placed = row.flatMap((cell, at) => {
      const column = columns[at];
      if (!column && isFilled(cell)) plan.dropped++;
      if (!column || (isHeader && entry && isOwnName(model, columns, entry, at, cell))) return [];
      const isFixedText = !column.field || (column.field.readOnly && column.id !== 'id');
      if (isFixedText && isFilled(cell) && cell !== (entry && column.text(entry, model.reading)))
        plan.computed.add(column.label);
      return column.field ? [[column, cell] as const] : [];
    });
    const filled = placed.filter(([, cell]) => isFilled(cell)).length;
    if (entry && another) plan.ambiguous.push(nameOf(entry)[model.reading.language]);
    else if (entry && placed.length > 0) plan.rows.push({ key: entry.key, texts: textsOf(entry, placed) });
    else if (isFixed(model.table)) plan.dropped += filled;
    else if (!entry && filled > 0) plan.rows.push({ texts: textsOf(undefined, placed) });
  });
  return plan;
}
