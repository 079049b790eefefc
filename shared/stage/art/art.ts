// One of a skill's effects as pictures: where its frames are in its images, and when each shows.
import { z } from 'zod';
import { limits } from '../../base/limits';
import { isArtFile } from '../../base/paths';

/** As a skill's asset has prefabs. An area's effect is its `hit` art. */
export const slots = ['projectile', 'cast', 'hit', 'extraHit', 'dot'] as const;
export type ArtSlot = (typeof slots)[number];

export const mostArtFrames = 1024;

const pixels = z.number().min(0).max(limits.imageSide);
const count = z.int().min(1).max(mostArtFrames);
/** Shares of a frame's width and height, from its bottom left corner, as in Unity. */
const pivot = z.tuple([z.number().min(-100).max(100), z.number().min(-100).max(100)]);

const celSchema = z.object({
  /** Left, top, width and height of the pixels in the image. */
  rect: z.tuple([pixels, pixels, pixels.positive(), pixels.positive()]),
  /** The packer turned it a quarter clockwise. */
  rotated: z.boolean().default(false),
  /** The packer cut off its empty edges: the left and top cut, and the width and height before. */
  trim: z.tuple([pixels, pixels, pixels, pixels]).optional(),
});

/** Without a `rect` it is empty. */
export const frameSchema = celSchema.partial({ rect: true }).extend({
  /** Its place in `images`. */
  image: z.int().min(0).default(0),
  /** Drawn over it, in this order, from the same image. */
  layers: z.array(celSchema).max(mostArtFrames).optional(),
  /** Where it differs from the art's. */
  pivot: pivot.optional(),
  /** How many frames of `frameRate` it stays for. */
  hold: z.number().positive().max(limits.magnitude).default(1),
});

export type StoredFrame = z.input<typeof frameSchema>;

const pixelsPerUnit = z.number().min(0.01).max(limits.magnitude);
const frameRate = z.number().min(0.01).max(1000);

/** With neither `grid` nor `frames`, each image is a frame. */
export const artSchema = z.object({
  images: z.array(z.string().refine(isArtFile)).min(1).max(mostArtFrames),
  /** The first image cut into equal cells, read by rows. `count` cells play, after `skip` that do not. */
  grid: z.object({ columns: count, rows: count, skip: z.int().min(0).optional(), count: count.optional() }).optional(),
  frames: z.array(frameSchema).min(1).max(mostArtFrames).optional(),
  /** The animations that share the sheet, each as places in `frames`. */
  clips: z.array(z.object({ name: z.string(), frames: z.array(z.int().min(0)).min(1) })).optional(),
  /** The one that plays. Without it, every frame does. */
  clip: z.string().optional(),
  /** Of the art as it was drawn, before `scale`. */
  pixelsPerUnit: pixelsPerUnit.default(100),
  /** The packer resized the frames by this much. */
  scale: z.number().min(0.001).max(1000).default(1),
  pivot: pivot.default([0.5, 0.5]),
  frameRate: frameRate.default(24),
  loop: z.boolean().default(false),
  /** False keeps pixel art sharp. */
  smooth: z.boolean().default(true),
  /** Not the game's own effect, so Problems never judges it. */
  standIn: z.boolean().default(false),
  /** What the metadata said, by which a setting is known to have been changed by hand. */
  given: z.object({ pixelsPerUnit, pivot, frameRate, smooth: z.boolean() }).partial().optional(),
});
export type Art = z.infer<typeof artSchema>;
export type StoredArt = z.input<typeof artSchema>;
export type SkillArt = Partial<Record<ArtSlot, Art>>;

export function frameCountOf({ frames, grid, images }: Art): number {
  if (frames || !grid) return (frames ?? images).length;
  return Math.max(1, Math.min(grid.count ?? mostArtFrames, grid.columns * grid.rows - (grid.skip ?? 0)));
}

const orders = new WeakMap<Art, readonly number[]>();

/** The frames of one pass, in the order in which they show. */
export function playOrderOf(art: Art): readonly number[] {
  const known = orders.get(art);
  if (known) return known;
  const total = frameCountOf(art);
  const clip = art.clips?.find(({ name }) => name === art.clip)?.frames.filter((index) => index < total);
  const order = clip?.length ? clip : Array.from({ length: total }, (_, index) => index);
  orders.set(art, order);
  return order;
}

