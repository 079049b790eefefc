// A run as plain data, in the shape that `cardwright trace --json` prints.
import type { Vector } from '../schema/tables/skills';
import type { Cast, Fx, Hit } from './frame';
import type { Rect } from './geometry';
import type { CastRun } from './simulate';

export interface TracedFrame {
  frame: number;
  boxes: Rect[];
  fx: Pick<Fx, 'position' | 'rotation' | 'scale' | 'flipX' | 'alpha'>[];
}

export interface Trace {
  frames: TracedFrame[];
  hits: (Omit<Hit, 'cast'> & Pick<Cast, 'by'>)[];
}

/** Drops only what a float cannot hold, and the sign of −0. */
const exact = (value: number): number => Number(value.toPrecision(15)) + 0;
/** A difference near zero keeps the noise of the larger numbers that it came from. */
const clean = (value: number): number => exact(Number(value.toFixed(12)));
const cleanVector = ([x, y]: Vector): Vector => [clean(x), clean(y)];

/** The other slots are decoration, which no field of the skill places. */
const isPlacedBySkill = ({ slot }: Fx): boolean => slot === 'projectile' || slot === 'hit';

export const traceOf = ({ frames, actionLength, hits }: CastRun): Trace => ({
  frames: frames.slice(0, actionLength).map(({ frame, boxes, fx }) => ({
    frame,
    boxes: boxes.map(({ center, size }) => ({ center: cleanVector(center), size: cleanVector(size) })),
    fx: fx.filter(isPlacedBySkill).map(({ position, rotation, scale, flipX, alpha }) => ({
      position: cleanVector(position),
      rotation: clean(rotation),
      scale: clean(scale),
      flipX,
      alpha: clean(alpha),
    })),
  })),
  hits: hits.map(({ frame, enemy, damage, kind, cast }) => ({
    frame,
    enemy,
    damage: exact(damage),
    kind,
    by: cast.by,
  })),
});
