// Boxes, and the way that a projectile takes.
import { ownParts } from '#shared/stage/fit';
import type { Box } from '#shared/stage/frame';
import { hasOwnBox, rangeOf } from '#shared/stage/moments';
import type { CastRun } from '#shared/stage/simulate';
import { currentLanguage } from '../../../kit/use-language';
import { stageMessages as messages } from '../messages';
import { stageColors as colors } from './colors';
import type { Pen } from './pen';

export const colorOfBox = ({ second }: Pick<Box, 'second'>): string => (second ? colors.secondBox : colors.box);

export function paintBox(pen: Pen, box: Box): void {
  const color = colorOfBox(box);
  pen.faded(box.cast.by === 'clone' ? 0.5 : 1, () => {
    pen.fill(box, color, box.active ? 0.17 : 0.04);
    pen.faded(box.active ? 1 : 0.6, () => pen.outline(box, { color, width: box.active ? 2 : 1 }));
  });
}

export function paintGhostBox(pen: Pen, box: Box): void {
  const width = box.active ? 1.5 : 1;
  // Dark between the dashes, or a bright effect would hide them.
  pen.outline(box, { color: colors.ruler, width });
  pen.outline(box, { color: colors.ghost, width, dash: [6, 4] });
}

/** Where the boxes last were, so that they can still be compared once the skill is over. */
export function paintPastBoxes(pen: Pen, run: CastRun, index: number): void {
  const last = run.frames.findLast(({ frame }) => hasOwnBox(run, frame));
  for (const box of last && index > last.frame ? ownParts(run, last).boxes : [])
    pen.faded(0.55, () => pen.outline(box, { color: colorOfBox(box), dash: [2, 3] }));
}

/** The path and range of a projectile, or the range of lightning. */
export function paintReach(pen: Pen, run: CastRun, isGhost = false): void {
  const reach = rangeOf(run);
  if (!reach) return;
  const { from: start, range } = reach;
  const flight = run.spec.skill.kind === 'projectile' ? run.frames : [];
  const path = flight.flatMap((frame) => ownParts(run, frame).boxes.map(({ center }) => center));
  const end = path.at(-1);
  const color = isGhost ? colors.ghost : colors.box;
  pen.faded(0.4, () => pen.circle(start, range * pen.view.zoom, { color, dash: isGhost ? [6, 4] : [] }));
  pen.faded(0.75, () => {
    pen.line(path, { color, width: 1.5, dash: [2, 5] });
    if (end) pen.circle(end, 2.5, { color }, color);
  });
  const [x, y] = pen.at([start[0] + run.facing * range, start[1]]);
  if (!isGhost && x > 0 && x < pen.view.width) pen.tag(messages.range(range)[currentLanguage()], [x, y + 22], color);
}
