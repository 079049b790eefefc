import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeLeaves, withBothChanges } from '#shared/transfer/sync/leaves';

const hit = (amount: number) => ({ type: 'DAMAGE', amount });
const stun = (turns: number) => ({ type: 'DEBUFF', status: 'stun', turns });
const draw = { type: 'DRAW', amount: 1 };

test.each([
  ['two effects', [hit(6), stun(1)], [hit(8), stun(1)], [hit(6), stun(2)], [hit(8), stun(2)]],
  ['two ends', [1, 3], [2, 3], [1, 5], [2, 5]],
  ['an effect put in front', [hit(6)], [draw, hit(6)], [hit(7)], [draw, hit(7)]],
  ['an effect taken out', [hit(6), stun(1)], [stun(1)], [hit(6), stun(2)], [stun(2)]],
  ['the second of two hits', [hit(1), hit(2)], [hit(2)], [hit(1), hit(2), draw], [hit(2), draw]],
  ['tags', ['a', 'b'], ['b'], ['a', 'b', 'c'], ['b', 'c']],
])('changes on both sides are both kept: %s', (_, base, here, game, both) => {
  expect(withBothChanges({ base, here, game })).toEqual(both);
});

test('taking every leaf from one side gives that side', () => {
  const effects = fc.array(fc.oneof(fc.nat(2).map(hit), fc.nat(2).map(stun), fc.constant(draw)), { maxLength: 4 });
  fc.assert(
    fc.property(effects, effects, effects, (base, here, game) => {
      expect(mergeLeaves({ base, here, game }, (leaf) => leaf.here)).toEqual(here);
      expect(mergeLeaves({ base, here, game }, (leaf) => leaf.game)).toEqual(game);
    }),
    { seed: 13, numRuns: 500 },
  );
});
