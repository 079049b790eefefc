// Workspace records in the form that a battle runs. None of it that a rule reads changes during a battle.
import type { Text } from '../base/text';
import type { Dice } from '../rules/dice';
import type { Target } from '../rules/targets';
import type { Card } from '../schema/tables/cards';
import type { ClassCombo } from '../schema/tables/rules';
import type { BattleSettings } from '../schema/tables/settings';
import type { PlayStyle, Status } from '../schema/tables/statuses';
import type { Side } from '../schema/tables/units';
import type { Library } from './compile/library';
import type { ValueSlots } from './compile/scope';
import type { RuleFrame } from './core/frame';
import type { Listeners } from './core/listeners';
import type { GameData } from './data';
import type { Intention, IntentView, Origin } from './events';
import type { Preset, Setup } from './setup';
import type { Battle, Fighter } from './state';
import type { CountsMemo } from './tally';

export type RunAction = (frame: RuleFrame) => void;
export type Test = (frame: RuleFrame) => boolean;
export type Reckoning = (frame: RuleFrame) => number;

/** Adds to one of the unit's numbers, given an event's amount. */
export type Raise = (battle: Battle, unit: Fighter, amount: number) => void;

export interface Roll extends Dice {
  mean: number;
}

/** One trigger, modifier or prevention. */
export interface CompiledAbility {
  origin: Origin;
  hook: number;
  op: number;
  whose: number;
  /** What sorts it among the others of its hook. */
  rank: readonly (number | string)[];
  /** A unit holds it while its value at this slot is not 0. At -1 every unit does. */
  slot: number;
  /** The same where it hears only of its holder, and otherwise -1. */
  gate: number;
  /** Besides a unit: the event's card, each copy that `isOn` allows, or each time that it was granted. */
  scope: 'unit' | 'thatCard' | 'everyCopy' | 'granted';
  isOn(card: CompiledCard): boolean;
  /** Itself in events about this card, without what the card settles. Undefined if it never has a say in them. */
  about(card: CompiledCard): CompiledAbility | undefined;
  shortcut: number;
  raise: Raise | undefined;
  /** Its condition: that its holder's value at this slot, unless that is -1, is from `low` to `high`, and then `test`. */
  rangeSlot: number;
  low: number;
  high: number;
  test: Test | undefined;
  /** A modifier's number, which is `constant` where there is nothing to work out. */
  value: Reckoning | undefined;
  constant: number;
  /** What multiplying leaves at least. */
  least: number;
  run: RunAction | undefined;
  isQueued: boolean;
  isQuiet: boolean;
  every: number;
  /** 0 for none. */
  limit: number;
  /** Where it counts toward `every` and `limit`, or -1. */
  countSlot: number;
  /** It still hears of its holder when that has died. */
  outlives: boolean;
  /** It is a status's, and hears of that status's end. */
  hearsOwnEnd: boolean;
}

export interface Grant {
  ability: CompiledAbility;
  /** The card that granted it, with its X and the index of its target, or -1. */
  card: number;
  x: number;
  target: number;
  uses: number;
  isForTurn: boolean;
}

/** What a battle needs in order to play one record. */
export interface RulePart {
  origin: Origin | undefined;
  abilities: CompiledAbility[];
  /** The records that it can bring in. They are compiled when they are asked for, since two may name each other. */
  needs: (() => RulePart | readonly RulePart[] | undefined)[];
  /** A unit's pool of cards, and what a rule can bring in from the pool of whoever uses it. */
  pool: string | undefined;
  needsOfPool: ((pool: string) => readonly RulePart[])[];
  resets: ['turnSlots' | 'cardSlots' | 'historySlots', number][];
  counter: CompiledCounter | undefined;
  card: CompiledCard | undefined;
  /** It can ask the player to choose, and it can give a card a keyword. */
  asks: boolean;
  marks: boolean;
}

/** A status, or the stacks of an element or of another record. */
export interface CompiledCounter extends Pick<Status, 'countdown' | 'decay' | 'stacking' | 'absorbs' | 'sparesFirst'> {
  id: string;
  origin: Origin;
  index: number;
  /** It takes `size` of a unit's values from here, the stacks first. */
  slot: number;
  size: number;
  isStatus: boolean;
  isHidden: boolean;
  /** Undefined for a counter, which is neither a buff nor a debuff. */
  isHelpful: boolean | undefined;
  hasDuration: boolean;
  duration: number;
  least: number;
  most: number;
  value: number;
  group: string | undefined;
  /** For the AI. */
  hint: { playsAs: PlayStyle; weight: number; value: number; cap: number };
  part(): RulePart;
}

