// A whole run as one still picture: where its boxes begin and end, and how far it could have gone.
import type { Vector } from '../schema/tables/skills';
import { ownParts } from './fit';
import type { Box, Frame, Fx } from './frame';
import { distance, shifted } from './geometry';
import type { CastRun } from './simulate';

export interface Outline {
  /** On the first frame that has any. */
  boxes: Box[];
  /** A projectile's box on its last frame, and its centre on each. */
  flight?: { last: Box; path: Vector[] };
  /** From the end of the flight, or from the caster for lightning, to where the range runs out. */
  reach?: { from: Vector; to: Vector; range: number };
  fx?: Fx;
  clone: Frame['clone'];
}

function reachOf(
  { skill, preview }: CastRun['spec'],
  path: readonly Vector[],
  facing: CastRun['facing'],
): Outline['reach'] {
  const range = skill.MaxRange ?? preview.range;
  if (skill.kind === 'lightning' && preview.lightningAt === 'dummy')
    return { from: [0, 0], to: [facing * range, 0], range };
  const from = path.at(-1);
  if (skill.kind !== 'projectile' || !from) return undefined;
  const before = path.at(-2) ?? from;
  const step = distance(from, before);
  const left = range - step * (path.length - 1);
  const [x, y] = step > 0 ? [(from[0] - before[0]) / step, (from[1] - before[1]) / step] : [facing, 0];
  return { from, to: shifted(from, [x * left, y * left]), range };
}

/** Of a run in which one cast has boxes. */
export function outlineOf(run: CastRun): Outline {
  const shown = run.frames.filter(({ boxes }) => boxes.length > 0);
  const last = shown.at(-1)?.boxes[0];
  const flies = last?.cast.spec.skill.kind === 'projectile';
  const path = flies ? shown.flatMap(({ boxes }) => boxes.map(({ center }) => center)) : [];
  return {
    boxes: shown[0]?.boxes ?? [],
    flight: flies ? { last, path } : undefined,
    reach: reachOf(run.spec, path, run.facing),
    fx: ownParts(run, run.frames[0]).fx,
    clone: run.frames[0]?.clone,
  };
}
