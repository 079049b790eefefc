import { limits } from '../base/limits';
import type { Text } from '../base/text';
import { valueMessages as messages } from '../base/value-messages';

/** A flat number, or dice such as `1d6+2`. */
export type Amount = number | string;

/** A flat amount has a `count` of 0. */
export interface Dice {
  count: number;
  sides: number;
  bonus: number;
}

export const dicePattern = /^\s*(?:(\d+)\s*)?[dD]\s*(\d+)\s*(?:([+-])\s*(\d+)\s*)?$/;

function readDice(source: string): Dice | undefined {
  const [whole, count, sides, sign = '+', bonus = '0'] = dicePattern.exec(source) ?? [];
  if (whole === undefined) return undefined;
  return { count: Number(count ?? 1), sides: Number(sides), bonus: Number(sign + bonus) || 0 };
}

/** Why some text is not usable dice, if it is not. */
export function diceFault(source: string): Text | undefined {
  const dice = readDice(source);
  if (!dice) return messages.notAnAmount(source);
  if (dice.count < 1 || dice.sides < 1) return messages.emptyDice(source);
  if (dice.count > limits.diceCount || dice.sides > limits.diceSides) return messages.tooManyDice(source);
  return Math.abs(dice.bonus) > limits.magnitude ? messages.atMost(limits.magnitude) : undefined;
}

export const toDice = (amount: Amount): Dice =>
  (typeof amount === 'string' ? readDice(amount) : undefined) ?? { count: 0, sides: 0, bonus: Number(amount) };

export function fromDice({ count, sides, bonus }: Dice): Amount {
  if (count === 0) return bonus;
  return `${count}d${sides}${bonus === 0 ? '' : bonus > 0 ? `+${bonus}` : bonus}`;
}

export const printAmount = (amount: Amount): string => String(fromDice(toDice(amount)));

/** The usual dice whose mean is the number or half a point from it, best first. */
export function diceWithMean(mean: number): string[] {
  const candidates: { dice: Dice; score: number }[] = [];
  for (const [rank, sides] of [6, 4, 8, 10].entries()) {
    const perDie = (sides + 1) / 2;
    const most = Math.min(Math.floor((mean + 0.5) / perDie), limits.diceCount);
    for (let count = most; count >= Math.max(1, most - 2); count--) {
      const bonus = Math.max(0, Math.floor(mean - count * perDie));
      const miss = Math.abs(count * perDie + bonus - mean);
      if (miss <= 0.5 && bonus <= limits.magnitude)
        candidates.push({ dice: { count, sides, bonus }, score: miss * 100 + bonus + rank });
    }
  }
  return candidates
    .sort((a, b) => a.score - b.score)
    .slice(0, 4)
    .map(({ dice }) => String(fromDice(dice)));
}
