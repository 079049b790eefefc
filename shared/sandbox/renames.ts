// Records that have a new id, for whatever names them from outside the workspace: a battle, a run, an earlier version.
import { compareRecords, type RecordChange } from '../changes/compare';
import { renameRecord } from '../commands/rename';
import { Failure } from '../failure';
import { valueAt, withValueAt, type Json, type JsonPath } from '../json/value';
import type { Kind } from '../model/kinds';
import { memberSites } from '../workspace/references';
import { findEntry, tableOf, withChanges, type Table, type Workspace } from '../workspace/workspace';
import { lineups } from './arena';
import type { Arena } from './encounter-setup';

export interface Rename {
  kind: Kind;
  from: string;
  to: string;
}

/** A record's id now, given the one that it had. */
export type NewId = (kind: Kind, id: string) => string;

export const renamesAmong = (changes: readonly RecordChange[]): Rename[] =>
  changes.flatMap(({ kind, before, after }) =>
    before && after && before.id !== after.id ? [{ kind, from: before.id, to: after.id }] : [],
  );

/** With only the records whose ids the other lacks, so that an ordinary edit leaves nothing to compare. */
function apartFrom(workspace: Workspace, other: Workspace): Workspace {
  const tables = [...workspace.tables].map(([kind, table]): [Kind, Table] => {
    const theirs = tableOf(other, kind);
    return [
      kind,
      { ...table, entries: table === theirs ? [] : table.entries.filter(({ id }) => !theirs.byKey.has(id)) },
    ];
  });
  return { ...workspace, tables: new Map(tables) };
}

export function renamesBetween(before: Workspace, after: Workspace): Rename[] {
  const gone = apartFrom(before, after);
  if ([...gone.tables.values()].every(({ entries }) => entries.length === 0)) return [];
  return renamesAmong(compareRecords(gone, apartFrom(after, before)));
}

export function newIdsIn(workspace: Workspace, renames: readonly Rename[]): NewId {
  const find = (kind: Kind, id: string) => renames.find((each) => each.kind === kind && each.from === id)?.to;
  // A set-up's `unit` is a summon where no unit has that id.
  const maySummon = (kind: Kind, id: string): boolean => kind === 'units' && !findEntry(workspace, kind, id);
  return (kind, id) => find(kind, id) ?? (maySummon(kind, id) ? find('summons', id) : undefined) ?? id;
}

/** The same value, with new ids at those of its places that name a record. */
export function renamedAt<Value extends Json>(
  value: Value,
  sites: readonly { to: Kind; path: JsonPath }[],
  newId: NewId,
): Value {
  return sites.reduce((sofar, { to, path }) => {
    const id = valueAt(sofar, path);
    return typeof id === 'string' && newId(to, id) !== id ? (withValueAt(sofar, path, newId(to, id)) as Value) : sofar;
  }, value);
}

export const renamedArena = <A extends Arena>(arena: A, newId: NewId): A =>
  lineups.reduce(
    (sofar, key) => ({
      ...sofar,
      [key]: arena[key].map((member) => renamedAt(member, memberSites(member, []), newId)),
    }),
    arena,
  );

/** An earlier version under later ids. Luck follows from ids, so only then does the same seed mean the same battle. */
export const withRenames = (version: Workspace, renames: readonly Rename[]): Workspace =>
  renames.reduce((sofar, { kind, from, to }) => {
    try {
      return withChanges(sofar, renameRecord({ kind, key: from }, to)(sofar));
    } catch (error) {
      // That version lacks the record, or cannot hold the id. It stays as it was, which is still a true version.
      if (error instanceof Failure) return sofar;
      throw error;
    }
  }, version);

export const underIdsOf = (now: Workspace, version: Workspace): Workspace =>
  withRenames(version, renamesBetween(version, now));
