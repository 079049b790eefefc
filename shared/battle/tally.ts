// Counts for the balance lab. Set `battle.tally`, and it adds up over any number of battles.
import type { Side } from '../schema/tables/units';
import type { CompiledCard } from './compiled';
import type { DamageCause, Origin } from './events';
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

const increase = <Key>(counts: Map<Key, number>, key: Key, amount: number) =>
  counts.set(key, (counts.get(key) ?? 0) + amount);

/** Its fields are plain maps, which survive being posted from a worker. */
export class Tally {
  /** By the holder's side, then the card's id. */
  readonly cards: Record<Side, Map<string, CardCounts>> = { hero: new Map(), enemy: new Map() };
  /** By the victim's side. */
  readonly hpLost: Record<Side, Map<DamageCause, number>> = { hero: new Map(), enemy: new Map() };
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
  /** Spares a look-up by id for every card drawn. */
  private readonly recent: ({ card: CompiledCard; counts: CardCounts } | undefined)[] = [];

  drew(unit: Fighter, card: CompiledCard): void {
    this.countsOf(unit, card).drawn++;
  }

  played(unit: Fighter, card: CompiledCard): void {
    this.countsOf(unit, card).played++;
    if (card.isUltimate) this.fired('ultimates', card.id);
  }

  stuck(unit: Fighter, card: CompiledCard): void {
    this.countsOf(unit, card).stuck++;
  }

  hurt(victim: Fighter, hp: number, cause: DamageCause, by: Fighter | undefined, card: CompiledCard | undefined): void {
    increase(victim.side === 'hero' ? this.hpLost.hero : this.hpLost.enemy, cause, hp);
    if (by && card && by.side !== victim.side) this.countsOf(by, card).damage += hp;
  }

  abilityFired({ kind, id }: Origin): void {
    if (kind === 'relics' || kind === 'statuses' || kind === 'battleMechanics' || kind === 'classCombos')
      this.fired(kind, id);
  }

  fired(trigger: Trigger, id: string): void {
    increase(this.triggers[trigger], id, 1);
  }

  private countsOf({ side }: Fighter, card: CompiledCard): CardCounts {
    const place = 2 * card.serial + (side === 'hero' ? 0 : 1);
    const recent = this.recent[place];
    if (recent?.card === card) return recent.counts;
    const counts = this.cards[side].get(card.id) ?? { drawn: 0, played: 0, stuck: 0, damage: 0 };
    this.cards[side].set(card.id, counts);
    this.recent[place] = { card, counts };
    return counts;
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
