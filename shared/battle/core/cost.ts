import type { Battle, Fighter } from '../state';
import { heardAbout, modify } from './dispatch';
import { Hook, Mood } from './hooks';
import { finalAmount, type Terms } from './numbers';

export function modifiedCost(battle: Battle, unit: Fighter, key: number, mood: number, terms: Terms): number {
  const { card, cost } = unit.copy(key);
  if (card.costsX) return unit.energy;
  if (battle.listeners.areCardsPlain || battle.listeners.about(card).isPlain) return cost;
  const outer = battle.mood;
  battle.mood = mood;
  terms?.push({ kind: 'flat', add: cost });
  const modified = modify(battle, heardAbout(battle, Hook.cost, unit, key), cost, terms, unit, unit, undefined, key);
  battle.mood = outer;
  return finalAmount(battle, modified, terms);
}

/** What the card would cost now. */
export const costOf = (battle: Battle, unit: Fighter, key: number): number =>
  modifiedCost(battle, unit, key, Mood.peek, undefined);

export function xOf(battle: Battle, unit: Fighter, key: number, terms?: Terms): number {
  const modifiers = heardAbout(battle, Hook.x, unit, key);
  terms?.push({ kind: 'flat', add: unit.energy });
  return finalAmount(battle, modify(battle, modifiers, unit.energy, terms, unit, unit, undefined, key), terms);
}
