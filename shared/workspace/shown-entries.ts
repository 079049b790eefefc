// Which records a game has, given the parts that it uses.
import { isUsed, type GamePart } from '../rules/game-parts';
import { roleOf } from '../schema/built-in';
import type { Kind } from '../schema/kind';
import type { Table } from '../schema/table';
import type { Entry } from './entry';
import { entriesOf, tableOf, type Workspace } from './workspace';

/** A record of the team's own belongs to no part, whatever its id. */
export const partOfId = (table: Table, id: string): GamePart | undefined =>
  (table.fixedIds ?? table.inherited) && roleOf(table)?.partOfRecord?.(id);

export function isShown(workspace: Workspace, kind: Kind, id: string): boolean {
  const table = tableOf(workspace, kind);
  return !table.isHidden && isUsed(workspace.schema.uses)({ part: partOfId(table, id) });
}

const lists = new WeakMap<readonly Entry[], readonly Entry[]>();

/** For whatever lists or offers records: all but the built-in ones of parts that are off. */
export function shownEntries(workspace: Workspace, kind: Kind): readonly Entry[] {
  const [entries, table] = [entriesOf(workspace, kind), tableOf(workspace, kind)];
  if (!table.fixedIds && !table.inherited) return entries;
  const shown = entries.filter(({ id }) => isUsed(workspace.schema.uses)({ part: partOfId(table, id) }));
  if (shown.length === entries.length) return entries;
  // Screens take a new list for a change.
  const known = lists.get(entries);
  if (known?.length === shown.length && known.every((entry, at) => entry === shown[at])) return known;
  lists.set(entries, shown);
  return shown;
}
