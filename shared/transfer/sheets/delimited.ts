// A CSV or TSV file as a sheet.
import { Failure } from '../../base/failure';
import { limits } from '../../base/limits';
import type { Text } from '../../base/text';
import { splitRows } from '../../storage/sheet/delimited';
import { unguarded } from '../../storage/sheet/text-guard';
import type { Remark } from '../import/reading';
import { remarkText } from '../import/words';
import { knownAnywhere, type Known } from './columns';
import { sheetMessages as messages } from './messages';
import { mostCells, type Row, type Sheet } from './grid';
import { headerScore } from './read/header-rows';

/** Titles and headers come on top of the records. */
export const mostRows = limits.records + 1;

/** Yields each row, or the line of one whose quote never closes. */
function* rowsOf(source: string, separator: string, firstLine: number): Generator<Row | number> {
  for (const { line, cells, isBroken } of splitRows(source, separator, true)) {
    const at = line + firstLine - 1;
    if (isBroken) yield at;
    else if (cells.some((cell) => cell.trim() !== '')) yield { line: at, cells: cells.map(unguarded) };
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
function guessSeparator(source: string, known: Known, isTsv = false): { separator: string; headers: number } {
  const guesses = (isTsv ? ['\t', ',', ';'] : [',', '\t', ';']).map((separator) => {
    const rows = topRows(source, separator);
    const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
    const evenness = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    return { separator, evenness, headers: Math.max(0, ...rows.map((row) => headerScore(row, known))) };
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
  return guessSeparator(lines.filter((line) => !isCode(line)).join('\n'), knownAnywhere).headers > 1;
};

export function readDelimited(file: string, text: string, known: Known): { sheet: Sheet; notUnderstood: Remark[] } {
  const whole = plainLines(text);
  // Excel's own way of naming the separator.
  const [declaration = '', declared] = /^"?sep=([,;\t|])"?[,;\t]*\n/i.exec(whole) ?? [];
  const source = whole.slice(declaration.length);
  const refuse = (cause: Text): never => {
    throw new Failure('invalid', remarkText({ place: { file }, cause }));
  };
  const [rows, notUnderstood]: [Row[], Remark[]] = [[], []];
  let cells = 0;
  for (const row of rowsOf(
    source,
    declared ?? guessSeparator(source, known, /\.tsv$/i.test(file)).separator,
    declared ? 2 : 1,
  )) {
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
