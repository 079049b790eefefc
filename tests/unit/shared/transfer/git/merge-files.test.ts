import { expect, test } from 'vitest';
import type { Picks } from '#shared/transfer/git/merge-file';
import { mergeFiles } from '#shared/transfer/git/merge-files';

type Files = Record<string, object | null>;

const textsOf = (files: Files) =>
  new Map(Object.entries(files).map(([path, value]) => [path, value && JSON.stringify(value)]));

function merge(base: Files, mine: Files, theirs: Files, picks?: Picks) {
  const absent = Object.fromEntries(Object.keys({ ...mine, ...theirs }).map((path) => [path, null]));
  const edits = { mine: textsOf(mine), theirs: textsOf(theirs) };
  const { merged, open } = mergeFiles(textsOf({ ...absent, ...base }), edits, {
    picksFor: () => picks,
    answerTo: () => picks?.[''],
  });
  const files = [...merged].flatMap(([path, text]) => (text === null ? [] : [[path, JSON.parse(text)] as const]));
  return open.length > 0 ? 'a choice' : Object.fromEntries(files);
}

const relics = (values: Record<string, number>, relicPool: string[]) => ({
  'relics.json': {
    relics: Object.fromEntries(Object.entries(values).map(([id, value]) => [id, { value }])),
    relicPool,
  },
});

test('two new relics both stay, in the pool too, and a relic taken out of it stays out', () => {
  expect(merge(relics({ a: 1 }, ['a']), relics({ a: 1, b: 1 }, ['b']), relics({ a: 2, c: 1 }, ['a', 'c']))).toEqual(
    relics({ a: 2, b: 1, c: 1 }, ['c', 'b']),
  );
});

test('a relic that one side deleted and the other edited is kept, or goes, with its place in the pool', () => {
  const sides = [relics({ a: 1 }, ['a']), relics({}, []), relics({ a: 2 }, ['a'])] as const;
  expect(merge(...sides)).toBe('a choice');
  expect(merge(...sides, { '': 'theirs' })).toEqual(sides[2]);
  expect(merge(...sides, { '': 'mine' })).toEqual(sides[1]);
});

test('a section that both sides began holds the records of both', () => {
  const rules = (tags?: object) => ({ 'rules.json': { tags } });
  expect(merge(rules(), rules({ a: {} }), rules({ b: {} }))).toEqual(rules({ a: {}, b: {} }));
});

const card = (pool: string, id: string, cost = 1) => ({
  [`cards/${pool}/${id}.json`]: { id, name: 'Jab', pool, cost },
});
const jab = card('shared', 'jab');
const gone = { 'cards/shared/jab.json': null };

test('a card is followed through a rename or a move on either side, or one on each', () => {
  const renamed = { ...gone, ...card('shared', 'poke') };
  expect(merge(jab, renamed, card('shared', 'jab', 2))).toEqual(card('shared', 'poke', 2));
  expect(merge(jab, card('shared', 'jab', 2), renamed)).toEqual(card('shared', 'poke', 2));
  expect(merge(jab, renamed, { ...gone, ...card('shared', 'poke', 2) })).toEqual(card('shared', 'poke', 2));
  expect(merge(jab, renamed, { ...gone, ...card('mage', 'jab') })).toEqual(card('mage', 'poke'));
});

test('a card moved to two pools, or moved and deleted, is a choice', () => {
  const [toMage, toRogue] = [
    { ...gone, ...card('mage', 'jab') },
    { ...gone, ...card('rogue', 'jab') },
  ];
  expect([merge(jab, toMage, toRogue), merge(jab, toMage, gone)]).toEqual(['a choice', 'a choice']);
  expect(merge(jab, toMage, toRogue, { '["pool"]': 'mine' })).toEqual(card('mage', 'jab'));
  expect(merge(jab, toMage, toRogue, { '["pool"]': 'theirs' })).toEqual(card('rogue', 'jab'));
  expect(merge(jab, toMage, gone, { '': 'theirs' })).toEqual({});
});
