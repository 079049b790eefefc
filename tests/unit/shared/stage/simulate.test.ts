import { describe, expect, test } from 'vitest';
import type { LockedValues } from '#shared/lock/locked';
import type { Vector } from '#shared/schema/tables/skills';
import { commonScene, defaultScene } from '#shared/stage/default-scene';
import { numbersOf } from '#shared/stage/numbers';
import { mirroredScene } from '#shared/stage/simulate';
import { traceOf } from '#shared/stage/trace';
import { World } from '#shared/stage/world';
import { cast, skill, skillIds } from './support';

const trace = (...args: Parameters<typeof cast>) => traceOf(cast(...args));
const hitFrames = (...args: Parameters<typeof cast>) => cast(...args).hits.map(({ frame }) => frame);
const every = (step: number, from: number, count: number) => Array.from({ length: count }, (_, at) => from + at * step);

test.for<[string, Vector, number[], total: number, length: number]>([
  ['A01', [3, 0], [13], 4, 14],
  ['A02', [3, 0], every(30, 13, 7), 30, 194],
  ['A03', [3, 0], [13], 3, 14],
  ['A04', [3, 0], [46], 15, 47],
  ['A05', [2.9, 0], [10], 10, 11],
  ['A06', [1, 0], every(60, 0, 5), 50, 300],
  ['A08', [0, 4], [24], 2, 25],
  ['A10', [0, 0], [], 0, 720],
  ['A11', [1, 0], every(60, 0, 8), 40, 480],
  ['A12', [0, 0], [0], 15, 1],
  ['A13', [3, 0], every(12, 0, 16), 128, 181],
  ['A14', [3, 0], [13], 5, 14],
  ['A15', [0.5, 3], every(30, 24, 5), 6, 145],
  ['A_Laser', [3, 0], every(10, 10, 7), 35, 71],
])('%s against a dummy at %j', ([id, dummy, frames, total, length]) => {
  const run = cast(skill(id), [dummy]);
  expect(run.hits.map(({ frame }) => frame)).toEqual(frames);
  expect([numbersOf(run).total, traceOf(run).frames.length]).toEqual([total, length]);
});

describe('an area', () => {
  test('has its box and effect where the fields put them', () => {
    expect(trace(skill('A05')).frames[10]).toEqual({
      frame: 10,
      boxes: [{ center: [0, -0.2], size: [4.8, 1.2] }],
      fx: [{ position: [0.2, -1.4], rotation: 0, scale: 0.5, flipX: false, alpha: 1 }],
    });
    expect(trace(skill('A_Laser'), [], { facing: -1 }).frames[0]).toMatchObject({
      boxes: [{ center: [-4.6, -0.1], size: [10, 1.2] }],
      fx: [{ position: [-4.6, -0.1], rotation: 90, scale: 0.25, flipX: true }],
    });
    expect(hitFrames(skill('A05'), [[2.900001, 0]])).toEqual([]);
  });

  test('hits with both boxes', () => {
    const { hits } = cast(skill('A12'), [
      [0, 3],
      [2, 0],
      [0, -3],
    ]);
    expect(hits.map(({ enemy }) => enemy)).toEqual([0, 2]);
  });

  test('of lightning is anchored on the first of the nearest dummies in range', () => {
    expect(
      trace(skill('A04'), [
        [9, 0],
        [-3, 4],
        [5, 0],
      ]).frames[0]?.boxes[0]?.center,
    ).toEqual([-3, 3.8]);
    expect(hitFrames(skill('A04'), [[10, 0]])).toEqual([46]);
    expect(trace(skill('A04'), [[10.1, 0]])).toEqual({ frames: [{ frame: 0, boxes: [], fx: [] }], hits: [] });
  });

  test('of a spirit fades over its last 30 frames, and its box does not', () => {
    const { frames } = trace(skill('A11'));
    expect([449, 450, 465].map((at) => frames[at]?.fx[0])).toMatchObject([
      { alpha: 1, scale: 0.2 },
      { alpha: 1, scale: 0.2 },
      { alpha: 0.5, scale: 0.15 },
    ]);
    expect(frames[479]).toMatchObject({ boxes: [{ size: [2.5, 2.5] }], fx: [{ alpha: expect.closeTo(1 / 30) }] });
  });

  test('follows the caster only if it is a spirit', () => {
    const world = new World({ dummies: [], walls: [] }, 60);
    for (const id of ['A06', 'A11', 'A10']) world.cast(skill(id));
    world.step();
    world.caster = { position: [5, 1], facing: -1 };
    expect(world.step()).toMatchObject({
      boxes: [{ center: [0, 0] }, { center: [5, 1] }],
      clone: { position: [-1, 0], facing: 1, alpha: 0.5 },
    });
  });
});