const holdOf = (art: Art, index: number): number => art.frames?.[index]?.hold ?? 1;
const holdsOf = (art: Art): number => playOrderOf(art).reduce((sum, index) => sum + holdOf(art, index), 0);

/** Of one pass. */
export const secondsOf = (art: Art): number => holdsOf(art) / art.frameRate;

/** The frame that shows this long after the art began. Undefined once it is over; a single picture never is. */
export function frameAt(art: Art, seconds: number): number | undefined {
  const order = playOrderOf(art);
  if (order.length === 1) return order[0];
  const [elapsed, holds] = [seconds * art.frameRate + 1e-9, holdsOf(art)];
  if (elapsed >= holds && !art.loop) return undefined;
  let left = elapsed % holds;
  return order.find((index) => (left -= holdOf(art, index)) < 0) ?? order[0];
}

/** Undefined for an empty frame. */
export function imageOfFrame({ images, frames, grid }: Art, index: number): string | undefined {
  if (!frames) return images[grid ? 0 : index];
  return frames[index]?.rect && images[frames[index].image];
}

/** In units from the pivot, upright, with y up. */
export interface Quad {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Cel {
  /** In the image's pixels, from its top left corner. */
  source: { x: number; y: number; width: number; height: number };
  rotated: boolean;
  quad: Quad;
}

export interface Sprite {
  /** One for each layer, from the bottom up. */
  cels: Cel[];
  /** Around them all. */
  quad: Quad;
  /** The frame before any trimming. */
  whole: Quad;
}

interface ImageSize {
  width: number;
  height: number;
}

type StoredCel = z.infer<typeof celSchema>;

function bottomCelOf({ frames, grid }: Art, index: number, image: ImageSize): StoredCel {
  const { rect, rotated = false, trim } = frames?.[index] ?? {};
  if (rect) return { rect, rotated, trim };
  const { columns = 1, rows = 1, skip = 0 } = grid ?? {};
  const [width, height, cell] = [image.width / columns, image.height / rows, grid ? skip + index : 0];
  return { rect: [(cell % columns) * width, Math.floor(cell / columns) * height, width, height], rotated };
}

function around(a: Quad, b: Quad): Quad {
  const [left, top] = [Math.min(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.max(a.left + a.width, b.left + b.width), Math.min(a.top - a.height, b.top - b.height)];
  return { left, top, width: right - left, height: top - bottom };
}

/** Of a frame that is not empty. `image` is the size of its image. */
export function spriteOf(art: Art, index: number, image: ImageSize): Sprite {
  const { layers = [], pivot: [pivotX, pivotY] = art.pivot } = art.frames?.[index] ?? {};
  const inUnits = (length: number): number => length / (art.pixelsPerUnit * art.scale);
  function place({ rect: [x, y, across, down], rotated, trim }: StoredCel): { cel: Cel; whole: Quad } {
    const [width, height] = rotated ? [down, across] : [across, down];
    const [cutLeft, cutTop, fullWidth, fullHeight] = trim ?? [0, 0, width, height];
    const quadOf = (left: number, top: number, wide: number, high: number): Quad => ({
      left: inUnits(left - pivotX * fullWidth),
      top: inUnits((1 - pivotY) * fullHeight - top),
      width: inUnits(wide),
      height: inUnits(high),
    });
    const source = { x, y, width: across, height: down };
    return {
      cel: { source, rotated, quad: quadOf(cutLeft, cutTop, width, height) },
      whole: quadOf(0, 0, fullWidth, fullHeight),
    };
  }
  const { cel, whole } = place(bottomCelOf(art, index, image));
  const over = layers.map((layer) => place(layer).cel);
  return { cels: [cel, ...over], quad: over.reduce((all, { quad }) => around(all, quad), cel.quad), whole };
}

/** Of the first frame that is not empty. Undefined while its image is not known. */
export function firstSprite(art: Art, sizeOf: (path: string) => ImageSize | undefined): Sprite | undefined {
  const index = art.frames?.findIndex(({ rect }) => rect) ?? 0;
  const path = imageOfFrame(art, index);
  const image = path === undefined ? undefined : sizeOf(path);
  return image && spriteOf(art, index, image);
}
