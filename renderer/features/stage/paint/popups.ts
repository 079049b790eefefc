// Damage numbers, which rise from the dummy and fade.
import type { Hit, Scene } from '#shared/stage/frame';
import { roundedFigure } from '../figure';
import { stageColors as colors } from './colors';
import { fontOf, type Pen } from './pen';
import { stamp } from './stamps';

export const popupSeconds = 0.6;

/** Among more dummies than this, the numbers would cover each other. */
const crowd = 12;

/** Of these hits, oldest first, the ones that get a number: in a crowd, only each dummy's latest of each colour. */
export const numberedHits = ({ dummies }: Scene, hits: readonly Hit[]): readonly Hit[] =>
  dummies.length > crowd
    ? [...new Map(hits.map((hit) => [`${hit.enemy}${hit.kind}${hit.cast.by}`, hit])).values()]
    : hits;

export function paintPopup(pen: Pen, { dummies }: Scene, hit: Hit, seconds: number): void {
  const dummy = dummies[hit.enemy];
  if (!dummy) return;
  const [progress, isClones, isTick] = [seconds / popupSeconds, hit.cast.by === 'clone', hit.kind === 'dot'];
  const [x, y] = pen.at([dummy[0], dummy[1] + 0.5]);
  const words = roundedFigure(hit.damage);
  const color = isClones ? colors.clone : isTick ? colors.tick : colors.hit;
  const size = Math.round((isTick ? 13 : 18) * Math.max(0.7, Math.min(1, pen.view.zoom / 50)));
  const place = [x + (isClones ? size : isTick ? -size : 0), y - size * (0.7 + 3.4 * progress)] as const;
  pen.faded(3 * (1 - progress), () =>
    stamp(pen, `${words} ${color} ${size}`, place, [size * 0.7 * words.length + 6, size + 6], (context) => {
      Object.assign(context, { font: fontOf(size, 800), textAlign: 'center', textBaseline: 'middle' });
      Object.assign(context, { strokeStyle: colors.ruler, fillStyle: color, lineWidth: 4, lineJoin: 'round' });
      context.strokeText(words, 0, 1);
      context.fillText(words, 0, 1);
    }),
  );
}
