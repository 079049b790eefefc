// What dragging a handle, or fitting, does to a skill's fields. Everything here is as seen facing right.
import type { JsonObject } from '../base/json/value';
import { limits } from '../base/limits';
import { asVector, type Vector } from '../schema/tables/skills';
import { boxFields, restingBoxes, startsAtOffset } from './boxes';
import { withoutFloatNoise, type Rect } from './geometry';
import type { Spec } from './spec';

/** Within what a field can hold. */
const storable = (value: number): number =>
  withoutFloatNoise(Math.max(-limits.magnitude, Math.min(limits.magnitude, value)));

/** A step of 0 does not snap. */
export const snapped = (value: number, step: number): number =>
  storable(step > 0 ? Math.round(value / step) * step : value);

/** The fields that make a box this rectangle. One that need not change is left out, so that an unset one stays so. */
export function boxValues(spec: Spec, second: boolean, { center, size }: Rect): JsonObject {
  const fields = boxFields[second ? 1 : 0];
  const oldSize: Vector = spec.skill[fields.size] ?? [0, 0];
  const oldOffset = spec.skill[fields.offset];
  const offset: Vector = [storable(startsAtOffset(spec) ? center[0] - size[0] / 2 : center[0]), storable(center[1])];
  const differs = (a: Vector, b: Vector): boolean =>
    withoutFloatNoise(a[0] - b[0]) !== 0 || withoutFloatNoise(a[1] - b[1]) !== 0;
  return {
    ...(differs(size, oldSize) && { [fields.size]: size.map(storable) }),
    // The document's single number stays one for as long as it can.
    ...(differs(offset, asVector(oldOffset ?? 0)) && {
      [fields.offset]: typeof oldOffset === 'number' && offset[1] === 0 ? offset[0] : offset,
    }),
  };
}

/** −1 or +1 for the edge that is held on each axis. Neither is the whole box. */
export type Edges = readonly [x: -1 | 0 | 1, y: -1 | 0 | 1];

export interface BoxDrag {
  second: boolean;
  edges: Edges;
  delta: Vector;
  step: number;
  /** The opposite edge moves too, so that the centre stays. */
  symmetric: boolean;
}

/** An axis that the pointer has hardly moved along keeps its value, even one that is off the grid. */
const moved = (value: number, by: number, step: number): number =>
  Math.abs(by) < step / 2 ? value : snapped(value + by, step);

export function dragBox(spec: Spec, { second, edges, delta, step, symmetric }: BoxDrag): JsonObject {
  const box = restingBoxes(spec).find((resting) => resting.second === second);
  if (!box) return {};
  const offset = asVector(spec.skill[boxFields[second ? 1 : 0].offset] ?? 0);
  const along = (axis: 0 | 1): [center: number, size: number] => {
    const [center, size, edge] = [box.center[axis], box.size[axis], edges[axis]];
    if (edges[0] === 0 && edges[1] === 0) return [center + moved(offset[axis], delta[axis], step) - offset[axis], size];
    if (edge === 0) return [center, size];
    const resized = Math.max(Math.min(step, size), moved(size, edge * delta[axis] * (symmetric ? 2 : 1), step));
    return [symmetric ? center : center + (edge * (resized - size)) / 2, resized];
  };
  const [[x, width], [y, height]] = [along(0), along(1)];
  return boxValues(spec, second, { center: [x, y], size: [width, height] });
}

export function moveEffect({ skill: { OffsetXY: [x, y] = [0, 0] } }: Spec, delta: Vector, step: number): JsonObject {
  const offset = [moved(x, delta[0], step), moved(y, delta[1], step)];
  return offset[0] === x && offset[1] === y ? {} : { OffsetXY: offset };
}

const withinHalfTurn = (degrees: number): number => withoutFloatNoise(degrees - 360 * Math.ceil((degrees - 180) / 360));

/** The pointer went from `from` to `to`, both measured from the effect's pivot. */
export function turnEffect({ skill: { FxRotation = 0 } }: Spec, from: Vector, to: Vector, step: number): JsonObject {
  const swept = ((Math.atan2(to[1], to[0]) - Math.atan2(from[1], from[0])) * 180) / Math.PI;
  const turned = moved(FxRotation, withinHalfTurn(swept), step);
  return (turned - FxRotation) % 360 === 0 ? {} : { FxRotation: withinHalfTurn(turned) };
}

export function scaleEffect({ skill: { HitFxScale = 1 } }: Spec, from: Vector, to: Vector, step: number): JsonObject {
  const growth = Math.hypot(...to) / Math.hypot(...from);
  // An effect of no size has nothing to multiply.
  const scale = Math.max(0, moved(HitFxScale, (HitFxScale || 1) * (growth - 1), step));
  return scale === HitFxScale || !Number.isFinite(growth) ? {} : { HitFxScale: scale };
}
