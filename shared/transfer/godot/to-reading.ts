// The game's records as an import.
import { idFault, nameFromId } from '../../base/ids';
import { asList, asObject, keysOf, sameJson, type JsonObject } from '../../base/json/value';
import { fileStem } from '../../base/paths';
import type { Card } from '../../schema/tables/cards';
import { nameOf, type Entry } from '../../workspace/entry';
import { holderOfId } from '../../workspace/lookup';
import { entriesOf, findEntry, type Workspace } from '../../workspace/workspace';
import type { ImportedRecord, SourcePlace, Reading, Remark } from '../import/reading';
import { stringOrEmpty } from '../import/words';
import { newlyMatched, rememberingIds } from './game-ids';
import { gameEffects, generatedLanguage, languageOfDescription, textFields } from './game-values';
import { languageAmong, languageOfText } from './language';
import { readingText } from './messages';
import { pairWithFiles } from './pair';
import type { MappedGame } from './read-game';
import type { GameNote, MappedRecord } from './read-record';

/** Generated text is not kept, so that it goes on following the effects. */
function textValues(workspace: Workspace, record: MappedRecord, card: Card | undefined): JsonObject {
  const description = stringOrEmpty(record.values.description);
  if (description === '' || description === card?.text || description === card?.textKo) return {};
  const generated = generatedLanguage(workspace, record);
  if (generated) return { [textFields[generated]]: null };
  const language = card ? languageOfDescription(workspace, card, description) : languageOfText(description);
  return { [textFields[language]]: description };
}

/** `taken` in a workspace's terms. `idAt` gives the id of the card in a file. */
function workspaceValuesOf(
  workspace: Workspace,
  { record, entry, taken }: { record: MappedRecord; entry: Entry | undefined; taken: JsonObject },
  idAt: (path: string) => string,
): JsonObject {
  const { id: _, name, description, deck, effects, ...others } = taken;
  const card = entry?.kind === 'cards' ? entry.value : undefined;
  const isKorean = entry?.fields.nameKo && languageAmong(stringOrEmpty(name), nameOf(entry)) === 'ko';
  const values: JsonObject = {
    [isKorean && name !== entry.fields.name ? 'nameKo' : 'name']: name,
    ...others,
    // A target that is not stored would follow the effects that are taken.
    target: others.target ?? (record.values.target && card?.target),
    ...(description !== undefined && textValues(workspace, record, card)),
    effects: card && sameJson(effects, gameEffects(card)) ? undefined : effects,
    deck: deck && asList(deck).map((path) => idAt(stringOrEmpty(path))),
  };
  return Object.fromEntries(keysOf(values).map((key) => [key, values[key]]));
}

/** What an id suggests, for a hero's class and for a card that came without its folder. */
function defaultsOf(workspace: Workspace, { kind, id, values }: MappedRecord): JsonObject {
  if (kind === 'units') return values.side === 'hero' && findEntry(workspace, 'classes', id) ? { class: id } : {};
  const pool = entriesOf(workspace, 'pools').find((each) => id.startsWith(`${each.id}_`));
  return pool && values.pool === undefined ? { pool: pool.id } : {};
}

/** The game keeps its summons in code. Without a record for each, the cards that call them could not be played. */
function standInSummons(workspace: Workspace, records: readonly ImportedRecord[]) {
  const callers = new Map<string, SourcePlace>();
  for (const { values, place } of records) {
    for (const summon of asList(values.effects).map((effect) => stringOrEmpty(asObject(effect).summon))) {
      if (summon && !idFault(summon) && !holderOfId(workspace, 'summons', summon)) callers.set(summon, place);
    }
  }
  const { en, ko } = readingText.standInNotes;
  return [...callers].map(([id, place]) => ({
    kind: 'summons' as const,
    id,
    values: {},
    defaults: {
      name: nameFromId(id),
      notes: `${en}\n${ko}`,
    },
    place,
  }));
}

export interface GameReadingOptions {
  /** What messages call a file. */
  fileName?: (path: string) => string;
  /** The values to take of a record, with `id` if the game's is to stand. Undefined leaves the record out. */
  partOf?: (record: MappedRecord) => JsonObject | undefined;
}

export function readingOfGame(
  workspace: Workspace,
  game: MappedGame,
  options: GameReadingOptions = {},
): Partial<Reading> {
  const { fileName = (path) => path, partOf = ({ id, values }) => ({ id, ...values }) } = options;
  const placeOf = (path: string): SourcePlace => ({ file: fileName(path) });
  const remark = ({ path, line, message }: GameNote): Remark => ({ place: { ...placeOf(path), line }, cause: message });
  const pairs = pairWithFiles(workspace, game.records);
  const matched = newlyMatched(workspace, pairs).filter(([, record]) => partOf(record)?.id !== undefined);
  const entries = new Map([...pairs].map(([entry, record]) => [record, entry]));
  const ids = new Map(game.records.map((record) => [record.path, entries.get(record)?.id ?? record.id]));
  const records = game.records.flatMap((record): ImportedRecord[] => {
    const [entry, taken] = [entries.get(record), partOf(record)];
    if (!taken) return [];
    const values = workspaceValuesOf(workspace, { record, entry, taken }, (path) => ids.get(path) ?? fileStem(path));
    const id = entry?.id ?? record.id;
    return [{ kind: record.kind, id, values, defaults: defaultsOf(workspace, record), place: placeOf(record.path) }];
  });
  const summons = standInSummons(workspace, records);
  const deckless = game.records.filter(({ kind, values }) => kind === 'units' && values.deck === undefined);
  const firstWithCount = (paths: readonly string[], cause: (count: number) => Remark['cause']): Remark[] =>
    paths.slice(0, 1).map((path) => ({ place: placeOf(path), cause: cause(paths.length) }));
  return {
    records: [...records, ...summons],
    notUnderstood: game.faults.map(remark),
    settings: rememberingIds(workspace, matched),
    notes: [
      ...matched.map(([entry, { id, path }]) => ({
        place: placeOf(path),
        cause: readingText.matchedByName(id, entry.id),
      })),
      ...game.records.flatMap(({ notes }) => notes.map(remark)),
      ...summons.map(({ id, place }) => ({ place, cause: readingText.standInSummon(id) })),
      ...firstWithCount(
        deckless.map(({ path }) => path),
        readingText.noDecks,
      ),
      ...firstWithCount(game.others, readingText.otherClasses),
    ],
  };
}
