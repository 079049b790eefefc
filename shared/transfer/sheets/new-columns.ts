// The columns, and the table, that a sheet's headers and cells call for.
import { foldId, idFault } from '../../base/ids';
import { limits } from '../../base/limits';
import { verbatim } from '../../base/text';
import { isText, type Column } from '../../schema/column';
import { inferShape } from '../../schema/infer';
import { isBuiltIn } from '../../schema/kind';
import { shownTables } from '../../schema/schema';
import type { Table } from '../../schema/table';
import { newKeyFault, tableIdFor } from '../../workspace/commands/add-to-schema';
import { wordsOf } from '../../workspace/field-text';
import type { Workspace } from '../../workspace/workspace';
import { loosely, saysId } from './layout';

/** One column of a sheet. */
export interface SheetColumn {
  header: string;
  cells: readonly string[];
}

/** A name that can stand in a command and a path as it is, is the id. */
export const idForTable = (workspace: Workspace, name: string): string =>
  /\s/.test(name) || idFault(name) || isBuiltIn(name) ? tableIdFor(workspace, name) : name;

export const areIds = (cells: readonly string[]): boolean =>
  cells.every((cell) => !idFault(cell)) && new Set(cells.map(foldId)).size === cells.length;

const saysName = (header: string): boolean => /^(?:name|title|이름|명칭|제목)$/.test(loosely(header));
const endsInName = (header: string): boolean => /(?:name|title|이름|(?<![설생수운치])명)$/.test(loosely(header));

/** Which of a new table's columns names its rows: one that says so, or else the first whose cells all differ. */
export function titleAmong(columns: readonly SheetColumn[]): number {
  const differ = ({ cells }: SheetColumn): boolean => !cells.includes('') && new Set(cells).size === cells.length;
  const isShort = ({ cells }: SheetColumn): boolean => cells.every((cell) => cell.length <= 40 && /\p{L}/u.test(cell));
  const tests: ((column: SheetColumn) => boolean)[] = [
    ({ header }) => saysName(header),
    (column) => endsInName(column.header) && differ(column),
    ({ header }) => saysId(header),
    (column) => differ(column) && isShort(column),
  ];
  return tests.map((test) => columns.findIndex(test)).find((at) => at >= 0) ?? 0;
}

/** The header itself, numbered where it is taken or cannot be a key. */
function keyFor(table: Table, header: string, taken: ReadonlySet<string>): string {
  const stem = header.slice(0, limits.idLength - 5).trim();
  for (let number = 1; ; number++) {
    const key = number === 1 ? header : `${stem} ${number}`;
    if (!newKeyFault(table, key) && !taken.has(key)) return key;
  }
}

/** Gives each a key that the table and the others lack. What names a row is never a choice or a reference. */
export function columnMaker(workspace: Workspace, table: Table) {
  const taken = new Set<string>();
  const evidence = { areCells: true, tables: shownTables(workspace.schema), words: wordsOf(workspace, 'en') };
  return ({ header, cells }: SheetColumn, isTitle: boolean): Column => {
    const key = keyFor(table, header, taken);
    taken.add(key);
    const shape = inferShape(cells, { ...evidence, key });
    const column: Column = { key, name: verbatim(header), ...(shape ?? { type: 'text' }) };
    const namesRows = isTitle || saysId(header);
    const isPlain = isText(column) || column.type === 'whole' || column.type === 'decimal';
    return namesRows && !isPlain ? { key, name: column.name, type: 'text' } : column;
  };
}
