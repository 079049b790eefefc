import { expect, test } from 'vitest';
import { deleteRecords, usesBrokenBy } from '#shared/workspace/commands/delete';
import { findEntry } from '#shared/workspace/workspace';
import { entry, newProblems, refusal, run, sample } from '../../support';

test('says first where a record is used, apart from in what goes with it', () => {
  expect(usesBrokenBy(sample, 'cards', ['ice_shield'])).toMatchObject([
    { by: { id: 'ice_elemental' }, path: ['deck', 2] },
  ]);
  expect(
    usesBrokenBy(sample, 'archetypes', ['berserker', 'shield_strike']).filter(({ by }) => by.kind === 'archetypes'),
  ).toEqual([]);
});

test.for([
  ['cards', ['warrior_strike', 'warrior_cleave']],
  ['tags', ['strike', 'poison']],
  ['elements', ['fire']],
  ['summons', ['fire_elemental', 'ice_elemental']],
  ['archetypes', ['summon']],
  ['relics', ['ironHeart', 'vampire']],
] as const)('deleting %s with their uses leaves no reference to them', ([kind, keys]) => {
  const after = run(deleteRecords(kind, keys, true));
  expect(keys.filter((key) => findEntry(after, kind, key))).toEqual([]);
  expect(newProblems(after).filter(({ rule }) => !['unfinished-card', 'broken-scenario'].includes(rule))).toEqual([]);
});

test('only the uses go', () => {
  expect(entry(run(deleteRecords('cards', ['frost_touch'], true)), 'summons', 'ice_elemental').value.deck).toEqual([
    'ice_shield',
  ]);
});

test('uses that stay become problems', () => {
  expect(newProblems(run(deleteRecords('cards', ['fire_touch'], false)))).toMatchObject([
    { rule: 'dangling-reference', id: 'fire_elemental' },
  ]);
});

test("a status of the sample's rules cannot be deleted", () => {
  expect(refusal(() => deleteRecords('statuses', ['STUN'], true)(sample))).toContain("one of the sample game's rules");
});
