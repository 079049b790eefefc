import { expect, test } from 'vitest';
import { collisionsOf, mergeFile } from '#shared/transfer/git/merge-file';

const base = '{ "a": 1, "b": { "c": 1, "d": 1 }, "e": [1] }';
const edits = (mine: string | null, theirs: string | null) => ({ path: 'rules.json', base, mine, theirs });

test('edits of different values are both kept, with the comments of either side', () => {
  const [one, other] = [
    '{ "b": { "c": 2, "d": 1 }, "e": [1] }',
    '{ "a": 1, "b": { "c": 1, "d": 3 }, "e": [1], "f": 0 } // c',
  ];
  for (const divergence of [edits(one, other), edits(other, one)]) {
    expect(collisionsOf(divergence)).toEqual([]);
    expect(mergeFile(divergence, () => 'mine')).toBe('{ "b": { "c": 2, "d": 3 }, "e": [1], "f": 0 } // c');
  }
});

test('each collision is settled by itself, and a list is one value', () => {
  const divergence = edits(
    '{ "b": { "c": 2, "d": 1 }, "e": [1, 2] }',
    '{ "a": 5, "b": { "c": 2, "d": 1 }, "e": [0, 1] }',
  );
  expect(collisionsOf(divergence)).toEqual([
    { path: ['e'], mine: [1, 2], theirs: [0, 1] },
    { path: ['a'], mine: undefined, theirs: 5 },
  ]);
  expect(mergeFile(divergence, ({ path }) => (path[0] === 'e' ? 'mine' : 'theirs'))).toBe(
    '{ "a": 5, "b": { "c": 2, "d": 1 }, "e": [1, 2] }',
  );
});

test.for<[string, string | null, string]>([
  ['a deleted file', null, base],
  ['broken text', base, '{'],
  ['new comments on both sides', `${base} // mine`, `${base} // theirs`],
])('%s cannot be merged', ([, mine, theirs]) => {
  expect(collisionsOf(edits(mine, theirs))).toBeUndefined();
});