export interface Bonuses {
  /** Its id, which may stand for them all, and the counters that it reads. */
  element: string | undefined;
  counters: readonly CompiledCounter[];
  perStack: number;
  multiply: boolean;
  combos: readonly { tag: string; bonus: number }[];
  comboOnly: boolean;
}

export interface Landing {
  on: 'caster' | 'target' | 'opponents' | 'allies' | 'everyone';
  /** For the last three: how far from the centre. */
  radius: number;
  /** The centre is the caster, and not the chosen tile. */
  aroundCaster: boolean;
}

/** What the AI and the legality check know of an action without running it. */
export interface Traits {
  landing: Landing;
  /** The mean roll of its hit. Having one makes the card an attack. */
  hit?: number;
  /** The share of the caster's shield that it hits with. */
  shieldShare?: number;
  bonuses?: Bonuses;
  gives?: { status: CompiledCounter; stacks: number };
  draws?: number;
  walks?: number;
  summons?: string;
  needsCode?: true;
}

export interface CompiledAction {
  run: RunAction;
  /** Adds to `sofar` what `run` would be worth to the caster's side, in HP. It changes nothing. */
  worth(frame: RuleFrame, sofar: number): number;
  /** Adds its hits and block to an intent. */
  preview?(frame: RuleFrame, intent: IntentView): void;
  /** One for each action in it that lands on someone. */
  traits: readonly Traits[];
  /** It runs even after the blow that ends the battle. */
  isFinal?: boolean;
}

/** The actions of a card, a potion or a move. */
export interface Script extends Pick<CompiledAction, 'run' | 'worth' | 'traits'> {
  preview(frame: RuleFrame, intent: IntentView): void;
  /** Fixes its amounts before it runs, in a game that does. */
  fix: RunAction | undefined;
}

/** A card, or a potion as a card that costs nothing. */
export interface CompiledCard extends Script {
  id: string;
  /** Counts up from 0 within its rulebook. */
  serial: number;
  source: Card;
  part: RulePart;
  /** Of a potion: the slot that says whether a unit has one, and so its abilities. */
  heldAt: number;
  flaw: 'missingCard' | 'brokenCard' | undefined;
  cost: number;
  costsX: boolean;
  minRange: number;
  maxRange: number;
  target: Target;
  cardType: string | undefined;
  keywords: readonly string[];
  tags: readonly string[];
  upgrade: string | undefined;
  /** The status that its caster must have, which is null if there is no such status. */
  requires: CompiledCounter | null | undefined;
  isAllowed: Test | undefined;
  exhausts: boolean;
  /** For the lab to count. */
  isUltimate: boolean;
  memo: CountsMemo;
  isAttack: boolean;
  /** The longest MOVE, or -1. */
  walks: number;
  summons: readonly string[];
  /** The widest area around the chosen tile, or 0. */
  radius: number;
  /** The mean rolls of its hits on one unit, and how many hits. */
  damage: number;
  hits: number;
}

export type CardChange = { until: 'turn' | 'played' | 'battle' } & (
  { keyword: string } | { cost: number; isSet: boolean }
);

export interface CardCopy {
  printed: CompiledCard;
  /** `printed`, and its cost, after the `changes`. */
  card: CompiledCard;
  cost: number;
  upgrades: number;
  kept: ReadonlyMap<string, number>;
  changes: readonly CardChange[];
}

export interface CompiledMove extends Script {
  name: string | undefined;
  does: readonly Intention[];
  /** It lands on an opponent. */
  isAimed: boolean;
  /** What the AI expects of it, where that is a fixed number. */
  threat: number | undefined;
}

export interface MovePattern {
  moves: readonly CompiledMove[];
  /** Chooses the unit's next move. */
  advance(battle: Battle, unit: Fighter): void;
  /** Goes on from the step of this name. False if there is none. */
  goTo(battle: Battle, unit: Fighter, name: string): boolean;
}

export interface StartingStatus {
  status: CompiledCounter;
  stacks: number;
  turns: number;
  /** The class that applied it, or -1. */
  by: number;
}

/** A class combo, for the AI to look out for. */
export interface KnownCombo {
  source: ClassCombo;
  status: CompiledCounter;
  /** Undefined for any class. */
  setup: number | undefined;
}

