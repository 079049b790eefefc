// What element stacks and tag combos add to a roll.
import type { AnyEffect } from '../rules/effects';
import { everyElement, noElement, type Bonuses, type CompiledCard } from './compiled';
import type { GameData } from './data';
import { elementId, elementIndex, elementStacks } from './elements';
import type { Terms } from './numbers';
import type { Battle, Fighter } from './state';

export function compileBonuses(
  { scale, combos = [], comboOnly = false }: AnyEffect,
  data: GameData,
): Bonuses | undefined {
  if (!scale && combos.length === 0 && !comboOnly) return undefined;
  return {
    element: elementIndex(data, scale?.element),
    perStack: scale?.perStack ?? 0,
    multiply: scale?.multiply ?? false,
    combos,
    comboOnly,
  };
}

/** False for an `(only)` effect whose combo is not met. */
export function happens(caster: Fighter, bonuses: Bonuses | undefined): boolean {
  if (!bonuses?.comboOnly) return true;
  for (const { tag } of bonuses.combos) if (caster.tags.includes(tag)) return true;
  return false;
}

/** `gained` is for looking ahead: the stacks that the card will have gained by then. */
export function withBonuses(
  battle: Battle,
  caster: Fighter,
  rolled: number,
  bonuses: Bonuses | undefined,
  terms: Terms,
  gained = 0,
): number {
  if (!bonuses) return rolled;
  const { element, perStack, multiply, combos } = bonuses;
  const stacks = elementStacks(caster, element) + gained;
  let total = rolled;
  if (multiply) {
    total *= stacks;
    terms?.push({ kind: 'elementTimes', times: stacks, element: elementId(battle, element) });
  } else if (stacks > 0 && perStack !== 0) {
    total += stacks * perStack;
    terms?.push({ kind: 'element', add: stacks * perStack, element: elementId(battle, element), stacks });
  }
  for (const { tag, bonus } of combos) {
    if (!caster.tags.includes(tag)) continue;
    total += bonus;
    terms?.push({ kind: 'tagCombo', add: bonus, tag });
  }
  return total;
}

/** How many of the stacks that a card gains count for a bonus. */
export function stacksGained(
  data: GameData,
  card: Pick<CompiledCard, 'element' | 'elementCount'>,
  bonuses: Bonuses | undefined,
): number {
  if (!bonuses || card.element === noElement || bonuses.element === noElement) return 0;
  if (card.element === everyElement)
    return card.elementCount * (bonuses.element === everyElement ? data.elements.length : 1);
  return bonuses.element === everyElement || bonuses.element === card.element ? card.elementCount : 0;
}

export function announceCombos(battle: Battle, caster: Fighter, { combos }: Bonuses): void {
  for (const { tag, bonus } of combos) {
    if (!caster.tags.includes(tag)) continue;
    battle.tally?.fired('tagCombos', tag);
    battle.emit?.({ type: 'tagCombo', unit: caster.id, tag, bonus });
  }
}
