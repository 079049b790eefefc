// How well what a skill hits matches what the player sees, measured from the art's alpha.
import type { Vector } from '../schema/tables/skills';
import { frameAt, imageOfFrame, spriteOf, type Art, type Sprite } from './art/art';
import { alphaAt, type Mask, type Masks } from './art/mask';
import type { Box, Frame, Fx } from './frame';
import { contains, withoutFloatNoise, type Rect } from './geometry';
import type { CastRun } from './simulate';

/** Anything fainter is not seen in a fight. */
export const leastVisibleAlpha = 0.1;
/** A box and an effect are each sampled on this many points a side. */
export const samples = 80;

export interface FitPicture {
  fx: Fx;
  art: Art;
  path: string;
  index: number;
  sprite: Sprite;
  mask: Mask;
}

/** What an effect shows. Undefined without art, on an empty frame, once the art is over, or while its image is not loaded. */
export function pictureOf(fx: Fx, masks: Masks): FitPicture | undefined {
  const art = fx.cast.spec.art[fx.slot];
  const index = art && frameAt(art, fx.age);
  const path = art && index !== undefined ? imageOfFrame(art, index) : undefined;
  const mask = path === undefined ? undefined : masks(path);
  return art && mask && path !== undefined && index !== undefined
    ? { fx, art, path, index, mask, sprite: spriteOf(art, index, mask) }
    : undefined;
}

/** Takes a point of the art, in units from its pivot, to the stage: scaled, turned, mirrored, then placed. */
export function placer({ position, rotation, scale, flipX }: Fx): (x: number, y: number) => Vector {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => scale * part((rotation * Math.PI) / 180)) as [number, number];
  return (x, y) => [position[0] + (flipX ? -1 : 1) * (x * cos - y * sin), position[1] + x * sin + y * cos];
}

function visibility({ fx, sprite, mask }: FitPicture): (x: number, y: number) => boolean {
  const { position, rotation, scale, flipX, alpha } = fx;
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180) / scale, Math.sin((rotation * Math.PI) / 180) / scale];
  return (x, y) => {
    const [dx, dy] = [(flipX ? -1 : 1) * (x - position[0]), y - position[1]];
    return scale > 0 && alpha * alphaAt(mask, sprite, dx * cos + dy * sin, dy * cos - dx * sin) >= leastVisibleAlpha;
  };
}

/** Each sample of the picture that can be seen: its place on the stage, and its cell among the samples. */
export function visiblePoints({ fx, sprite, mask }: FitPicture): { point: Vector; cell: number }[] {
  const [place, { left, top, width, height }] = [placer(fx), sprite.quad];
  const points = [];
  for (let cell = 0; cell < samples * samples && fx.scale > 0; cell++) {
    const [across, down] = [((cell % samples) + 0.5) / samples, (Math.floor(cell / samples) + 0.5) / samples];
    const [x, y] = [left + across * width, top - down * height];
    if (fx.alpha * alphaAt(mask, sprite, x, y) >= leastVisibleAlpha) points.push({ point: place(x, y), cell });
  }
  return points;
}

export interface Fit {
  /** The share of the boxes that shows no effect. */
  invisibleHit: number;
  /** The share of the effect that is outside the boxes. 0 where none is visible. */
  visibleMiss: number;
  hasVisibleEffect: boolean;
  /** 1 for each such sample, by rows from the top left: of each box, and of the upright picture. */
  bareCells: Uint8Array[];
  strayCells: Uint8Array;
}

export function measureFit(boxes: readonly Rect[], picture: FitPicture | undefined): Fit {
  const isVisible = picture ? visibility(picture) : () => false;
  let [area, bareArea] = [0, 0];
  const bareCells = boxes.map(({ center, size }, at) => {
    const cells = new Uint8Array(samples * samples);
    const weight = size[0] * size[1] || Number.MIN_VALUE;
    for (let cell = 0; cell < cells.length; cell++) {
      const x = center[0] + (((cell % samples) + 0.5) / samples - 0.5) * size[0];
      const y = center[1] - ((Math.floor(cell / samples) + 0.5) / samples - 0.5) * size[1];
      // Where two boxes overlap, the place counts once.
      if (at > 0 && boxes.slice(0, at).some((earlier) => contains(earlier, [x, y]))) continue;
      cells[cell] = Number(!isVisible(x, y));
      area += weight;
      bareArea += weight * (cells[cell] ?? 0);
    }
    return cells;
  });
  const points = picture ? visiblePoints(picture) : [];
  const strays = points.filter(({ point }) => !boxes.some((box) => contains(box, point)));
  const strayCells = new Uint8Array(samples * samples);
  for (const { cell } of strays) strayCells[cell] = 1;
  return {
    invisibleHit: area > 0 ? bareArea / area : 0,
    visibleMiss: strays.length / Math.max(1, points.length),
    hasVisibleEffect: points.length > 0,
    bareCells,
    strayCells,
  };
}

/** The slot whose art stands for the box: a projectile's own picture, or an area's hit art. */
export const mainSlotOf = ({ spec }: Pick<CastRun, 'spec'>) =>
  spec.skill.kind === 'projectile' ? 'projectile' : 'hit';

/** The boxes of the player's own cast on a frame, and the effect that stands for them. */
export const ownParts = (run: CastRun, frame: Frame | undefined): { boxes: Box[]; fx: Fx | undefined } => ({
  boxes: frame?.boxes.filter(({ cast }) => cast === run.cast) ?? [],
  fx: frame?.fx.find(({ cast, slot }) => cast === run.cast && slot === mainSlotOf(run)),
});

/** For each frame on which the skill has a box. Undefined if it has no art, or an image is not loaded. */
export function fitOfRun(run: CastRun, masks: Masks): (Fit | undefined)[] | undefined {
  if (!run.spec.art[mainSlotOf(run)]?.images.every((path) => masks(path))) return undefined;
  const known = new Map<string, Fit>();
  return run.frames.map((frame) => {
    const { boxes, fx } = ownParts(run, frame);
    if (boxes.length === 0) return undefined;
    const picture = fx && pictureOf(fx, masks);
    // Only a picture's place against its boxes matters, and that seldom changes from frame to frame.
    const key = picture
      ? [
          picture.index,
          picture.fx.rotation.toFixed(1),
          picture.fx.scale,
          picture.fx.alpha,
          ...picture.fx.position.map((part, axis) => withoutFloatNoise(part - (boxes[0]?.center[axis] ?? 0))),
        ].join()
      : '';
    const fit = known.get(key) ?? measureFit(boxes, picture);
    known.set(key, fit);
    return fit;
  });
}

/** The frames on which the skill's box hits whatever is in it. */
export const activeFrames = (run: CastRun): Frame[] =>
  run.frames.filter((frame) => ownParts(run, frame).boxes.some(({ active }) => active));

export const shares = ['invisibleHit', 'visibleMiss'] as const;
export type Share = (typeof shares)[number];

/** Undefined where no frame that hits was measured. */
export function meanFitOnHits(
  run: CastRun,
  fits: readonly (Fit | undefined)[] = [],
): Record<Share, number> | undefined {
  const onHits = activeFrames(run).flatMap(({ frame }) => fits[frame] ?? []);
  const meanOf = (share: Share): number => onHits.reduce((sum, fit) => sum + fit[share], 0) / onHits.length;
  return onHits.length > 0 ? { invisibleHit: meanOf('invisibleHit'), visibleMiss: meanOf('visibleMiss') } : undefined;
}
