// What playing one card first adds to another.
import { stacksGained } from '../bonuses';
import { everyElement, noElement, type CompiledCard, type Traits } from '../compiled';
import type { Battle, Fighter } from '../state';
import { BERSERK, SHIELD, STRENGTH } from '../status-index';
import { statusValueOf } from '../statuses';

/** The stacks of a status that a card gives its own caster. */
export function selfStacks({ actions }: CompiledCard, status: number): number {
  let stacks = 0;
  for (const { landing, traits } of actions) {
    if (traits.gives?.status === status && (landing.on === 'caster' || landing.on === 'allies'))
      stacks += traits.gives.stacks;
  }
  return stacks;
}

const scaleGain = (battle: Battle, first: CompiledCard, { bonuses, hit = 0 }: Traits): number =>
  bonuses ? stacksGained(battle.rules.data, first, bonuses) * (bonuses.multiply ? hit : bonuses.perStack) : 0;

export function synergy(battle: Battle, unit: Fighter, first: CompiledCard, second: CompiledCard): number {
  let gain = 0;
  if (second.isAttack) {
    gain +=
      second.hits *
      (selfStacks(first, STRENGTH) * statusValueOf(battle, STRENGTH) +
        selfStacks(first, BERSERK) * statusValueOf(battle, BERSERK));
  }
  for (const { traits } of second.actions) {
    const { bonuses, shieldShare } = traits;
    if (shieldShare !== undefined && !unit.has(BERSERK)) gain += shieldShare * selfStacks(first, SHIELD);
    if (!bonuses) continue;
    gain += scaleGain(battle, first, traits);
    for (const { tag, bonus } of bonuses.combos)
      if (first.tags.includes(tag) && !unit.tags.includes(tag)) gain += bonus;
  }
  return gain;
}

/** What the stacks that a card gains add to one pass through the deck. */
function stacksWorth(battle: Battle, unit: Fighter, card: CompiledCard): number {
  let worth = 0;
  for (const copy of unit.blueprint.deck) {
    const { actions, element, elementCost } = copy.card;
    if (elementCost > 0 && (element === card.element || card.element === everyElement)) worth += card.elementCount;
    for (const { traits } of actions) worth += scaleGain(battle, card, traits);
  }
  return worth;
}

/** What a card does for later ones: stacks that last the battle, and the cards of the hand that it unlocks. */
export function groundwork(battle: Battle, unit: Fighter, card: CompiledCard): number {
  let worth = card.element === noElement ? 0 : 0.7 * stacksWorth(battle, unit, card) - card.elementCost;
  if (card.consumes) for (const stacks of unit.elements) worth -= stacks;
  for (let slot = 0; slot < unit.hand.size; slot++) {
    const { requires, cost, damage } = unit.hand.at(slot).card;
    if (requires === undefined || unit.has(requires) || cost + card.cost > unit.energy) continue;
    if (selfStacks(card, requires) > 0) worth += 0.6 * damage + 1;
  }
  return worth;
}
