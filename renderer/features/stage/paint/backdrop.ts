// The ground, the unit grid and the rulers.
import { withoutFloatNoise } from '#shared/stage/geometry';
import { toWorld } from './camera';
import { stageColors as colors } from './colors';
import { fontOf, type Pen } from './pen';

const rulerSize = { top: 18, left: 22 };

/** The smallest of 1, 2, 5, 10 … units that is at least this many pixels. */
export function stepOver(pixels: number, zoom: number): number {
  const power = 10 ** Math.floor(Math.log10(pixels / zoom));
  return power * ([1, 2, 5].find((factor) => power * factor * zoom >= pixels) ?? 10);
}

/** Each multiple of `step` that is in view along an axis, with its place on the screen. */
function marksOf(pen: Pen, axis: 0 | 1, step: number): [value: number, place: number][] {
  const ends = [toWorld(pen.view, [0, 0])[axis], toWorld(pen.view, [pen.view.width, pen.view.height])[axis]];
  const [first, last] = [Math.ceil(Math.min(...ends) / step), Math.floor(Math.max(...ends) / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const value = withoutFloatNoise((first + index) * step);
    return [value, pen.crisp(pen.at([value, value])[axis])];
  });
}

export function paintGrid(pen: Pen): void {
  const { context, view } = pen;
  const hair = 1 / pen.density;
  context.fillStyle = colors.ground;
  context.fillRect(0, 0, view.width, view.height);
  const unit = Math.max(1, stepOver(14, view.zoom));
  const rulings: [number, string][] = [
    [view.zoom >= 56 ? 0.5 : unit, colors.fineLine],
    [unit, colors.line],
    [1e9, colors.axis],
  ];
  for (const [step, color] of rulings) {
    context.fillStyle = color;
    for (const [, x] of marksOf(pen, 0, step)) context.fillRect(x, 0, hair, view.height);
    for (const [, y] of marksOf(pen, 1, step)) context.fillRect(0, y, view.width, hair);
  }
}

export function paintRulers(pen: Pen): void {
  const { context, view } = pen;
  const { top, left } = rulerSize;
  const step = stepOver(30, view.zoom);
  const written = (value: number): string => String(value).replace('-', '−');
  context.fillStyle = colors.ruler;
  context.fillRect(0, 0, view.width, top);
  context.fillRect(0, 0, left, view.height);
  Object.assign(context, { fillStyle: colors.faint, font: fontOf(10, 500), textAlign: 'center' });
  context.textBaseline = 'middle';
  for (const [value, x] of marksOf(pen, 0, step).filter(([, place]) => place > left + 6)) {
    context.fillRect(x, top - 4, 1 / pen.density, 4);
    context.fillText(written(value), x, 8);
  }
  for (const [value, y] of marksOf(pen, 1, step).filter(([, place]) => place > top + 6)) {
    context.fillRect(left - 3, y, 3, 1 / pen.density);
    context.fillText(written(value), 10, y, 18);
  }
}
