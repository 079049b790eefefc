import { expect, test } from 'vitest';
import { builtIn } from '#shared/schema/built-in';
import { builtInKinds, type Kind } from '#shared/schema/kind';
import { isFixed } from '#shared/schema/table';
import { createRecord, duplicateRecords } from '#shared/workspace/commands/create';
import { idFor } from '#shared/workspace/commands/new-ids';
import { textOf } from '#shared/workspace/workspace';
import { card, entry, having, newProblems, refusal, run, sample } from '../../support';

test.for(builtInKinds.filter((kind) => !isFixed(builtIn[kind])))(
  'a new one of the %s has no problem, but for being empty yet, or a skill having no approval',
  (kind) => {
    const expected: Partial<Record<Kind, string[]>> = {
      cards: ['unfinished-card'],
      units: ['idle-enemy'],
      skills: ['sot-drift'],
      encounters: ['unplayable-encounter', 'unplayable-encounter'],
      runs: ['unplayable-run'],
    };
    for (const id of ['새것', '__proto__']) {
      const after = run(createRecord(kind, id, { name: 'New' }));
      expect(entry(after, kind, id).value.name).toBe('New');
      const forLua = kind === 'relics' && id === '새것' ? ['relic-id'] : [];
      expect(newProblems(after).map(({ rule }) => rule)).toEqual(expected[kind] ?? forLua);
    }
  },
);

test('a new card shows its usual fields', () => {
  expect(textOf(run(createRecord('cards', 'a', { name: 'A', pool: 'mage' })), 'cards/mage/a.json')).toBe(
    '{\n  "id": "a",\n  "name": "A",\n  "pool": "mage",\n  "rarity": "common",\n  "cost": 1,\n  "range": [1, 1],\n  "tags": [],\n  "effects": []\n}\n',
  );
});

test('a class comes with its pool', () => {
  const after = run(createRecord('classes', 'monk', { name: 'Monk' }));
  expect([entry(after, 'classes', 'monk').value.pool, entry(after, 'pools', 'monk').value.name]).toEqual([
    'monk',
    'Monk',
  ]);
});

test('constants cannot be added, and taken ids cannot be used', () => {
  expect(refusal(() => createRecord('constants', 'burn', {})(sample))).toContain('not added');
  expect(refusal(() => createRecord('cards', 'STRIKE', {})(sample))).toContain('taken by Strike');
  expect(refusal(() => createRecord('elements', 'All', {})(sample))).toContain('not available');
  expect(refusal(() => createRecord('cards', 'a', {})(having({ 'cards/mage/A.json': '{' })))).toContain(
    'not available',
  );
});

test('an id made from any name is free and fits a file name', () => {
  expect(['Strike', 'CON', '???', 'Foe’s End'].map((name) => idFor(sample, 'cards', { name }))).toEqual([
    'strike_2',
    'con_2',
    'card',
    'foes_end',
  ]);
  expect(Buffer.byteLength(idFor(sample, 'cards', { name: '가'.repeat(200) }))).toBeLessThan(220);
});

test('copies have their own ids and names, and keep unknown keys', () => {
  const before = having({ 'cards/shared/a.json': { id: 'a', name: 'A', nameKo: '가', sfx: 1 } });
  const after = run(duplicateRecords([card('a'), card('a')], 'en'), before);
  expect(entry(after, 'cards', 'a_copy_2').raw).toEqual({ id: 'a_copy_2', name: 'A Copy', nameKo: '가 사본', sfx: 1 });
});

test('the copy of the starting relic is not the starting relic', () => {
  const after = run(duplicateRecords([{ kind: 'relics', key: 'ironHeart' }], 'ko'));
  expect(entry(after, 'relics', 'ironHeartCopy').value).toMatchObject({ name: '강철 심장 사본', starting: false });
  expect(entry(after, 'relics', 'ironHeart').value.starting).toBe(true);
});

test.for([
  ['Iron Boots', 'ironBoots'],
  ['강철 장화', 'relic'],
  ['7 League Boots', 'relic7LeagueBoots'],
  ['End', 'relicEnd'],
])('a relic named %s gets the id %s, which Lua takes as a name', ([name, id]) => {
  expect(idFor(sample, 'relics', { name })).toBe(id);
});
