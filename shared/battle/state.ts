// A battle's state, which the rules change in place.
import type { Side } from '../schema/tables/units';
import type { Blueprint, CardCopy, CompiledSetup, Roll, Rulebook } from './compiled';
import type { BattleEvent, Result } from './events';
import { List } from './list';
import { Stream } from './random';
import type { DiceMode } from './setup';
import { statusIds } from './status-index';
import type { Tally } from './tally';

const perStatus = (): number[] => statusIds.map(() => 0);

/** A new field that lasts beyond one card also belongs in `copyFighter` and `resetFighter`. */
export class Fighter {
  readonly side: Side;
  alive = true;
  hp = 0;
  energy = 0;
  gauge = 0;
  ultimate: 'charging' | 'ready' | 'spent' = 'charging';
  x = 0;
  y = 0;
  /** When its next turn comes, or when its present turn came. */
  tick = 0;
  hasActed = false;
  canMove = false;
  freeAction = false;
  nextIntent = 0;
  summoned = 0;
  addedCards = 0;

  /** One bit for each status that it has. */
  held = 0;
  readonly stacks = perStatus();
  readonly turns = perStatus();
  /** The classes that applied each status, as bits. */
  readonly appliedBy = perStatus();
  readonly elements: number[];
  readonly tags = new List<string>();

  /** The next card is the last. */
  readonly drawPile = new List<CardCopy>();
  readonly hand = new List<CardCopy>();
  readonly discards = new List<CardCopy>();
  readonly exhausted = new List<CardCopy>();

  readonly shuffles = new Stream();
  readonly dice = new Stream();
  readonly dodges = new Stream();
  readonly choices = new Stream();
  /** Each card starts `dice` afresh from this, so that more dice on one card leave later rolls alone. */
  diceSeed = 0;

  /** During a card: the caster's class combos that this unit was set up for, and its status for each. */
  primed = 0;
  readonly primedWith: number[] = [];

  constructor(
    readonly id: string,
    readonly blueprint: Blueprint,
    rules: Rulebook,
    /** The id of the unit that summoned it. */
    readonly owner?: string,
  ) {
    this.side = blueprint.side;
    this.elements = rules.data.elements.map(() => 0);
  }

  has(status: number): boolean {
    return (this.held & (1 << status)) !== 0;
  }

  stacksOf(status: number): number {
    return this.stacks[status] ?? 0;
  }

  turnsOf(status: number): number {
    return this.turns[status] ?? 0;
  }
}

/** Decides the dice in place of the random streams, so that a forecast can try every outcome. */
export interface FixedDice {
  roll(dice: Roll): number;
  evades(chance: number): boolean;
}

export class Battle {
  readonly rules: Rulebook;
  readonly isLane: boolean;
  /** In the order listed or summoned. The dead stay. */
  readonly units: Fighter[] = [];
  /** 1 where the ground is impassable or a living unit stands. */
  readonly blocked: Uint8Array;
  active: Fighter | undefined = undefined;
  result: Result = 'ongoing';
  seed = 0;
  dice: DiceMode;
  gold = 0;
  livingHeroes = 0;
  livingEnemies = 0;
  /** Everyone's, skipped ones too. */
  turns = 0;
  playsThisTurn = 0;
  heroTurns = 0;
  heroPlays = 0;

  /** The card that is being played, and where it or the AI's candidate is aimed. */
  playing: CardCopy | undefined = undefined;
  target: Fighter | undefined = undefined;
  aimX = 0;
  aimY = 0;
  playedFree = false;
  /** The class combos that this card has paid, as bits, and the unit that set off each. */
  paidCombos = 0;
  readonly comboVictims: Fighter[] = [];

  /** Always called as `emit?.({…})`, so that without a listener no event is even built. */
  emit: ((event: BattleEvent) => void) | undefined = undefined;
  tally: Tally | undefined = undefined;
  fixedDice: FixedDice | undefined = undefined;

  constructor(readonly plan: CompiledSetup) {
    this.rules = plan.rules;
    this.isLane = plan.isLane;
    this.dice = plan.setup.dice;
    this.blocked = plan.impassable.slice();
  }

  unit(id: string): Fighter | undefined {
    return this.units.find((unit) => unit.id === id);
  }
}

export const costOf = (unit: Fighter, card: { cost: number }): number => (unit.freeAction ? 0 : card.cost);
