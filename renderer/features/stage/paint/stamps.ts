// A crowd has the same figure, number and spark many times over, so each is drawn once and then copied.
import type { Vector } from '#shared/schema/tables/skills';
import type { Pen } from './pen';

const [mostStamps, mostPixels] = [1000, 16e6];
const stamps = new Map<string, ImageBitmap>();
let pixels = 0;

const numbers = new WeakMap<object, number>();
let lastNumber = 0;

/** Stands in a key for an object that never changes. */
export function numberOf(object: object): number {
  if (!numbers.has(object)) numbers.set(object, ++lastNumber);
  return numbers.get(object) ?? 0;
}

type Draw = (context: OffscreenCanvasRenderingContext2D) => void;

function cut(width: number, height: number, density: number, draw: Draw): ImageBitmap {
  if (stamps.size >= mostStamps || pixels > mostPixels) {
    for (const old of stamps.values()) old.close();
    stamps.clear();
    pixels = 0;
  }
  pixels += width * height;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  context?.setTransform(density, 0, 0, density, width / 2, height / 2);
  if (context) draw(context);
  return canvas.transferToImageBitmap();
}

/** `draw` has the origin in the middle of the size given. `key` names all that it depends on. */
export function stamp(pen: Pen, key: string, [x, y]: Vector, [width, height]: Vector, draw: Draw): void {
  const { context, density, view } = pen;
  if (x < -width || y < -height || x > view.width + width || y > view.height + height) return;
  const [columns, rows] = [Math.ceil(width * density) || 1, Math.ceil(height * density) || 1];
  const name = `${key} ${columns} ${rows} ${density}`;
  const bitmap = stamps.get(name) ?? cut(columns, rows, density, draw);
  stamps.set(name, bitmap);
  const [across, down] = [columns / density, rows / density];
  context.drawImage(bitmap, pen.crisp(x - across / 2), pen.crisp(y - down / 2), across, down);
}
