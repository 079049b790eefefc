// Cells to and from a spreadsheet's clipboard.
import { splitRows } from './delimited';

export type Cells = readonly (readonly string[])[];

const isNumber = (cell: string): boolean => /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/.test(cell);
const looksLikeFormula = (cell: string): boolean => /^'*[=+\-@]/.test(cell) && !isNumber(cell);

/** An apostrophe keeps a spreadsheet from running a cell as a formula. `readCells` takes it off again. */
const guarded = (cell: string): string => (looksLikeFormula(cell) ? `'${cell}` : cell);
const unguarded = (cell: string): string =>
  cell.startsWith("'") && looksLikeFormula(cell.slice(1)) ? cell.slice(1) : cell;

const quote = (cell: string): string => (/^"|[\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** Like Excel, it ends every row with a line break, so that a last empty cell is not lost. */
export const cellsAsText = (rows: Cells): string =>
  rows.map((row) => `${row.map(guarded).map(quote).join('\t')}\r\n`).join('');

const escapeHtml = (cell: string): string =>
  cell
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/\r?\n/g, '<br style="mso-data-placement:same-cell">');

/** Excel prefers this form, in which a cell can be marked as text and so never becomes a date. */
export function cellsAsHtml(rows: Cells): string {
  const cell = (content: string): string =>
    isNumber(content)
      ? `<td>${content}</td>`
      : `<td style="mso-number-format:'\\@';white-space:pre-wrap">${escapeHtml(guarded(content))}</td>`;
  return `<meta charset="utf-8"><table>${rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('')}</table>`;
}

export function readCells(clipboard: string): string[][] {
  const source = clipboard.replace(/\r\n?/g, '\n').replace(/\n?$/, '\n');
  return Array.from(splitRows(source, '\t', false), ({ cells }) => cells.map(unguarded));
}
