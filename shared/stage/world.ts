// The frame-stepped simulation. It has no clock and no randomness: the same casts on the same frames give the same result.
import type { SkillKind } from '../schema/tables/skills';
import { Casting, wait, type CastSteps, type CastSurroundings } from './behaviours/casting';
import { lasting } from './behaviours/lasting';
import { melee } from './behaviours/melee';
import { projectile } from './behaviours/projectile';
import type { Actor, Cast, Frame, Scene } from './frame';
import { shifted, type Facing } from './geometry';
import type { Spec } from './spec';

const behaviours: Record<Exclude<SkillKind, 'clone'>, (casting: Casting) => CastSteps> = {
  projectile,
  melee,
  lightning: melee,
  laser: melee,
  setting: lasting,
  spirit: lasting,
};

/** For a clone whose values held in code are unset. */
export const usualClone = { CloneDistance: 1, CloneAlpha: 0.5, CloneDelay: 0.5, CloneDamageShare: 0.5 };

interface Clone extends Actor {
  alpha: number;
  delay: number;
  damageShare: number;
  /** The first frame without it. */
  until: number;
}

export class World implements CastSurroundings {
  caster: Actor;
  now: Frame;
  private clone: Clone | undefined;
  private running: { steps: CastSteps; isForShow: boolean }[] = [];

  constructor(
    public scene: Scene,
    readonly frameRate: number,
    facing: Facing = 1,
  ) {
    this.caster = { position: [0, 0], facing };
    this.now = { frame: 0, caster: this.caster, boxes: [], fx: [], hits: [] };
  }

  /** Something may still hit. */
  get isBusy(): boolean {
    return this.running.some(({ isForShow }) => !isForShow);
  }

  /** Something is still to be drawn, apart from a clone. */
  get isShowing(): boolean {
    return this.running.length > 0;
  }

  get hasClone(): boolean {
    return this.clone !== undefined && this.now.frame < this.clone.until;
  }

  start(steps: CastSteps, isForShow = false): void {
    this.running.push({ steps, isForShow });
  }

  /** The player casts on the frame that the next `step` returns. */
  cast(spec: Spec): Cast {
    const cast: Cast = { spec, by: 'player', frame: this.now.frame };
    if (spec.skill.kind === 'clone') this.summon(spec);
    this.launch(new Casting(this, cast, () => this.caster, 1));
    if (spec.skill.kind !== 'clone' && this.clone && this.hasClone) this.start(this.repeat(spec, this.clone));
    return cast;
  }

  step(): Frame {
    const { now, clone, running } = this;
    now.caster = this.caster;
    if (clone && this.hasClone) now.clone = { position: clone.position, facing: clone.facing, alpha: clone.alpha };
    // What starts during this frame joins the list, and so runs in it too.
    const going = [];
    for (const runner of running) if (!runner.steps.next().done) going.push(runner);
    this.running = going;
    this.now = { frame: now.frame + 1, caster: this.caster, boxes: [], fx: [], hits: [] };
    return now;
  }

  private launch(casting: Casting): void {
    const { position, facing } = casting.owner();
    if (casting.skill.kind !== 'clone') this.start(behaviours[casting.skill.kind](casting));
    casting.decorate('cast', position, facing);
  }

  private summon({ skill }: Spec): void {
    const { CloneDistance, CloneAlpha, CloneDelay, CloneDamageShare } = { ...usualClone, ...skill };
    const { position, facing } = this.caster;
    this.clone = {
      position: shifted(position, [-CloneDistance, 0], facing),
      facing,
      alpha: CloneAlpha,
      delay: Math.round(CloneDelay * this.frameRate),
      damageShare: CloneDamageShare,
      // In the game a lifetime of 0 is for ever.
      until: this.now.frame + (skill.MinionLifetime ? Math.round(skill.MinionLifetime * this.frameRate) : Infinity),
    };
  }

  private *repeat(spec: Spec, clone: Clone): CastSteps {
    if (this.now.frame + clone.delay >= clone.until) return;
    yield* wait(clone.delay);
    if (this.clone !== clone) return;
    this.launch(new Casting(this, { spec, by: 'clone', frame: this.now.frame }, () => clone, clone.damageShare));
  }
}
