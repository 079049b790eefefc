import { fromDice, toDice, type Amount } from '../rules/dice';
import { meanOf } from '../rules/distribution';
import type { Roll } from './compiled';
import type { ArithmeticTerm } from './events';
import type { Battle, Fighter } from './state';

/** The arithmetic behind a number, which is kept only while someone listens. */
export type Terms = ArithmeticTerm[] | undefined;
export const newTerms = (battle: Battle): Terms => (battle.emit ? [] : undefined);

/** Rounds down as on paper, where 100 × 0.29 is 29 and not 28.999…, and never reaches Infinity. */
export const times = (value: number, factor: number): number =>
  Math.floor(Math.min(value * factor + 1e-9, Number.MAX_SAFE_INTEGER));

export function compileRoll(amount: Amount): Roll {
  const { count, sides, bonus } = toDice(amount);
  return { count, sides, bonus, mean: meanOf(amount) };
}

export function roll(battle: Battle, unit: Fighter, dice: Roll, terms: Terms): number {
  const { count, sides, bonus } = dice;
  if (count === 0) {
    terms?.push({ kind: 'flat', add: bonus });
    return bonus;
  }
  if (battle.fixedDice) return battle.fixedDice.roll(dice);
  const faces: number[] | undefined = terms && [];
  let total = bonus;
  for (let die = 0; die < count; die++) {
    const face = battle.dice === 'seeded' ? unit.dice.below(sides) + 1 : battle.dice === 'max' ? sides : 1;
    faces?.push(face);
    total += face;
  }
  if (total < 0) total = 0;
  terms?.push({ kind: 'roll', add: total, dice: String(fromDice(dice)), faces: faces ?? [] });
  return total;
}

export function notBelowZero(value: number, terms: Terms): number {
  if (value >= 0) return value;
  terms?.push({ kind: 'notBelowZero', add: -value });
  return 0;
}

export const totalOf = (terms: readonly ArithmeticTerm[]): number =>
  terms.reduce((total, term) => ('add' in term ? total + term.add : times(total, term.times)), 0);
