// The part of the stage that the report's pictures show. All of a skill's pictures share one, so that sizes compare.
import type { Vector } from '../../schema/tables/skills';
import { boundsOf, dummyRect, type Rect } from '../../stage/geometry';
import type { Outline } from '../../stage/outline';
import { markup, type Markup } from './markup';

export const pixels = (value: number): number => Math.round(value * 10) / 10;

export interface ReportViewport {
  width: number;
  height: number;
  /** Pixels to a unit. */
  scale: number;
  /** Units to a square. */
  step: number;
  at: (point: Vector) => Vector;
}

/** Room for the rulers and labels. */
const margin = 30;
const [largestScale, tallest, smallestSquare] = [64, 320, 22];

export function reportViewportOf(
  outlines: readonly Outline[],
  dummies: readonly Vector[],
  width: number,
): ReportViewport {
  const dot = (center: Vector): Rect => ({ center, size: [0, 0] });
  const { center, size } = boundsOf([
    { center: [0, 0], size: [2, 2] },
    ...dummies.map(dummyRect),
    ...outlines.flatMap(({ boxes, flight, reach, fx, clone }) => [
      ...boxes,
      ...(flight ? [flight.last] : []),
      ...[reach?.to, fx?.position].flatMap((point) => (point ? [dot(point)] : [])),
      ...(clone ? [dummyRect(clone.position)] : []),
    ]),
  ]);
  const scale = Math.min(largestScale, (width - 2 * margin) / size[0], (tallest - 2 * margin) / size[1]);
  const height = Math.max(150, Math.round(size[1] * scale + 2 * margin));
  const power = 10 ** Math.max(0, Math.floor(Math.log10(smallestSquare / scale)));
  const step = power * ([1, 2, 5].find((times) => times * power * scale >= smallestSquare) ?? 10);
  const at = ([x, y]: Vector): Vector => [
    pixels(width / 2 + (x - center[0]) * scale),
    pixels(height / 2 - (y - center[1]) * scale),
  ];
  return { width, height, scale, step, at };
}

export function gridOf({ width, height, scale, step, at }: ReportViewport): Markup {
  const [[x, y], gap] = [at([0, 0]), scale * step];
  const lines = (origin: number, length: number, direction: number) =>
    Array.from({ length: Math.floor((length - (origin % gap)) / gap) + 1 }, (_, index) => {
      const place = pixels((origin % gap) + index * gap);
      const units = direction * Math.round((place - origin) / gap) * step;
      return { place, label: units.toLocaleString('en', { notation: 'compact', signDisplay: 'negative' }) };
    });
  const [across, down] = [lines(x, width, 1), lines(y, height, -1)];
  return markup`<path class="grid" d="${across.map(({ place }) => `M${place} 0V${height}`)}${down.map(({ place }) => `M0 ${place}H${width}`)}"/><path class="axis" d="M${x} 0V${height}M0 ${y}H${width}"/><g class="ruler" aria-hidden="true">${[
    across
      .filter(({ place }) => place > 18 && place < width - 10)
      .map(({ place, label }) => markup`<text x="${place}" y="${height - 4}" text-anchor="middle">${label}</text>`),
    down
      .filter(({ place }) => place > 8 && place < height - 16)
      .map(({ place, label }) => markup`<text x="3" y="${pixels(place + 3.5)}">${label}</text>`),
  ]}</g>`;
}
