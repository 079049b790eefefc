import { Failure } from '../../../base/failure';
import { limits } from '../../../base/limits';
import { text as textIn } from '../../../base/text';
import { mostColumns } from '../../../storage/sheet/delimited';
import { mostRows } from '../delimited';
import { mostCells, type MergedCell, type Row, type Sheet } from '../grid';
import { sheetMessages as messages } from '../messages';
import { RunReader, standingText, type TextRun } from './runs';
import { numberText, type CellStyle } from './styles';
import { unescapeCell, visitXml, type Attributes } from './xml';

const struckRow = textIn('It is struck out.', '취소선이 그어져 있습니다.');

export interface Book {
  strings: readonly TextRun[][];
  styles: readonly CellStyle[];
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

function runsOf({ t: type = 'n', s: style }: Attributes, value: string, book: Book): readonly TextRun[] {
  if (type === 's') return book.strings[Number(value)] ?? [];
  if (type === 'b') return [{ text: /^(?:1|true)$/.test(value) ? 'TRUE' : 'FALSE' }];
  if (type === 'd') return [{ text: value.slice(0, 10) }];
  if (type !== 'n' || value.trim() === '' || !Number.isFinite(Number(value))) return [{ text: unescapeCell(value) }];
  return [{ text: numberText(Number(value), book.styles[Number(style)]?.date, book.from1904) }];
}

interface DraftRow {
  line: number;
  cells: string[];
  errors: number[];
  struck?: { column: number; text: string }[];
}

const isFilled = (cell: string): boolean => cell.trim() !== '';

/** A row of which nothing stands keeps its text, so that it can be shown. */
function settled({ struck, ...row }: DraftRow): Row {
  if (!struck) return row;
  if (row.cells.some(isFilled)) return { ...row, struck };
  for (const { column, text } of struck) row.cells[column] = text;
  return { ...row, passedOver: struckRow };
}

export function readSheetXml(part: string, xml: string, book: Book): Pick<Sheet, 'rows' | 'merges'> {
  assertRowLimit(xml);
  const [drafts, merges] = [new Map<number, DraftRow>(), [] as MergedCell[]];
  const spend = (cells: number, characters: number): void => {
    if ((book.spent.cells += cells) > mostCells) throw new Failure('invalid', messages.tooManyCells(mostCells));
    if ((book.spent.characters += characters) <= limits.unpackedBytes) return;
    throw new Failure('invalid', messages.tooLargeUnpacked(limits.unpackedBytes / 2 ** 20));
  };
  const put = (line: number, column: number, text: string, struck = ''): void => {
    if (text === '' && struck === '') return;
    if (column >= mostColumns) throw new Failure('invalid', messages.damaged(part));
    const row = drafts.get(line) ?? { line, cells: [], errors: [] };
    drafts.set(line, row);
    spend(Math.max(0, column + 1 - row.cells.length), text.length + struck.length);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
    if (isFilled(struck)) (row.struck ??= []).push({ column, text: struck.trim() });
  };

  let [line, column] = [0, -1];
  let cell: { attributes: Attributes; value?: string; formula?: string } = { attributes: {} };
  const inline = new RunReader();
  visitXml(part, xml, {
    open(name, attributes) {
      if (name === 'row') [line, column] = [/^\d{1,7}$/.test(attributes.r ?? '') ? Number(attributes.r) : line + 1, -1];
      else if (name === 'c') [cell, column] = [{ attributes }, addressOf(attributes.r)?.column ?? column + 1];
      else if (name === 'mergeCell') {
        const [from, to] = (attributes.ref ?? '').split(':').map(addressOf);
        if (from && to) merges.push({ ...from, lines: to.line - from.line + 1, columns: to.column - from.column + 1 });
      } else inline.open(name, attributes);
    },
    close(name, text) {
      if (name === 'v') cell.value = text;
      else if (name === 'f') cell.formula = text;
      else inline.close(name, text);
      if (name !== 'c') return;
      const { attributes, value, formula } = cell;
      const written = inline.take();
      // A program that writes formulas need not work them out.
      const isUnworked = formula !== undefined && !value && written.length === 0 && attributes.t !== 'str';
      const runs = isUnworked ? [{ text: `=${formula}` }] : value ? runsOf(attributes, value, book) : written;
      spend(Math.max(0, runs.length - 1), 0);
      const isCellStruck = book.styles[Number(attributes.s ?? 0)]?.isStruck ?? false;
      const struck = runs.flatMap((run) => ((run.isStruck ?? isCellStruck) ? run.text : []));
      put(line, column, standingText(runs, isCellStruck), struck.join(' '));
      if (!isCellStruck && (isUnworked || attributes.t === 'e')) drafts.get(line)?.errors.push(column);
    },
  });

  // A cell merged downwards, such as a pool beside its cards, speaks for each of its rows, and for no struck one.
  for (const { line: first, column: at, lines } of merges) {
    const text = drafts.get(first)?.cells[at];
    if (!text) continue;
    spend(Math.max(0, lines - 1), 0);
    for (let below = first + 1; below < first + lines; below++)
      if (drafts.get(below)?.cells.some(isFilled)) put(below, at, text);
  }
  return { rows: [...drafts.values()].map(settled).filter(({ cells }) => cells.some(isFilled)), merges };
}
