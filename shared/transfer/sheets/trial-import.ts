// What cells that are about to be exported would give, in a workspace that does not have their records.
import type { Table } from '../../schema/table';
import type { Cell } from '../../storage/sheet/delimited';
import type { Entry } from '../../workspace/entry';
import { withFiles, type Workspace } from '../../workspace/workspace';
import { planImport } from '../import/plan';
import { knownIn } from './columns';
import { plainBlock } from './read/blocks';
import { readBlock } from './read/read-block';

/** Each column has a cell for each of `entries`. A row that would be left out gives undefined. */
export function trialImport(
  workspace: Workspace,
  table: Table,
  entries: readonly Entry[],
  columns: readonly { header: string; cells: readonly Cell[] }[],
): (Entry | undefined)[] {
  const bare = withFiles(
    workspace,
    entries.map(({ file }) => ({ path: file, text: null })),
  );
  const rows = entries.map((_, at) => ({ line: at + 2, cells: columns.map(({ cells }) => String(cells[at] ?? '')) }));
  const headers = columns.map(({ header }) => header);
  const block = plainBlock({ file: '', line: 1 }, headers, rows);
  const reading = readBlock(block, { workspace: bare, ahead: workspace, known: knownIn(bare), table });
  const byLine = new Map(planImport(bare, reading).added.map(({ place, after }) => [place.line, after]));
  return rows.map(({ line }) => byLine.get(line));
}
