import { expect, test } from 'vitest';
import { assertLockHolds, objectionTo } from '#shared/lock/guard';
import type { FileChange } from '#shared/storage/files';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { renameRecord } from '#shared/workspace/commands/rename';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import { having, refusal, replacing, sample, strikeFile } from '../support';

const file = 'skills/A02.json';
const damage = (to: number, from = 12, workspace = sample) =>
  replacing(file, `"BaseDamage": ${from}`, `"BaseDamage": ${to}`, workspace);
const added = having({ 'skills/A99.json': { id: 'A99', name: 'New', kind: 'melee' } });

const between = (before: Workspace, after: Workspace): FileChange[] =>
  [...new Set([...before.files.keys(), ...after.files.keys()])]
    .map((path) => ({ path, from: textOf(before, path), to: textOf(after, path) }))
    .filter(({ from, to }) => from !== to);

test.for<[string, Workspace, Workspace, RegExp]>([
  ['a changed value', sample, damage(13), /A02.*BaseDamage/],
  ['a removed value', sample, replacing(file, '"BaseDamage": 12,', ''), /A02.*BaseDamage/],
  ['a number turned into text', sample, replacing(file, ': 12,', ': "12",'), /A02.*BaseDamage/],
  ['a repeated key with another value', sample, replacing(file, ': 12,', ': 12, "BaseDamage": 13,'), /A02.*BaseDamage/],
  ["a team's own field", sample, replacing(file, ': 12,', ': 12, "Knockback": 1,'), /A02.*Knockback/],
  ['a name', sample, replacing(file, '파이어볼', '불'), /A02.*name/],
  ['a kind', sample, replacing(file, 'projectile', 'melee'), /A02.*kind/],
  [
    'a value held in code',
    sample,
    replacing('skills/A10.json', '"CloneAlpha": 0.5', '"CloneAlpha": 1'),
    /A10.*CloneAlpha/,
  ],
  [
    'a scalar offset spelt as a pair',
    sample,
    replacing('skills/A01.json', '"OffsetDistance": 0.5', '"OffsetDistance": [0.5, 0]'),
    /A01.*OffsetDistance/,
  ],
  ['a new skill', sample, added, /A99/],
  ['a second file for a skill', sample, having({ 'skills/copy.json': textOf(sample, file) }), /A02/],
  ['broken JSON', sample, having({ [file]: '{' }), /A02\.json/],
  ['drift changed into other drift', damage(13), damage(14), /A02.*BaseDamage/],
  [
    'a restored value beside a changed one',
    damage(13),
    replacing(file, '"MaxRange": 8', '"MaxRange": 9'),
    /A02.*MaxRange/,
  ],
  ['a deleted skill that comes back changed', having({ [file]: null }), damage(13), /A02/],
  ['the baseline', sample, having({ 'sot/baseline.json': null }), /baseline\.json/],
  ['an edit of the derived document', sample, having({ 'sot/SOT.md': '# Mine' }), /SOT\.md/],
  [
    'a value while the log is gone',
    having({ 'sot/baseline.json': null }),
    having({ 'sot/baseline.json': null }, damage(13)),
    /A02.*BaseDamage/,
  ],
])('%s cannot be saved', ([, before, after, named]) => {
  expect(refusal(() => assertLockHolds(before, between(before, after)))).toMatch(named);
});

test('a skill can be neither deleted nor renamed', () => {
  for (const command of [deleteRecords('skills', ['A02'], false), renameRecord({ kind: 'skills', key: 'A02' }, 'B02')])
    expect(refusal(() => assertLockHolds(sample, command(sample)))).toContain('A02');
});

const noted = (workspace: Workspace) => replacing(file, '"id"', '"notes": "Hot", "sfx": 1, "id"', workspace);

test.for<[string, Workspace, Workspace]>([
  ['notes and unknown keys', sample, noted(sample)],
  ['notes beside drift', damage(13), noted(damage(13))],
  ['another layout', sample, replacing(file, ': 12,', ': 12.0, // Agreed\r')],
  ['a restored value', damage(13), sample],
  ['one of two values restored', replacing(file, '"MaxRange": 8', '"MaxRange": 9', damage(13)), damage(13)],
  ['a restored skill', having({ [file]: null }), sample],
  ['a mended file', having({ [file]: '{' }), sample],
  ['the removal of an unapproved skill', added, sample],
  ['the regenerated document', having({ 'sot/SOT.md': 'old' }), sample],
  ["the document's prose", sample, having({ 'sot/document.json': { title: 'Ours' } })],
  ['a card', sample, having({ [strikeFile]: null })],
])('%s can be saved', ([, before, after]) => {
  const changes = between(before, after);
  expect([changes.length, objectionTo(before, changes)]).toEqual([1, undefined]);
});
