// A table's records as rows that import as the same records, in any workspace that has the table.
import { foldName } from '../../base/ids';
import { verbatim, type Language, type Text } from '../../base/text';
import type { Column } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import type { Table } from '../../schema/table';
import type { Cell } from '../../storage/sheet/delimited';
import type { Entry } from '../../workspace/entry';
import { strayKeysIn } from '../../workspace/stray-keys';
import { entriesOf, tableOf, type Workspace } from '../../workspace/workspace';
import { brokenFileNotes } from '../export/sound-records';
import { inSheetOrder, layoutIn } from '../import/sheet-layout';
import { cellWriter, strayCell } from './cell-text';
import { headersOf, idMaker, keyColumnOf, sheetColumns } from './layout';
import { laidOutColumns } from './write-layout';

export interface WrittenTable {
  name: string;
  /** The table's columns, and then the keys that it lacks, as text. */
  fields: readonly Column[];
  entries: readonly Entry[];
  /** The headers first. */
  rows: Cell[][];
  /** The files that could not be read, and so have no row. */
  skipped: Text[];
}

/** A sheet that came without ids goes back without them, for as long as its rows would be given the same. */
function needsIds(table: Table, entries: readonly Entry[], cellOf: ReturnType<typeof cellWriter>): boolean {
  const column = keyColumnOf(table, table.columns);
  if (table.role || table.isOrdered || !column) return true;
  const words = entries.map((entry) => String(cellOf(entry, column)).trim());
  const idFor = idMaker(column, () => false);
  const isDistinct = !words.includes('') && new Set(words.map(foldName)).size === words.length;
  return !isDistinct || words.some((word, at) => idFor(word) !== entries[at]?.id);
}

/** `keys` are the columns of an earlier export, for one that is to be compared with it. */
export function writeTable(
  workspace: Workspace,
  kind: Kind,
  language: Language,
  keys?: readonly string[],
): WrittenTable {
  const table = tableOf(workspace, kind);
  const layout = layoutIn(workspace, table);
  const entries = inSheetOrder(table, entriesOf(workspace, kind), layout.rows);
  const cellOf = cellWriter(workspace, language);
  const hers = laidOutColumns(workspace, table, entries, language, keys);
  const hasIds = needsIds(table, entries, cellOf);
  const columns = hers?.others ?? sheetColumns(table).filter(({ key }) => hasIds || key !== 'id');
  const strays = strayKeysIn(entries);
  const laidOut = hers?.columns ?? [];
  const headers = headersOf(table, columns, language);
  return {
    name: table.name[language],
    fields: [
      ...laidOut.map(({ field }) => field),
      ...columns,
      ...strays.map((key): Column => ({ key, name: verbatim(key), type: 'text' })),
    ],
    entries,
    rows: [
      [...laidOut.map(({ header }) => header), ...headers, ...strays],
      ...entries.map((entry, at) => [
        ...laidOut.map(({ cells }) => cells[at] ?? ''),
        ...columns.map((column) => cellOf(entry, column)),
        ...strays.map((key) => strayCell(entry, key)),
      ]),
    ],
    skipped: brokenFileNotes(workspace, kind),
  };
}
