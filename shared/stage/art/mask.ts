import type { Cel, Sprite } from './art';

/** An image's alpha channel. A very large image's may be held smaller than the image is. */
export interface Mask {
  /** Of the image. */
  width: number;
  height: number;
  columns: number;
  rows: number;
  /** By rows, from the top. */
  alpha: Uint8Array;
}

const largestMaskSide = 2048;

export const maskSizeOf = (width: number, height: number): Omit<Mask, 'alpha'> => ({
  width,
  height,
  columns: Math.min(width, largestMaskSide),
  rows: Math.min(height, largestMaskSide),
});

export type Masks = (path: string) => Mask | undefined;

function alphaOfCel(mask: Mask, { source, rotated, quad }: Cel, right: number, up: number): number {
  const [across, down] = [(right - quad.left) / quad.width, (quad.top - up) / quad.height];
  if (across < 0 || across >= 1 || down < 0 || down >= 1) return 0;
  const x = source.x + source.width * (rotated ? 1 - down : across);
  const y = source.y + source.height * (rotated ? across : down);
  const [column, row] = [Math.floor((x * mask.columns) / mask.width), Math.floor((y * mask.rows) / mask.height)];
  return column < mask.columns ? (mask.alpha[row * mask.columns + column] ?? 0) / 255 : 0;
}

/** The alpha of all layers together, from 0 to 1, at a point in units from the pivot. */
export function alphaAt(mask: Mask, { cels }: Sprite, x: number, y: number): number {
  let alpha = 0;
  for (const cel of cels) alpha += (1 - alpha) * alphaOfCel(mask, cel, x, y);
  return alpha;
}
