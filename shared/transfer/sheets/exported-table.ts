// Knows a table's export when it comes back, by its headers and by what the sheet or file is called.
import { sameJson } from '../../base/json/value';
import { languages } from '../../base/text';
import type { Table } from '../../schema/table';
import { tableNamed } from '../../workspace/lookup';
import { strayKeysIn } from '../../workspace/stray-keys';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { isTableKind } from './headers';
import { bindHeaders, headersOf, sheetColumns } from './layout';

/** The tables that it could be. Cards and the like are not among them: people write those in many ways. */
export function tablesExportedAs(workspace: Workspace, title: string, written: readonly string[]): Table[] {
  const headers = written.map((header) => header.normalize('NFC').trim()).filter(Boolean);
  const named = tableNamed(workspace, title);
  if (headers.length === 0 || (named && isTableKind(named.id))) return [];
  const isExport = (table: Table): boolean => {
    const bound = bindHeaders(table, headers);
    const others = headers.filter((_, at) => !bound[at]);
    if (table === named && !table.role) return others.length <= headers.length / 2;
    const isWhole = table.role
      ? languages.some((language) =>
          sameJson(headers.slice(0, table.columns.length), headersOf(table, sheetColumns(table), language)),
        )
      : headers.length > 1 && table.columns.every((column) => column.key === 'id' || bound.includes(column));
    if (!isWhole && !(table === named && bound.some((column) => column?.key === 'id'))) return false;
    const strays = strayKeysIn(entriesOf(workspace, table.id));
    return others.every((header) => strays.includes(header));
  };
  if (named && isExport(named)) return [named];
  return workspace.schema.tables.filter((table) => !isTableKind(table.id) && isExport(table));
}
