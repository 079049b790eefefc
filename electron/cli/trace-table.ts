import { figureText, pointText } from '#shared/stage/numbers';
import type { Trace, TracedFrame } from '#shared/stage/trace';
import { localized } from './output';
import { traceText } from './trace-messages';

const words = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

/** A cell has a line for each thing in it. */
const cellsOf = ({ frame, boxes, fx }: TracedFrame, hits: Trace['hits']): string[][] => [
  [String(frame)],
  boxes.map(({ center, size }) => `${pointText(center)} ${size.map(figureText).join('×')}`),
  fx.map(({ position, rotation, scale, flipX, alpha }) =>
    words(
      `${pointText(position)} ${figureText(rotation)}° ×${figureText(scale)}`,
      flipX && localized(traceText.mirrored),
      alpha < 1 && localized(traceText.alpha(figureText(alpha))),
    ),
  ),
  hits.map(({ enemy, damage, kind, by }) =>
    words(
      localized(traceText.hit(enemy, figureText(damage))),
      kind === 'dot' && localized(traceText.tick),
      by === 'clone' && localized(traceText.byClone),
    ),
  ),
];

/** A terminal gives Hangul two columns. */
const widthOf = (cell: string): number => cell.length + (cell.match(/[가-힣]/g)?.length ?? 0);

/** The first and last frames, those that hit, and those on which a box appears or is last seen. */
export function traceTable({ frames, hits }: Trace): string[] {
  const hitsByFrame = frames.map((): Trace['hits'] => []);
  for (const hit of hits) hitsByFrame[hit.frame]?.push(hit);
  const rows = frames.flatMap((frame, at) => {
    const struck = hitsByFrame[at] ?? [];
    const isEdge = [at - 1, at + 1].some((beside) => (frames[beside]?.boxes.length ?? -1) < frame.boxes.length);
    if (!isEdge && struck.length === 0) return [];
    const cells = cellsOf(frame, struck);
    const height = Math.max(...cells.map(({ length }) => length));
    return Array.from({ length: height }, (_, line) => cells.map((cell) => cell[line] ?? ''));
  });
  const table = [traceText.columns.map(localized), ...rows];
  const widths = traceText.columns.map((_, at) =>
    table.reduce((most, row) => Math.max(most, widthOf(row[at] ?? '')), 0),
  );
  return table.map((row) =>
    row
      .map((cell, at) => cell + ' '.repeat((widths[at] ?? 0) - widthOf(cell)))
      .join('   ')
      .trimEnd(),
  );
}
