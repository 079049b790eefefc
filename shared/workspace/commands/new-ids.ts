import { Failure } from '../../base/failure';
import { foldId, freeId, idFault, snakeCase } from '../../base/ids';
import type { JsonObject } from '../../base/json/value';
import type { Text } from '../../base/text';
import { roleOf } from '../../schema/built-in';
import type { Kind } from '../../schema/kind';
import { gameSourceOf } from '../../storage/game/source';
import { inheritedRecord, isFixed, type Table } from '../../schema/table';
import { nameOf, type Entry } from '../entry';
import { holderOfId, unreadableIds } from '../lookup';
import { commandMessages as messages } from '../messages';
import { reservedIdOf } from '../references';
import { entriesOf, tableOf, type Workspace } from '../workspace';

/** `leaving` are the ids of records that would be deleted or renamed. */
export function assertOpen(table: Table, leaving: readonly string[] = []): void {
  if (isFixed(table)) throw new Failure('refused', messages.fixedKind(table));
  const inherited = leaving.find((id) => inheritedRecord(table, id));
  if (inherited !== undefined) throw new Failure('refused', messages.inherited(inherited));
}

/** Why a new record, or `renamed`, cannot have this id, if it cannot. */
export function newIdFault(workspace: Workspace, kind: Kind, id: string, renamed?: Entry): Text | undefined {
  const holder = holderOfId(workspace, kind, id, renamed);
  if (holder) return messages.idTaken(id, nameOf(holder));
  const unavailable = foldId(id) === reservedIdOf(kind) || unreadableIds(workspace, kind).has(foldId(id));
  if (unavailable) return messages.idUnavailable(id);
  // The key of a row in a game's CSV file names no file, and may be a whole sentence.
  return tableOf(workspace, kind).from?.file !== undefined && id.trim() !== '' ? undefined : idFault(id);
}

/** `claimed` holds the folded ids given out earlier in the same edit. */
export function firstFreeId(workspace: Workspace, kind: Kind, stem: string, claimed: ReadonlySet<string>): string {
  if (!gameSourceOf(tableOf(workspace, kind))?.isNumbered)
    return freeId(stem, (id) => claimed.has(foldId(id)) || newIdFault(workspace, kind, id) !== undefined);
  const taken = [...entriesOf(workspace, kind).map(({ id }) => id), ...claimed];
  return String(taken.reduce((highest, id) => Math.max(highest, Number(id) || 0), 0) + 1);
}

/** The id that a new record with these values gets. */
export function idFor(
  workspace: Workspace,
  kind: Kind,
  values: JsonObject,
  claimed: ReadonlySet<string> = new Set(),
): string {
  const table = tableOf(workspace, kind);
  const name = [values[table.title], values.nameKo].find((word) => typeof word === 'string' && word !== '');
  const words = typeof name === 'string' ? name : '';
  const stem = roleOf(table)?.idStem?.(words, values) ?? snakeCase(words);
  return firstFreeId(workspace, kind, stem, claimed);
}
