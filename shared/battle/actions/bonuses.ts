// What an action's `scale` and `combos` add to its amount.
import type { NodeOf } from '../../rules/tree';
import type { RuleScope } from '../compile/scope';
import { elementCounters } from '../compile/values';
import { stacksOfAll } from '../core/statuses';
import type { Bonuses } from '../compiled';
import type { RuleFrame } from '../core/frame';
import type { Terms } from '../core/numbers';
import type { Fighter } from '../state';

export type WithBonuses = Pick<NodeOf<'action', 'DAMAGE'>, 'scale' | 'combos' | 'comboOnly'>;

export function compileBonuses({ scale, combos, comboOnly }: WithBonuses, scope: RuleScope): Bonuses | undefined {
  if (!scale && combos.length === 0 && !comboOnly) return undefined;
  return {
    element: scale?.element,
    counters: scale ? elementCounters(scope, scale.element) : [],
    perStack: scale?.perStack ?? 0,
    multiply: scale?.multiply ?? false,
    combos,
    comboOnly,
  };
}

/** False for an `(only)` action whose combo is not met. */
export function happens(caster: Fighter, bonuses: Bonuses | undefined): boolean {
  if (!bonuses?.comboOnly) return true;
  for (const { tag } of bonuses.combos) if (caster.tags.includes(tag)) return true;
  return false;
}

/** `gained` is for looking ahead: the stacks that the card will have gained by then. */
export function addBonuses(caster: Fighter, rolled: number, bonuses: Bonuses, terms: Terms, gained: number): number {
  const { element = '', counters, perStack, multiply, combos } = bonuses;
  const stacks = stacksOfAll(caster, counters) + gained;
  let total = rolled;
  if (multiply) {
    total *= stacks;
    terms?.push({ kind: 'elementTimes', times: stacks, element });
  } else if (stacks > 0 && perStack !== 0) {
    total += stacks * perStack;
    terms?.push({ kind: 'element', add: stacks * perStack, element, stacks });
  }
  for (const { tag, bonus } of combos) {
    if (!caster.tags.includes(tag)) continue;
    total += bonus;
    terms?.push({ kind: 'tagCombo', add: bonus, tag });
  }
  return total;
}

export function announceCombos({ battle, self }: RuleFrame, { combos }: Bonuses): void {
  for (const { tag, bonus } of combos) {
    if (!self.tags.includes(tag)) continue;
    battle.tally?.fired('tagCombos', tag);
    battle.emit?.({ type: 'tagCombo', unit: self.id, tag, bonus });
  }
}
