import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diceFault, diceWithMean, fromDice, printAmount } from '#shared/rules/dice';
import { distributionOf, meanOf, outcomeCount } from '#shared/rules/distribution';
import { meanMeasure, meanPerEnergy } from '#shared/workspace/measures';
import { entry, sample, seeded } from '../support';

test('dice are read however they are spaced', () => {
  expect([' 2 D 6 + 3 ', 'd8', '1d4-1', '1d6+0', 5].map(printAmount)).toEqual(['2d6+3', '1d8', '1d4-1', '1d6', '5']);
});

test.for(['', '6', 'd', '1d', '0d6', '1d0', '101d6', '1d1001', '1d6+', '1d6+1000001', '1d6+1d4'])(
  '%j is not dice',
  (source) => {
    expect(diceFault(source)).toBeDefined();
  },
);

test('long padding is not dice', () => {
  const padding = ' '.repeat(500_000);
  expect(diceFault(`${padding}1d6${padding}?`)?.en).toContain('neither');
  expect(diceFault(`${padding}?`)?.en).toContain('neither');
});

test('a distribution is what counting every roll gives, with each roll at least 0', () => {
  const dice = fc.record({
    count: fc.integer({ min: 1, max: 2 }),
    sides: fc.integer({ min: 1, max: 5 }),
    bonus: fc.integer({ min: -12, max: 4 }),
  });
  const sums = (a: number[], b: number[]) => a.flatMap((first) => b.map((second) => first + second));
  fc.assert(
    fc.property(fc.array(dice, { maxLength: 2 }), (rolls) => {
      const totals = rolls
        .map(({ count, sides, bonus }) => {
          const faces = Array.from({ length: sides }, (_, face) => face + 1);
          return Array.from({ length: count }, () => faces)
            .reduce(sums, [bonus])
            .map((total) => Math.max(0, total));
        })
        .reduce(sums, [0]);
      const amounts = rolls.map(fromDice);
      const { min, chances } = distributionOf(amounts);
      expect([min, min + chances.length - 1]).toEqual([Math.min(...totals), Math.max(...totals)]);
      expect(chances.length).toBeLessThanOrEqual(outcomeCount(amounts));
      chances.forEach((chance, index) =>
        expect(chance).toBeCloseTo(totals.filter((total) => total === min + index).length / totals.length, 12),
      );
      expect(amounts.map(meanOf).reduce((a, b) => a + b, 0)).toBeCloseTo(
        totals.reduce((a, b) => a + b) / totals.length,
        10,
      );
    }),
    seeded(200),
  );
});

test('the largest dice still add up to certainty', () => {
  const { min, chances } = distributionOf(['100d1000']);
  expect([min, chances.length]).toEqual([100, 99_901]);
  expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
});

test('offered dice are valid, and within half a point of the number', () => {
  expect([5, 7].map((mean) => diceWithMean(mean)[0])).toEqual(['2d4', '2d6']);
  expect([0, 1, 1e21, Infinity].flatMap(diceWithMean)).toEqual([]);
  for (let mean = 2; mean <= 700; mean++) {
    const offers = diceWithMean(mean);
    expect(offers).not.toEqual([]);
    expect(offers.filter((dice) => diceFault(dice) || Math.abs(meanOf(dice) - mean) > 0.5)).toEqual([]);
  }
});

test.for([
  ['rogue_blade_dance', 'damage', 7, 3.5],
  ['rogue_blade_dance', 'shield', 3.5, 1.75],
  ['rogue_blade_dance', 'healing', undefined, undefined],
  ['rogue_coup_de_grace', 'damage', 7.5, 3.75],
  ['mage_arcane_barrier', 'shield', 6, 3],
  ['rogue_shiv', 'damage', 3.5, Infinity],
] as const)('the mean of %s in %s', ([id, measure, mean, perEnergy]) => {
  const { value } = entry(sample, 'cards', id);
  expect([meanMeasure(value, measure), meanPerEnergy(value, measure)]).toEqual([mean, perEnergy]);
});
