import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { beats, rollsAtLeast } from '#shared/checks/parts/dominance';
import { profilesOf } from '#shared/checks/parts/profile';
import { poolsOf } from '#shared/checks/parts/scope';
import { entry, having, seeded } from '../support';
import { draw, findings, fixed, hit, ids, said, status, withCards } from './support';

describe('a strictly worse card', () => {
  test.for([
    [['1d6+2'], ['2d4'], true],
    [['2d4'], ['1d6+2'], false],
    // A higher mean, but it can roll lower.
    [['1d20'], ['1d4+1'], false],
    [['2d6'], ['1d12'], false],
    [['1d4', '1d4'], ['2d4'], true],
    [[8], ['2d4'], true],
    [[7], ['2d4'], false],
    [['100d1000+1'], ['100d1000'], true],
    [[1.5], [1], true],
    [[1], [1.5], false],
  ] as const)('%j at least %j: %s', ([a, b, expected]) => {
    expect(rollsAtLeast(a, b)).toBe(expected);
  });

  test.for([
    ['costs more', { cost: 2, effects: [hit(5)] }, 'costs 1 rather than 2'],
    ['rolls less', [hit('1d4')], 'has Damage 5 rather than 1d4'],
    ['exhausts', { exhaust: true, effects: [hit(5)] }, 'has no Exhaust'],
    ['harms its caster', [hit(5), { ...status('DEBUFF', 'WEAKNESS'), self: true }], 'has no Weakness'],
    ['has a requirement', { requires: 'STRENGTH', effects: [hit(5)] }, 'has no requirement'],
  ] as const)('%s', ([, worse, reason]) => {
    const workspace = withCards({ good: [hit(5)], poor: structuredClone(worse) as never });
    expect(said(workspace, 'worse-card')).toEqual([`poor: it is strictly worse than good, which ${reason}.`]);
  });

  test.for([
    ['hits twice, for Strength', [hit(2), hit(2)]],
    ['has a tag', { tags: ['strike'], effects: [hit(4)] }],
    ['has only a tag more', { tags: ['strike'], effects: [hit(5)] }],
    ['pushes', [hit(5), { type: 'PUSH' }]],
    ['reaches further', { range: [1, 2], effects: [hit(4)] }],
    ['is in another pool', { pool: 'mage', effects: [hit(4)] }],
    ['is cut', { state: 'cut', effects: [hit(4)] }],
    ['is an ultimate', { rarity: 'ultimate', effects: [hit(40)] }],
    ['has a cost that cannot be read', { cost: 'free', effects: [hit(4)] }],
  ] as const)('is not one that %s', ([, other]) => {
    expect(said(withCards({ plain: [hit(5)], other: structuredClone(other) as never }), 'worse-card')).toEqual([]);
  });

  test('is not one whose Strength comes before its hit', () => {
    const strength = status('BUFF', 'STRENGTH');
    expect(ids(withCards({ first: [strength, hit(5)], last: [hit(5), strength, draw] }), 'worse-card')).toEqual([]);
  });

  test('is a note beside a rarer card, and nothing among enemies', () => {
    const rarer = withCards({ poor: [hit(4)], good: { rarity: 'rare', effects: [hit(5)] } });
    expect(findings(rarer, 'worse-card')).toMatchObject([{ id: 'poor', severity: 'note' }]);
    const inPool = (pool: string) =>
      withCards({ poor: { pool, effects: [hit(4)] }, good: { pool, effects: [hit(5)] } });
    expect(ids(inPool('enemy'), 'worse-card')).toEqual([]);
    expect(ids(inPool('beasts'), 'worse-card')).toEqual(['poor']);
    expect(ids(having({ 'units/wolf.json': { deck: ['poor'] } }, inPool('beasts')), 'worse-card')).toEqual([]);
  });

  test('is found in a large pool just where comparing every pair finds it', () => {
    const anyCard = fc.record({
      cost: fc.integer({ min: 0, max: 6 }),
      range: fc.tuple(fc.constant(1), fc.integer({ min: 1, max: 9 })),
      exhaust: fc.boolean(),
      effects: fc
        .tuple(
          fc.constantFrom('1d4', '1d6+2', '2d4', '2d6', '1d20', 3, 9),
          fc.subarray([draw, status('DEBUFF', 'SLOW'), hit(1)]),
        )
        .map(([amount, others]) => [hit(amount), ...others]),
    });
    const property = fc.property(fc.array(anyCard, { minLength: 150, maxLength: 200 }), (cards) => {
      const workspace = withCards(Object.fromEntries(cards.map((each, index) => [`c${index}`, each])));
      const profiles = profilesOf(workspace, poolsOf(workspace)[0]!);
      const beaten = profiles.filter((a) => profiles.some((b) => a.shape === b.shape && beats(b, a)));
      expect(new Set(ids(workspace, 'worse-card'))).toEqual(new Set(beaten.map((profile) => profile.entry.id)));
    });
    fc.assert(property, seeded(3));
  });
});

test('identical cards are found however they are written, and the fix moves decks to the twin', () => {
  const cards = withCards({ a: [hit('1d6 + 2'), draw], b: [draw, hit('d6+2')], c: [hit('1d6+3'), draw] });
  const workspace = having({ 'units/hero.json': { side: 'hero', deck: ['b', 'c', 'b'] } }, cards);
  expect(said(workspace, 'identical-card')).toEqual(['b: it is identical to a, in the same pool.']);
  const after = fixed(workspace, 'identical-card');
  expect(entry(after, 'units', 'hero').value.deck).toEqual(['a', 'c', 'a']);
  expect(ids(after, 'identical-card')).toEqual([]);
});

test('an outlier is far from its pool, either way', () => {
  const usual = Object.fromEntries([4, 5, 5, 6, 6, 7].map((amount, index) => [`c${index}`, [hit(amount)]]));
  const workspace = withCards({ ...usual, huge: [hit(30)], tiny: { cost: 3, effects: [hit(3)] } });
  expect(said(workspace, 'value-outlier')).toEqual([
    "huge: it is worth about 30 HP per energy, far above the Warrior pool's usual 5.5.",
    "tiny: it is worth about 1 HP per energy, far below the Warrior pool's usual 5.5.",
  ]);
  expect(ids(withCards({ a: [hit(5)], huge: [hit(30)] }), 'value-outlier')).toEqual([]);
});
