import { expect, test } from 'vitest';
import type { Json } from '#shared/base/json/value';
import { languages } from '#shared/base/text';
import { builtIn } from '#shared/schema/built-in';
import { findColumn } from '#shared/schema/table';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { assign } from '#shared/workspace/commands/assign';
import type { Command } from '#shared/workspace/commands/command';
import { createRecord, duplicateRecords } from '#shared/workspace/commands/create';
import { renameRecord } from '#shared/workspace/commands/rename';
import { revertRecord } from '#shared/workspace/commands/revert';
import { setFields } from '#shared/workspace/commands/set-fields';
import { fieldText, parseFieldText } from '#shared/workspace/field-text';
import { listRecords } from '#shared/workspace/listing';
import { openWorkspace, textOf, type Workspace } from '#shared/workspace/workspace';
import { changedLines, entry, having, headOf, newProblems, refusal, replacing, run, textsOf } from '../support';

const file = 'skills/S1.json';
const text = `{
  "id": "S1",
  "name": "Spark",
  "kind": "melee",
  "MaxRange": "the team's own key",
  "fields": {
    // Agreed in May.
    "BaseDamage": 4,
    "Knockback": 2,
    "HitboxSize": [1.50, 1],
    "OffsetDistance": 0.5
  },
  "notes": "n"
}
`;
const start = having({ [file]: text }, openWorkspace([]));
const address = { kind: 'skills', key: 'S1' } as const;
const stored = (workspace: Workspace, path = file) => workspace.files.get(path)?.document;
const set =
  (...words: string[]): Command =>
  (workspace) =>
    assign(workspace, 'skills', 'S1', words);

test('the values of the file are fields of the record, and nothing else is filled in', () => {
  expect(entry(start, 'skills', 'S1').value).toEqual({
    id: 'S1',
    name: 'Spark',
    kind: 'melee',
    BaseDamage: 4,
    HitboxSize: [1.5, 1],
    OffsetDistance: 0.5,
    notes: 'n',
  });
  expect(listRecords(start, 'skills')).toEqual([{ ...stored(start), MaxRange: undefined }]);
});

test.for<[string, string[]]>([
  ['BaseDamage=5', ['-"BaseDamage": 4,', '+"BaseDamage": 5,']],
  ['fields.BaseDamage=0', ['-"BaseDamage": 4,', '+"BaseDamage": 0,']],
  ['fields.Knockback=3', ['-"Knockback": 2,', '+"Knockback": 3,']],
  ['fields.HitboxSize.1=2', ['-"HitboxSize": [1.50, 1],', '+"HitboxSize": [1.50, 2],']],
  ['HitboxSize=', ['-"HitboxSize": [1.50, 1],']],
  ['OffsetDistance=(0.5, 0)', ['-"OffsetDistance": 0.5', '+"OffsetDistance": [0.5, 0]']],
  ['notes=other', ['-"notes": "n"', '+"notes": "other"']],
  ['HitboxSize=1.5 x 1', []],
  ['DotInterval=', []],
])('%s changes only its own line', ([assignment, lines]) => {
  expect(changedLines(start, run(set(assignment), start))).toEqual(lines);
});

test('a value goes into its section, and out again without a trace', () => {
  const after = run(set('MaxRange=0', 'code.CloneAlpha=0.5', 'CastFxPrefab=null'), start);
  expect(stored(after)).toMatchObject({
    MaxRange: "the team's own key",
    fields: { MaxRange: 0, CastFxPrefab: null },
    code: { CloneAlpha: 0.5 },
  });
  expect(Object.keys(stored(after) ?? {}).slice(-3)).toEqual(['fields', 'code', 'notes']);
  expect(textOf(run(set('MaxRange=', 'CloneAlpha=', 'CastFxPrefab='), after), file)).toBe(text);
});

test.for<[string, string]>([
  ['BaseDamage=-1', '0 or more'],
  ['HitboxSize=2', 'not two numbers'],
  ['HitboxSize.2=1', 'HitboxSize'],
  ['Trajectory=Spiral', 'Line, Homing, Arc'],
  ['fields.BaseDamge=1', 'BaseDamage'],
  ['code.BaseDamage=1', 'CloneAlpha'],
  ['fields={"BaseDamage": 9}', 'one by one'],
  ['kind=', 'required'],
])('%s is refused', ([assignment, cause]) => {
  expect(refusal(() => set(assignment)(start))).toContain(cause);
});

test.for<[string, Json, string, string[]]>([
  ['HitboxSize', [1.5, 0], '(1.5, 0)', ['1.5,0', '1.5 × 0', '（１.５，０）', '{x: 1.5, y: 0}', '[1.5, 0]']],
  ['OffsetDistance', -0.5, '-0.5', ['−0.5']],
  ['OffsetXY', [1e-7, -2], '(1e-7, -2)', []],
  ['Trajectory', 1, 'Homing', ['1', 'homing', '유도']],
  ['Category', 7, '7', []],
  ['EnableRepeatDamage', 0, 'Off', ['0', 'FALSE', '끔']],
  ['CastFxPrefab', null, 'null', ['NULL']],
  ['CastFxPrefab', 'Fx/불꽃 (1)', 'Fx/불꽃 (1)', []],
])('%s of %j is the cell %s, and reads back', ([key, value, cell, others]) => {
  const workspace = run(setFields([address], { [key]: value }), start);
  const field = findColumn(builtIn.skills, key) ?? expect.unreachable();
  const cells = languages.map((language) => fieldText(workspace, entry(workspace, 'skills', 'S1'), field, language));
  expect(cells[0]).toBe(cell);
  for (const typed of [...cells, ...others]) expect(parseFieldText(workspace, field, typed)).toEqual({ [key]: value });
});

test('a bad value is a problem on its own line, and survives other edits', () => {
  const broken = run(set('name=Other'), replacing(file, '"BaseDamage": 4', '"BaseDamage": "4"', start));
  expect(newProblems(broken).filter(({ rule }) => rule === 'invalid-value')).toMatchObject([
    { field: 'BaseDamage', line: 8 },
  ]);
});

test('a new skill has no values, and a copy or a renamed one has them all', () => {
  expect(stored(run(createRecord('skills', 'S2', { name: 'New' }), start), 'skills/S2.json')).toEqual({
    id: 'S2',
    name: 'New',
    kind: 'projectile',
  });
  expect(stored(run(duplicateRecords([address], 'en'), start), 'skills/S1_copy.json')?.fields).toEqual(
    stored(start)?.fields,
  );
  expect(textsOf(run(renameRecord(address, 'S3'), start))).toEqual({ 'skills/S3.json': text.replace('S1', 'S3') });
});

test('a change is reverted whole, or field by field', () => {
  const [head, working] = [headOf(start), run(set('BaseDamage=9', 'CloneDelay=1', 'name=Other'), start)];
  const change = changesAgainst(head, working).records[0] ?? expect.unreachable();
  expect(textOf(run(revertRecord(head, change), working), file)).toBe(text);
  expect(changedLines(start, run(revertRecord(head, change, ['CloneDelay', 'name']), working))).toEqual([
    '-"BaseDamage": 4,',
    '+"BaseDamage": 9,',
  ]);
});

test("reverting a skill leaves a change to a team's own field, which it does not list", () => {
  const own = replacing(file, '"Knockback": 2', '"Knockback": 3', start);
  const [head, working] = [headOf(start), run(set('BaseDamage=9'), own)];
  const change = changesAgainst(head, working).records[0] ?? expect.unreachable();
  expect(textsOf(run(revertRecord(head, change), working))).toEqual(textsOf(own));
});
