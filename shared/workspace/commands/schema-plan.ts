// What a change to tables or columns would do to the records, known before it is made.
import { Failure } from '../../base/failure';
import { isGameFile } from '../../base/paths';
import { text, type Text } from '../../base/text';
import type { Table } from '../../schema/table';
import { holds } from '../../storage/records';
import type { Entry } from '../entry';
import type { Workspace } from '../workspace';
import type { Command } from './command';
import { assertReadable } from './write-records';

export interface Casualty {
  entry: Entry;
  /** As its cell shows it. */
  value: string;
  reason: Text;
}

export interface SchemaPlan {
  /** The values, or whole records, that would be gone. */
  losses: Casualty[];
  /** The values that stay, but would be listed in Problems. */
  problems: Casualty[];
  /** What else she should know first. */
  notices: Text[];
  /** For the workspace that was planned on. It asks nothing: `carryOut` does. */
  command: Command;
}

/** It writes no file's text, so it is quick enough to follow her typing. Throws a `Failure` if it cannot be done. */
export type SchemaEdit = (workspace: Workspace) => SchemaPlan;

export const harmless = (command: Command): SchemaPlan => ({ losses: [], problems: [], notices: [], command });

const unseenLoss = text(
  'This would lose values that were not listed, so nothing was changed. Look at the list again.',
  '목록에 없던 값까지 사라지게 되어 아무것도 바꾸지 않았습니다. 목록을 다시 확인하세요.',
);

type Lost = Pick<Casualty, 'entry' | 'value'>;
const markOf = ({ entry, value }: Lost): string => JSON.stringify([entry.kind, entry.key, value]);

export function assertSeen(losses: readonly Lost[], agreed: readonly Lost[]): void {
  const seen = new Set(agreed.map(markOf));
  if (losses.some((loss) => !seen.has(markOf(loss)))) throw new Failure('refused', unseenLoss);
}

/** `agreed` are the losses that she has seen. It refuses any other, as when the records changed in the meantime. */
export const carryOut =
  (edit: SchemaEdit, agreed: readonly Casualty[] = []): Command =>
  (workspace) => {
    const { losses, command } = edit(workspace);
    assertSeen(losses, agreed);
    return command(workspace);
  };

/** A record in a broken file would be missed, and left with values of a column that is no longer so. */
export function assertAllReadable(workspace: Workspace, table: Table): void {
  for (const { path, fault } of workspace.files.values())
    if (fault && holds(table, path) && !isGameFile(path)) assertReadable(workspace, path);
}
