// A sheet as people lay it out, with titles, gaps and perhaps several tables, as tables.
import type { Place, Remark } from '../import/reading';
import { namesRecords, readHeaders, type Known } from './columns';
import { tableMessages as messages } from './messages';
import type { Row, SheetTable } from './read-table';

export interface Sheet {
  place: Place;
  /** Without the empty ones. */
  rows: Row[];
  /** In a workbook a cell is in its column whatever the header row's length. In CSV a surplus means a stray separator. */
  aligned?: boolean;
}

const mostTitleRows = 50;
export const mostCells = 10_000_000;

const filledIn = ({ cells }: Row): number => cells.reduce((count, cell) => count + (cell.trim() === '' ? 0 : 1), 0);

/** A word such as Total, and nothing but numbers after it. */
function isTotal({ cells }: Row): boolean {
  const [label = '', ...figures] = cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
  const isLabel = /^(?:(?:grand |sub)?totals?|sum|average|합계|총계|소계|총합|평균):?$/i.test(label);
  return isLabel && figures.every((cell) => /^[\d.,%-]+$/.test(cell));
}

/** How many of its cells are headers that we know, or 0 without one for names. */
export function headerScore({ cells }: Row, known: Known): number {
  const columns = readHeaders(cells.slice(0, 200), known);
  return namesRecords(columns) ? columns.keys.filter(Boolean).length : 0;
}

/** The row that says most, or else the first that is about as wide as the table. */
function firstHeader(rows: readonly Row[], known: Known): number {
  const top = rows.slice(0, mostTitleRows);
  const widest = Math.max(...top.map(filledIn));
  const wide = top.findIndex((row) => filledIn(row) > widest / 2);
  const scores = top.map((row, index) => {
    const score = headerScore(row, known);
    // One word, such as "Card", may as well be a title or a value.
    return score === 1 && index !== wide && (filledIn(row) === 1 || index > wide + 1) ? 0 : score;
  });
  const best = Math.max(...scores);
  return best === 0 ? wide : scores.findIndex((score) => score >= Math.min(best, 3));
}

function tableOf({ place, aligned }: Omit<Sheet, 'rows'>, header: Row, body: readonly Row[]): SheetTable {
  const width = body.reduce((most, { cells }) => Math.max(most, aligned ? cells.length : 0), header.cells.length);
  const headers = Array.from({ length: width }, (_, index) => header.cells[index] ?? '');
  return { place: { ...place, line: header.line }, headers, rows: body, mayBeCutShort: !aligned };
}

export function tablesIn({ place, rows, aligned }: Sheet, known: Known): { tables: SheetTable[]; notes: Remark[] } {
  const start = rows.length === 0 ? 0 : firstHeader(rows, known);
  const groups: { header: Row; body: Row[] }[] = [];
  const notes: Remark[] =
    start > 0 ? [{ place: { ...place, line: rows[0]?.line }, cause: messages.aboveHeader(start) }] : [];
  rows.forEach((row, index) => {
    if (index < start) return;
    const [group, above] = [groups.at(-1), rows[index - 1]];
    const followsTitle = above !== undefined && above !== group?.header && filledIn(above) === 1;
    const isSetApart = followsTitle || row.line > (above?.line ?? 0) + 1 || row.cells[0] === group?.header.cells[0];
    const isHeader = (): boolean =>
      !row.cells.some((cell) => /^\d+$/.test(cell)) && headerScore(row, known) > Math.max(1, filledIn(row) / 2);
    if (group && !(isSetApart && isHeader())) return void group.body.push(row);
    if (followsTitle && group?.body.pop())
      notes.push({ place: { ...place, line: above.line }, cause: messages.aboveHeader(1) });
    groups.push({ header: row, body: [] });
  });
  for (const { body } of groups) {
    for (let last = body.at(-1); last && isTotal(last); last = body.at(-1)) {
      notes.push({ place: { ...place, line: body.pop()?.line }, cause: messages.totalRow });
    }
  }
  const tables = groups.map(({ header, body }) => tableOf({ place, aligned }, header, body));
  return { tables, notes };
}

/** The whole sheet as one table, under any titles that fill one cell of a row. */
export function wholeTable({ place, rows, aligned }: Sheet): { table: SheetTable; notes: Remark[] } {
  const top = rows.slice(0, mostTitleRows);
  const wide = top.findIndex((row) => filledIn(row) > 1);
  const start =
    wide > 0 && top.some((row, at) => at === wide && filledIn(row) > 2) && wide < rows.length - 1 ? wide : 0;
  const [header = { line: 1, cells: [] }, ...body] = rows.slice(start);
  const notes = start > 0 ? [{ place: { ...place, line: rows[0]?.line }, cause: messages.aboveHeader(start) }] : [];
  return { table: tableOf({ place, aligned }, header, body), notes };
}
