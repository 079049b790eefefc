// A melee area, a laser and lightning: boxes that stand from the cast to the last hit.
import type { Vector } from '../../schema/tables/skills';
import { distance, nearestOf, tolerance } from '../geometry';
import type { Casting, CastSteps } from './casting';

function anchorOf({ skill, preview, world, owner }: Casting): Vector | undefined {
  const { position } = owner();
  if (skill.kind !== 'lightning' || preview.lightningAt === 'caster') return position;
  const { dummies } = world.scene;
  const isInRange = (dummy: Vector): boolean =>
    distance(dummy, position) <= (skill.MaxRange ?? preview.range) + tolerance;
  return dummies[nearestOf(dummies, position, isInRange) ?? -1];
}

export function* melee(casting: Casting): CastSteps {
  const { skill, preview } = casting;
  const [anchor, { facing }] = [anchorOf(casting), casting.owner()];
  if (!anchor) return;
  const boxes = casting.boxesAt(anchor, facing);
  const pose = casting.poseAt(anchor, boxes[0]?.center ?? anchor, facing);
  const first = skill.DamageFrameDelay ?? preview.delayFrames;
  const count = skill.EnableRepeatDamage ? Math.max(1, skill.MaxHitCount ?? preview.hitCount) : 1;
  const interval = Math.max(1, skill.RepeatFrameInterval ?? 1);

  for (let age = 0; ; age++) {
    const hits = age >= first && (age - first) % interval === 0;
    casting.showBoxes(boxes, hits);
    casting.show('hit', age, pose);
    for (const enemy of hits ? casting.dummiesIn(boxes) : []) casting.strike(enemy, 'hit', facing);
    if (age === first + (count - 1) * interval) return casting.playOut('hit', pose, age + 1);
    yield;
  }
}
