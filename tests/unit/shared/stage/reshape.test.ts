import { expect, test } from 'vitest';
import type { LockedValues } from '#shared/lock/locked';
import { dragBox, moveEffect, scaleEffect, turnEffect, type BoxDrag } from '#shared/stage/reshape';
import { skill } from './support';

test.for<[string, Partial<BoxDrag>, LockedValues]>([
  ['A05', { delta: [0.52, 0.01] }, { OffsetDistance: [0.5, -0.2] }],
  ['A05', { delta: [0.523, 0], step: 0 }, { OffsetDistance: [0.523, -0.2] }],
  ['A05', { delta: [0.01, -0.01] }, {}],
  ['A05', { delta: [1e9, 0] }, { OffsetDistance: [1e6, -0.2] }],
  ['A05', { edges: [1, 0], delta: [1, 5] }, { HitboxSize: [5.8, 1.2], OffsetDistance: [0.5, -0.2] }],
  ['A05', { edges: [-1, 1], delta: [-1, 0.2], symmetric: true }, { HitboxSize: [6.8, 1.6] }],
  ['A05', { edges: [0, -1], delta: [0, 9] }, { HitboxSize: [4.8, 0.1], OffsetDistance: [0, 0.35] }],
  ['A05', { second: true, delta: [1, 1] }, {}],
  [
    'A12',
    { second: true, edges: [0, -1], delta: [0, -1] },
    { SecondHitboxSize: [1.5, 6], SecondOffsetDistance: [0, -3.5] },
  ],
  ['A_Laser', { edges: [1, 0], delta: [2, 0] }, { HitboxSize: [12, 1.2] }],
  ['A_Laser', { edges: [-1, 0], delta: [1, 0] }, { HitboxSize: [9, 1.2], OffsetDistance: [0.6, -0.1] }],
  ['A_Laser', { delta: [1, 0] }, { OffsetDistance: [0.6, -0.1] }],
  ['A01', { delta: [1, 0] }, { OffsetDistance: 1.5 }],
  ['A01', { delta: [0, 1] }, { OffsetDistance: [0.5, 1] }],
])('dragging a box of %s by %j', ([id, drag, values]) => {
  const still = { second: false, edges: [0, 0], delta: [0, 0], step: 0.1, symmetric: false } as const;
  expect(dragBox(skill(id), { ...still, ...drag })).toEqual(values);
});

test('an effect moves, turns and scales by steps', () => {
  expect(moveEffect(skill('A05'), [0.33, 0], 0.1)).toEqual({ OffsetXY: [0.5, -1.2] });
  expect(turnEffect(skill('A05'), [1, 0], [1, 1.05], 15)).toEqual({ FxRotation: 45 });
  expect(turnEffect(skill('A_Laser'), [0, 1], [-1, -1], 15)).toEqual({ FxRotation: -135 });
  expect(scaleEffect(skill('A05'), [1, 0], [0, 3], 0.05)).toEqual({ HitFxScale: 1.5 });
  expect(scaleEffect(skill('A13'), [1, 0], [2, 0], 0.05)).toEqual({ HitFxScale: 1 });
});

test('a handle that has hardly moved leaves its field unset, or off the grid', () => {
  const spec = skill('A01', { HitFxScale: undefined });
  expect(moveEffect(spec, [0.01, 0], 0.1)).toEqual({});
  expect(turnEffect(spec, [1, 0], [1, 0.01], 15)).toEqual({});
  expect(turnEffect(skill('A05', { FxRotation: 7 }), [-1, 0.01], [-1, -0.01], 15)).toEqual({});
  expect(scaleEffect(spec, [1, 0], [1.01, 0], 0.05)).toEqual({});
  expect(scaleEffect(spec, [0, 0], [1, 0], 0.05)).toEqual({});
});
