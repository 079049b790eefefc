import { allElements } from '../rules/words/slots';
import { everyElement, noElement, type CompiledCard } from './compiled';
import { positionOf, type GameData } from './data';
import type { Battle, Fighter } from './state';

export const elementIndex = (data: GameData, id: string | undefined): number =>
  id === undefined ? noElement : id === allElements ? everyElement : positionOf(data.elements, id);

export const elementId = (battle: Battle, element: number): string =>
  battle.rules.data.elements[element]?.id ?? allElements;

export function elementStacks({ elements }: Fighter, element: number): number {
  if (element === noElement) return 0;
  if (element !== everyElement) return elements[element] ?? 0;
  let total = 0;
  for (const stacks of elements) total += stacks;
  return total;
}

/** Adds to one element or to each, never leaving fewer than 0. */
export function changeElement(battle: Battle, unit: Fighter, element: number, amount: number): void {
  for (let index = 0; index < unit.elements.length; index++) {
    if (element !== everyElement && element !== index) continue;
    const before = unit.elements[index] ?? 0;
    const stacks = Math.max(0, before + amount);
    if (stacks === before) continue;
    unit.elements[index] = stacks;
    battle.emit?.({
      type: 'element',
      unit: unit.id,
      element: elementId(battle, index),
      change: stacks - before,
      stacks,
    });
  }
}

/** A card of every element needs its cost in each, as it gains its count in each. */
export function canPayElement(unit: Fighter, { element, elementCost }: CompiledCard): boolean {
  if (element !== everyElement) return elementStacks(unit, element) >= elementCost;
  for (const stacks of unit.elements) if (stacks < elementCost) return false;
  return true;
}
