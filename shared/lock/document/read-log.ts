// The tables of the change log.
import type { HistoryRow } from '../entries';
import type { Complain, DocumentLine } from './lines';
import { documentText } from './messages';
import { withoutMarkup } from './words';

interface Columns {
  count: number;
  date: number;
  /** −1 where there is none. */
  commit: number;
}

function cellsOf(row: string): string[] {
  const cells = [''];
  for (const [token] of row.trim().matchAll(/\\.|\||[^\\|]+|\\/gs))
    cells.push(token === '|' ? '' : `${cells.pop()}${token}`);
  return cells
    .slice(Number(cells[0] === ''), cells.at(-1) === '' ? -1 : undefined)
    .map((cell) => withoutMarkup(cell).trim());
}

const isRow = (line: DocumentLine | undefined): line is DocumentLine =>
  line?.role === 'text' && !line.heading && line.text.includes('|');
const isUnderline = (line: DocumentLine | undefined): boolean =>
  isRow(line) && /^[\s|:-]+$/.test(line.text) && line.text.includes('-');
const isDate = (cell = ''): boolean => /^\d{2,4}\s?[-./년]\s?\d/.test(cell.normalize('NFKC'));

/** The columns of the table that starts at this line, if it is one of a log. */
function columnsAt(lines: readonly DocumentLine[], at: number): Columns | undefined {
  const [header, firstRow] = [lines[at], lines[at + 2]];
  if (!isRow(header) || !isUnderline(lines[at + 1])) return undefined;
  const names = cellsOf(header.text);
  const named = names.findIndex((name) => /일시|날짜|일자|\bdate/i.test(name));
  const date = named < 0 && isRow(firstRow) ? cellsOf(firstRow.text).findIndex(isDate) : named;
  const commit = names.findLastIndex(
    (name, column) => column !== date && /commit|커밋|stamp|스탬프|hash|해시|^항목$/i.test(name),
  );
  return date < 0 ? undefined : { count: names.length, date, commit };
}

/** A table with dates and commits can only be the log, whatever heading it stands under. */
export const logTableIn = (lines: readonly DocumentLine[]): DocumentLine | undefined =>
  lines.find((_, at) => (columnsAt(lines, at)?.commit ?? -1) >= 0);

function rowOf(cells: readonly string[], columns: Columns): HistoryRow {
  // A `|` in the change that nobody escaped makes more cells, and pushes the last column along.
  const place = (column: number): number => (column === columns.count - 1 ? cells.length - 1 : column);
  const [dateAt, commitAt] = [place(columns.date), place(columns.commit)];
  const commit = cells[commitAt] ?? '';
  return {
    date: cells[dateAt] ?? '',
    change: cells
      .filter((cell, at) => at !== dateAt && at !== commitAt && cell !== '')
      .join(cells.length > columns.count ? ' | ' : ' — '),
    commit,
    stamp: /^\[?([0-9a-f]{7,64})(?:\]\(\S*\))?$/.exec(commit)?.[1] ?? null,
  };
}

/** `rest` is what is not a row: prose, and tables of other things. */
export function readLog(
  lines: readonly DocumentLine[],
  complain: Complain,
): { history: HistoryRow[]; rest: DocumentLine[] } {
  const history: HistoryRow[] = [];
  const rest: DocumentLine[] = [];
  let columns: Columns | undefined;
  for (let at = 0; at < lines.length; at++) {
    const [line, isFirst] = [lines[at], !isRow(lines[at - 1])];
    if (!line) continue;
    const { number, text, heading } = line;
    const isHeader = isFirst && isRow(line) && isUnderline(lines[at + 1]);
    if (isHeader) columns = columnsAt(lines, at);
    const cells = isRow(line) && !isHeader ? cellsOf(text) : [];
    const isDated = isDate(cells[columns?.date ?? 0]);
    if (isHeader && columns) at++;
    // Rows are often added below a blank line, where Markdown no longer sees a table.
    else if (columns && cells.length > 0 && (!isFirst || isDated || text.startsWith('|'))) {
      if (cells.length < columns.count) complain(number, documentText.shortRow(cells.length, columns.count));
      else if (cells.some((cell) => cell !== '')) history.push(rowOf(cells, columns));
    } else if (isDated && cells.length > 1) complain(number, documentText.noTableHeader);
    // The committed document has a heading above each skill's table.
    else if (!(heading?.markdown.endsWith(' 이력') && lines[at + 2]?.text.endsWith('| 항목 |'))) rest.push(line);
  }
  return { history, rest };
}
