// Each event is emitted just after the change that it tells of. Units, cards and the rest are named by id.
import type { RelicEffect, RelicHook } from '../schema/tables/relics';
import type { ClassCombo } from '../schema/tables/rules';
import type { StatusId } from '../schema/tables/statuses';
import type { Intent } from '../schema/types/intents';
import type { Tile } from '../schema/types/tiles';
import type { ToolStep } from './steps';

/** The last two are the limits at which a battle is stopped. */
export const results = ['ongoing', 'victory', 'defeat', 'turnLimit', 'playLimit'] as const;
export type Result = (typeof results)[number];

/** One part of a number's arithmetic. In order, `add` is added, and `times` multiplies and rounds down. */
export type ArithmeticTerm =
  | { kind: 'roll'; add: number; dice: string; faces: readonly number[] }
  | { kind: 'flat' | 'hazard' | 'absorbed' | 'evaded' | 'overkill' | 'fullHp' | 'lastHp' | 'notBelowZero'; add: number }
  | { kind: 'shieldStrike'; add: number; shield: number; multiplier: number }
  | { kind: 'element'; add: number; element: string; stacks: number }
  | { kind: 'elementTimes'; times: number; element: string }
  | { kind: 'tagCombo'; add: number; tag: string }
  | { kind: 'status'; add: number; status: StatusId }
  | { kind: 'statusTimes'; times: number; status: StatusId }
  | { kind: 'lowHp'; times: number; percent: number }
  | { kind: 'classCombo'; times: number; combo: string };

export type DamageCause = 'card' | 'intent' | 'poison' | 'hazard' | 'sacrifice';

export type BattleEvent =
  | { type: 'battleStarted' }
  | { type: 'turnStarted'; unit: string; turn: number; tick: number }
  | { type: 'turnSkipped'; unit: string }
  | { type: 'energyRefilled'; unit: string; energy: number }
  | { type: 'turnEnded'; unit: string; discarded: readonly string[] }
  | { type: 'drew'; unit: string; cards: readonly string[] }
  | { type: 'reshuffled'; unit: string; count: number }
  | {
      type: 'cardPlayed';
      unit: string;
      card: string;
      key: number;
      cost: number;
      free: boolean;
      target?: string;
      tile?: Tile;
    }
  | { type: 'cardFinished'; unit: string; card: string; exhausted: boolean }
  | { type: 'intent'; unit: string; intent: Intent; target?: string }
  | {
      type: 'damage';
      unit: string;
      by?: string;
      card?: string;
      cause: DamageCause;
      /** Before evasion and shield. */
      amount: number;
      /** The d100 against the victim's chance to evade, if it had one. */
      evasion?: { roll: number; chance: number };
      evaded: boolean;
      absorbed: number;
      hpLost: number;
      /** They come to `hpLost`. */
      terms: readonly ArithmeticTerm[];
    }
  | { type: 'healed'; unit: string; amount: number; terms: readonly ArithmeticTerm[] }
  /** `stacks` and `turns` are what was applied. A SHIELD effect has `terms`. */
  | {
      type: 'statusGained';
      unit: string;
      status: StatusId;
      stacks: number;
      turns: number;
      terms?: readonly ArithmeticTerm[];
    }
  | { type: 'statusEnded'; unit: string; status: StatusId }
  /** `by` kept the unit from gaining shield, being healed or walking. */
  | { type: 'prevented'; unit: string; what: 'shield' | 'healing' | 'walking'; by: StatusId }
  | { type: 'element'; unit: string; element: string; change: number; stacks: number }
  | { type: 'gauge'; unit: string; change: number; gauge: number }
  | { type: 'ultimateReady'; unit: string; card: string }
  | { type: 'tagCombo'; unit: string; tag: string; bonus: number }
  | { type: 'classCombo'; unit: string; combo: string; payoff: ClassCombo['payoff']; victim: string }
  | { type: 'relic'; unit: string; relic: string; hook: RelicHook; effect: RelicEffect; value: number }
  | { type: 'energy'; unit: string; change: number; energy: number }
  | { type: 'gold'; change: number; gold: number }
  /** `path` starts with the tile that it left. */
  | { type: 'moved'; unit: string; how: 'walk' | 'push' | 'pull'; path: readonly Tile[] }
  | { type: 'summoned'; unit: string; by: string; at: Tile }
  | { type: 'died'; unit: string }
  | { type: 'needsCode'; unit: string; card: string; text: string }
  /** `step` has the number that was set, which a limit may have made less than the one asked for. */
  | { type: 'tool'; unit?: string; step: ToolStep }
  | { type: 'battleEnded'; result: Result };

export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;
