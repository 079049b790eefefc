import type { Vector } from '../schema/tables/skills';
import { restingBoxes } from './boxes';
import type { Scene } from './frame';
import { withoutFloatNoise } from './geometry';
import { simulateCast } from './simulate';
import type { Spec } from './spec';

function reachOf(spec: Spec): Vector[] {
  const { skill, preview } = spec;
  const range = skill.MaxRange ?? preview.range;
  const boxes = restingBoxes(spec);
  const [x, y] = boxes[0]?.center ?? [0, 0];
  if (skill.kind === 'clone') return [[3, 0]];
  if (skill.kind === 'lightning' && preview.lightningAt === 'dummy') return [[Math.min(3, range), 0]];
  if (skill.kind !== 'projectile')
    return boxes.map(({ center, size }) => [
      center[0] + size[0] * 0.4,
      Math.abs(center[1]) < size[1] / 2 ? 0 : center[1],
    ]);
  // One that aims is given something to aim at.
  const aims = skill.TargetEnemyOnFire === 1 || skill.Trajectory === 1;
  return [
    [
      x + Math.min(range * 0.8, 4.5) + (aims ? 0 : Math.max(0, (boxes[0]?.size[0] ?? 0) / 2 - 1)),
      y + (aims ? Math.min(1.5, range / 4) : 0),
    ],
  ];
}

/** Facing right: a dummy where the skill reaches, or one for each box. */
export const defaultScene = (spec: Spec): Scene => ({
  dummies: reachOf(spec).map(([x, y]) => [withoutFloatNoise(Math.round(x * 10) / 10), withoutFloatNoise(y)]),
  walls: [],
});

const reaches = (spec: Spec, dummy: Vector): boolean =>
  simulateCast({ spec, scene: { dummies: [dummy], walls: [] }, facing: 1, frameRate: 60 }).hits.length > 0;

/**
 * Facing right, for comparing versions of one skill. Each dummy stands where the most of them reach, and a version that
 * reaches none of those gets one of its own, so that none does nothing only because of where the dummies are.
 */
export function commonScene(specs: readonly Spec[]): Scene {
  const own = specs.map((spec) => ({ spec, places: defaultScene(spec).dummies }));
  const dummies: Vector[] = [];
  const add = (place: Vector | undefined): void => {
    if (place && !dummies.some(([x, y]) => x === place[0] && y === place[1])) dummies.push(place);
  };
  for (const box of [0, 1]) {
    const ranked = own
      .flatMap(({ places }) => places.slice(box, box + 1))
      .map((place) => ({ place, reachedBy: specs.filter((spec) => reaches(spec, place)).length }))
      .sort((a, b) => b.reachedBy - a.reachedBy || a.place[0] - b.place[0] || a.place[1] - b.place[1]);
    add(ranked[0]?.place);
  }
  for (const { spec, places } of own) {
    if (!dummies.some((dummy) => reaches(spec, dummy))) add(places.find((place) => reaches(spec, place)));
  }
  return { dummies, walls: [] };
}
