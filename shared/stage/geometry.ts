// Units are Unity's, and y is up.
import type { Vector } from '../schema/tables/skills';

/** +1 is right. */
export type Facing = 1 | -1;

export interface Rect {
  center: Vector;
  /** Full extents. */
  size: Vector;
}

export const tolerance = 1e-9;

export const dummyRect = (center: Vector): Rect => ({ center, size: [1, 1] });

/** Rectangles that touch overlap. */
export const overlaps = (a: Rect, b: Rect): boolean =>
  Math.abs(a.center[0] - b.center[0]) <= (a.size[0] + b.size[0]) / 2 + tolerance &&
  Math.abs(a.center[1] - b.center[1]) <= (a.size[1] + b.size[1]) / 2 + tolerance;

/** How far along its move, from 0 to 1, a rectangle first touches another. Undefined if it never does. */
export function firstTouch(moving: Rect, to: Vector, still: Rect): number | undefined {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1] as const) {
    const reach = (moving.size[axis] + still.size[axis]) / 2 + tolerance;
    const [gap, move] = [still.center[axis] - moving.center[axis], to[axis] - moving.center[axis]];
    if (move === 0 && Math.abs(gap) > reach) return undefined;
    if (move === 0) continue;
    const [one, other] = [(gap - reach) / move, (gap + reach) / move];
    [enters, leaves] = [Math.max(enters, Math.min(one, other)), Math.min(leaves, Math.max(one, other))];
  }
  return enters <= leaves ? enters : undefined;
}

export const contains = (rect: Rect, point: Vector): boolean => overlaps(rect, { center: point, size: [0, 0] });

export const distance = (a: Vector, b: Vector): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** An offset takes only the sign of facing. */
export const shifted = (from: Vector, [x, y]: Vector, facing: Facing = 1): Vector => [
  from[0] + facing * x,
  from[1] + y,
];

export const mirrored = ([x, y]: Vector, facing: Facing): Vector => [facing * x, y];

/** The index of the nearest point among those allowed. Of two equally near, the first listed. */
export function nearestOf(
  points: readonly Vector[],
  from: Vector,
  allows: (point: Vector) => boolean = () => true,
): number | undefined {
  let [nearest, least] = [-1, Infinity];
  points.forEach((point, index) => {
    const away = distance(point, from);
    if (away < least - tolerance && allows(point)) [nearest, least] = [index, away];
  });
  return nearest < 0 ? undefined : nearest;
}

/** The smallest rectangle around them all. */
export function boundsOf(rects: readonly Rect[]): Rect {
  const edge = (axis: 0 | 1, side: 1 | -1): number =>
    side *
    rects.reduce((furthest, { center, size }) => Math.max(furthest, side * center[axis] + size[axis] / 2), -Infinity);
  const [left, right, bottom, top] = [edge(0, -1), edge(0, 1), edge(1, -1), edge(1, 1)];
  return { center: [(left + right) / 2, (bottom + top) / 2], size: [right - left, top - bottom] };
}

/** Without the noise that sums of binary fractions leave, and without −0. */
export const withoutFloatNoise = (value: number): number => Number(value.toFixed(9)) + 0;
