import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { JsonObject } from '#shared/base/json/value';
import { verbatim } from '#shared/base/text';
import { settled, withBorrowed } from '#shared/transfer/sync/baseline';
import { compareSides, type Baseline, type Pairing } from '#shared/transfer/sync/three-way';

const card = (here?: JsonObject, game?: JsonObject): Pairing[] => [
  { kind: 'cards', id: 'jab', name: verbatim('Jab'), file: null, here, game },
];
const having = (base?: JsonObject): Baseline => ({ records: base ? { 'cards/jab': base } : {}, undecided: [] });
const sidesOf = (pairings: Pairing[], baseline?: Baseline) =>
  compareSides(pairings, baseline).flatMap(({ fields }) => fields.map(({ side }) => side));
const cost = (value: number | undefined) => (value === undefined ? undefined : { cost: value });

test.each([
  [2, 1, 1, 'here'],
  [1, 2, 1, 'game'],
  [2, 3, 1, 'both'],
  [2, 2, 1, undefined],
  [2, 3, undefined, 'unknown'],
  [1, undefined, undefined, 'here'],
  [undefined, 1, undefined, 'game'],
  [1, undefined, 1, 'game'],
  [undefined, 1, 1, 'here'],
  [2, undefined, 1, 'both'],
  [undefined, 2, 1, 'both'],
])('here %s, in the game %s, at the last sync %s: %s', (here, game, base, side) => {
  expect(sidesOf(card(cost(here), cost(game)), having(cost(base)))[0]).toBe(side);
});

test('a record that one side had at the first look stays a question, however often it is looked at', () => {
  const pairings = card({ cost: 1 });
  expect(sidesOf(pairings, settled(pairings, settled(pairings, undefined)))).toEqual(['unknown']);
});

test('another place’s baseline counts only for the values that the game still holds', () => {
  const pairings = card({ cost: 2, hp: 1 }, { cost: 1, hp: 9 });
  const baseline = withBorrowed(pairings, having(), [having({ cost: 1, hp: 1 })]);
  expect(sidesOf(pairings, baseline)).toEqual(['here', 'unknown']);
});

test('through any edits, a safe push replaces only a value that the workspace held at some look', () => {
  const step = fc.tuple(fc.constantFrom('here', 'game', 'look', 'push', 'pull'), fc.integer({ min: 0, max: 5 }));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      const now = { here: 0, game: 1 };
      const held = new Set<number>();
      let baseline: Baseline | undefined;
      for (const [action, value] of steps) {
        if (action === 'here' || action === 'game') {
          now[action] = value;
          continue;
        }
        const pairings = card(cost(now.here), cost(now.game));
        held.add(now.here);
        baseline = settled(pairings, baseline);
        const [side] = sidesOf(pairings, baseline);
        if (action === 'push' && side === 'here') {
          expect(held).toContain(now.game);
          now.game = now.here;
        } else if (action === 'pull' && side === 'game') now.here = now.game;
      }
    }),
    { seed: 6, numRuns: 300 },
  );
});
