// CSV and TSV. Libraries either give up at a stray quote or read on past it in silence; here it costs one row.
import { guarded } from './text-guard';

export type Cell = string | number | boolean;

export interface SplitRow {
  /** Where it starts, counting from 1. */
  line: number;
  cells: string[];
  /** A quote opens in it and never closes. That cell is then as it was written. */
  isBroken: boolean;
}

/** Excel's own limit. */
export const mostColumns = 16_384;

function closingQuote(source: string, opening: number): number {
  let at = source.indexOf('"', opening + 1);
  while (at >= 0 && source[at + 1] === '"') at = source.indexOf('"', at + 2);
  return at;
}

/** `source` has plain line ends. With `trims`, only quotes keep the spaces around a cell, and empty lines are no rows. */
export function* splitRows(source: string, separator: string, trims: boolean): Generator<SplitRow> {
  const bare = new RegExp(`[^${separator}\n]*`, 'y');
  const restOfCell = (from: number): string => {
    bare.lastIndex = from;
    return bare.exec(source)?.[0] ?? '';
  };
  const tidy = (cell: string): string => (trims ? cell.trim() : cell);
  for (let at = 0, line = 1; at < source.length; at++, line++) {
    if (trims && source[at] === '\n') continue;
    const row: SplitRow = { line, cells: [], isBroken: false };
    for (; ; at++) {
      let cell = restOfCell(at);
      let end = at + cell.length;
      cell = tidy(cell);
      if (cell.startsWith('"')) {
        const opening = source.indexOf('"', at);
        const closing = closingQuote(source, opening);
        const after = closing < 0 ? undefined : restOfCell(closing + 1);
        if (after !== undefined && tidy(after) === '') {
          cell = source.slice(opening + 1, closing).replaceAll('""', '"');
          end = closing + 1 + after.length;
          line += cell.split('\n').length - 1;
        }
        // Otherwise it is text that merely starts with a quotation, such as `"Ace" of spades`.
        else row.isBroken ||= closing < 0 || closing >= end;
      }
      if (row.cells.length <= mostColumns) row.cells.push(cell);
      at = end;
      if (source[at] !== separator) break;
    }
    yield row;
  }
}

/** With a BOM, without which Korean Excel reads the file as CP949. */
export function writeDelimited(rows: readonly (readonly Cell[])[], separator: ',' | '\t'): string {
  const write = (cell: Cell): string => {
    const text = typeof cell === 'string' ? guarded(cell) : String(cell);
    return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `\ufeff${rows.map((row) => `${row.map(write).join(separator)}\r\n`).join('')}`;
}
