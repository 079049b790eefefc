// Workspace records in the form that a battle runs. None of it changes during a battle.
import type { Text } from '../base/text';
import type { Dice } from '../rules/dice';
import type { Target } from '../rules/targets';
import type { Card } from '../schema/tables/cards';
import type { Relic } from '../schema/tables/relics';
import type { ClassCombo } from '../schema/tables/rules';
import type { Side } from '../schema/tables/units';
import type { Intent } from '../schema/types/intents';
import type { GameData } from './data';
import type { Preset, Setup } from './setup';
import type { Battle, Fighter } from './state';

export interface Roll extends Dice {
  mean: number;
}

/** An element is its position among the workspace's, or one of these two. */
export const noElement = -1;
export const everyElement = -2;

export interface Bonuses {
  element: number;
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

/** What the AI and the legality check know of an effect without running it. */
export interface Traits {
  /** The mean roll of its hit. Having one makes the card an attack. */
  hit?: number;
  /** The share of the caster's shield that it hits with. */
  shieldShare?: number;
  bonuses?: Bonuses;
  gives?: { status: number; stacks: number };
  draws?: number;
  walks?: number;
  summons?: string;
}

/** One effect of one card. */
export interface CompiledEffect {
  landing: Landing;
  /** Called for each living unit that it lands on. */
  run(battle: Battle, caster: Fighter, unit: Fighter): void;
  /** What `run` would be worth to the caster's side, in HP. It changes nothing. */
  worth(battle: Battle, caster: Fighter, unit: Fighter): number;
  traits: Traits;
}

export interface CompiledCard {
  id: string;
  /** Counts up from 0 within its rulebook. */
  serial: number;
  source: Card;
  flaw: 'missingCard' | 'brokenCard' | undefined;
  cost: number;
  minRange: number;
  maxRange: number;
  target: Target;
  tags: readonly string[];
  element: number;
  elementCount: number;
  elementCost: number;
  consumes: boolean;
  /** A status, which is -1 if it does not exist. */
  requires: number | undefined;
  exhausts: boolean;
  isUltimate: boolean;
  isAttack: boolean;
  actions: readonly CompiledEffect[];
  /** The longest MOVE, or -1. */
  walks: number;
  summons: readonly string[];
  /** The widest area around the chosen tile, or 0. */
  radius: number;
  /** The mean rolls of its hits on one unit, and how many hits. */
  damage: number;
  hits: number;
}

/** One card of a deck. `key` tells it from the unit's other cards for the whole battle. */
export interface CardCopy {
  key: number;
  card: CompiledCard;
}

export interface CompiledCombo {
  source: ClassCombo;
  status: number;
  /** The bit of the setup class, or undefined for any. */
  setup: number | undefined;
}

/** A unit as it enters a battle. */
export interface Blueprint {
  record: { kind: 'units' | 'summons'; id: string };
  name: Text;
  side: Side;
  /** On the heroes' side, and no summon. */
  isHero: boolean;
  classId: string | undefined;
  classBit: number;
  maxHp: number;
  speed: number;
  energy: number;
  move: number;
  deck: readonly CardCopy[];
  intents: readonly Intent[];
  relics: readonly Relic[];
  ultimate: CardCopy | undefined;
  /** The class combos that it exploits. */
  combos: readonly CompiledCombo[];
  /** For the AI: its damage and hits in a usual turn, and the distance that suits most of its attacks. */
  style: { power: number; hits: number; distance: number };
}

export interface Rulebook {
  data: GameData;
  preset: Preset;
  /** By status. */
  values: readonly number[];
  evasionCap: number;
  /** The statuses that count down then, one bit each. */
  atTurnStart: number;
  atTurnEnd: number;
  hasGauge: boolean;
  gaugeMax: number;
  gaugePerCard: number;
  gaugePerHp: number;
  heroDraw: number;
  otherDraw: number;
  maxSummons: number;
  hazardDamage: number;
  victoryGold: number;
  /** The classes that a status can remember, by bit. */
  classIds: readonly string[];
  combos: readonly CompiledCombo[];
  /** A card that does not exist is one that cannot be played. */
  card(id: string): CompiledCard;
  ultimateOf(classId: string): CompiledCard | undefined;
}

export interface Entrant {
  id: string;
  salt: number;
  blueprint: Blueprint;
  hp: number;
  x: number;
  y: number;
  gauge: number;
  statuses: readonly { status: number; stacks: number; turns: number; by: number }[];
}

export interface SetupFault {
  path: readonly (string | number)[];
  message: Text;
}

/** A set-up resolved against the data. Any number of battles can start from one plan. */
export interface CompiledSetup {
  setup: Setup;
  rules: Rulebook;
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
  summon(id: string, side: Side): Blueprint | undefined;
}
