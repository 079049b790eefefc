// One cast, from its first frame to its last.
import type { Cast, Frame, Hit, Scene } from './frame';
import { mirrored, type Facing } from './geometry';
import type { Spec } from './spec';
import { World } from './world';

/** A projectile with no speed would otherwise never end. */
export const longestSeconds = 120;

export interface CastSetup {
  spec: Spec;
  /** Cast first, on the same frame. */
  alongside?: readonly Spec[];
  /** First even if `spec` is a clone, which then comes too late to repeat them. */
  keepsOrder?: boolean;
  scene: Scene;
  facing: Facing;
  frameRate: number;
}

export interface CastRun extends CastSetup {
  /** The player's cast of `spec`. */
  cast: Cast;
  frames: Frame[];
  /** How many of the frames it takes until nothing can hit any more. The rest only finish showing art. */
  actionLength: number;
  hits: Hit[];
  /** It was stopped at `longestSeconds`. */
  isCut: boolean;
}

export function simulateCast(setup: CastSetup): CastRun {
  const { spec, alongside = [], scene, facing, frameRate } = setup;
  const world = new World(scene, frameRate, facing);
  // A clone has to be there before the skill that it is to repeat.
  const order = spec.skill.kind === 'clone' && !setup.keepsOrder ? [spec, ...alongside] : [...alongside, spec];
  const casts = order.map((each) => world.cast(each));
  const followsClone = spec.skill.kind === 'clone' && Boolean(spec.skill.MinionLifetime);
  const isActing = (): boolean => world.isBusy || (followsClone && world.hasClone);
  const frames: Frame[] = [];
  let actionLength = 1;
  do {
    if (isActing()) actionLength = frames.length + 1;
    frames.push(world.step());
  } while ((isActing() || world.isShowing) && frames.length < longestSeconds * frameRate);
  const cast = casts[order.lastIndexOf(spec)] ?? { spec, by: 'player', frame: 0 };
  return { ...setup, cast, frames, actionLength, hits: frames.flatMap(({ hits }) => hits), isCut: isActing() };
}

export const mirroredScene = ({ dummies, walls }: Scene, facing: Facing): Scene => ({
  dummies: dummies.map((dummy) => mirrored(dummy, facing)),
  walls: walls.map(({ center, size }) => ({ center: mirrored(center, facing), size })),
});