/** A unit as it enters a battle. */
export interface Blueprint {
  record: { kind: 'units' | 'summons'; id: string };
  name: Text;
  side: Side;
  /** On the heroes' side from the start, and no summon. */
  isHero: boolean;
  rank: string;
  classId: string | undefined;
  /** Its class's position in their table, or -1. */
  classIndex: number;
  pool: string | undefined;
  maxHp: number;
  /** It may have up to this many more. */
  hpSpread: number;
  speed: number;
  energy: number;
  move: number;
  deck: readonly CardCopy[];
  /** With one, it makes moves by itself, and plays no cards. */
  pattern: MovePattern | undefined;
  relics: readonly string[];
  potions: readonly string[];
  /** The slots of the abilities that it always holds. */
  holds: readonly number[];
  /** The counters that are shown for it even at 0. */
  counters: readonly CompiledCounter[];
  part: RulePart;
  combos: readonly KnownCombo[];
  /** For the AI: its damage and hits in a usual turn, and the distance that suits most of its attacks. */
  style: { power: number; hits: number; distance: number };
}

export interface TurnStep {
  does:
    | 'turnOpens'
    | 'startCountdown'
    | 'energy'
    | 'draw'
    | 'turnEnd'
    | 'heldCards'
    | 'discard'
    | 'endCountdown'
    | 'turnCloses'
    | 'signal';
  signal: number;
}

/** The game's settings and constants, as the engine reads them. */
export interface GameSettings {
  queuesTriggers: boolean;
  roundsEachStep: boolean;
  round: BattleSettings['round'];
  fixesAmounts: boolean;
  endsAtOnce: boolean;
  sidesTakeTurns: boolean;
  handLimit: number;
  potionSlots: number;
  /** The steps of a turn's start before energy and the draw, the rest of them, and those of its end. */
  readySteps: readonly TurnStep[];
  startSteps: readonly TurnStep[];
  endSteps: readonly TurnStep[];
  heroDraw: number;
  otherDraw: number;
  maxSummons: number;
  hazardDamage: number;
  victoryGold: number;
}

/** Abilities that a unit holds together, while its value at `slot` is not 0. */
export interface Holding {
  slot: number;
  part: RulePart;
  counter?: CompiledCounter;
}

export interface Rulebook extends GameSettings {
  data: GameData;
  preset: Preset;
  slots: ValueSlots;
  library: Library;
  /** The status that SHIELD gives. */
  shield: CompiledCounter | undefined;
  /** A card that does not exist is one that cannot be played. */
  card(id: string): CompiledCard;
  marked(card: CompiledCard, keyword: string): CompiledCard;
  keyword(id: string): RulePart | undefined;
  /** The id of the card that it upgrades to, and those of the cards whose upgrades lead to it. */
  upgradeOf(id: string): string | undefined;
  basesOf(id: string): string[];
  potion(id: string): CompiledCard | undefined;
  status(id: string): CompiledCounter | undefined;
  /** The stacks that any other record keeps on a unit. */
  counter(origin: Origin): CompiledCounter;
  /** A unit that an action brings in. */
  newcomer(kind: 'units' | 'summons', id: string, side: Side, isLane: boolean): Blueprint | undefined;
  /** Compiles something once for this rulebook. */
  once<Value>(key: string, compile: () => Value): Value;
}

export interface Entrant {
  id: string;
  salt: number;
  blueprint: Blueprint;
  /** At most this. */
  hp: number;
  x: number;
  y: number;
  statuses: readonly StartingStatus[];
  /** Slots, and the values that it brings from earlier battles of a run. */
  carried: readonly (readonly [number, number])[];
}

export interface SetupFault {
  path: readonly (string | number)[];
  message: Text;
}

/** A set-up resolved against the data. Any number of battles can start from one plan. */
export interface CompiledSetup {
  setup: Setup;
  rules: Rulebook;
  listeners: Listeners;
  isLane: boolean;
  width: number;
  height: number;
  /** By `y * width + x`. */
  impassable: Uint8Array;
  hazards: Uint8Array;
  hasObstacles: boolean;
  entrants: readonly Entrant[];
  /** What could not be set up as written. The battle is played without it. */
  faults: readonly SetupFault[];
  /** The cards in the decks that have a NEEDS_CODE effect. */
  needsCode: readonly string[];
}