describe('a projectile', () => {
  test('flies straight to its range with no dummy, and can hit on its last frame', () => {
    const ends = ['A01', 'A02', 'A08', 'A15'].map((id) => trace(skill(id)).frames.at(-1));
    expect(ends.map((end) => [end?.frame, end?.boxes[0]?.center[0]])).toEqual([
      [100, 10.5],
      [80, 8.5],
      [75, 10],
      [72, 6.5],
    ]);
    expect([9.75, 9.76].map((x) => hitFrames(skill('A02'), [[x, 0]])[0])).toEqual([80, undefined]);
  });

  test('is not scaled, and its hit art is', () => {
    const { frames } = trace(skill('A08'), [[1.25, 0]]);
    expect(frames[0]?.fx).toMatchObject([
      { scale: 1, rotation: 180 },
      { scale: 0.4, rotation: 0 },
    ]);
    expect(trace(skill('A13')).frames[0]?.fx).toMatchObject([{ scale: 1 }]);
  });

  test('stops at a wall, and at one dummy of two', () => {
    const scene = { dummies: [[5, 0] as const], walls: [{ center: [3, 0] as const, size: [0.5, 4] as const }] };
    expect(cast(skill('A02'), [], { scene })).toMatchObject({ hits: [], actionLength: 16 });
    expect(
      cast(skill('A01'), [
        [3, 0.5],
        [3, 0],
        [3, 0],
      ]).hits,
    ).toMatchObject([{ enemy: 1 }]);
  });

  describe('that is fast', () => {
    // It goes 10 units a frame, from 0.
    const fast = (values: LockedValues, dummies: Vector[], wallsAt: number[] = [], facing: 1 | -1 = 1) => {
      const usual = { ProjectileSpeed: 600, MaxRange: 30, HitboxSize: [0.2, 0.2], OffsetDistance: 0 };
      const walls = wallsAt.map((x) => ({ center: [x, 0] as const, size: [0.1, 40] as const }));
      const spec = skill('A01', { ...usual, TargetEnemyOnFire: 0, Trajectory: 0, DotInterval: 0, ...values });
      const { frames, hits } = trace(spec, [], { scene: mirroredScene({ dummies, walls }, facing), facing });
      const end = Number((facing * (frames.at(-1)?.boxes[0]?.center[0] ?? NaN)).toFixed(2));
      return { hits: hits.map(({ enemy, frame }) => `${enemy} on ${frame}`), end };
    };

    test.for<[string, LockedValues, dummies: number[], walls: number[], hits: string[], end: number]>([
      ['stops at a thin wall', {}, [10], [4], [], 3.85],
      ['stops at the first of two walls', {}, [], [16, 13], [], 12.85],
      ['hits the first dummy on its way', {}, [10, 4, 7], [], ['1 on 1'], 3.4],
      ['hits a dummy before a wall', {}, [3], [4], ['0 on 1'], 2.4],
      ['pierces all up to a wall', { Trajectory: 2 }, [3, 6, 12, 18], [15], ['0 on 1', '1 on 1', '2 on 2'], 14.85],
      ['homes onto a dummy', { Trajectory: 1 }, [14], [], ['0 on 2'], 13.4],
      ['reaches nothing far past its range', { MaxRange: 3 }, [6, 10], [8], [], 3],
      ['reaches the end of its range', { MaxRange: 3 }, [3.6], [], ['0 on 1'], 3],
    ])('%s', ([, values, places, walls, hits, end]) => {
      const dummies = places.map((x): Vector => [x, 0]);
      for (const facing of [1, -1] as const) expect(fast(values, dummies, walls, facing)).toEqual({ hits, end });
    });

    test('on a slant hits only what is on its line', () => {
      const { hits } = fast({ TargetEnemyOnFire: 1, Trajectory: 2 }, [
        [2, 2],
        [6, 1],
        [5, 5],
      ]);
      expect(hits).toEqual(['0 on 1', '2 on 1']);
    });
  });

  test('that homes turns to a dummy that has moved', () => {
    const world = new World({ dummies: [[5, 0]], walls: [] }, 60);
    world.cast(skill('A15', { ProjectileSpeed: 60 }));
    world.step();
    world.step();
    world.scene = { dummies: [[1.5, 5]], walls: [] };
    expect(world.step().boxes[0]?.center).toEqual([1.5, 1]);
  });

  test('that pierces keeps time for each dummy', () => {
    const { hits } = cast(skill('A13'), [
      [-3.5, 0],
      [10.5, 0],
    ]);
    expect(hits.map(({ enemy, frame }) => [enemy, frame])).toEqual([
      [0, 0],
      [0, 12],
      [1, 165],
      [1, 177],
    ]);
  });
});

