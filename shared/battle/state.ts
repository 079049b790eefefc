// A battle's state, which the rules change in place. A field that the constructor sets is only declared: one that was
// first undefined would have its shape checked at every use.
import type { Side } from '../schema/tables/units';
import type {
  CompiledAbility,
  Blueprint,
  CardCopy,
  CompiledCard,
  CompiledCounter,
  CompiledMove,
  CompiledSetup,
  Grant,
  Roll,
  Rulebook,
} from './compiled';
import type { ChoiceAnswer, ChoicePolicy, PendingChoice } from './core/choices';
import { noCard, type RuleFrame } from './core/frame';
import { Mood } from './core/hooks';
import type { Heard, Listeners } from './core/listeners';
import type { Terms } from './core/numbers';
import type { BattleEvent, Chance, Origin, Result } from './events';
import { Ints, List } from './list';
import { Stream } from './random';
import type { DiceMode } from './setup';
import type { Tally } from './tally';

/** A new field that lasts beyond one step also belongs in `copyFighter` and `resetFighter`. */
export class Fighter {
  declare readonly blueprint: Blueprint;
  declare readonly side: Side;
  alive = true;
  hp = 0;
  maxHp = 0;
  energy = 0;
  x = 0;
  y = 0;
  /** When its next turn comes, or when its present turn came. */
  tick = 0;
  /** The turns that it has begun, and the last round in which its turn came. */
  turn = 0;
  round = 0;
  extraTurns = 0;
  /** Gained before its first turn, and added to that turn's. */
  earlyEnergy = 0;
  /** The first steps of its turn were taken early, with the rest of its side. */
  isReadied = false;
  canMove = false;
  summoned = 0;

  /** Its intent, the place after it in its pattern, and how often in a row it has made its last move. */
  move: CompiledMove | undefined = undefined;
  place = 0;
  lastMove: CompiledMove | undefined = undefined;
  streak = 0;
  /** An action has chosen its next move, while it was making one. */
  isRedirected = false;

  /** Stacks, counters, named values and history, each at a slot that the rulebook gives out. */
  declare values: Int32Array;
  /** Of the cards that it has played in this turn. */
  readonly tags = new List<string>();
  potions: readonly string[] = [];
  /** The relics that it has won in this battle, for the rest of the run. */
  obtained: readonly string[] = [];
  grants: readonly Grant[] = [];

  /** By key: every card that it has had in this battle. */
  copies: readonly CardCopy[] = [];
  /** Some of them are changed until the end of the turn. */
  hasTurnChanges = false;
  readonly drawPile = new Ints();
  readonly hand = new Ints();
  readonly discards = new Ints();
  readonly exhausted = new Ints();
  readonly aside = new Ints();
  /** The deck that it keeps after the battle. It is filled when a rule first asks for it. */
  readonly runDeck = new Ints();
  hasRunDeck = false;
  readonly piles: readonly Ints[] = [this.drawPile, this.hand, this.discards, this.exhausted, this.aside, this.runDeck];
  /** How many cards at each end of the draw pile lie in a decided order. */
  knownTop = 0;
  knownBottom = 0;

  readonly shuffles = new Stream();
  readonly dice = new Stream();
  readonly chances = new Stream();
  readonly luck = new Stream();
  readonly choices = new Stream();
  /** Each card starts `dice` afresh from this, so that more dice on one card leave later rolls alone. */
  diceSeed = 0;

  constructor(
    readonly id: string,
    /** Its place in `battle.units`. */
    readonly index: number,
    blueprint: Blueprint,
    slots: number,
    /** The id of the unit that summoned it. */
    readonly owner?: string,
  ) {
    this.blueprint = blueprint;
    this.side = blueprint.side;
    this.values = new Int32Array(slots);
  }

  stacks(counter: CompiledCounter): number {
    return this.values[counter.slot] ?? 0;
  }

  has(counter: CompiledCounter): boolean {
    return this.stacks(counter) !== 0;
  }

  copy(key: number): CardCopy {
    return this.copies[key] as CardCopy;
  }

  card(key: number): CompiledCard {
    return (this.copies[key] as CardCopy).card;
  }
}

