// Handles on a skill. What is being dragged shows at once, and becomes one edit when it is let go.
import type { JsonObject } from '#shared/base/json/value';
import { asVector, type Skill, type Vector } from '#shared/schema/tables/skills';
import type { Masks } from '#shared/stage/art/mask';
import { boxFields } from '#shared/stage/boxes';
import { mirrored, shifted, type Facing } from '#shared/stage/geometry';
import { editingFrame, hasOwnBox } from '#shared/stage/moments';
import type { CastRun } from '#shared/stage/simulate';
import { setFields } from '#shared/workspace/commands/set-fields';
import type { Entry } from '#shared/workspace/entry';
import { currentLanguage } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { stageMessages as messages } from '../messages';
import { stageColors } from '../paint/colors';
import type { Pen } from '../paint/pen';
import { useStage } from '../stage-state';
import { seek, type Player } from '../timeline/player';
import { arrowKeys, type Grip, type GripFinder, type HandleDrag } from './grip';
import { bodiesOf, handleNear, steps } from './handles';
import { paintBody } from './paint-handles';

const pair = ([x, y]: Vector): string => `(${x}, ${y})`;

function numbersOn(skill: Skill, tool: 'box' | 'effect', index: number): string {
  const { size, offset } = boxFields[index === 0 ? 0 : 1];
  // A projectile's own picture is not scaled.
  const scale = skill.kind === 'projectile' ? '' : `×${skill.HitFxScale ?? 1}   `;
  return tool === 'box'
    ? `${(skill[size] ?? [0, 0]).join(' × ')}   ${pair(asVector(skill[offset] ?? 0))}`
    : `${scale}${skill.FxRotation ?? 0}°   ${pair(skill.OffsetXY ?? [0, 0])}`;
}

interface Options {
  /** Undefined where what is shown cannot be edited. */
  entry: Entry<'skills'> | undefined;
  /** Facing right. */
  run: CastRun;
  masks: Masks;
  player: Player;
  onDrag(values: JsonObject | undefined): void;
}

export function useHandles({ entry, run, masks, player, onDrag }: Options) {
  const tool = useStage((stage) => stage.tool);
  const isShown = useStage(({ layers }) => (tool === 'box' ? layers.boxes : layers.effects));
  const bodies = entry && isShown ? bodiesOf(run, tool, masks) : [];

  const all = bodies.flatMap(({ handles }) => handles);
  const heldIndex = useStage((stage) => stage.handle);
  const held = all[heldIndex ?? -1];

  const showHandles = (): void => {
    const { frame } = player.getState();
    seek(player, run.spec.skill.kind !== 'projectile' && hasOwnBox(run, frame) ? frame : editingFrame(run));
  };
  const gripOf = (cursor: string, valuesOf: (pull: HandleDrag) => JsonObject): Grip => ({
    cursor,
    take: showHandles,
    pull: (pull) => onDrag(valuesOf(pull)),
    release(pull) {
      if (pull && entry) tryEdit(setFields([entry], valuesOf(pull)));
      onDrag(undefined);
    },
  });
  const handleAt: GripFinder = (point, reach) => {
    const handle = handleNear(bodies, point, reach);
    return handle && gripOf(handle.cursor, handle.values);
  };
  const bodyAt: GripFinder = (point) => {
    const body = bodies.findLast((each) => each.holds(point));
    return body && gripOf('move', body.move);
  };
  const selectNext = (by: 1 | -1 = 1): void => {
    if (all.length === 0) return;
    showHandles();
    const handle = ((heldIndex ?? (by > 0 ? -1 : 0)) + by + all.length) % all.length;
    useStage.setState({ handle, selected: undefined });
  };
  const nudge = (direction: Vector): void => {
    if (!held || !entry) return;
    const { snaps } = useStage.getState();
    const { length } = steps({ snaps });
    const delta: Vector = [direction[0] * length, direction[1] * length];
    const pull = { from: held.at, to: shifted(held.at, delta), delta, snaps, symmetric: false };
    showHandles();
    tryEdit(setFields([entry], held.nudge?.(direction, snaps) ?? held.values(pull)));
  };
  const keysFacing = (facing: Facing): Record<string, () => void> => ({
    G: () => selectNext(),
    'Shift+G': () => selectNext(-1),
    ...(held && {
      ...arrowKeys('Shift', (direction) => nudge(mirrored(direction, facing))),
      Escape: () => useStage.setState({ handle: undefined }),
    }),
  });

  const paint = (pen: Pen, facing: Facing): void => {
    if (player.getState().playing) return;
    bodies.forEach((body, index) => paintBody(pen, body, facing, numbersOn(run.spec.skill, tool, index)));
    if (!held) return;
    pen.circle(mirrored(held.at, facing), 10, { color: stageColors.text, width: 2 });
    pen.tag(messages.handleKeys[currentLanguage()], [pen.view.width / 2, pen.view.height - 18]);
  };
  return { handleAt, bodyAt, keysFacing, selectNext, paint, places: all.map(({ at }) => at) };
}
