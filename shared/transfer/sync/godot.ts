import { asList } from '../../base/json/value';
import { fileStem } from '../../base/paths';
import { joinTexts, verbatim, type Language, type Text } from '../../base/text';
import { nameOf } from '../../workspace/entry';
import type { Workspace } from '../../workspace/workspace';
import type { Question } from '../export/outcome';
import { exportToGodot } from '../godot/export';
import { ExportPlan } from '../godot/export-plan';
import type { GodotMapping } from '../godot/mapping';
import { exportText } from '../godot/messages';
import { deckSnippet, hasScripts, summonSnippet, unlistedCards } from '../godot/out-of-reach';
import { withUpdates, type MappedGame } from '../godot/read-game';
import type { MappedRecord } from '../godot/read-record';
import { gameFieldName, writeFields } from '../godot/write-record';
import { stringOrEmpty } from '../import/words';
import { noveltyNotes } from './godot-novelties';
import { cardPaths, godotPairings, isCut, isReady, wantedValues, type GodotPairing } from './godot-pairings';
import { pullFromGodot } from './godot-pull';
import { syncText } from './messages';
import { shownAsField, type Project } from './project';
import { differingKeys, wholeRecord } from './three-way';
import type { Note, SyncRow } from './view';

export function godotProject(
  workspace: Workspace,
  game: MappedGame,
  mapping: GodotMapping,
  language: Language,
): Project<GodotPairing> {
  const all = godotPairings(workspace, game, mapping);
  const paths = cardPaths(all);
  const cardAt = new Map([...paths].map(([id, path]) => [path, id]));
  // An import needs none of this.
  let known: { update: ReturnType<typeof exportToGodot>; questions: Map<string, Question> } | undefined;
  function exported() {
    const update = known?.update ?? exportToGodot(workspace, game, mapping, { language });
    return (known ??= { update, questions: new Map(update.questions.map((question) => [question.id, question])) });
  }
  const removalOf = ({ path }: MappedRecord) => exported().questions.get(`remove ${path}`);
  const isMove = (field: string): boolean => field === 'id' || (field === 'pool' && !mapping.cards?.fields.pool);
  const lackedCard = ({ entry }: GodotPairing) =>
    entry?.kind === 'units' ? entry.value.deck.find((id) => !paths.has(id)) : undefined;

  function create(plan: ExportPlan, pairing: GodotPairing): string | undefined {
    const { entry } = pairing;
    if (!entry || (entry.kind === 'units' && entry.value.deck.length === 0 && entry.value.intents.length > 0)) return;
    const holdsDeck = entry.kind === 'units' && mapping.units?.fields.deck && !mapping.units.decksInCode;
    const deck = holdsDeck && !lackedCard(pairing) ? entry.value.deck.flatMap((id) => paths.get(id) ?? []) : undefined;
    return plan.create(entry, { ...wantedValues(workspace, { entry }, mapping, language), deck }, false);
  }

  // A record that the game's classes cannot hold is among the notes, and is no difference that a sync could settle.
  const trial = new ExportPlan(workspace, game, mapping, '');
  const pairings = all.map((pairing) =>
    pairing.here && !pairing.game && !pairing.isOpaque && !create(trial, pairing)
      ? { ...pairing, isOpaque: true }
      : pairing,
  );

  function obstacle(pairing: GodotPairing, field: string): Text | undefined {
    const [{ entry, record, here }, lacked] = [pairing, lackedCard(pairing)];
    if (!entry || !record || !here) return undefined;
    if (!isReady(entry)) return syncText.notReady;
    if (field === 'deck' && lacked !== undefined) return exportText.deckLacks(lacked);
    if (isMove(field)) return removalOf(record) ? undefined : syncText.cannotMove;
    const writing = writeFields(record, { [field]: here[field] }, mapping);
    return 'text' in writing ? undefined : exportText.inexpressible(joinTexts(writing.obstacles, '; '));
  }

  function remarks(pairing: GodotPairing, field: string): Partial<SyncRow> {
    const { entry, record, here = {}, game: theirs = {} } = pairing;
    const question = record && (field === wholeRecord || isMove(field)) && removalOf(record);
    const staysStale =
      field === 'effects' && theirs.description && !differingKeys(theirs, here).includes('description');
    const isWritten =
      entry?.kind === 'cards' && [entry.value.text, entry.value.textKo].includes(stringOrEmpty(here.description));
    return {
      noPull: isCut(entry) ? syncText.isCut : undefined,
      noPush: obstacle(pairing, field),
      removal: question ? [question.text, ...question.details] : undefined,
      follows: field === 'description' && !isWritten ? 'effects' : undefined,
      warning: staysStale && isWritten ? syncText.staleText : undefined,
    };
  }

  function notes(): Note[] {
    const units = all.flatMap(({ entry, record }) =>
      entry?.kind === 'units' && record && record.values.deck === undefined ? [entry] : [],
    );
    const inCode = (text: Text, code: string | undefined): Note[] => (code ? [{ group: 'inCode', text, code }] : []);
    const { broken, skipped, unsent } = exported().update;
    return [
      ...noveltyNotes(workspace, game, mapping),
      ...(game.records.length > 0 && !hasScripts(game)
        ? [{ group: 'unlisted', text: exportText.noScripts } as const]
        : []),
      ...unlistedCards(workspace, game, paths).map(({ card, line, after }): Note => {
        const where = syncText.addLine(after && `${after.path}:${after.line}`);
        return { group: 'unlisted', text: joinTexts([nameOf(card), where], ': '), code: line };
      }),
      ...inCode(syncText.decks, deckSnippet(units, paths)),
      ...inCode(syncText.summons, summonSnippet(workspace, paths, mapping)),
      ...[...unsent, ...skipped].map((text): Note => ({ group: 'inexpressible', text })),
      ...broken.map((text): Note => ({ group: 'unreadable', text })),
    ];
  }

  return {
    pairings,
    pairingsWith: (files) => godotPairings(workspace, withUpdates(game, files, mapping), mapping),
    gist: ['cost', 'effects', 'hp', 'speed'],
    label: ({ kind }, field) => (field === 'description' ? syncText.description : gameFieldName(kind, field)),
    shown({ kind }, field, value) {
      if (field === 'description' && value) return verbatim(stringOrEmpty(value));
      const ids = () => asList(value).map((path) => cardAt.get(stringOrEmpty(path)) ?? fileStem(stringOrEmpty(path)));
      return shownAsField(workspace, kind, field, field === 'deck' ? ids() : value);
    },
    remarks,
    notes,
    pull: (choices) => ({ changes: pullFromGodot(workspace, game, choices), edits: [] }),
    push(choices) {
      const plan = new ExportPlan(workspace, game, mapping, '');
      const agreed = new Set<string | undefined>([undefined]);
      for (const { pairing, fields, values } of choices) {
        const { entry, record, here } = pairing;
        const changes = Object.entries(values).filter(([field]) => !isMove(field));
        if (!record) create(plan, pairing);
        else if (entry && here) plan.update(entry, record, Object.fromEntries(changes));
        else plan.offerRemoval(record, exportText.remove(record.path));
        if (record && (!here || fields.some(isMove))) agreed.add(`remove ${record.path}`);
      }
      const files = plan.files.filter(({ needs }) => agreed.has(needs));
      return { files, skipped: plan.skipped };
    },
  };
}
