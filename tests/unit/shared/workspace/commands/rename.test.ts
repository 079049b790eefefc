import { expect, test } from 'vitest';
import { renameRecord } from '#shared/workspace/commands/rename';
import { usesOf } from '#shared/workspace/references';
import { textOf } from '#shared/workspace/workspace';
import { card, entry, having, newProblems, refusal, run, sample, strikeFile, textsOf } from '../../support';

test.for([
  ['pools', 'mage', 'cards/새 id/mage_spark.json', '"pool": "새 id"'],
  ['pools', 'mage', 'rules.json', '"pool": "새 id"'],
  ['classes', 'mage', 'units/mage.json', '"class": "새 id"'],
  ['classes', 'mage', 'rules.json', '"setupClass": "새 id"'],
  ['tags', 'strike', 'cards/rogue/rogue_envenom.json', '"tag": "새 id"'],
  ['tags', 'strike', 'rules.json', '"movement", "새 id", "finisher"'],
  ['elements', 'fire', 'cards/mage/mage_inferno.json', '{ "element": "새 id"'],
  ['summons', 'fire_elemental', 'cards/mage/mage_elemental_army.json', '"summon": "새 id"'],
  ['cards', 'fire_touch', 'summons/fire_elemental.json', '["새 id", "새 id", "새 id"]'],
  ['cards', 'warrior_strike', 'units/warrior.json', '"새 id",\n    "새 id",'],
  ['archetypes', 'berserker', 'rules.json', '"conflicts": ["새 id"]'],
  ['relics', 'ironHeart', 'relics.json', '"startingRelic": "새 id"'],
  ['relics', 'vampire', 'relics.json', '["energyCore", "새 id", "goldIdol"]'],
  ['units', 'goblin', 'units/새 id.json', '"id": "새 id"'],
] as const)('renaming one of the %s, %s, reaches %s', ([kind, key, file, expected]) => {
  const after = run(renameRecord({ kind, key }, '새 id'));
  expect(textOf(after, file)).toContain(expected);
  expect(usesOf(after, kind, new Set([key]))).toEqual([]);
  expect(newProblems(after).map(({ rule }) => rule)).toEqual(kind === 'relics' ? ['relic-id'] : []);
  expect(textsOf(run(renameRecord({ kind, key: '새 id' }, key), after))).toEqual(textsOf(sample));
});

test('the case alone can change', () => {
  const renamed = run(renameRecord(card('strike'), 'Strike'));
  expect([textOf(renamed, strikeFile), entry(renamed, 'cards', 'Strike').file]).toEqual([
    null,
    'cards/shared/Strike.json',
  ]);
  expect(entry(run(renameRecord({ kind: 'pools', key: 'shared' }, 'Shared')), 'cards', 'strike').file).toBe(
    'cards/Shared/strike.json',
  );
});

test('a card that leaves its pool to the default follows that pool', () => {
  const after = run(
    renameRecord({ kind: 'pools', key: 'shared' }, 'common'),
    having({ 'cards/shared/a.json': { id: 'a' } }),
  );
  expect(entry(after, 'cards', 'a')).toMatchObject({ file: 'cards/common/a.json', raw: { pool: 'common' } });
});

test('renaming one of two records with an id leaves the references to the other', () => {
  const before = having({ 'cards/summon/copy.json': { id: 'fire_touch', pool: 'summon', state: 'draft' } });
  const after = run(renameRecord(card('cards/summon/copy.json'), 'ember'), before);
  expect(textOf(after, 'summons/fire_elemental.json')).toBe(textOf(sample, 'summons/fire_elemental.json'));
  expect(newProblems(after)).toEqual([]);
});

test.for([
  '',
  'DEFEND',
  'con',
  'NUL.txt',
  'COM1',
  'CONIN$',
  'a:b',
  'a/b',
  'a\\b',
  'a?',
  '..',
  'a.',
  '.a',
  'a\tb',
  'a'.repeat(101),
  '가'.repeat(90),
])('%j is refused', (id) => {
  expect(refusal(() => renameRecord(card('strike'), id)(sample))).toMatch(/\bid\b|Windows/);
});
