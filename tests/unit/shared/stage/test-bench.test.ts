import { expect, test } from 'vitest';
import { TestBench } from '#shared/stage/test-bench';
import { skill } from './support';

const run = (bench: TestBench, frames: number, direction?: [number, number]) => {
  for (let frame = 0; frame < frames; frame++) bench.step(direction);
};
const benchWith = (...dummies: [number, number][]) => new TestBench({ dummies, walls: [] }, 60);

test('nothing fires by itself, and a skill waits out its cooldown to the frame', () => {
  const bench = benchWith([1, 0]);
  run(bench, 120);
  expect(bench.tallies.size).toBe(0);
  expect(bench.fire(skill('A05'))).toBe(true);
  run(bench, 89);
  expect(bench.fire(skill('A05'))).toBe(false);
  run(bench, 1);
  expect(bench.fire(skill('A05'))).toBe(true);
  run(bench, 30);
  expect(bench.tallies.get('A05')).toEqual({ hits: 2, damage: 20, byClone: 0 });
  expect(bench.damagePerSecond).toBeCloseTo(20 / (119 / 60));
  run(bench, 300);
  expect(bench.damagePerSecond).toBe(0);
});

test('the clone stays where it was left, and repeats from there', () => {
  const bench = benchWith([3, 0]);
  bench.fire(skill('A10'));
  run(bench, 60, [-1, 0]);
  expect(bench.frame.caster).toEqual({ position: [expect.closeTo(-4), 0], facing: -1 });
  bench.fire(skill('A_Laser'));
  run(bench, 120);
  expect(bench.frame.clone).toEqual({ position: [-1, 0], facing: 1, alpha: 0.5 });
  expect(bench.tallies.get('A_Laser')).toEqual({ hits: 7, damage: 17.5, byClone: 17.5 });
});

test('a spirit follows the caster, and a setting does not', () => {
  const bench = benchWith();
  for (const id of ['A06', 'A11']) bench.fire(skill(id));
  run(bench, 30, [0, 1]);
  expect(bench.frame.boxes.map(({ center }) => center[1])).toEqual([expect.closeTo(4 / 60), expect.closeTo(2)]);
});
