// "Fit box to effect" and "fit effect to box". Both go by what is visible on the frames that hit.
import type { JsonObject } from '../base/json/value';
import type { Vector } from '../schema/tables/skills';
import type { Masks } from './art/mask';
import { hasSize, restingBoxes } from './boxes';
import { activeFrames, ownParts, pictureOf, samples, visiblePoints } from './fit';
import { boundsOf, nearestOf, shifted, withoutFloatNoise, type Rect } from './geometry';
import { boxValues, snapped } from './reshape';
import { simulateCast } from './simulate';
import type { Spec } from './spec';

const step = 0.05;

/** Each visible sample as a small rectangle, from the anchor, facing right. A projectile is taken flying level. */
function seenCells(spec: Spec, masks: Masks, frameRate: number): Rect[] {
  // Any size will do to find the frames that hit, and only lightning needs a dummy.
  const sized = {
    ...spec,
    skill: {
      ...spec.skill,
      HitboxSize: restingBoxes(spec).filter(hasSize)[0] ? spec.skill.HitboxSize : ([1e-6, 1e-6] as [number, number]),
    },
  };
  const run = simulateCast({
    spec: sized,
    scene: { dummies: spec.skill.kind === 'lightning' ? [[0, 0]] : [], walls: [] },
    facing: 1,
    frameRate,
  });
  const rest = restingBoxes(sized)[0]?.center ?? [0, 0];
  const seen = new Set<number>();
  return activeFrames(run).flatMap((frame) => {
    const { boxes, fx } = ownParts(run, frame);
    const picture = fx && pictureOf(fx, masks);
    if (!picture || seen.has(picture.index)) return [];
    seen.add(picture.index);
    const [x, y] = boxes.find(({ second }) => !second)?.center ?? rest;
    const { width, height } = picture.sprite.quad;
    const [cos, sin] = [Math.cos, Math.sin].map(
      (part) => (Math.abs(part((picture.fx.rotation * Math.PI) / 180)) * picture.fx.scale) / samples,
    ) as [number, number];
    const size: Vector = [width * cos + height * sin, width * sin + height * cos];
    return visiblePoints(picture).map(({ point }) => ({ center: shifted(point, [rest[0] - x, rest[1] - y]), size }));
  });
}

const offsetValues = ({ skill }: Spec, offset: Vector): JsonObject =>
  offset.every((part, axis) => withoutFloatNoise(part) === (skill.OffsetXY?.[axis] ?? 0))
    ? {}
    : { OffsetXY: offset.map((part) => snapped(part, 0)) };

/** Each box goes around the part of the effect nearest to it, and the effect stays put. Undefined if none is visible. */
export function fitBoxToEffect(spec: Spec, masks: Masks, frameRate: number): JsonObject | undefined {
  const [cells, boxes] = [seenCells(spec, masks, frameRate), restingBoxes(spec)];
  if (cells.length === 0) return undefined;
  const centers = boxes.map(({ center }) => center);
  const fitted = boxes.map((box, at): Rect => {
    const own = cells.filter(({ center }) => nearestOf(centers, center) === at);
    if (own.length === 0) return box;
    const { center, size } = boundsOf(own);
    const side = (axis: 0 | 1): number => Math.max(step, snapped(size[axis], step));
    return { center: [snapped(center[0], step), snapped(center[1], step)], size: [side(0), side(1)] };
  });
  const [[oldX, oldY], [newX, newY]] = [centers[0] ?? [0, 0], fitted[0]?.center ?? [0, 0]];
  const stays =
    spec.preview.effectOrigin === 'box'
      ? offsetValues(spec, shifted(spec.skill.OffsetXY ?? [0, 0], [oldX - newX, oldY - newY]))
      : {};
  return fitted.reduce<JsonObject>((values, rect, at) => ({ ...values, ...boxValues(spec, at === 1, rect) }), stays);
}

/** Centres the effect on the boxes and gives it their area. A projectile's picture has no scale, so it only moves. */
export function fitEffectToBox(spec: Spec, masks: Masks, frameRate: number): JsonObject | undefined {
  const plain = { ...spec, skill: { ...spec.skill, HitFxScale: 1, OffsetXY: [0, 0] as [number, number] } };
  const [cells, boxes] = [seenCells(plain, masks, frameRate), restingBoxes(spec)];
  if (cells.length === 0 || !boxes.some(hasSize)) return undefined;
  const [effect, target] = [boundsOf(cells), boundsOf(boxes.filter(hasSize))];
  const isScaled = spec.skill.kind !== 'projectile';
  const [across, up] = [target.size[0] / effect.size[0], target.size[1] / effect.size[1]];
  // A box that is only a line has a length to match, and no area.
  const ratio = Math.sqrt(across * up) || Math.max(across, up);
  const scale = isScaled ? Math.max(0.001, Number(snapped(ratio, 0.001).toPrecision(3))) : 1;
  const pivot = spec.preview.effectOrigin === 'box' ? (boxes[0]?.center ?? [0, 0]) : [0, 0];
  const offsetAlong = (axis: 0 | 1): number =>
    snapped(target.center[axis] - (pivot[axis] ?? 0) - (effect.center[axis] - (pivot[axis] ?? 0)) * scale, 0.01);
  return {
    ...(isScaled && scale !== (spec.skill.HitFxScale ?? 1) && { HitFxScale: scale }),
    ...offsetValues(spec, [offsetAlong(0), offsetAlong(1)]),
  };
}
