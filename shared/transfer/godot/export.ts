import { foldId, idFault } from '../../base/ids';
import type { JsonObject } from '../../base/json/value';
import { fileStem } from '../../base/paths';
import { inEachLanguage, joinTexts, verbatim, type Language, type Text } from '../../base/text';
import { goesToGame } from '../../schema/tables/cards';
import { nameOf, type Entry } from '../../workspace/entry';
import { unreadableIds } from '../../workspace/lookup';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import type { FolderUpdate } from '../export/outcome';
import { brokenFileNotes } from '../export/sound-records';
import { ExportPlan, type Guarded } from './export-plan';
import { gameValuesOf } from './game-values';
import { gameKinds, type GameKind, type GodotMapping } from './mapping';
import { exportText } from './messages';
import { deckSnippet, hasScripts, summonSnippet, unlistedCards, type CardPaths } from './out-of-reach';
import { pairWithFiles, type GameEntry } from './pair';
import type { MappedGame } from './read-game';
import type { MappedRecord } from './read-record';
import { retypedFault, unsentValues } from './unsent-values';
import { unsentWords, type Sent } from './unsent-words';

export interface GodotExportOptions {
  /** Of new text, unless the mapping fixes one. */
  language: Language;
  /** The part of the project that `game` was read from, such as `resources/cards/`. */
  within?: string;
  /** `id` is the workspace's. */
  changedInGame?: (kind: GameKind, id: string) => Guarded;
}

export function faultOfEntry(entry: GameEntry): Text | undefined {
  const isUnsafe = idFault(entry.id) ?? (entry.kind === 'cards' ? idFault(entry.value.pool) : undefined);
  return entry.faults.length > 0 || entry.key !== entry.id || isUnsafe ? exportText.hasProblems(entry.file) : undefined;
}

function notesOfReach(
  workspace: Workspace,
  game: MappedGame,
  mapping: GodotMapping,
  paths: CardPaths,
  units: Entry<'units'>[],
) {
  const withSnippet = (heading: Text, code: string | undefined) =>
    code ? [joinTexts([heading, verbatim(code)], '\n')] : [];
  return [
    ...(game.records.length > 0 && !hasScripts(game) ? [exportText.noScripts] : []),
    ...unlistedCards(workspace, game, paths).map(({ card, line, after }) =>
      exportText.about(nameOf(card), card.id, exportText.unlisted(line, after && `${after.path}:${after.line}`)),
    ),
    ...withSnippet(exportText.decksInCode, deckSnippet(units, paths)),
    ...withSnippet(exportText.summonsInCode, summonSnippet(workspace, paths, mapping)),
  ];
}

/** What would bring the game's files up to the workspace. Paths are from the project's folder. */
export function exportToGodot(
  workspace: Workspace,
  game: MappedGame,
  mapping: GodotMapping,
  options: GodotExportOptions,
): Required<Omit<FolderUpdate, 'tracking'>> & { unsent: Text[] } {
  const plan = new ExportPlan(workspace, game, mapping, options.within ?? '');
  const pairs = pairWithFiles(workspace, game.records);
  const wording = { language: mapping.language ?? options.language, translates: mapping.language !== undefined };
  const unreadable = new Set(game.faults.map(({ path }) => foldId(fileStem(path))));

  const [faulty, sent]: [Text[], Sent[]] = [[], []];

  /** Returns the path of the record's file. */
  function send(entry: GameEntry, extra: JsonObject = {}): string | undefined {
    const record = pairs.get(entry);
    const fault =
      faultOfEntry(entry) ?? (!record && unreadable.has(foldId(entry.id)) ? exportText.unreadable : undefined);
    const guarded = options.changedInGame?.(entry.kind, entry.id) ?? { fields: [] };
    const contested = ['name', 'description'].filter((key) => guarded.fields.includes(key) && guarded.here?.[key]);
    const restated = Object.fromEntries(contested.map((key) => [key, guarded.here?.[key]]));
    const wanted = { ...gameValuesOf(workspace, entry, record, wording), ...restated, ...extra };
    if (fault) {
      faulty.push(exportText.about(nameOf(entry), entry.id, fault));
      return record?.path;
    }
    const retyped = retypedFault(entry, mapping);
    if (retyped) {
      plan.skip(entry, retyped);
      return record?.path;
    }
    if (record) plan.update(entry, record, wanted, guarded);
    const path = record?.path ?? plan.create(entry, wanted, guarded.fields.length > 0);
    if (path !== undefined) sent.push({ entry, values: wanted });
    return path;
  }

  const paths = new Map<string, string>();
  for (const card of mapping.cards ? entriesOf(workspace, 'cards') : []) {
    const record = pairs.get(card);
    const path = goesToGame(card.value) ? send(card) : record?.path;
    if (path !== undefined) paths.set(card.key, path);
    if (record && card.value.state === 'cut') plan.offerRemoval(record, exportText.removeCut(record.path));
  }

  const decksInCode: Entry<'units'>[] = [];
  for (const unit of mapping.units ? entriesOf(workspace, 'units') : []) {
    const { deck, intents } = unit.value;
    const record = pairs.get(unit);
    const holdsDeck = record
      ? record.values.deck !== undefined
      : !mapping.units?.decksInCode && mapping.units?.fields.deck;
    const missing = deck.find((id) => !paths.has(id));
    if (!holdsDeck) decksInCode.push(unit);
    else if (missing !== undefined) plan.skip(unit, exportText.deckLacks(missing));
    if (!record && deck.length === 0 && intents.length > 0) plan.skip(unit, exportText.laneOnly);
    else send(unit, holdsDeck && missing === undefined ? { deck: deck.flatMap((id) => paths.get(id) ?? []) } : {});
  }

  const paired = new Set(pairs.values());
  const isOrphan = (record: MappedRecord) =>
    !paired.has(record) && !unreadableIds(workspace, record.kind).has(foldId(record.id));
  for (const record of game.records.filter(isOrphan)) plan.offerRemoval(record, exportText.remove(record.path));

  const faults = game.faults.map(({ path, line, message }) =>
    inEachLanguage((language) => `${path}:${line}: ${message[language]}`),
  );
  const unread = gameKinds.flatMap((kind) => (mapping[kind] ? brokenFileNotes(workspace, kind) : []));
  const unsent = [...unsentWords(sent, mapping), ...unsentValues(workspace, sent)];
  return {
    files: plan.files,
    questions: plan.questions,
    broken: [...faults, ...unread, ...faulty],
    skipped: plan.skipped,
    unsent,
    notes: [...plan.notes, ...notesOfReach(workspace, game, mapping, paths, decksInCode)],
  };
}
