// What one record's uncommitted change does: the working data, against the same data with that record as committed.
import { gameDataOf, isBattleKind, recordIn, withOwnColumns, type BattleKind, type GameData } from '../battle/data';
import { planBattle } from '../battle/plan';
import type { Preset, Setup } from '../battle/setup';
import type { Card } from '../schema/tables/cards';
import { tiers } from '../schema/tables/encounters';
import { heirsOf } from '../workspace/bases';
import type { RecordChange } from '../workspace/changes/compare';
import type { Entry } from '../workspace/entry';
import { referencesOf } from '../workspace/references';
import { entriesOf, rowsOf, type Workspace } from '../workspace/workspace';
import type { ChangeInPlay } from './change-in-play';
import {
  deckOf,
  decksOf,
  matchupOf,
  withAdded,
  type Addition,
  type MatchupChoice,
  type Deck,
  type Matchup,
} from './matchup';
import { dataUsedBy, originsIn, wordKeys } from './narrow';
import { isReadByRules } from './rule-reads';
import { pairOf, type Arm } from './study';
import { comparisonOf, studyFiguresOf } from './summary';
import type { Sums } from './sums';
import { sweptKinds, withRecords, type SweptKind } from './sweep';
import { whyUnread } from './unread';

export type ImpactSubject = Entry<SweptKind>;

const idleFields = new Set([
  ...wordKeys,
  'id',
  'notesKo',
  'color',
  'icon',
  'wording',
  'wordingKo',
  'tier',
  'rank',
  'starting',
  'inPool',
]);
/** Of a card, battles read these only to find a class's ultimate. */
const ultimateFields = ['pool', 'rarity', 'state'];
const mostSearched = 24;
const mostScouted = 6;

/** The changed fields that some battle could read. */
export function battleFieldsOf(
  workspace: Workspace,
  { kind, before, after, fields }: RecordChange,
): RecordChange['fields'] {
  const isUltimate = [before, after].some((entry) => entry?.kind === 'cards' && entry.value.rarity === 'ultimate');
  const isIdle = (field: string): boolean =>
    idleFields.has(field) || (kind === 'cards' && !isUltimate && ultimateFields.includes(field));
  const mayBeRead = (field: string): boolean => !wordKeys.includes(field) && isBattleKind(kind);
  return fields.filter(
    (field) => !isIdle(field) || (mayBeRead(field) && isReadByRules(gameDataOf(workspace), kind, field)),
  );
}

const isSubject = (entry: Entry): entry is ImpactSubject => sweptKinds.some((kind) => kind === entry.kind);

/** The changed record, if the change could alter a battle. */
export function impactSubjectOf(workspace: Workspace, change: RecordChange): ImpactSubject | undefined {
  const { before, after } = change;
  if (!after || after.id !== after.key || !isSubject(after)) return undefined;
  if (
    after.kind === 'constants' &&
    after.id.startsWith('run.') &&
    !isReadByRules(gameDataOf(workspace), 'constants', after.id)
  )
    return undefined;
  if (before) return battleFieldsOf(workspace, change).length > 0 ? after : undefined;
  // Any other new record acts only through one that names it.
  const acts =
    after.kind === 'cards'
      ? after.value.effects.length + after.value.abilities.length > 0
      : ['relics', 'battlePotions', 'battleMechanics', 'classCombos'].includes(after.kind);
  return acts ? after : undefined;
}

export interface ImpactMatchup extends Matchup {
  choice: MatchupChoice;
  /** No battle has the record, so this was given to the unit in `seat`: itself, or a card that names it. */
  added?: Addition;
}

const shareOfPool = (data: GameData, cards: readonly string[], { pool }: Card): number =>
  cards.filter((id) => recordIn(data.cards, id)?.pool === pool).length / Math.max(1, cards.length);

/**
 * Battles in which the record, or a variant that inherits a changed field, takes part, hardest first: as they are, else
 * with a deck that has it, else with it added. Those that read one of the changed `fields` are preferred.
 */
