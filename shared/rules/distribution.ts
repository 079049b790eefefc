import { toDice, type Amount } from './dice';

/** `chances[i]` is the probability of rolling `min + i`. */
export interface Distribution {
  min: number;
  chances: Float64Array;
}

/** A running window makes each die cost one pass, so even 100d1000 is quick. */
function addDie({ min, chances }: Distribution, sides: number): Distribution {
  const next = new Float64Array(chances.length + sides - 1);
  let window = 0;
  for (let total = 0; total < next.length; total++) {
    window += (chances[total] ?? 0) - (total >= sides ? (chances[total - sides] ?? 0) : 0);
    next[total] = Math.max(0, window / sides);
  }
  return { min: min + 1, chances: next };
}

/** A roll below 0 counts as 0. */
function floorAtZero({ min, chances }: Distribution): Distribution {
  if (min >= 0) return { min, chances };
  const floored = -min < chances.length ? chances.slice(-min) : new Float64Array(1);
  floored[0] = chances.subarray(0, 1 - min).reduce((sum, chance) => sum + chance, 0);
  return { min: 0, chances: floored };
}

function addDistribution(a: Distribution, b: Distribution): Distribution {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  a.chances.forEach((first, i) =>
    b.chances.forEach((second, j) => (chances[i + j] = (chances[i + j] ?? 0) + first * second)),
  );
  return { min: a.min + b.min, chances };
}

const certain = (value: number): Distribution => ({ min: value, chances: Float64Array.of(1) });

function addRoll(total: Distribution, amount: Amount): Distribution {
  const { count, sides, bonus } = toDice(amount);
  const canBeNegative = count + bonus < 0;
  let sum = canBeNegative ? certain(bonus) : { ...total, min: total.min + bonus };
  for (let die = 0; die < count; die++) sum = addDie(sum, sides);
  return canBeNegative ? addDistribution(total, floorAtZero(sum)) : sum;
}

/** The exact distribution of the sum of several rolls. */
export const distributionOf = (amounts: readonly Amount[]): Distribution => amounts.reduce(addRoll, certain(0));

/** How many different totals the rolls can have, known before the work of `distributionOf` is spent. */
export const outcomeCount = (amounts: readonly Amount[]): number =>
  amounts.map(toDice).reduce((sum, { count, sides }) => sum + count * Math.max(0, sides - 1), 1);

export function meanOf(amount: Amount): number {
  const { count, sides, bonus } = toDice(amount);
  if (count + bonus >= 0) return (count * (sides + 1)) / 2 + bonus;
  const { min, chances } = distributionOf([amount]);
  return chances.reduce((sum, chance, index) => sum + chance * (min + index), 0);
}
