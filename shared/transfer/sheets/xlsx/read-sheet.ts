import { Failure } from '../../../base/failure';
import { limits } from '../../../base/limits';
import { mostColumns } from '../../../storage/sheet/delimited';
import { mostRows } from '../delimited';
import { tableMessages as messages } from '../messages';
import type { Row } from '../read-table';
import { mostCells } from '../sheet';
import { numberText, type DateStyle } from './dates';
import { unescapeCell, visitXml, type Attributes } from './xml';

export interface Book {
  strings: readonly string[];
  dateStyles: readonly DateStyle[];
  from1904: boolean;
  /** What its sheets have used up so far. One shared string in a million cells is small only in the file. */
  spent: { cells: number; characters: number };
}

function addressOf(reference: string | undefined): { column: number; line: number } | undefined {
  const [, letters, line] = /^([A-Z]{1,3})(\d+)$/.exec(reference ?? '') ?? [];
  if (letters === undefined) return undefined;
  return {
    column: Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
    line: Number(line),
  };
}

/** Counts the rows that hold a value, far faster than parsing them. */
function assertRowLimit(xml: string): void {
  const [value, rowEnd] = [/<\/(?:\w+:)?(?:v|is)>/g, /<\/(?:\w+:)?row>/g];
  for (let count = 1; value.test(xml); count++) {
    if (count > mostRows) throw new Failure('invalid', messages.tooManyRows);
    rowEnd.lastIndex = value.lastIndex;
    if (!rowEnd.test(xml)) return;
    value.lastIndex = rowEnd.lastIndex;
  }
}

function cellText({ t: type = 'n', s: style }: Attributes, value: string, book: Book): string {
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.slice(0, 10);
  if (type !== 'n' || value.trim() === '' || !Number.isFinite(Number(value))) return unescapeCell(value);
  return numberText(Number(value), book.dateStyles[Number(style)], book.from1904);
}

export function readSheetXml(part: string, xml: string, book: Book): Row[] {
  assertRowLimit(xml);
  const rows = new Map<number, { line: number; cells: string[]; errors: number[] }>();
  const spend = (cells: number, characters: number): void => {
    if ((book.spent.cells += cells) > mostCells) throw new Failure('invalid', messages.tooManyCells(mostCells));
    if ((book.spent.characters += characters) <= limits.unpackedBytes) return;
    throw new Failure('invalid', messages.tooLargeUnpacked(limits.unpackedBytes / 2 ** 20));
  };
  const put = (line: number, column: number, text: string): void => {
    if (text === '') return;
    if (column >= mostColumns) throw new Failure('invalid', messages.damaged(part));
    const row = rows.get(line) ?? { line, cells: [], errors: [] };
    rows.set(line, row);
    spend(Math.max(0, column + 1 - row.cells.length), text.length);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
  };
  /** A cell merged downwards, such as a pool beside its cards, speaks for each of its rows. */
  const fillDown = (range: string): void => {
    const [from, to] = range.split(':').map(addressOf);
    const text = from && rows.get(from.line)?.cells[from.column];
    if (!from || !to || !text) return;
    spend(Math.max(0, to.line - from.line), 0);
    for (let line = from.line + 1; line <= to.line; line++) if (rows.has(line)) put(line, from.column, text);
  };

  let [line, column, isPhonetic] = [0, -1, false];
  let cell: { attributes: Attributes; value?: string; formula?: string } = { attributes: {} };
  visitXml(part, xml, {
    open(name, attributes) {
      if (name === 'row') [line, column] = [/^\d{1,7}$/.test(attributes.r ?? '') ? Number(attributes.r) : line + 1, -1];
      else if (name === 'c') [cell, column] = [{ attributes }, addressOf(attributes.r)?.column ?? column + 1];
      else if (name === 'rPh') isPhonetic = true;
      else if (name === 'mergeCell') fillDown(attributes.ref ?? '');
    },
    close(name, text) {
      if (name === 'v' || (name === 't' && !isPhonetic)) cell.value = (cell.value ?? '') + text;
      else if (name === 'f') cell.formula = text;
      else if (name === 'rPh') isPhonetic = false;
      if (name !== 'c') return;
      const { attributes, value, formula } = cell;
      // A program that writes formulas need not work them out.
      const isUnworked = formula !== undefined && !value && attributes.t !== 'str';
      put(line, column, isUnworked ? `=${formula}` : value ? cellText(attributes, value, book) : '');
      if (isUnworked || attributes.t === 'e') rows.get(line)?.errors.push(column);
    },
  });
  return [...rows.values()].filter(({ cells }) => cells.some((text) => text.trim() !== ''));
}
