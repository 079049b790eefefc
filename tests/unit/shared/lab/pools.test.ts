import { expect, test } from 'vitest';
import { poolSummaries } from '#shared/checks/pools/summary';
import { draw, hit, status, withCards } from '../checks/support';

test('a pool has its curve, rarities and values, without its cut cards', () => {
  const [summary, ...others] = poolSummaries(
    withCards({
      a: [hit('1d6+2')],
      b: { cost: 2, rarity: 'rare', effects: [{ type: 'AREA_DAMAGE', amount: 8, radius: 1 }] },
      c: { cost: 0, effects: [draw] },
      d: { cost: 20, effects: [{ type: 'SHIELD_STRIKE' }] },
      e: { cost: 0, rarity: 'ultimate', effects: [hit(30)] },
      f: { state: 'cut', effects: [status('DEBUFF', 'SLOW')] },
    }),
  );
  expect(others).toEqual([]);
  expect(summary).toMatchObject({
    curve: { common: [1, 1, 0, 0, 0, 0, 0, 0, 1] },
    rarityCounts: { common: 3, uncommon: 0, rare: 1, ultimate: 1 },
    meanCost: 23 / 4,
  });
  // A draw is worth half an energy, at the pool's own rate, and a free card counts as costing half.
  expect(summary?.values.cards.map(({ entry, perEnergy }) => [entry.id, perEnergy])).toEqual([
    ['a', 5.5],
    ['b', 6],
    ['c', 5.75],
  ]);
  expect(summary?.values.median).toBe(5.75);
});
