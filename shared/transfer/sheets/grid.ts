// A sheet as its file has it, before anything is made of it.
import type { Text } from '../../base/text';
import type { Kind } from '../../schema/kind';
import type { SourcePlace } from '../import/reading';

export const mostCells = 10_000_000;

/** A, B … Z, AA, from 0. */
export const columnLetter = (index: number): string =>
  (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export interface Row {
  line: number;
  cells: readonly string[];
  /** The columns whose formulas have no result. */
  errors?: readonly number[];
  /** Text that is struck out, and so is not in `cells`. */
  struck?: readonly { column: number; text: string }[];
  /** Why the whole row says nothing. */
  passedOver?: Text;
  /** In an export that has come back: the record that the row is, whatever its cells say. Null for a new one. */
  id?: string | null;
  /** And the columns whose cells are to change nothing. */
  untouched?: readonly number[];
}

/** Its text stands in its first column, in each of its rows. Columns count from 0. */
export interface MergedCell {
  line: number;
  column: number;
  lines: number;
  columns: number;
}

export interface Sheet {
  place: SourcePlace;
  /** Without the empty ones. */
  rows: Row[];
  /** In a workbook a cell is in its column whatever the header row's length. In CSV a surplus means a stray separator. */
  aligned?: boolean;
  merges?: readonly MergedCell[];
  /** It is an export of that table, with its headers on that line. A column that was added to it has no key, and one that the table has lost has null. */
  exported?: { kind: Kind; line: number; keys: readonly (string | null | undefined)[] };
}
