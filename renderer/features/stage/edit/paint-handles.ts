import type { Vector } from '#shared/schema/tables/skills';
import { mirrored, type Facing } from '#shared/stage/geometry';
import { stageColors } from '../paint/colors';
import type { Pen } from '../paint/pen';
import type { Body } from './handles';

export function paintSquareHandle(pen: Pen, center: Vector, color: string): void {
  const square = { center, size: [8 / pen.view.zoom, 8 / pen.view.zoom] } as const;
  pen.fill(square, stageColors.ruler);
  pen.outline(square, { color, width: 1.5 });
}

/** `words` are the body's live numbers. */
export function paintBody(pen: Pen, { outline, color, handles, lever }: Body, facing: Facing, words: string): void {
  const seen = (point: Vector): Vector => mirrored(point, facing);
  pen.faded(0.6, () => pen.line([...outline, ...outline.slice(0, 1)].map(seen), { color, dash: [2, 3] }));
  if (lever) pen.line(lever.map(seen), { color });
  for (const { at, shape } of handles) {
    if (shape === 'square') paintSquareHandle(pen, seen(at), color);
    else pen.circle(seen(at), 4.5, { color, width: 1.5 }, stageColors.ruler);
  }
  const corners = outline.map((corner) => pen.at(seen(corner)));
  const middle = corners.reduce((sum, [x]) => sum + x, 0) / corners.length;
  pen.tag(words, [middle, Math.max(...corners.map(([, y]) => y)) + 19], color);
}
