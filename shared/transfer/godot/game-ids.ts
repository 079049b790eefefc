// A record that an import matched by its name keeps its id, and so does the game's file. The manifest remembers the pair.
import { foldId } from '../../base/ids';
import { asObject, own, valueAt } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import type { Entry } from '../../workspace/entry';
import type { Workspace } from '../../workspace/workspace';
import type { Reading } from '../import/reading';
import { stringOrEmpty } from '../import/words';
import { gameKinds, type GameKind } from './mapping';
import type { MappedRecord } from './read-record';

const placeOf = (kind: GameKind): string[] => ['mappings', 'godotIds', kind];

/** The workspace's ids, by the game's. */
const remembered = (workspace: Workspace, kind: GameKind) =>
  asObject(valueAt(workspace.files.get(manifestFile)?.document, placeOf(kind)));

/** The id here of the file's record, if it is known to differ from the game's. */
export const rememberedId = (workspace: Workspace, { kind, id }: MappedRecord): string | undefined =>
  stringOrEmpty(own(remembered(workspace, kind), id)) || undefined;

/** Whether the file is to keep its id. */
export const idsAgree = (workspace: Workspace, { id }: Entry, record: MappedRecord): boolean =>
  foldId(id) === foldId(record.id) || rememberedId(workspace, record) === id;

/** The pairs whose ids differ, and are not remembered yet. */
export const newlyMatched = (workspace: Workspace, pairs: ReadonlyMap<Entry, MappedRecord>): [Entry, MappedRecord][] =>
  [...pairs].filter(([entry, record]) => !idsAgree(workspace, entry, record));

export const rememberingIds = (workspace: Workspace, matched: readonly [Entry, MappedRecord][]): Reading['settings'] =>
  gameKinds.flatMap((kind) => {
    const ids = matched.filter(([, record]) => record.kind === kind).map(([entry, { id }]) => [id, entry.id] as const);
    const value = { ...remembered(workspace, kind), ...Object.fromEntries(ids) };
    return ids.length > 0 ? { path: placeOf(kind), value } : [];
  });
