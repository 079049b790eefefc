// The version that an import leaves behind, so that the same edits do not come in twice.
import type { Workspace } from '../../../workspace/workspace';
import { wholeRecord } from '../../sync/three-way';
import type { Ancestry } from './align';
import { packRow, type SheetSnapshot, type SnapshotRow } from './snapshot';
import { tableToday, type TableToday } from './today';

/**
 * Each cell that now stands in the workspace, or that she decided against, is agreed on. The others keep their base.
 * `declined` holds `line/key` for a cell, and the digest of its id for a lost row.
 */
export function advancedSnapshot(
  { best }: Ancestry,
  before: TableToday,
  saved: Workspace,
  declined: Set<string>,
): SheetSnapshot {
  const { snapshot } = best.version;
  const after = tableToday(saved, snapshot) ?? before;
  const replaced = { ...snapshot.replaced };
  const rows = best.rows.flatMap(({ row, cells, base }): SnapshotRow[] => {
    const [old, now] = [before, after].map((today) => (base ? today.recordOf(base) : today.namesakeOf(cells)));
    const id = now?.id ?? base?.id;
    if (id === undefined) return [];
    if (now && !old) replaced[id] = {};
    if (declined.has(`${row.line}/${wholeRecord}`)) delete replaced[id];
    const agreed = snapshot.keys.map((key, at) => {
      const [cell, was, is] = [cells[at], old?.cells[at], now?.cells[at]];
      if (cell === undefined) return base?.cells[at] ?? is ?? '';
      if (was !== undefined && was !== is) replaced[id] = { ...replaced[id], [key]: was };
      else if (declined.has(`${row.line}/${key}`) && replaced[id]?.[key] !== undefined)
        replaced[id] = { ...replaced[id], [key]: '?' };
      const isSettled = was !== is || cell === is || key === 'id' || declined.has(`${row.line}/${key}`);
      return isSettled || declined.has(`${row.line}/${wholeRecord}`) ? cell : (base?.cells[at] ?? '?');
    });
    return [{ id, cells: agreed }];
  });
  const stillOffered = best.gone.filter(({ id }) => !declined.has(id));
  return { ...snapshot, rows: [...rows, ...stillOffered].map(packRow), replaced };
}
