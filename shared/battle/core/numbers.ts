import { limits } from '../../base/limits';
import { fromDice, toDice, type Amount } from '../../rules/dice';
import { meanOf } from '../../rules/distribution';
import type { Roll } from '../compiled';
import type { ArithmeticTerm, Origin } from '../events';
import type { Battle, Fighter } from '../state';
import { Mood } from './hooks';

/** The arithmetic behind a number, which is kept only while someone listens. */
export type Terms = ArithmeticTerm[] | undefined;
export const newTerms = (battle: Battle): Terms => (battle.emit === undefined ? undefined : []);

const largest = limits.battleNumber;

/** A whole number that fits a unit's `values`. What is no number is 0. */
export const asBattleNumber = (value: number): number =>
  value > largest ? largest : value < -largest ? -largest : value | 0;

/** As on paper, where 100 × 0.29 is 29 and not 28.999… */
export const roundedDown = (value: number): number => asBattleNumber(Math.floor(value + 1e-9));

/** The game's way. */
export function gameRounded({ rules: { round } }: Battle, value: number): number {
  if ((value | 0) === value) return asBattleNumber(value);
  if (round === 'down') return roundedDown(value);
  return round === 'up' ? asBattleNumber(Math.ceil(value - 1e-9)) : roundedDown(value + 0.5);
}

export function atLeast(least: number, value: number, terms: Terms): number {
  if (value >= least) return value;
  terms?.push({ kind: 'atLeast', add: least - value, least });
  return least;
}

export function roundedWithTerm(battle: Battle, value: number, terms: Terms): number {
  const whole = gameRounded(battle, value);
  if (whole !== value) terms?.push({ kind: 'rounding', add: whole - value });
  return whole;
}

/** `cause` is an ability's record, or the share of max HP under which a hit is multiplied. */
export function multiplied(
  battle: Battle,
  value: number,
  times: number,
  least: number,
  terms: Terms,
  cause: Origin | number,
): number {
  const product = atLeast(0, value, terms) * times;
  terms?.push(
    typeof cause === 'number' ? { kind: 'lowHp', times, percent: cause } : { kind: 'factor', times, origin: cause },
  );
  return battle.rules.roundsEachStep ? atLeast(least, roundedWithTerm(battle, product, terms), terms) : product;
}

/** A quantity as it is used: whole, and not below 0. */
export function finalAmount(battle: Battle, value: number, terms: Terms): number {
  if ((value | 0) === value && value >= 0 && value <= largest) return value | 0;
  const positive = atLeast(0, value, terms);
  return battle.mood === Mood.guess ? positive : roundedWithTerm(battle, positive, terms);
}

export function compileRoll(amount: Amount): Roll {
  const { count, sides, bonus } = toDice(amount);
  return { count, sides, bonus, mean: meanOf(amount) };
}

export function roll(battle: Battle, unit: Fighter, dice: Roll, terms: Terms): number {
  if (battle.mood !== Mood.real) return dice.mean;
  if (battle.fixedDice) return battle.fixedDice.roll(dice);
  const { count, sides, bonus } = dice;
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

/** One of `count` things, by the unit's luck. Where the dice are fixed, it is the first. */
export function pickAtRandom(battle: Battle, unit: Fighter, count: number): number {
  if (count <= 1 || battle.mood !== Mood.real) return 0;
  if (battle.fixedDice) return battle.fixedDice.pick(count);
  return battle.dice === 'seeded' ? unit.luck.below(count) : 0;
}

export const totalOf = (terms: readonly ArithmeticTerm[]): number =>
  Number(terms.reduce((total, term) => ('add' in term ? total + term.add : total * term.times), 0).toFixed(6));
