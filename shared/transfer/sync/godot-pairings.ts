// A Godot project's records beside the workspace's, both in the terms of `GameRecord.values`.
import { foldId } from '../../base/ids';
import { asList, type Json, type JsonObject } from '../../base/json/value';
import { fileStem } from '../../base/paths';
import { verbatim, type Language } from '../../base/text';
import { goesToGame } from '../../schema/tables/cards';
import { nameOf } from '../../workspace/entry';
import { unreadableIds } from '../../workspace/lookup';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { faultOfEntry, type GodotExportOptions } from '../godot/export';
import { idsAgree } from '../godot/game-ids';
import { gameValuesOf, languageOfDescription } from '../godot/game-values';
import { gameKinds, type GameKind, type GodotMapping } from '../godot/mapping';
import { pairWithFiles, type GameEntry } from '../godot/pair';
import type { MappedGame } from '../godot/read-game';
import type { MappedRecord } from '../godot/read-record';
import { stringOrEmpty } from '../import/words';
import { syncChoicesOf, wholeRecord, type RecordDivergence, type Pairing } from './three-way';

export interface GodotPairing extends Pairing {
  kind: GameKind;
  entry?: GameEntry;
  record?: MappedRecord;
}

export const isCut = (entry: GameEntry | undefined): boolean => entry?.kind === 'cards' && entry.value.state === 'cut';
export const isReady = (entry: GameEntry): boolean => entry.kind !== 'cards' || goesToGame(entry.value);

/** Text that the game already has stays in its language, whoever looks. */
export function wantedValues(
  workspace: Workspace,
  { entry, record }: { entry: GameEntry; record?: MappedRecord },
  mapping: GodotMapping,
  language: Language,
): JsonObject {
  const description = stringOrEmpty(record?.values.description);
  const wording =
    mapping.language ??
    (description && entry.kind === 'cards' ? languageOfDescription(workspace, entry.value, description) : language);
  return gameValuesOf(workspace, entry, record, { language: wording, translates: mapping.language !== undefined });
}

/** The file of each card that the game has. */
export const cardPaths = (pairings: readonly GodotPairing[]): Map<string, string> =>
  new Map(
    pairings.flatMap(({ entry, record }) => (entry?.kind === 'cards' && record ? [[entry.key, record.path]] : [])),
  );

/** One side's nearest reach may lie beyond the other's farthest. */
function canMix(field: string, value: Json | undefined): boolean {
  const [nearest, farthest] = asList(value);
  return field !== 'range' || Number(nearest) <= Number(farthest);
}

export function godotPairings(workspace: Workspace, game: MappedGame, mapping: GodotMapping): GodotPairing[] {
  const pairs = pairWithFiles(workspace, game.records);
  const paths = new Map([...pairs].flatMap(([{ kind, key }, { path }]) => (kind === 'cards' ? [[key, path]] : [])));
  const unreadable = new Set(game.faults.map(({ path }) => foldId(fileStem(path))));
  const inGame = (record: MappedRecord) => ({ record, file: record.path, game: { id: record.id, ...record.values } });

  function ours(entry: GameEntry): GodotPairing {
    const record = pairs.get(entry);
    const values = wantedValues(workspace, { entry, record }, mapping, 'en');
    // The cards' files may not be among those that were read.
    const listed = (id: string) => asList(record?.values.deck).find((path) => fileStem(stringOrEmpty(path)) === id);
    const deck =
      entry.kind === 'units' ? entry.value.deck.map((id) => paths.get(id) ?? listed(id) ?? `${id}.tres`) : undefined;
    const restate: Pairing['restate'] = (field, base) => {
      if (!record || !['name', 'description'].includes(field)) return undefined;
      const before = { ...record, values: { ...record.values, ...base } };
      return wantedValues(workspace, { entry, record: before }, mapping, 'en')[field];
    };
    // Without a file there is no telling which language its words would be in.
    const here = record
      ? { ...values, deck, id: idsAgree(workspace, entry, record) ? record.id : entry.id }
      : { ...values, name: undefined, description: undefined };
    return {
      kind: entry.kind,
      id: record?.id ?? entry.id,
      alias: entry.id,
      name: nameOf(entry),
      entry,
      here: isCut(entry) || (!record && !isReady(entry)) ? undefined : here,
      ...(record ? inGame(record) : { file: null }),
      restate,
      canMix,
      isOpaque: faultOfEntry(entry) !== undefined || (!record && unreadable.has(foldId(entry.id))),
      ...(isCut(entry) && { revise: (_, side) => (side === 'both' ? side : 'here') }),
    };
  }

  const paired = new Set(pairs.values());
  const theirs = game.records
    .filter((record) => !paired.has(record))
    .map((record): GodotPairing => {
      const { kind, id, values } = record;
      const isOpaque = unreadableIds(workspace, kind).has(foldId(id));
      return { kind, id, name: verbatim(stringOrEmpty(values.name) || id), ...inGame(record), isOpaque };
    });
  const entries = gameKinds.flatMap((kind): readonly GameEntry[] => (mapping[kind] ? entriesOf(workspace, kind) : []));
  return [...entries.map(ours), ...theirs];
}

/** For an export: what it may not replace unasked. A record that the game may never have had is simply created. */
export function guardedFields(
  divergences: readonly RecordDivergence<GodotPairing>[],
): GodotExportOptions['changedInGame'] {
  const byRecord = new Map(divergences.map((each) => [`${each.pairing.kind}/${each.pairing.alias}`, each]));
  return (kind, id) => {
    const divergence = byRecord.get(`${kind}/${id}`);
    if (!divergence) return { fields: [] };
    const guarded = divergence.fields.filter(
      ({ field, side }) => side !== 'here' && !(field === wholeRecord && side === 'unknown'),
    );
    const [ours] = syncChoicesOf([divergence], 'push', ({ side, leaf }) => side === 'here' && leaf !== undefined);
    return { fields: guarded.map(({ field }) => field), mixed: ours?.values, here: divergence.pairing.here };
  };
}
