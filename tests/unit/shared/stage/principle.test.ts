import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Vector } from '#shared/schema/tables/skills';
import { mirroredScene, type CastRun } from '#shared/stage/simulate';
import { traceOf } from '#shared/stage/trace';
import { seeded } from '../support';
import { cast, skill, skillIds } from './support';

// Quarters make touching boxes and equally near dummies common.
const between = (min: number, max: number) =>
  fc.oneof(
    fc.integer({ min: min * 4, max: max * 4 }).map((quarters) => quarters / 4),
    fc.double({ min, max, noNaN: true }),
  );
const point = fc.tuple(between(-6, 6), between(-2, 2));
const size = fc.tuple(between(0, 5), between(0, 5));
const look = fc.record({ FxRotation: between(-360, 360), HitFxScale: between(0, 5), OffsetXY: point });
const situation = fc.record({
  values: fc.record({ HitboxSize: size, OffsetDistance: point }, { requiredKeys: [] }),
  scene: fc.record({
    dummies: fc.array(point, { minLength: 1, maxLength: 4 }),
    walls: fc.array(fc.record({ center: point, size }), { maxLength: 1 }),
  }),
  alongside: fc.constantFrom([], [skill('A10')]),
});

function boxesAndHits(run: CastRun): string {
  const { frames, hits } = traceOf(run);
  return JSON.stringify([frames.map(({ boxes }) => boxes), hits]);
}

test.for(skillIds)("%s: the effect's fields never change a box or a hit", (id) => {
  fc.assert(
    fc.property(situation, look, fc.constantFrom(1, -1), ({ values, ...setup }, looks, facing) => {
      const [plain, dressed] = [values, { ...values, ...looks }].map((each) =>
        boxesAndHits(cast(skill(id, each), [], { ...setup, facing })),
      );
      expect(dressed).toBe(plain);
    }),
    seeded(15),
  );
});

const flipped = ([x, y]: Vector) => [-x, y];

test.for(skillIds)('%s: facing left is the exact mirror of facing right', (id) => {
  fc.assert(
    fc.property(situation, look, ({ values, scene, alongside }, looks) => {
      const spec = skill(id, { ...values, ...looks });
      const right = traceOf(cast(spec, [], { scene, alongside }));
      const left = traceOf(cast(spec, [], { scene: mirroredScene(scene, -1), alongside, facing: -1 }));
      const frames = right.frames.map(({ frame, boxes, fx }) => ({
        frame,
        boxes: boxes.map((box) => ({ ...box, center: flipped(box.center) })),
        fx: fx.map((each) => ({ ...each, position: flipped(each.position), flipX: !each.flipX })),
      }));
      expect(JSON.stringify(left)).toBe(JSON.stringify({ frames, hits: right.hits }));
    }),
    seeded(15),
  );
});

const crowd = Array.from({ length: 50 }, (_, at): Vector => [(at % 10) - 4, Math.floor(at / 10) - 2]);

test('extreme values end, and give finite numbers', () => {
  const [amount, count] = [fc.constantFrom(0, 1e-300, 0.001, 1e6), fc.constantFrom(0, 1, 1e6)];
  const amounts =
    'BaseDamage MaxRange ProjectileSpeed MinionLifetime DotDuration DotInterval HitFxScale code.FadeDuration';
  const counts = 'DamageFrameDelay MaxHitCount RepeatFrameInterval';
  const extremes = fc.record(
    Object.fromEntries<fc.Arbitrary<number | number[]>>([
      ...amounts.split(' ').map((field) => [field, amount] as const),
      ...counts.split(' ').map((field) => [field, count] as const),
      ['HitboxSize', fc.tuple(amount, amount)],
    ]),
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.constantFrom(...skillIds), extremes, (id, values) => {
      const run = cast(skill(id, values), crowd, { alongside: [skill('A10')], frameRate: 5 });
      expect(run.frames.length).toBeLessThanOrEqual(600);
      // JSON writes NaN and infinity as null.
      expect(JSON.stringify(traceOf(run))).not.toContain('null');
    }),
    seeded(100),
  );
});

test('a projectile that stands still in a crowd is cut short, and its hit art does not pile up', () => {
  const run = cast(skill('A13', { ProjectileSpeed: 0 }), crowd);
  expect([run.isCut, run.frames.length, run.hits.length]).toEqual([true, 7200, 50 * 600]);
  expect(Math.max(...run.frames.map(({ fx }) => fx.length))).toBe(2);
});