describe('the clone', () => {
  test('repeats 30 frames later at half damage, from a unit behind', () => {
    const { hits, frames } = trace(skill('A05'), [[1, 0]], { alongside: [skill('A10')] });
    expect(hits).toEqual([
      { frame: 10, enemy: 0, damage: 10, kind: 'hit', by: 'player' },
      { frame: 40, enemy: 0, damage: 5, kind: 'hit', by: 'clone' },
    ]);
    expect([frames[29]?.boxes, frames[30]?.boxes[0]?.center]).toEqual([[], [-1, -0.2]]);
  });

  test.for<[LockedValues[], number[]]>([
    [[{ 'code.CloneDelay': 0 }], [10, 10]],
    [[{ MinionLifetime: 0.5 }], [10]],
    [[{ 'code.CloneDelay': 1e6 }], [10]],
    [
      [{}, { 'code.CloneDelay': 1 }],
      [10, 70],
    ],
  ])('with %j hits on %j', ([clones, frames]) => {
    const run = cast(skill('A05'), [[1, 0]], { alongside: clones.map((values) => skill('A10', values)) });
    expect([run.hits.map(({ frame }) => frame), run.isCut]).toEqual([frames, false]);
  });

  test('does not repeat what was cast before it', () => {
    const hitsOf = (keepsOrder: boolean) =>
      hitFrames(skill('A10'), [[1, 0]], { alongside: [skill('A05')], keepsOrder });
    expect([hitsOf(true), hitsOf(false)]).toEqual([[10], [10, 40]]);
  });
});

test.for<[string, LockedValues, hits: number, ticks: number]>([
  ['A02', { DotDuration: 0.3, DotInterval: 0.1 }, 1, 3],
  ['A02', { DotDuration: 1.2 }, 1, 2],
  ['A02', { DotInterval: 0 }, 1, 0],
  ['A02', { HitboxSize: [0, 0] }, 0, 0],
  ['A13', { DotInterval: 0 }, 1, 0],
  ['A13', { DotInterval: 0.001, MaxRange: 1 }, 31, 0],
  ['A05', { MaxHitCount: 5 }, 1, 0],
  ['A_Laser', { MaxHitCount: undefined }, 1, 0],
  ['A06', { DotDuration: 5.1 }, 6, 0],
  ['A06', { DotInterval: 0 }, 1, 0],
  ['A06', { DotInterval: 0.001 }, 300, 0],
  ['A11', { MinionLifetime: 3 }, 3, 0],
])('%s with %j gives %i hits and %i ticks', ([id, values, hits, ticks]) => {
  expect(numbersOf(cast(skill(id, values), [[1, 0]]))).toMatchObject({ hits, ticks });
});

test('preview settings change what the document leaves open', () => {
  expect(hitFrames(skill('A06', {}, { firstPulse: 'interval' }), [[0, 0]])).toEqual(every(60, 60, 4));
  expect(hitFrames(skill('A_Laser', {}, { laserBox: 'centred' }), [[6, 0]])).toEqual([]);
  expect(trace(skill('A05', {}, { effectOrigin: 'anchor' })).frames[0]?.fx[0]?.position).toEqual([0.2, -1.2]);
  expect(hitFrames(skill('A06'), [[0, 0]], { frameRate: 30 })).toEqual(every(30, 0, 5));
});

test('every skill reaches each dummy of its own scene', () => {
  for (const spec of skillIds.filter((id) => id !== 'A10').map((id) => skill(id))) {
    const { dummies } = defaultScene(spec);
    expect([spec.id, new Set(cast(spec, dummies).hits.map(({ enemy }) => enemy)).size]).toEqual([
      spec.id,
      dummies.length,
    ]);
  }
});

test.for<[string, LockedValues, dummies: number, hits: number[]]>([
  ['A05', { HitboxSize: [1, 1] }, 1, [1, 1]],
  ['A01', { MaxRange: 1 }, 1, [1, 1]],
  ['A05', { OffsetDistance: [0, 9] }, 2, [1, 1]],
  ['A12', { EnableSecondHitbox: 0 }, 2, [2, 1]],
])('%s and the same with %j share a fair scene', ([id, values, count, hits]) => {
  const specs = [skill(id), skill(id, values)];
  const { dummies } = commonScene(specs);
  expect([dummies.length, specs.map((spec) => cast(spec, dummies).hits.length)]).toEqual([count, hits]);
  expect(commonScene(specs.toReversed()).dummies).toEqual(dummies);
});
