import { expect, test } from 'vitest';
import type { Json } from '#shared/base/json/value';
import { fieldLabel, shownValue } from '#shared/lock/shown-value';
import { assertValidValues, readAssignment } from '#shared/lock/values';
import { enterCells } from '#shared/workspace/commands/enter-cells';
import { findEntry } from '#shared/workspace/workspace';
import { after } from '../lock-support';
import { refusal, sample } from '../support';

const current = { name: 'Spark', kind: 'melee', Knockback: 2, 'fields.name': 'own' };

test.for<[string, string, Json | undefined]>([
  ['basedamage=１２', 'BaseDamage', 12],
  ['fields.HitboxSize=2 x 1', 'HitboxSize', [2, 1]],
  ['OffsetDistance=0.5', 'OffsetDistance', 0.5],
  ['Trajectory=유도', 'Trajectory', 1],
  ['CloneAlpha=0', 'code.CloneAlpha', 0],
  ['CastFxPrefab=null', 'CastFxPrefab', null],
  ['MaxRange=', 'MaxRange', undefined],
  ['name=a=b', 'name', 'a=b'],
  ['fields.name=x', 'fields.name', 'x'],
  ['kind=Laser', 'kind', 'laser'],
  ['knockback=(1, 2)', 'Knockback', [1, 2]],
  ['Knockback=far', 'Knockback', 'far'],
])('%s sets %s to %j', ([assignment, field, value]) => {
  expect(readAssignment('S1', current, assignment)).toEqual({ field, new: value });
});

test.for<[string, Json]>([
  ['OffsetDistance=0.3', [0.3, 0.2]],
  ['OffsetDistance=0.3, 0', [0.3, 0]],
  ['Knockback=3', [3, 2]],
])('%s over a pair gives %j', ([assignment, value]) => {
  expect(readAssignment('S1', { OffsetDistance: [0.5, 0.2], Knockback: [1, 2] }, assignment).new).toEqual(value);
});

test.for<[string, RegExp]>([
  ['BaseDamage', /BaseDamage/],
  ['BaseDamge=1', /S1.*BaseDamge.*BaseDamage/],
  ['BaseDamage=-1', /S1.*BaseDamage.*0 or more/],
  ['MaxHitCount=1.5', /S1.*MaxHitCount.*whole/],
  ['EnableSecondHitbox=2', /S1.*EnableSecondHitbox.*1/],
  ['name=', /S1.*name.*required/],
  ['kind=', /S1.*kind.*required/],
  ['notes=x', /S1.*notes/],
])('%s is refused', ([assignment, cause]) => {
  expect(refusal(() => readAssignment('S1', current, assignment))).toMatch(cause);
});

test('only the fields in question need be valid', () => {
  const values = { ...current, BaseDamage: 'x', MaxRange: -1 };
  expect(refusal(() => assertValidValues('S1', values, ['Knockback', 'MaxRange']))).toMatch(/S1.*MaxRange/);
});

test.for<[string, Json | undefined, string, string]>([
  ['BaseCooldown', 1.5, '1.5 s', '1.5초'],
  ['DamageFrameDelay', 1, '1 frame', '1프레임'],
  ['HitboxSize', [1.5, 1], '(1.5, 1) units', '(1.5, 1)유닛'],
  ['FxRotation', -90, '-90°', '-90°'],
  ['Trajectory', 1, 'Homing', '유도'],
  ['Trajectory', 7, '7', '7'],
  ['kind', 'laser', 'Laser', '레이저'],
  ['MaxRange', undefined, 'unset', '미설정'],
  ['CastFxPrefab', null, 'none', '없음'],
  ['BaseDamage', '12', '"12"', '"12"'],
  ['kind', 'constructor', '"constructor"', '"constructor"'],
  ['Knockback', [1, 2], '(1, 2)', '(1, 2)'],
])('%s of %j is shown as %s', ([field, value, en, ko]) => {
  expect(shownValue(field, value)).toEqual({ en, ko });
});

test("a field goes by its label, and a team's own by its name", () => {
  expect(['code.CloneAlpha', 'fields.name', 'CloneAlpha'].map((field) => fieldLabel(field).ko)).toEqual([
    '분신 알파',
    'name',
    'CloneAlpha',
  ]);
});

test("one number typed in an offset's cell keeps its y", () => {
  const typed = after(sample, enterCells(sample, 'skills', [{ key: 'A04', texts: { OffsetDistance: '0.3' } }]));
  expect(findEntry(typed, 'skills', 'A04')?.value.OffsetDistance).toEqual([0.3, -0.2]);
});