export function trialsFor(
  workspace: Workspace,
  subject: ImpactSubject,
  preset: Preset,
  fields: readonly string[] = [],
): ImpactMatchup[] {
  const data = gameDataOf(workspace);
  const decks = decksOf(workspace);
  const encounters = entriesOf(workspace, 'encounters')
    .filter(({ value }) => value.enemies.length > 0)
    .sort((a, b) => tiers.indexOf(b.value.tier) - tiers.indexOf(a.value.tier));
  const trialsWith = (deck: Deck | undefined): ImpactMatchup[] =>
    encounters.slice(0, deck ? mostSearched : undefined).flatMap(({ key, value }) => {
      const choice = { encounter: key, deck: deck?.key, preset };
      const matchup = (deck || value.party.length > 0) && matchupOf(workspace, choice, decks);
      return matchup ? [{ ...matchup, choice }] : [];
    });
  const heirs = fields.flatMap((field) => heirsOf(rowsOf(workspace, subject.kind), subject.id, field));
  const ids = new Set([subject, ...heirs].map(({ id }) => id));
  const takesPart = ({ setup }: ImpactMatchup): boolean =>
    subject.kind === 'battleSettings' ||
    (subject.kind === 'constants' || subject.kind === 'battleMechanics'
      ? !whyUnread({ data: dataUsedBy(data, setup), setup }, subject.kind, subject.id, 'value')
      : originsIn(planBattle(data, setup)).some(({ kind, id }) => kind === subject.kind && ids.has(id)));
  // Range, movement and summons do nothing in a lane.
  const best = (trials: ImpactMatchup[]): ImpactMatchup[] => {
    const onGrid = trials.filter(({ setup }) => setup.mode === 'grid' && subject.kind === 'cards');
    const suited = onGrid.length > 0 ? onGrid : trials;
    const reading = suited.filter(({ setup }) => {
      const battle = { data: dataUsedBy(data, setup), setup };
      return fields.some((field) => [...ids].some((id) => !whyUnread(battle, subject.kind, id, field)));
    });
    return (reading.length > 0 ? reading : suited).slice(0, mostScouted);
  };

  for (const deck of [undefined, ...decks.slice(0, mostSearched)]) {
    const found = trialsWith(deck).filter(takesPart);
    if (found.length > 0) return best(found);
  }
  const added = (trial: ImpactMatchup, kind: Addition['kind'], seat = trial.seat): ImpactMatchup => ({
    ...trial,
    seat,
    setup: withAdded(data, trial.setup, seat, { kind, id: subject.id }),
    added: { kind, id: subject.id },
  });
  const { kind } = subject;
  if (kind === 'relics' || kind === 'battlePotions')
    return best(trialsWith(undefined).map((trial) => added(trial, kind)));
  if (subject.kind !== 'cards') {
    const isTrait = ['statuses', 'cardKeywords', 'cardTypes', 'constants'].includes(kind);
    const names = (entry: Entry): boolean => referencesOf(entry).some(({ to, id }) => to === kind && id === subject.id);
    const user =
      isTrait &&
      (['cards', 'relics', 'battlePotions'] as const)
        .flatMap((each): readonly ImpactSubject[] => entriesOf(workspace, each))
        .find(names);
    return user ? trialsFor(workspace, user, preset) : [];
  }

  const card = subject.value;
  const fitOf = ({ archetype, cards }: Deck): number =>
    Number(!!archetype && archetype === card.archetype) + shareOfPool(data, cards, card);
  const [deck] = decks.toSorted((a, b) => fitOf(b) - fitOf(a));
  // A card of a pool that no hero draws on, such as the enemies', goes to a unit that does.
  const withOthers = (deck && fitOf(deck) > 0 ? [] : trialsWith(undefined)).flatMap((trial) => {
    const seat = trial.setup.units.findIndex((unit) => shareOfPool(data, deckOf(data, unit), card) > 0);
    return seat < 0 ? [] : [added(trial, 'cards', seat)].filter(takesPart);
  });
  return best(withOthers.length > 0 ? withOthers : trialsWith(deck).map((trial) => added(trial, 'cards')));
}

const isPlayed = (entry: Entry): entry is Entry<BattleKind> => isBattleKind(entry.kind);

const withEntry = (data: GameData, entry: Entry): GameData =>
  isPlayed(entry) ? { ...data, [entry.kind]: [...data[entry.kind], withOwnColumns(entry)] } : data;

/** The battle before the change. A new record is simply absent. */
export function armBefore(
  data: GameData,
  setup: Setup,
  { kind, id }: ImpactSubject,
  { before, gone, variants }: ChangeInPlay,
): Arm {
  if (before && isPlayed(before)) {
    const records = [{ ...withOwnColumns(before), id }, ...variants.filter(isPlayed).map(withOwnColumns)];
    const reverted = gone.reduce(withEntry, withRecords(data, kind, records));
    const wasSound = (other: string): boolean =>
      (other === id ? before : variants.find((variant) => variant.id === other))?.faults.length === 0;
    const brokenCards = data.brokenCards.filter((broken) => kind !== 'cards' || !wasSound(broken));
    return { data: { ...reverted, brokenCards }, setup };
  }
  const others = (ids: readonly string[] | undefined) => ids?.filter((each) => each !== id);
  if (kind === 'battleMechanics' || kind === 'classCombos')
    return { data: { ...data, [kind]: data[kind].filter((each) => each.id !== id) }, setup };
  const key = kind === 'relics' ? 'relics' : kind === 'battlePotions' ? 'potions' : 'deck';
  const units = setup.units.map((unit) => ({
    ...unit,
    [key]: others(key === 'deck' ? deckOf(data, unit) : unit[key]),
  }));
  if (key !== 'deck') return { data, setup: { ...setup, units } };
  const summons = data.summons.map((summon) => ({ ...summon, deck: others(summon.deck) ?? [] }));
  return { data: { ...data, summons, cards: data.cards.filter((each) => each.id !== id) }, setup: { ...setup, units } };
}

export const impactArms = (
  data: GameData,
  { setup }: ImpactMatchup,
  subject: ImpactSubject,
  change: ChangeInPlay,
): Arm[] => pairOf(armBefore(data, setup, subject, change), { data, setup });

const distanceFromEven = (sums: Sums): number => Math.abs(studyFiguresOf(sums).winRate.value - 0.5);

export const isCloseFight = (sums: Sums): boolean => distanceFromEven(sums) <= 0.25;

/** Of the trials, played before the change, the closest fight: one that is always won or lost can show nothing. */
export function closestFight(sums: readonly Sums[]): number {
  const distances = sums.map(distanceFromEven);
  return Math.max(0, distances.indexOf(Math.min(...distances)));
}

export const impactStep = 250;
export const impactRuns = 1000;

/** How many battles `impactArms` should get: a step at a time, until they show a change, or that there is none at all. */
export function impactReach([before, after]: readonly Sums[]): number {
  if (!before || !after || after.runs === 0) return impactStep;
  if (after.runs % impactStep > 0) return Math.ceil(after.runs / impactStep) * impactStep;
  const { identical, changes } = comparisonOf(before, after, false);
  const isClear = identical || Object.values(changes).some(({ detectable }) => detectable);
  return isClear ? after.runs : Math.min(impactRuns, after.runs + impactStep);
}
