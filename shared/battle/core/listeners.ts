// The abilities that can be heard in the battles of one plan: those of its units, and of all that they can bring in.
import type { CompiledAbility, CompiledCard, CompiledCounter, GameSettings, RulePart, TurnStep } from '../compiled';
import { Hook, hookCount } from './hooks';

export type Heard = readonly (readonly CompiledAbility[])[];

/** What the abilities have to say about one card. */
export interface HeardOfCard {
  hooks: Heard;
  /** Its own cost is all that can stand in the way of playing it. */
  isPlain: boolean;
}

/** Empty, but of the same kind of array as the other lists, so that the JIT sees only one. */
const nobody = [{} as CompiledAbility].slice(1);

const cardHooks: readonly number[] = [
  Hook.toPlay,
  Hook.cost,
  Hook.cardDrawn,
  Hook.heldAtTurnEnd,
  Hook.playedPile,
  Hook.turnEndPile,
  Hook.startPile,
];

const asksOnlyCost = ({ flaw, costsX, requires, isAllowed, summons }: CompiledCard): boolean =>
  !flaw && !costsX && requires === undefined && !isAllowed && summons.length === 0;

const stepHooks: Partial<Record<TurnStep['does'], number>> = {
  turnOpens: Hook.turnOpens,
  turnEnd: Hook.turnEnd,
  heldCards: Hook.heldAtTurnEnd,
  turnCloses: Hook.turnCloses,
  signal: Hook.signal,
};

/** It does not depend on what was admitted first, so a battle plays alike whatever else its plan has seen. */
function compareAbilities({ rank: first }: CompiledAbility, { rank: second }: CompiledAbility): number {
  for (const [at, value] of first.entries()) {
    const other = second[at] ?? 0;
    if (value !== other) return value < other ? -1 : 1;
  }
  return 0;
}

export class Listeners {
  /** By hook, in the order in which they apply. A hook that is only about cards is empty if it concerns none of these. */
  readonly hooks: (readonly CompiledAbility[])[] = [];
  /** Its own cost is all that can stand in the way of playing any card. */
  areCardsPlain = false;
  /** Statuses and counters, in the order of their tables. */
  counters: readonly CompiledCounter[] = [];
  absorbers: readonly CompiledCounter[] = [];
  readonly countingDown: Record<CompiledCounter['countdown'], readonly CompiledCounter[]> = {
    turnStart: [],
    turnEnd: [],
    roundEnd: [],
    never: [],
  };
  /** The slots that go back to 0 as a unit's turn opens, and as anyone plays a card. */
  readonly turnSlots: number[] = [];
  readonly cardSlots: number[] = [];
  /** Each is copied to the slot after it as a turn opens, before it is cleared. */
  readonly historySlots: number[] = [];
  /** Something here can ask the player to choose. */
  asks = false;

  readonly admitted = new Set<RulePart>();
  private readonly all: (readonly CompiledAbility[])[] = [];
  private readonly cards: CompiledCard[] = [];
  private marks = false;
  private readonly pools: string[] = [];
  private readonly needsOfPool: RulePart['needsOfPool'] = [];
  private byCard: (HeardOfCard | undefined)[] = [];

  /** The game's steps of a turn, without those at which nothing here can happen. */
  readySteps: readonly TurnStep[] = [];
  startSteps: readonly TurnStep[] = [];
  endSteps: readonly TurnStep[] = [];
  /** The same for a unit that makes moves, and so has no cards. */
  bareStartSteps: readonly TurnStep[] = [];
  bareEndSteps: readonly TurnStep[] = [];

  constructor(
    private readonly settings: GameSettings,
    private readonly hasHazards: boolean,
  ) {
    for (let hook = 0; hook < hookCount; hook++) this.all.push(nobody);
  }

  /** `hooks`, without the abilities that have nothing to say about this card. */
  about(card: CompiledCard): HeardOfCard {
    return this.byCard[card.serial] ?? this.sift(card);
  }

  admit(roots: readonly RulePart[]): void {
    for (const waiting = [...roots]; waiting.length > 0;) {
      const part = waiting.pop();
      if (!part || this.admitted.has(part)) continue;
      this.admitted.add(part);
      this.take(part);
      const { needs, needsOfPool, pool } = part;
      const needed = needs.flatMap((need) => need() ?? []);
      if (pool !== undefined && !this.pools.includes(pool)) {
        this.pools.push(pool);
        needed.push(...this.needsOfPool.flatMap((need) => need(pool)));
      }
      this.needsOfPool.push(...needsOfPool);
      for (const each of [...needed, ...needsOfPool.flatMap((need) => this.pools.flatMap(need))]) waiting.push(each);
    }
    for (const [hook, abilities] of this.all.entries()) {
      const isIdle =
        cardHooks.includes(hook) &&
        !this.marks &&
        !abilities.some((ability) => this.cards.some((card) => ability.about(card)));
      this.hooks[hook] = isIdle ? nobody : abilities;
    }
    this.areCardsPlain =
      this.hooks[Hook.toPlay] === nobody && this.hooks[Hook.cost] === nobody && this.cards.every(asksOnlyCost);
    const { readySteps, startSteps, endSteps } = this.settings;
    const matters = ({ does }: TurnStep): boolean =>
      this.hooks[stepHooks[does] ?? -1] !== nobody || (does === 'turnOpens' && this.hasHazards);
    this.readySteps = readySteps.filter(matters);
    this.startSteps = startSteps.filter(matters);
    this.endSteps = endSteps.filter(matters);
    const isDrawHeard = this.hooks[Hook.turnStart] !== nobody || this.hooks[Hook.afterDraw] !== nobody;
    this.bareStartSteps = this.startSteps.filter(({ does }) => does !== 'draw' || isDrawHeard);
    this.bareEndSteps = this.endSteps.filter(({ does }) => does !== 'discard' && does !== 'heldCards');
  }

  private take({ abilities, counter, card, asks, marks, resets }: RulePart): void {
    if (card) this.cards.push(card);
    this.marks ||= marks;
    this.asks ||= asks;
    for (const [list, slot] of resets) this[list].push(slot);
    for (const ability of abilities) {
      this.all[ability.hook] = [...(this.all[ability.hook] ?? []), ability].sort(compareAbilities);
      if (this.byCard.length > 0) this.byCard = [];
    }
    if (!counter) return;
    this.counters = [...this.counters, counter].sort((a, b) => a.index - b.index);
    if (counter.absorbs) this.absorbers = this.counters.filter(({ absorbs }) => absorbs);
    this.countingDown[counter.countdown] = this.counters.filter(({ countdown }) => countdown === counter.countdown);
  }

  private sift(card: CompiledCard): HeardOfCard {
    const hooks: (readonly CompiledAbility[])[] = [];
    for (const abilities of this.all) {
      const kept: CompiledAbility[] = [];
      for (const ability of abilities) {
        const about = ability.about(card);
        if (about) kept.push(about);
      }
      hooks.push(kept.length === 0 ? nobody : kept);
    }
    while (this.byCard.length <= card.serial) this.byCard.push(undefined);
    return (this.byCard[card.serial] = {
      hooks,
      isPlain: asksOnlyCost(card) && hooks[Hook.toPlay] === nobody && hooks[Hook.cost] === nobody,
    });
  }
}
