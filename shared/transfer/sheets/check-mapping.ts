import { Failure } from '../../base/failure';
import { tableOf, type Workspace } from '../../workspace/workspace';
import type { TableColumns } from '../import/reading';
import { ignored, isIgnored, type Mapping } from './columns';
import { sheetColumnsOf, foldHeader, meaningOfHeader, tableKinds } from './headers';
import { tableMessages as messages } from './messages';

/** A slip in `--map` would otherwise import the table without that column. */
export function assertMappingFits(workspace: Workspace, mapping: Mapping, tables: readonly TableColumns[]): void {
  const headers = [...new Set(tables.flatMap(({ columns }) => columns.map(({ header }) => header)))].filter(Boolean);
  for (const [column, field] of tables.length === 0 ? [] : Object.entries(mapping)) {
    if (!headers.some((header) => (foldHeader(header) || header) === (foldHeader(column) || column))) {
      throw new Failure('invalid', messages.noSuchColumn(column, headers.slice(0, 50).join(', ')));
    }
    if (!isIgnored(field) && !tableKinds.some((kind) => meaningOfHeader(tableOf(workspace, kind), field))) {
      const kinds = tableKinds.filter((kind) => tables.some((table) => table.kind === kind));
      throw new Failure(
        'invalid',
        messages.noSuchField(
          field,
          [...new Set(kinds.flatMap((kind) => sheetColumnsOf(tableOf(workspace, kind)))), ignored].join(', '),
        ),
      );
    }
  }
}
