// The handles of a skill's boxes and effect, as seen facing right, and what pulling each does to its fields.
import type { JsonObject } from '#shared/base/json/value';
import type { Vector } from '#shared/schema/tables/skills';
import { firstSprite } from '#shared/stage/art/art';
import type { Masks } from '#shared/stage/art/mask';
import { ownParts, pictureOf, placer } from '#shared/stage/fit';
import type { Box, Fx } from '#shared/stage/frame';
import { boundsOf, contains, distance, shifted } from '#shared/stage/geometry';
import { editingFrame } from '#shared/stage/moments';
import { dragBox, moveEffect, scaleEffect, snapped, turnEffect, type Edges } from '#shared/stage/reshape';
import type { CastRun } from '#shared/stage/simulate';
import { colorOfBox } from '../paint/boxes';
import { stageColors } from '../paint/colors';
import { cornersOf, markerQuad } from '../paint/effects';
import type { HandleDrag } from './grip';

export interface Handle {
  at: Vector;
  shape: 'square' | 'round';
  cursor: string;
  values: (pull: HandleDrag) => JsonObject;
  /** What one press of an arrow does, where that is not a pull of one step. */
  nudge?: (direction: Vector, snaps: boolean) => JsonObject;
}

/** A box or an effect. Pulling it anywhere inside moves it. */
export interface Body {
  outline: Vector[];
  color: string;
  handles: Handle[];
  /** From the pivot to the handle that turns it. */
  lever?: [Vector, Vector];
  holds(point: Vector): boolean;
  move: (pull: HandleDrag) => JsonObject;
}

export const steps = ({ snaps }: Pick<HandleDrag, 'snaps'>) =>
  snaps ? { length: 0.1, angle: 15, scale: 0.05 } : { length: 0.01, angle: 1, scale: 0.005 };

const edgesRound: Edges[] = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

const cursorOf = ([x, y]: Edges): string =>
  x === 0 ? 'ns-resize' : y === 0 ? 'ew-resize' : x === y ? 'nesw-resize' : 'nwse-resize';

function boxBody({ spec }: CastRun, box: Box): Body {
  const placeOf = ([x, y]: Edges): Vector => shifted(box.center, [(x * box.size[0]) / 2, (y * box.size[1]) / 2]);
  const pulling = (edges: Edges) => (pull: HandleDrag) =>
    dragBox(spec, { ...pull, second: box.second, edges, step: steps(pull).length });
  return {
    outline: edgesRound.slice(0, 4).map(placeOf),
    color: colorOfBox(box),
    handles: [
      ...edgesRound.map((edges): Handle => ({
        at: placeOf(edges),
        shape: 'square',
        cursor: cursorOf(edges),
        values: pulling(edges),
      })),
      // A dummy may cover the whole box, as it does lightning's.
      { at: box.center, shape: 'round', cursor: 'move', values: pulling([0, 0]) },
    ],
    holds: (point) => contains(box, point),
    move: pulling([0, 0]),
  };
}

function quadOf(fx: Fx, masks: Masks): typeof markerQuad {
  const art = fx.cast.spec.art[fx.slot];
  return (pictureOf(fx, masks)?.sprite ?? (art && firstSprite(art, masks)))?.quad ?? markerQuad;
}

function effectBody({ spec }: CastRun, shown: Fx, masks: Masks): Body {
  // An effect of no size still needs handles to grow by.
  const fx = { ...shown, scale: shown.scale || 0.25 };
  const [quad, { position }] = [quadOf(fx, masks), fx];
  const outline = cornersOf(fx, quad);
  const knob = placer({ ...fx, scale: 1 })(0, Math.min(1.5, Math.max(0.3, quad.top * fx.scale) + 0.35));
  const fromPivot = (point: Vector): Vector => shifted(point, [-position[0], -position[1]]);
  const move = (pull: HandleDrag): JsonObject => moveEffect(spec, pull.delta, steps(pull).length);
  const turn = (pull: HandleDrag) => turnEffect(spec, fromPivot(pull.from), fromPivot(pull.to), steps(pull).angle);
  const scale = (pull: HandleDrag) => scaleEffect(spec, fromPivot(pull.from), fromPivot(pull.to), steps(pull).scale);
  const nudgeTurn: Handle['nudge'] = ([x, y], snaps) => {
    const { angle } = steps({ snaps });
    const radians = ((y - x) * angle * Math.PI) / 180;
    return turnEffect(spec, [1, 0], [Math.cos(radians), Math.sin(radians)], angle);
  };
  const nudgeScale: Handle['nudge'] = ([x, y], snaps) => {
    const [{ scale: step }, now] = [steps({ snaps }), spec.skill.HitFxScale ?? 1];
    return { HitFxScale: Math.max(0, snapped(now + (x + y) * step, step)) };
  };
  // A projectile's own picture has no scale, and a corner on the pivot could not pull one.
  const corners = fx.slot === 'projectile' ? [] : outline.filter((corner) => distance(corner, position) > 0.05);
  const bounds = boundsOf(outline.map((center) => ({ center, size: [0, 0] })));
  return {
    outline,
    color: stageColors.effect,
    handles: [
      { at: position, shape: 'round', cursor: 'move', values: move },
      { at: knob, shape: 'round', cursor: 'grab', values: turn, nudge: nudgeTurn },
      ...corners.map((at): Handle => ({ at, shape: 'square', cursor: 'all-scroll', values: scale, nudge: nudgeScale })),
    ],
    lever: [position, knob],
    holds: (point) => contains(bounds, point),
    move,
  };
}

/** `run` faces right. */
export function bodiesOf(run: CastRun, tool: 'box' | 'effect', masks: Masks): Body[] {
  const { boxes, fx } = ownParts(run, run.frames[editingFrame(run)]);
  return tool === 'box' ? boxes.map((box) => boxBody(run, box)) : fx ? [effectBody(run, fx, masks)] : [];
}

export const handleNear = (bodies: readonly Body[], point: Vector, reach: number): Handle | undefined =>
  bodies
    .flatMap(({ handles }) => handles)
    .filter(({ at }) => distance(at, point) <= reach)
    .sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
