// Each event is emitted just after the change that it tells of. Units, cards and the rest are named by id.
import type { Formula } from '../rules/tree';
import type { Tile } from '../schema/types/tiles';
import type { PileName } from './core/hooks';
import type { BattleKind } from './data';
import type { ToolStep } from './steps';

/** The last two are the limits at which a battle is stopped. */
export const results = ['ongoing', 'victory', 'defeat', 'turnLimit', 'playLimit'] as const;
export type Result = (typeof results)[number];

/** The record that a rule is written on. */
export interface Origin {
  kind: BattleKind;
  id: string;
}

/** One part of a number's arithmetic. In order, `add` is added and `times` multiplies. */
export type ArithmeticTerm =
  | { kind: 'roll'; add: number; dice: string; faces: readonly number[] }
  | { kind: 'flat' | 'hazard' | 'kept' | 'overkill' | 'fullHp' | 'lastHp' | 'rounding'; add: number }
  | { kind: 'formula'; add: number; formula: Formula }
  | { kind: 'atLeast'; add: number; least: number }
  | { kind: 'absorbed'; add: number; status: string }
  | { kind: 'shieldStrike'; add: number; shield: number; multiplier: number }
  | { kind: 'element'; add: number; element: string; stacks: number }
  | { kind: 'elementTimes'; times: number; element: string }
  | { kind: 'tagCombo'; add: number; tag: string }
  | { kind: 'lowHp'; times: number; percent: number }
  | { kind: 'modifier'; add: number; origin: Origin }
  | { kind: 'factor'; times: number; origin: Origin };

/** A `loss` goes past block. */
export type DamageCause = 'card' | 'intent' | 'ability' | 'hazard' | 'loss';

/** A d100 against a chance in percent. */
export interface Chance {
  roll: number;
  chance: number;
}

export type Intention = 'attack' | 'defend' | 'buff' | 'debuff';

/** A move, with the numbers that it would have. */
export interface IntentView {
  name: string | undefined;
  does: readonly Intention[];
  /** Each hit on its target, before block. */
  hits: number[];
  block: number;
}

type Working = readonly ArithmeticTerm[];

type Happening =
  | { type: 'battleStarted' }
  | { type: 'turnStarted'; unit: string; turn: number; tick: number }
  | { type: 'turnSkipped'; unit: string; by: Origin }
  | { type: 'energyRefilled'; unit: string; energy: number; terms?: Working }
  | { type: 'turnEnded'; unit: string; discarded: readonly string[] }
  | { type: 'drew'; unit: string; cards: readonly string[] }
  | { type: 'reshuffled'; unit: string; count: number }
  | {
      type: 'cardPlayed';
      unit: string;
      card: string;
      key: number;
      cost: number;
      /** It is an extra play, or its cost was set to 0. */
      free: boolean;
      isRepeat?: true;
      target?: string;
      tile?: Tile;
      /** Where a modifier made it other than the energy spent. */
      x?: number;
      /** They come to `x`, or without that to `cost`. */
      terms?: Working;
    }
  | { type: 'cardFinished'; unit: string; card: string; to: PileName }
  | { type: 'cardMoved'; unit: string; card: string; key: number; from: PileName; to: PileName }
  | { type: 'cardCreated'; unit: string; card: string; key: number; to: PileName }
  | { type: 'cardUpgraded'; unit: string; card: string; key: number; was: string }
  | { type: 'costChanged'; unit: string; card: string; key: number; cost: number }
  | { type: 'cardMarked'; unit: string; card: string; key: number; keyword: string }
  | { type: 'potionUsed'; unit: string; potion: string; target?: string }
  | { type: 'obtained'; unit: string; what: Origin }
  | { type: 'intent'; unit: string; intent: IntentView; target?: string }
  | {
      type: 'damage';
      unit: string;
      by?: string;
      card?: string;
      cause: DamageCause;
      /** Before anything of the victim's but its modifiers of attacks. */
      amount: number;
      /** What was rolled to prevent it, if anything was. */
      chance?: Chance;
      preventedBy?: Origin;
      absorbed: number;
      hpLost: number;
      /** They come to `hpLost`. */
      terms: Working;
    }
  | { type: 'healed'; unit: string; amount: number; terms: Working }
  | { type: 'hpSet'; unit: string; hp: number }
  | { type: 'maxHp'; unit: string; change: number; maxHp: number }
  /** `stacks` and `turns` are what was applied. A status that has no duration has no `turns`. */
  | { type: 'statusGained'; unit: string; status: string; stacks: number; turns?: number; terms?: Working }
  | { type: 'statusEnded'; unit: string; status: string }
  /** The stacks of a status, an element or another record were set outright. */
  | { type: 'counter'; unit: string; counter: Origin; change: number; value: number }
  | {
      type: 'prevented';
      unit: string;
      what: 'status' | 'healing' | 'walking' | 'drawing' | 'death';
      status?: string;
      by: Origin;
    }
  | { type: 'tagCombo'; unit: string; tag: string; bonus: number }
  /** An ability that `unit` holds acts, on what `by` did to `target`. */
  | { type: 'fired'; unit: string; origin: Origin; by: string; target?: string }
  | { type: 'loopStopped'; loop: readonly Origin[] }
  | { type: 'limitReached'; unit: string; of: 'cards' | 'units' | 'actions' }
  | { type: 'energy'; unit: string; change: number; energy: number }
  | { type: 'gold'; change: number; gold: number }
  /** `path` starts with the tile that it left. */
  | { type: 'moved'; unit: string; how: 'walk' | 'push' | 'pull'; path: readonly Tile[] }
  | { type: 'summoned'; unit: string; by: string; at?: Tile }
  | { type: 'died'; unit: string }
  | { type: 'left'; unit: string }
  | { type: 'needsCode'; unit: string; card: string; text: string }
  /** `step` has the number that was set, which a limit may have made less than the one asked for. */
  | { type: 'tool'; unit?: string; step: ToolStep }
  | { type: 'battleEnded'; result: Result };

/** In a replay, `trigger` is the record whose ability brought it about. */
export type BattleEvent = Happening & { trigger?: Origin };

export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;
