// Records that have a new id, for whatever names them from outside the workspace: a battle, a run, an earlier version.
import { Failure } from '../../base/failure';
import { valueAt, withValueAt, type Json, type JsonPath } from '../../base/json/value';
import { builtInKinds, type Kind } from '../../schema/kind';
import { memberSites } from '../../schema/types/lineup';
import { compareKind, type RecordChange } from '../../workspace/changes/compare';
import { renameRecord } from '../../workspace/commands/rename';
import type { Entry } from '../../workspace/entry';
import { findEntry, rowsOf, withChanges, type Workspace } from '../../workspace/workspace';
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

/** Only the records whose ids the other lacks, so that an ordinary edit leaves nothing to compare. */
function apartFrom(workspace: Workspace, other: Workspace, kind: Kind): readonly Entry[] {
  const [ours, theirs] = [rowsOf(workspace, kind), rowsOf(other, kind)];
  return ours === theirs ? [] : ours.entries.filter(({ id }) => !theirs.byKey.has(id));
}

export const renamesBetween = (before: Workspace, after: Workspace): Rename[] =>
  renamesAmong(
    builtInKinds.flatMap((kind) => {
      const gone = apartFrom(before, after, kind);
      return gone.length === 0 ? [] : compareKind(kind, gone, apartFrom(after, before, kind));
    }),
  );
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
