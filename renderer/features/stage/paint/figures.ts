// Who and what stands on the stage. Figures are drawn in hundredths of a unit, facing right, with y down.
import type { Vector } from '#shared/schema/tables/skills';
import type { Actor } from '#shared/stage/frame';
import { dummyRect, type Rect } from '#shared/stage/geometry';
import { stageColors as colors } from './colors';
import type { Pen } from './pen';
import { stamp } from './stamps';

type Figure = readonly (readonly [color: string, outline: string])[];

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const caster: Figure = [
  ['#2b3160', 'M-13 43h11v7h-14zM5 43h11l4 7H5z'],
  ['#5b6ee8', 'M-10-10h20c8 18 12 37 14 55h-52c3-18 9-38 18-55z'],
  ['#4556c4', 'M-10-10h6c-6 18-8 37-7 55h-17c3-18 9-38 18-55z'],
  ['#f2c14e', 'M-18 14h36l1 5h-39z'],
  ['#f6d9bd', disc(2, -19, 13)],
  ['#232842', disc(9, -19, 2)],
  ['#6f82f7', 'M-15-29c4-14 3-24-9-35 18 1 31 14 39 35z'],
  ['#4556c4', 'M-24-25c8-8 42-10 51-3-14 3-35 5-51 3z'],
  ['#a87a4d', 'M30-24h4l-2 74h-4z'],
  ['#6f82f7', 'M4-5l24 9-3 10-23-8z'],
  ['#f6d9bd', disc(30, 9, 4.5)],
  ['#8ff0ff55', disc(32, -30, 11)],
  ['#c9faff', disc(32, -30, 6)],
];

const dummy: Figure = [
  ['#6d5238', 'M-4-10h8v54h-8zM-20 44h40v6h-40zM-38-12h76v7h-76z'],
  ['#c9a869', 'M-19-18h38c5 15 5 32 0 47h-38c-5-15-5-32 0-47z'],
  ['#dcbf85', disc(0, -33, 14)],
  ['#5a452d', `${disc(-5, -34, 1.8)}${disc(5, -34, 1.8)}`],
  ['#c4504e', disc(0, 6, 14)],
  ['#f3e7cd', disc(0, 6, 9.5)],
  ['#c4504e', disc(0, 6, 5)],
];

function paintFigure(pen: Pen, name: string, figure: Figure, { position, facing }: Actor, tint?: string): void {
  const { zoom } = pen.view;
  stamp(pen, `${name} ${facing} ${tint} ${zoom}`, pen.at(position), [zoom, zoom * 1.3], (context) => {
    context.scale((facing * zoom) / 100, zoom / 100);
    for (const [color, outline] of figure) {
      context.fillStyle = color;
      context.fill(new Path2D(outline));
    }
    if (!tint) return;
    Object.assign(context, { globalCompositeOperation: 'source-atop', fillStyle: tint });
    context.fillRect(-50, -65, 100, 130);
  });
}

export const paintCaster = (pen: Pen, actor: Actor, alpha = 1): void =>
  pen.faded(alpha, () => paintFigure(pen, 'caster', caster, actor));

export function paintDummy(pen: Pen, position: Vector, isStruck: boolean): void {
  paintFigure(pen, 'dummy', dummy, { position, facing: 1 }, isStruck ? '#ffffff70' : undefined);
  pen.outline(dummyRect(position), { color: isStruck ? colors.hit : '#7d7260' });
}

export function paintWall(pen: Pen, wall: Rect): void {
  pen.fill(wall, colors.wall, 0.75);
  pen.outline(wall, { color: colors.faint });
}
