// The timeline's tracks. Each run has a lane in each track, and the last run is the one being looked at.
import type { Masks } from '#shared/stage/art/mask';
import { ownParts, pictureOf, type Fit } from '#shared/stage/fit';
import type { Frame } from '#shared/stage/frame';
import { cooldownFrames } from '#shared/stage/moments';
import type { CastRun } from '#shared/stage/simulate';
import { currentLanguage } from '../../../kit/use-language';
import { roundedFigure } from '../figure';
import { timelineMessages as messages } from '../messages';
import { stepOver } from '../paint/backdrop';
import { stageColors as colors } from '../paint/colors';
import { fontOf } from '../paint/pen';

export interface Tracks {
  runs: readonly CastRun[];
  length: number;
  masks: Masks;
  /** Of the last run. */
  fits?: readonly (Fit | undefined)[];
}

const [gutter, margin, rulerHeight, trackHeight, graphHeight] = [68, 12, 20, 17, 34];
const names = ['box', 'hits', 'ticks', 'effect', 'cooldown'] as const;
type Track = (typeof names)[number];

export const heightOf = ({ fits }: Tracks): number =>
  rulerHeight + names.length * trackHeight + (fits ? graphHeight : 0) + 5;

const frameWidth = (width: number, length: number): number => (width - gutter - margin) / length;
export const frameAtX = (x: number, width: number, length: number): number =>
  Math.floor((x - gutter) / frameWidth(width, length));
/** The middle of a frame, for the playhead. */
export const placeOfFrame = (frame: number, length: number): string =>
  `calc(${gutter}px + (100% - ${gutter + margin}px) * ${(frame + 0.5) / length})`;

const hitColor = ({ hits }: Frame, kind: 'hit' | 'dot', color: string): string | undefined => {
  const landed = hits.filter((hit) => hit.kind === kind);
  return landed.length === 0 ? undefined : landed.some(({ cast }) => cast.by === 'player') ? color : colors.clone;
};

function colorOn(track: Track, run: CastRun, index: number, masks: Masks): string | undefined {
  const frame = run.frames[index];
  if (track === 'cooldown') return index < cooldownFrames(run) ? colors.axis : undefined;
  if (!frame) return undefined;
  if (track === 'hits') return hitColor(frame, 'hit', colors.hit);
  if (track === 'ticks') return hitColor(frame, 'dot', colors.tick);
  const shows = frame.fx.some((fx) => fx.scale > 0 && (!fx.cast.spec.art[fx.slot] || pictureOf(fx, masks)));
  if (track === 'effect') return shows ? '#9a72c9' : undefined;
  const boxes = run.spec.skill.kind === 'clone' ? frame.boxes : ownParts(run, frame).boxes;
  return boxes.some(({ active }) => active) ? colors.box : boxes.length > 0 ? '#27654f' : undefined;
}

function paintGraph(context: CanvasRenderingContext2D, fits: Tracks['fits'] = [], top: number, each: number): void {
  for (const share of ['visibleMiss', 'invisibleHit'] as const) {
    Object.assign(context, { strokeStyle: colors[share], lineWidth: 1.5, lineJoin: 'round' });
    context.beginPath();
    fits.forEach((fit, index) => {
      if (!fit) return;
      const y = top + 3 + (graphHeight - 7) * (1 - fit[share]);
      context[fits[index - 1] ? 'lineTo' : 'moveTo'](gutter + index * each, y);
      context.lineTo(gutter + (index + 1) * each, y);
    });
    context.stroke();
  }
}

export function paintTracks(context: CanvasRenderingContext2D, width: number, tracks: Tracks): void {
  const { runs, length, masks, fits } = tracks;
  const [each, language, height] = [frameWidth(width, length), currentLanguage(), heightOf(tracks)];
  const fill = (color: string, ...area: [number, number, number, number]): void => {
    context.fillStyle = color;
    context.fillRect(...area);
  };
  const write = (words: string, x: number, y: number, textAlign: CanvasTextAlign, fillStyle = colors.faint): void => {
    Object.assign(context, { fillStyle, textAlign, textBaseline: 'middle', font: fontOf(10.5, 500) });
    context.fillText(words, x, y);
  };
  const topOf = (track: number): number => rulerHeight + track * trackHeight;

  fill(colors.ruler, 0, 0, width, height);
  [...names, ...(fits ? (['fit'] as const) : [])].forEach((name, track) => {
    const tall = name === 'fit' ? graphHeight : trackHeight;
    fill(colors.fineLine, gutter, topOf(track), each * length, tall - 2);
    write(messages.tracks[name][language], 10, topOf(track) + tall / 2 - 1, 'left');
  });
  for (let frame = 0; frame < length; frame += Math.max(1, stepOver(36, each))) {
    const x = Math.round(gutter + (frame + 0.5) * each);
    fill(colors.line, x, rulerHeight - 4, 1, height - rulerHeight - 3);
    write(String(frame), x, 9, 'center');
  }
  names.forEach((name, track) =>
    runs.forEach((run, lane) => {
      const laneHeight = (trackHeight - 4) / runs.length;
      context.globalAlpha = lane === runs.length - 1 ? 1 : 0.45;
      for (let index = 0, from = 0; index < length; index++) {
        const color = colorOn(name, run, index, masks);
        // Frames of one colour are one bar, or the seams between them would show.
        if (color && index + 1 < length && color === colorOn(name, run, index + 1, masks)) continue;
        const [left, wide] = [gutter + from * each, Math.max(2, (index + 1 - from) * each)];
        if (color) fill(color, left, topOf(track) + 1 + lane * laneHeight, wide, laneHeight - (runs.length - 1) / 2);
        from = index + 1;
      }
    }),
  );
  const seconds = [...new Set(runs.map(({ spec }) => roundedFigure(spec.skill.BaseCooldown)))].join(' → ');
  const runsOver = runs.some((run) => cooldownFrames(run) > length) ? ' …' : '';
  if (runs.some(cooldownFrames))
    write(messages.seconds(seconds)[language] + runsOver, gutter + 6, topOf(4) + 8, 'left', colors.text);
  paintGraph(context, fits, topOf(names.length), each);
}
