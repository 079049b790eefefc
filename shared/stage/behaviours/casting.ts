// What every kind of skill can do in the world. A behaviour is a generator that yields at the end of each frame.
import type { Vector } from '../../schema/tables/skills';
import { secondsOf, type ArtSlot } from '../art/art';
import { hasSize, restingBoxes, type RestingBox } from '../boxes';
import type { Actor, Cast, Frame, Fx, Scene } from '../frame';
import { dummyRect, overlaps, shifted, type Facing, type Rect } from '../geometry';

export type CastSteps = Generator<void, void, void>;

export interface CastSurroundings {
  readonly frameRate: number;
  readonly scene: Scene;
  /** The frame being filled in. */
  readonly now: Frame;
  /** Runs something alongside, from this frame on. What is only for show keeps nobody waiting. */
  start(steps: CastSteps, isForShow?: boolean): void;
}

export type Pose = Pick<Fx, 'position' | 'rotation' | 'scale' | 'flipX' | 'alpha'>;

/** How long an effect shows that has no art, or only one picture. */
const flashSeconds = 0.3;
/** Art that restarted on every frame would show only its first picture. */
const soonestRestart = 0.1;

export function* wait(frames: number): CastSteps {
  for (let waited = 0; waited < frames; waited++) yield;
}

export class Casting {
  readonly skill;
  readonly preview;
  /** The frame on which art last began to play, for each slot and place. */
  private readonly plays = new Map<string, number>();

  constructor(
    readonly world: CastSurroundings,
    readonly cast: Cast,
    /** Where whoever cast it is now. */
    readonly owner: () => Actor,
    private readonly damageShare: number,
  ) {
    ({ skill: this.skill, preview: this.preview } = cast.spec);
  }

  framesIn(seconds = 0): number {
    return Math.round(seconds * this.world.frameRate);
  }

  /** `DotInterval` in frames, of which it is at least one. Without it nothing repeats. */
  get dotFrames(): number {
    return this.skill.DotInterval ? Math.max(1, this.framesIn(this.skill.DotInterval)) : Infinity;
  }

  boxesAt(anchor: Vector, facing: Facing): RestingBox[] {
    return restingBoxes(this.cast.spec).map((box) => ({ ...box, center: shifted(anchor, box.center, facing) }));
  }

  showBoxes(boxes: readonly RestingBox[], active: boolean): void {
    for (const box of boxes.filter(hasSize)) this.world.now.boxes.push({ ...box, cast: this.cast, active });
  }

  /** A dummy in two boxes is listed once. */
  dummiesIn(boxes: readonly Rect[]): number[] {
    const solid = boxes.filter(hasSize);
    return this.world.scene.dummies.flatMap((dummy, index) =>
      solid.some((box) => overlaps(box, dummyRect(dummy))) ? [index] : [],
    );
  }

  /** The effect takes all that the box does not. */
  poseAt(anchor: Vector, boxCenter: Vector, facing: Facing): Pose {
    const { OffsetXY = [0, 0], FxRotation = 0, HitFxScale = 1 } = this.skill;
    const position = shifted(this.preview.effectOrigin === 'box' ? boxCenter : anchor, OffsetXY, facing);
    return { position, rotation: FxRotation, scale: HitFxScale, flipX: facing < 0, alpha: 1 };
  }

  show(slot: ArtSlot, age: number, { position, rotation, scale, flipX, alpha }: Pose): void {
    const { now, frameRate } = this.world;
    // Spelt out, because a crowd makes very many of these and spreading is slow.
    now.fx.push({ position, rotation, scale, flipX, alpha, cast: this.cast, slot, age: age / frameRate });
  }

  /** Plays a slot's art to the end of its first pass, from `age` frames in. In one place it restarts, and never piles up. */
  playOut(slot: ArtSlot, pose: Pose, age = 0): void {
    const [place, play] = [`${slot} ${pose.position[0]} ${pose.position[1]}`, this.world.now.frame];
    if (play - (this.plays.get(place) ?? -Infinity) < soonestRestart * this.world.frameRate) return;
    const art = this.cast.spec.art[slot];
    const length = this.framesIn(art && secondsOf(art) * art.frameRate > 1 ? secondsOf(art) : flashSeconds);
    if (age >= length) return;
    this.plays.set(place, play);
    this.world.start(
      this.playing(slot, pose, age, length, () => this.plays.get(place) === play),
      true,
    );
  }

  /** Art that the skill may or may not have, on the caster or a dummy. */
  decorate(slot: ArtSlot, position: Vector | undefined, facing: Facing): void {
    if (position && this.cast.spec.art[slot])
      this.playOut(slot, { position, rotation: 0, scale: 1, flipX: facing < 0, alpha: 1 });
  }

  strike(enemy: number, kind: 'hit' | 'dot', facing: Facing): void {
    const { now, scene } = this.world;
    const damage = (this.skill.BaseDamage ?? 0) * this.damageShare * (kind === 'dot' ? this.preview.tickShare : 1);
    now.hits.push({ cast: this.cast, frame: now.frame, enemy, damage, kind });
    this.decorate(kind === 'dot' ? 'dot' : 'extraHit', scene.dummies[enemy], facing);
  }

  private *playing(slot: ArtSlot, pose: Pose, from: number, length: number, isLatest: () => boolean): CastSteps {
    // The frames before `from` are the behaviour's own to show, and this one is the last of them.
    if (from > 0) yield;
    for (let age = from; age < length && isLatest(); age++) {
      this.show(slot, age, pose);
      if (age + 1 < length) yield;
    }
  }
}