/** Decides luck in place of the random streams, so that a forecast can try every outcome. */
export interface FixedDice {
  roll(dice: Roll): number;
  /** `chance` is in percent. */
  passes(chance: number): boolean;
  pick(count: number): number;
}

/** A play that waits until the queue is empty. */
export interface ExtraPlay {
  unit: Fighter;
  key: number;
  /** A repeat moves no card. One of the card in play has that play's aim and X. */
  repeats?: { target: Fighter | undefined; aimX: number; aimY: number; x: number } | true;
  at?: Fighter;
  /** Where it goes afterwards, or -1 for where it usually does. */
  pile: number;
}

export class Battle {
  declare readonly rules: Rulebook;
  declare readonly listeners: Listeners;
  declare readonly hooks: Heard;
  declare readonly isLane: boolean;
  /** In the order listed or summoned. The dead stay. */
  readonly units: Fighter[] = [];
  /** 1 where the ground is impassable or a living unit stands. */
  declare readonly blocked: Uint8Array;
  active: Fighter | undefined = undefined;
  result: Result = 'ongoing';
  seed = 0;
  dice: DiceMode;
  gold = 0;
  livingHeroes = 0;
  livingEnemies = 0;
  /** Everyone's, skipped ones too. */
  turns = 0;
  round = 0;
  playsThisTurn = 0;
  heroTurns = 0;
  heroPlays = 0;
  /** The battle stands still in the middle of a step, until this is answered. */
  pending: PendingChoice | undefined = undefined;

  // The rest means something only during a step.

  /** The card that is being played, as a key of `player`, and whether it has yet to reach a pile. */
  player: Fighter | undefined = undefined;
  playing = noCard;
  isInPlay = false;
  isRepeat = false;
  isFromHand = true;
  isFree = false;
  paid = 0;
  x = 0;
  /** Where that card, or the AI's candidate, is aimed. */
  target: Fighter | undefined = undefined;
  aimX = 0;
  aimY = 0;
  /** Amounts that were fixed as it was played, by action and then by unit. 0 units where none were. */
  readonly fixed: number[] = [0];
  readonly fixedTerms: Terms[] = [];
  fixedUnits = 0;
  /** Only its changes mean anything. */
  deaths = 0;
  readonly extraPlays: ExtraPlay[] = [];
  endsTurn = false;
  /** The deciding blow has fallen, in a game where nothing resolves after it. */
  isHalted = false;

  readonly frames: RuleFrame[] = [];
  open = 0;
  readonly queue: RuleFrame[] = [];
  queued = 0;
  dequeued = 0;
  private readonly spare: Ints[] = [];
  borrowed = 0;
  /** The triggers that led to the running one, and how much they have done in this step. */
  readonly chain: CompiledAbility[] = [];
  depth = 0;
  work = 0;
  isLooping = false;
  cause: Origin | undefined = undefined;

  mood: number = Mood.real;
  /** What the last question to the abilities left behind. `odds` is the chance that none of them would prevent it. */
  preventer: CompiledAbility | undefined = undefined;
  wasSet = false;
  odds = 1;
  lastChance: Chance | undefined = undefined;

  /** A policy answers choices. Without one, `answers` does, and then the battle waits. */
  chooser: ChoicePolicy | undefined = undefined;
  answers: readonly ChoiceAnswer[] = [];
  answered = 0;

  /** Always called as `emit?.({…})`, so that without a listener no event is even built. */
  emit: ((event: BattleEvent) => void) | undefined = undefined;
  /** The cards that the end of this turn has discarded, while someone listens. */
  discarded: string[] | undefined = undefined;
  tally: Tally | undefined = undefined;
  fixedDice: FixedDice | undefined = undefined;

  constructor(readonly plan: CompiledSetup) {
    this.rules = plan.rules;
    this.listeners = plan.listeners;
    this.hooks = plan.listeners.hooks;
    this.isLane = plan.isLane;
    this.dice = plan.setup.dice;
    this.blocked = plan.isLane ? plan.impassable : plan.impassable.slice();
  }

  unit(id: string): Fighter | undefined {
    return this.units.find((unit) => unit.id === id);
  }

  /** An empty list. Give it back with `borrowed--`. */
  borrowInts(): Ints {
    const list = (this.spare[this.borrowed++] ??= new Ints());
    list.size = 0;
    return list;
  }
}
