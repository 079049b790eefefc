// CSV and TSV. Libraries either give up at a stray quote or read on past it in silence; here it costs one row.
import { Failure } from '../../base/failure';
import { limits } from '../../base/limits';
import type { Text } from '../../base/text';
import type { Remark } from '../import/reading';
import { remarkText } from '../import/words';
import { tableMessages as messages } from './messages';
import type { Row } from './read-table';
import { headerScore, mostCells, mostColumns, type Sheet } from './sheet';
import { guarded, unguarded } from './text-guard';
import type { Cell } from './write-table';

const separators = [',', '\t', ';'];
/** Titles and headers come on top of the records. */
export const mostRows = limits.records + 1;

function closingQuote(source: string, opening: number): number {
  let at = source.indexOf('"', opening + 1);
  while (at >= 0 && source[at + 1] === '"') at = source.indexOf('"', at + 2);
  return at;
}

/** Yields each row, or the line of one whose quote never closes. */
function* rowsOf(source: string, separator: string, firstLine: number): Generator<Row | number> {
  const bare = new RegExp(`[^${separator}\n]*`, 'y');
  const restOfCell = (from: number): string => {
    bare.lastIndex = from;
    return bare.exec(source)?.[0] ?? '';
  };
  for (let at = 0, line = firstLine; at < source.length; at++, line++) {
    if (source[at] === '\n') continue;
    const row = { line, cells: [] as string[] };
    let isBroken = false;
    for (; ; at++) {
      let cell = restOfCell(at);
      let end = at + cell.length;
      // Only quotes keep the spaces around a cell.
      cell = cell.trim();
      if (cell.startsWith('"')) {
        const opening = source.indexOf('"', at);
        const closing = closingQuote(source, opening);
        const after = closing < 0 ? undefined : restOfCell(closing + 1);
        if (after?.trim() === '') {
          cell = source.slice(opening + 1, closing).replaceAll('""', '"');
          end = closing + 1 + after.length;
          line += cell.split('\n').length - 1;
        }
        // Otherwise it is text that merely starts with a quotation, such as `"Ace" of spades`.
        else isBroken ||= closing < 0 || closing >= end;
      }
      if (row.cells.length <= mostColumns) row.cells.push(unguarded(cell));
      at = end;
      if (source[at] !== separator) break;
    }
    if (isBroken) yield row.line;
    else if (row.cells.some((cell) => cell.trim() !== '')) yield row;
  }
}

function topRows(source: string, separator: string): Row[] {
  const rows: Row[] = [];
  for (const row of rowsOf(source.slice(0, 100_000), separator, 1)) {
    if (typeof row !== 'number' && rows.push(row) === 50) break;
  }
  return rows;
}

/** The separator that gives the best header row, or else the most rows of one width. */
function guessSeparator(source: string, mapping: ReadonlyMap<string, string>): { separator: string; headers: number } {
  const guesses = separators.map((separator) => {
    const rows = topRows(source, separator);
    const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
    const evenness = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    return { separator, evenness, headers: Math.max(0, ...rows.map((row) => headerScore(row, mapping))) };
  });
  const worth = ({ headers, evenness }: (typeof guesses)[number]): number =>
    (headers > 1 ? headers * 100 : 0) + evenness;
  return guesses.reduce((best, guess) => (worth(guess) > worth(best) ? guess : best));
}

/** A table copied from a chat or a wiki may still have its code fence. */
const plainLines = (text: string): string =>
  text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^(```\w*)(\n[^]*\n)```\n?$/, '$2');

/** Lua, JSON and scripts have commas and fields' names too. */
const isCode = (line: string): boolean => /[={}]|^\s*\["/.test(line);

export const looksDelimited = (text: string): boolean => {
  const lines = plainLines(text.slice(0, 100_000)).split('\n');
  return guessSeparator(lines.filter((line) => !isCode(line)).join('\n'), new Map()).headers > 1;
};

export function readDelimited(
  file: string,
  text: string,
  mapping: ReadonlyMap<string, string> = new Map(),
): { sheet: Sheet; notUnderstood: Remark[] } {
  const whole = plainLines(text);
  // Excel's own way of naming the separator.
  const [declaration = '', declared] = /^"?sep=([,;\t|])"?[,;\t]*\n/i.exec(whole) ?? [];
  const source = whole.slice(declaration.length);
  const refuse = (cause: Text): never => {
    throw new Failure('invalid', remarkText({ place: { file }, cause }));
  };
  const [rows, notUnderstood]: [Row[], Remark[]] = [[], []];
  let cells = 0;
  for (const row of rowsOf(source, declared ?? guessSeparator(source, mapping).separator, declared ? 2 : 1)) {
    if (typeof row === 'number') notUnderstood.push({ place: { file, line: row }, cause: messages.unclosedQuote });
    else {
      rows.push(row);
      cells += row.cells.length;
    }
    if (rows.length + notUnderstood.length > mostRows) refuse(messages.tooManyRows);
    if (cells > mostCells) refuse(messages.tooManyCells(mostCells));
  }
  return { sheet: { place: { file }, rows }, notUnderstood };
}

/** With a BOM, without which Korean Excel reads the file as CP949. */
export function writeDelimited(rows: readonly (readonly Cell[])[], separator: ',' | '\t'): string {
  const write = (cell: Cell): string => {
    const text = typeof cell === 'number' ? String(cell) : guarded(cell);
    return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `\ufeff${rows.map((row) => `${row.map(write).join(separator)}\r\n`).join('')}`;
}
