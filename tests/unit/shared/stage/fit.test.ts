import { describe, expect, test } from 'vitest';
import type { LockedValues } from '#shared/lock/locked';
import type { Mask } from '#shared/stage/art/mask';
import { activeFrames, fitOfRun } from '#shared/stage/fit';
import { fitBoxToEffect, fitEffectToBox } from '#shared/stage/fit-to';
import type { Facing } from '#shared/stage/geometry';
import type { Spec } from '#shared/stage/spec';
import { cast, maskOf, skill, withArt } from './support';

const square = maskOf(200, 200);
const disc = maskOf(200, 200, (x, y) => (Math.hypot(x - 100, y - 100) < 100 ? 255 : 0));
const bar = maskOf(400, 100);
/** 1 × 0.5 units, with its centre at (0.5, 0.75) from the pivot. */
const corner = maskOf(200, 200, (x, y) => (x > 100 && y < 50 ? 255 : 0));

/** The invisible hit and the visible miss, on the first frame that hits. */
function measured(spec: Spec, mask: Mask, facing: Facing = 1) {
  const run = cast(spec, spec.skill.kind === 'lightning' ? [[3, 1]] : [], { facing });
  const fit = fitOfRun(run, () => mask)?.[activeFrames(run)[0]?.frame ?? 0];
  return [fit?.invisibleHit, fit?.visibleMiss];
}
const near = (...shares: number[]) => shares.map((share): unknown => expect.closeTo(share, 1.5));

const plain = { HitboxSize: [2, 2], OffsetDistance: [1, 0.5], OffsetXY: [0, 0], HitFxScale: 1 };
const both = { EnableSecondHitbox: 1, SecondHitboxSize: [2, 2] };

test.for<[string, LockedValues, () => Mask, number, number]>([
  ['a square that fills the box', {}, () => square, 0, 0],
  ['a disc inside it', {}, () => disc, 1 - Math.PI / 4, 0],
  ['half the size', { HitFxScale: 0.5 }, () => square, 0.75, 0],
  ['twice the size', { HitFxScale: 2 }, () => square, 0, 0.75],
  ['no size', { HitFxScale: 0 }, () => square, 1, 0],
  ['too faint to see', {}, () => maskOf(200, 200, () => 20), 1, 0],
  ['half outside', { OffsetXY: [1, 0] }, () => square, 0.5, 0.5],
  ['turned 45°', { FxRotation: 45 }, () => square, 3 - 2 * Math.SQRT2, 3 - 2 * Math.SQRT2],
  ['a bar across a bar', { HitboxSize: [4, 1], FxRotation: 90 }, () => bar, 0.75, 0.75],
  ['turned anticlockwise', { HitboxSize: [0.5, 1], FxRotation: 90, OffsetXY: [0.75, -0.5] }, () => corner, 0, 0],
  ['a second box beside it', { ...both, SecondOffsetDistance: [5, 0] }, () => square, 0.5, 0],
  ['a second box half over it', { ...both, SecondOffsetDistance: [2, 0.5] }, () => square, 1 / 3, 0],
])('fit, in both facings: %s', ([, values, mask, invisibleHit, visibleMiss]) => {
  for (const facing of [1, -1] as const)
    expect(measured(withArt(skill('A05', { ...plain, ...values })), mask(), facing)).toEqual(
      near(invisibleHit, visibleMiss),
    );
});

test('fit follows the frames of the art, and is unknown without its image', () => {
  const run = cast(withArt(skill('A05', plain), { grid: { columns: 2, rows: 1 }, frameRate: 15 }));
  const sheet = maskOf(400, 200, (x) => (x < 300 ? 255 : 0));
  const fits = fitOfRun(run, () => sheet);
  expect([3, 4, 8].map((at) => [fits?.[at]?.invisibleHit, fits?.[at]?.hasVisibleEffect])).toEqual([
    [0, true],
    [0.5, true],
    [1, false],
  ]);
  expect(fitOfRun(run, () => undefined)).toBeUndefined();
});

const unset = { HitboxSize: undefined, OffsetDistance: undefined, OffsetXY: undefined, HitFxScale: undefined };

describe.for(['box', 'anchor'] as const)('with the effect placed from the %s', (effectOrigin) => {
  const afterFitting = (fit: typeof fitBoxToEffect, id: string, values: LockedValues, mask: Mask) => {
    const specWith = (more: LockedValues = {}) => withArt(skill(id, { ...values, ...more }, { effectOrigin }));
    const fitted = specWith(fit(specWith(), () => mask, 60));
    return { fitted, shares: measured(fitted, mask, -1) };
  };

  test.for<[string, LockedValues]>([
    ['A05', { HitFxScale: 2 }],
    ['A05', unset],
    ['A04', { HitFxScale: 4, FxRotation: -90 }],
    ['A_Laser', { HitFxScale: 2 }],
    ['A02', { OffsetXY: [1, 1] }],
    ['A08', {}],
    ['A11', { HitFxScale: 2 }],
  ])('the box of %s with %j is fitted, and the effect stays put', ([id, values]) => {
    const { fitted, shares } = afterFitting(fitBoxToEffect, id, values, corner);
    const placeOf = (spec: Spec) => cast(spec, [[9, 0]]).frames[0]?.fx[0]?.position ?? [];
    expect(shares).toEqual(near(0, 0));
    expect(placeOf(fitted)).toEqual(near(...placeOf(skill(id, values, { effectOrigin }))));
  });

  test.for<[string, LockedValues]>([
    ['A05', { HitboxSize: [3, 1.5] }],
    ['A05', { ...unset, HitboxSize: [3, 1.5] }],
    ['A05', { HitboxSize: [3, 1.5], HitFxScale: 0 }],
    ['A_Laser', { HitboxSize: [2, 4] }],
    ['A02', { HitboxSize: [1, 0.5] }],
    ['A12', { HitboxSize: [12, 3], SecondHitboxSize: [12, 3], SecondOffsetDistance: [0, 0] }],
  ])('the effect of %s with %j is fitted', ([id, values]) => {
    expect(afterFitting(fitEffectToBox, id, values, corner).shares).toEqual(near(0, 0));
  });

  test('each of two boxes takes its part of the effect', () => {
    const ends = maskOf(200, 800, (_, y) => (y < 200 || y > 500 ? 255 : 0));
    const { fitted, shares } = afterFitting(
      fitBoxToEffect,
      'A12',
      { OffsetXY: [0, effectOrigin === 'box' ? -3 : 0] },
      ends,
    );
    expect(shares).toEqual(near(0, 0));
    expect(fitted.skill).toMatchObject({
      HitboxSize: [2, 2],
      SecondHitboxSize: [2, 3],
      SecondOffsetDistance: [0, -2.5],
    });
  });
});

test('fitting changes nothing that fits, and gives up where nothing is visible', () => {
  const spec = withArt(skill('A05', { ...unset, HitboxSize: [2, 2] }));
  for (const fit of [fitBoxToEffect, fitEffectToBox]) {
    expect(fit(spec, () => square, 60)).toEqual({});
    expect(fit(spec, () => maskOf(8, 8, () => 0), 60)).toBeUndefined();
    expect(fit(skill('A05'), () => square, 60)).toBeUndefined();
  }
});
