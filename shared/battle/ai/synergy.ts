// What playing one card first adds to another.
import { allElements } from '../../rules/words/slots';
import type { Card } from '../../schema/tables/cards';
import { stacksOfAll } from '../core/statuses';
import type { Bonuses, CompiledCard, CompiledCounter, Rulebook, Traits } from '../compiled';
import { recordIn } from '../data';
import type { Battle, Fighter } from '../state';
import { wouldRefuse } from './worth';

const isOnOwnSide = ({ landing }: Traits): boolean => landing.on === 'caster' || landing.on === 'allies';

/** The stacks of a status that a card gives its own caster. */
function selfStacks({ traits }: CompiledCard, status: CompiledCounter): number {
  let stacks = 0;
  for (const each of traits) if (each.gives?.status === status && isOnOwnSide(each)) stacks += each.gives.stacks;
  return stacks;
}

/** How many of the element stacks that a card's columns promise count for a bonus. */
export function stacksGained({ data }: Rulebook, card: Card | undefined, bonuses: Bonuses | undefined): number {
  if (card?.element === undefined || !bonuses?.counters.length) return 0;
  if (card.element === allElements) return card.elementCount * bonuses.counters.length;
  const counts =
    bonuses.element === allElements ? recordIn(data.elements, card.element) : bonuses.element === card.element;
  return counts ? card.elementCount : 0;
}

const scaleGain = ({ rules }: Battle, first: CompiledCard, { bonuses, hit = 0 }: Traits): number =>
  bonuses ? stacksGained(rules, first.source, bonuses) * (bonuses.multiply ? hit : bonuses.perStack) : 0;

function gainOfAttack(first: CompiledCard, second: CompiledCard): number {
  let gain = 0;
  for (const each of first.traits) {
    if (!each.gives) continue;
    const { playsAs, value } = each.gives.status.hint;
    if (playsAs === 'moreDamage' && isOnOwnSide(each)) gain += second.hits * each.gives.stacks * value;
    else if (playsAs === 'exposure' && !isOnOwnSide(each)) gain += (value - 1) * second.damage;
  }
  return gain;
}

export function synergy(battle: Battle, unit: Fighter, first: CompiledCard, second: CompiledCard): number {
  const { shield } = battle.rules;
  let gain = second.isAttack ? gainOfAttack(first, second) : 0;
  for (const traits of second.traits) {
    const { bonuses, shieldShare } = traits;
    if (shieldShare !== undefined && shield && !wouldRefuse(battle, unit, unit, shield, 1))
      gain += shieldShare * selfStacks(first, shield);
    if (!bonuses) continue;
    gain += scaleGain(battle, first, traits);
    for (const { tag, bonus } of bonuses.combos)
      if (first.tags.includes(tag) && !unit.tags.includes(tag)) gain += bonus;
  }
  return gain;
}

const elementCostOf = ({ source }: CompiledCard): number => (source.element === undefined ? 0 : source.elementCost);

/** What the stacks that a card gains add to one pass through the deck. */
function stacksWorth(battle: Battle, unit: Fighter, card: CompiledCard): number {
  const { element, elementCount } = card.source;
  let worth = 0;
  for (const { card: other } of unit.blueprint.deck) {
    if (elementCostOf(other) > 0 && (other.source.element === element || element === allElements))
      worth += elementCount;
    for (const traits of other.traits) worth += scaleGain(battle, card, traits);
  }
  return worth;
}

/** What a card does for later ones: stacks that last the battle, and the cards of the hand that it unlocks. */
export function groundwork(battle: Battle, unit: Fighter, card: CompiledCard): number {
  const { element, consumes } = card.source;
  let worth = element === undefined ? 0 : 0.7 * stacksWorth(battle, unit, card) - elementCostOf(card);
  if (consumes)
    worth -= stacksOfAll(
      unit,
      battle.listeners.counters.filter(({ origin }) => origin.kind === 'elements'),
    );
  for (let slot = 0; slot < unit.hand.size; slot++) {
    const { requires, cost, damage } = unit.card(unit.hand.at(slot));
    if (!requires || unit.has(requires) || cost + card.cost > unit.energy) continue;
    if (selfStacks(card, requires) > 0) worth += 0.6 * damage + 1;
  }
  return worth;
}
