import { Failure } from '../../base/failure';
import { asObject, withValueAt, type JsonObject } from '../../base/json/value';
import { roleOf } from '../../schema/built-in';
import type { Kind } from '../../schema/kind';
import { faultOf } from '../../schema/read-record';
import { schemaFormat } from '../../schema/schema';
import { findColumn } from '../../schema/table';
import { folderColumnOf } from '../../storage/records';
import { fieldValue, type Address, type Entry } from '../entry';
import { renameInFormulas } from '../formulas/follow';
import { usesOf, type Use } from '../references';
import { renameInScenarios } from '../scenario-references';
import { entriesOf, findEntry, tableOf, type Workspace } from '../workspace';
import { inSequence, type Command } from './command';
import { rolesFollowRecord } from './follow-roles';
import { stageFollowsRename } from './follow-stage';
import { formatOf } from './migrations';
import { assertOpen, newIdFault } from './new-ids';
import { requireEntry, setFields } from './set-fields';
import { writeRecords, type RecordEdit } from './write-records';

/** One edit for each record that makes some of the uses. Later uses go first, so removing one moves no other. */
export function editUsers(uses: readonly Use[], edit: (raw: JsonObject, use: Use) => JsonObject): RecordEdit[] {
  const raws = new Map<Entry, JsonObject>();
  // What a record inherits is changed in its base.
  for (const use of uses.toReversed())
    if (!use.isInherited) raws.set(use.by, edit(raws.get(use.by) ?? use.by.raw, use));
  return [...raws].map(([before, raw]) => ({ kind: before.kind, before, after: { id: before.id, raw } }));
}

const stillExists = (workspace: Workspace, kind: Kind, id: string): boolean =>
  entriesOf(workspace, kind).some((entry) => entry.id === id);

/** Points the references to an id at another, unless some record still has the first. */
export const redirectReferences =
  (kind: Kind, from: string, to: string): Command =>
  (workspace) => {
    if (stillExists(workspace, kind, from)) return [];
    const uses = usesOf(workspace, kind, new Set([from]));
    const edits = editUsers(uses, (raw, { path }) => asObject(withValueAt(raw, path, to)));
    const changes = [
      ...writeRecords(workspace, edits),
      ...(roleOf(tableOf(workspace, kind))?.stageFileOf ? stageFollowsRename(from, to)(workspace) : []),
      ...renameInFormulas(kind, from, to)(workspace),
      ...renameInScenarios(kind, from, to)(workspace),
    ];
    const hasRoles = workspace.schema.tables.some(({ plays }) => plays);
    return hasRoles ? inSequence(() => changes, rolesFollowRecord(kind, from, to))(workspace) : changes;
  };

/** The same for the record that a row plays as, too. */
export const followRename = ({ kind, id: from, table: { plays } }: Entry, to: string): Command =>
  inSequence(redirectReferences(kind, from, to), ...(plays ? [redirectReferences(plays.as, from, to)] : []));

/** A card upgrades to the one whose id has a + added, so that link is written down before either id changes. */
const keepUpgrades =
  ({ kind, id }: Entry): Command =>
  (workspace) => {
    if (kind !== 'cards' || formatOf(workspace) < schemaFormat) return [];
    if (!findColumn(tableOf(workspace, kind), 'upgradesTo')) return [];
    const edits = [id, ...(id.endsWith('+') ? [id.slice(0, -1)] : [])].flatMap((from) => {
      const [card, upgradesTo] = [findEntry(workspace, 'cards', from), `${from}+`];
      const isImplied = card && card.value.upgradesTo === undefined && findEntry(workspace, kind, upgradesTo);
      return isImplied ? setFields([card], { upgradesTo }) : [];
    });
    return inSequence(...edits)(workspace);
  };

export const renameRecord =
  (address: Address, newId: string): Command =>
  (workspace) => {
    const before = requireEntry(workspace, address);
    const id = newId.normalize('NFC').trim();
    if (newId === before.id || id === before.id) return [];
    assertOpen(before.table, [before.id]);
    const fault = newIdFault(workspace, before.kind, id, before);
    if (fault) throw new Failure('invalid', fault);
    const rename: Command = (current) => {
      const entry = requireEntry(current, address);
      return writeRecords(current, [{ kind: entry.kind, before: entry, after: { id, raw: entry.raw } }]);
    };
    return inSequence(keepUpgrades(before), rename, followRename(before, id))(workspace);
  };

/** Moves a record to the file that its id and pool call for. */
export const relocateRecord =
  (address: Address): Command =>
  (workspace) => {
    const before = requireEntry(workspace, address);
    return writeRecords(workspace, [{ kind: before.kind, before, after: before, relocate: true }]);
  };

/** False where the field that names a record's folder is itself in doubt. */
export function hasKnownFolder(workspace: Workspace, entry: Entry): boolean {
  const column = folderColumnOf(entry.table);
  if (column?.type !== 'reference') return true;
  const id = fieldValue(entry, column.key);
  return !faultOf(entry, column.key) && typeof id === 'string' && findEntry(workspace, column.to, id) !== undefined;
}
