import type { Vector } from '../../schema/tables/skills';
import { distance, nearestOf, shifted, tolerance, type Facing } from '../geometry';
import { wait, type Casting, type CastSteps } from './casting';
import { fly } from './flight';

export const trajectories = { line: 0, homing: 1, arc: 2 };

/** The direction of the nearest dummy. With none, or right on top of it, it keeps its heading. */
function towardsNearest(dummies: readonly Vector[], from: Vector, heading: Vector): Vector {
  const target = dummies[nearestOf(dummies, from) ?? -1];
  const away = target ? distance(target, from) : 0;
  return target && away > tolerance ? [(target[0] - from[0]) / away, (target[1] - from[1]) / away] : heading;
}

const along = (from: Vector, [x, y]: Vector, length: number): Vector => shifted(from, [x * length, y * length]);

function* damageOverTime(casting: Casting, enemy: number, facing: Facing): CastSteps {
  const { DotDuration = 0, DotInterval = 0 } = casting.skill;
  // 0.3 / 0.1 is a hair under 3.
  const ticks = DotInterval > 0 ? Math.floor(DotDuration / DotInterval + tolerance) : 0;
  for (let tick = 0; tick < ticks; tick++) {
    yield* wait(casting.dotFrames);
    casting.strike(enemy, 'dot', facing);
  }
}

export function* projectile(casting: Casting): CastSteps {
  const { skill, preview, world } = casting;
  const { position: origin, facing } = casting.owner();
  const [resting] = casting.boxesAt(origin, facing);
  if (!resting) return;
  const { ProjectileSpeed: speed = preview.speed, MaxRange: range = preview.range, ProjectileAngleOffset = 0 } = skill;
  const [homes, pierces] = [skill.Trajectory === trajectories.homing, skill.Trajectory === trajectories.arc];
  const lastHits = new Map<number, number>();
  let { center } = resting;
  let heading: Vector = [facing, 0];
  if (skill.TargetEnemyOnFire || homes) heading = towardsNearest(world.scene.dummies, center, heading);

  for (let age = 0; ; age++) {
    const [travelled, step] = [(speed * age) / world.frameRate, age > 0 ? speed / world.frameRate : 0];
    if (homes && age > 0) heading = towardsNearest(world.scene.dummies, center, heading);
    const to = homes ? along(center, heading, step) : along(resting.center, heading, travelled);
    const isSpent = travelled >= range - tolerance;
    const rangeEndsAt = isSpent ? Math.max(0, 1 - (travelled - range) / (step || Infinity)) : undefined;
    const flight = fly({ ...resting, center }, to, world.scene, { pierces, rangeEndsAt });
    ({ center } = flight);
    const poseOn = (place: Vector) =>
      casting.poseAt(shifted(origin, [place[0] - resting.center[0], place[1] - resting.center[1]]), place, facing);
    const pose = poseOn(center);
    const pitch = (Math.atan2(heading[1] + 0, facing * heading[0]) * 180) / Math.PI;
    casting.showBoxes([{ ...resting, center }], true);
    casting.show('projectile', age, { ...pose, scale: 1, rotation: pose.rotation + ProjectileAngleOffset + pitch });

    for (const { enemy, place } of flight.touched) {
      if (age - (lastHits.get(enemy) ?? -Infinity) < casting.dotFrames) continue;
      const dummy = world.scene.dummies[enemy] ?? center;
      lastHits.set(enemy, age);
      casting.strike(enemy, 'hit', facing);
      casting.playOut('hit', preview.impactAt === 'dummy' ? casting.poseAt(dummy, dummy, facing) : poseOn(place));
      if (!pierces) return world.start(damageOverTime(casting, enemy, facing));
    }
    if (flight.isOver) return;
    yield;
  }
}
