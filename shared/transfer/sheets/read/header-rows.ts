// Which rows of a sheet are its headers, and what they call each column.
import { isFigure, isTypeRow } from '../../../storage/sheet/type-row';
import { namesRecords, readHeaders, type Known } from '../columns';
import type { MergedCell, Row } from '../grid';

const mostTitleRows = 50;

export const isFilled = (cell: string | undefined): cell is string => cell !== undefined && cell.trim() !== '';
export const filledIn = ({ cells }: Row): number => cells.reduce((count, cell) => count + Number(isFilled(cell)), 0);
export const hasFigures = ({ cells }: Row): boolean => cells.some(isFigure);

/** How many of its cells are headers that we know, or 0 without one for names. */
export function headerScore({ cells }: Row, known: Known): number {
  const columns = readHeaders(cells.slice(0, 200), known);
  return namesRecords(columns) ? columns.keys.filter(Boolean).length : 0;
}

/** Exporters to game engines keep the first column for marks such as `##var` and `##type`. */
export const isMarked = ({ cells }: Row): boolean =>
  /^##(?:var|type|group|comment|desc)?$/i.test(cells[0]?.trim() ?? '');

/** The lower row divides some of the upper one's headers, and leaves the first as it is. */
function areLevels(upper: Row | undefined, lower: Row | undefined): boolean {
  if (!upper || !lower || lower.line !== upper.line + 1 || filledIn(upper) < 2 || hasFigures(upper)) return false;
  const first = upper.cells.findIndex(isFilled);
  const [above, below] = [upper.cells[first], lower.cells[first]];
  const divides = (cell: string, at: number): boolean =>
    at > first && isFilled(cell) && !isFilled(upper.cells[at]) && isFilled(lower.cells[at - 1]);
  return (!isFilled(below) || below === above) && lower.cells.some(divides) && !isTypeRow(lower);
}

/** A row of groups, such as "Stats", matters where the headers below it repeat. */
function isGroupRow(upper: Row | undefined, lower: Row): boolean {
  const headers = lower.cells.filter(isFilled);
  const needsGroups =
    new Set(headers).size < headers.length || headers.some((cell) => /^(?:min|max|최소|최대)$/i.test(cell));
  return upper?.line === lower.line - 1 && needsGroups && upper.cells.findLastIndex(isFilled) > 0;
}

/** The first row about as wide as the table, unless one below it says more. None if the sheet starts with a record. */
export function findHeaders(rows: readonly Row[], known: Known): Row[] {
  const marked = rows.slice(0, mostTitleRows).find(({ cells }) => /^##var$/i.test(cells[0]?.trim() ?? ''));
  if (marked) return [marked];
  const top = rows.slice(0, mostTitleRows).filter((row) => !row.passedOver && !isTypeRow(row));
  const widest = Math.max(...top.map(filledIn));
  const wide = top.findIndex((row) => filledIn(row) > widest / 2);
  const scores = top.map((row, index) => {
    const score = headerScore(row, known);
    if (index === wide) return score;
    // A word such as "Card" may as well be a title or a value.
    const isTelling = score >= 2 && (index < wide || score * 2 >= filledIn(row) || (score > 2 && !hasFigures(row)));
    return isTelling || (score === 1 && index === wide + 1 && filledIn(row) > filledIn(top[wide] ?? row)) ? score : 0;
  });
  const best = Math.max(...scores);
  const at = best === 0 ? wide : scores.findIndex((score) => score >= Math.min(best, 3));
  const [above, header, below] = [top[at - 1], top[at], top[at + 1]];
  if (!header) return rows.slice(0, 1);
  if (below && areLevels(header, below)) return [header, below];
  if (above && (areLevels(above, header) || isGroupRow(above, header))) return [above, header];
  const figures = (row: Row): string => row.cells.flatMap((cell, index) => (isFigure(cell) ? index : [])).join();
  const isRecord = best < 2 && below !== undefined && hasFigures(header) && figures(header) === figures(below);
  // "Level, 1, 2, 3" counts its columns.
  const counts = header.cells
    .filter(isFigure)
    .every((cell, index, all) => all.length > 2 && Number(cell) > Number(all[index - 1] ?? -1));
  return isRecord && !counts && best === 0 ? [] : [header];
}

/** A header that is merged across columns, or divided by the row below, speaks for each of them. */
export function headerTexts([upper, lower]: readonly Row[], width: number, merges: readonly MergedCell[]): string[] {
  const cellOf = (row: Row | undefined, at: number): string => {
    const merged = merges.find(
      ({ line, column, columns }) => line === row?.line && column < at && at < column + columns,
    );
    return (row?.cells[merged?.column ?? at] ?? '').normalize('NFC').trim();
  };
  const isMerged = merges.some(({ line }) => line === upper?.line);
  let group = '';
  return Array.from({ length: width }, (_, at) => {
    const [above, below] = [cellOf(upper, at), cellOf(lower, at)];
    group = above || (below && !isMerged ? group : '');
    const header = group === below ? below : `${group} ${below}`.trim();
    if (below === '' || below === above) group = '';
    return header;
  });
}
