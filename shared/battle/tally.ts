// Counts for the balance lab. Set `battle.tally`, and it adds up over any number of battles.
import type { Side } from '../schema/tables/units';
import type { CompiledCard } from './compiled';
import type { Origin } from './events';
import type { Fighter } from './state';

export interface CardCounts {
  drawn: number;
  played: number;
  /** Still in the hand when a turn ended. */
  stuck: number;
  /** HP that opponents lost to its hits. */
  damage: number;
}

type Trigger =
  | 'tagCombos'
  | 'classCombos'
  | 'relics'
  | 'statuses'
  | 'battleMechanics'
  | 'ultimates'
  | 'needsCode'
  | 'potions'
  | 'loops';

const noCounts = (): CardCounts => ({ drawn: 0, played: 0, stuck: 0, damage: 0 });

/** Where a card was last counted, which spares a look-up by id for every card drawn. */
export class CountsMemo {
  tally: Tally | undefined = undefined;
  side: Side = 'hero';
  counts = noCounts();
}

const increase = <Key>(counts: Map<Key, number>, key: Key, amount: number) =>
  counts.set(key, (counts.get(key) ?? 0) + amount);

/** Its fields are plain maps, which survive being posted from a worker. */
export class Tally {
  /** By the holder's side, then the card's id. */
  readonly cards: Record<Side, Map<string, CardCounts>> = { hero: new Map(), enemy: new Map() };
  /** By the id of the tag, class combo, relic, status, mechanic, card or potion. A loop that was stopped counts for each `table/id` in it. */
  readonly triggers: Record<Trigger, Map<string, number>> = {
    tagCombos: new Map(),
    classCombos: new Map(),
    relics: new Map(),
    statuses: new Map(),
    battleMechanics: new Map(),
    ultimates: new Map(),
    needsCode: new Map(),
    potions: new Map(),
    loops: new Map(),
  };

  drew(unit: Fighter, card: CompiledCard): void {
    this.countsOf(unit, card).drawn++;
  }

  played(unit: Fighter, card: CompiledCard): void {
    this.countsOf(unit, card).played++;
    if (card.isUltimate === true) this.fired('ultimates', card.id);
  }

  stuck(unit: Fighter, card: CompiledCard): void {
    this.countsOf(unit, card).stuck++;
  }

  /** `by` has taken HP from an opponent with the card. */
  hurt(by: Fighter, card: CompiledCard, hp: number): void {
    this.countsOf(by, card).damage += hp;
  }

  abilityFired({ kind, id }: Origin): void {
    if (kind === 'relics' || kind === 'statuses' || kind === 'battleMechanics' || kind === 'classCombos')
      this.fired(kind, id);
  }

  fired(trigger: Trigger, id: string): void {
    increase(this.triggers[trigger], id, 1);
  }

  private countsOf({ side }: Fighter, card: CompiledCard): CardCounts {
    const { memo } = card;
    return memo.tally === this && memo.side === side ? memo.counts : this.remember(side, card);
  }

  private remember(side: Side, { id, memo }: CompiledCard): CardCounts {
    const counts = this.cards[side].get(id) ?? noCounts();
    this.cards[side].set(id, counts);
    memo.tally = this;
    memo.side = side;
    return (memo.counts = counts);
  }
}

/** Counts only the loops that were stopped, which no result may leave unsaid. */
export class LoopTally extends Tally {
  override drew(): void {}
  override played(): void {}
  override stuck(): void {}
  override hurt(): void {}
  override abilityFired(): void {}
}
