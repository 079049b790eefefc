// A caster who walks and fires on command, with cooldowns and a damage meter.
import type { Vector } from '../schema/tables/skills';
import type { Frame, Hit, Scene } from './frame';
import type { Spec } from './spec';
import { World } from './world';

/** Units a second. */
const walkingSpeed = 4;
/** The meter's damage per second looks back this far. */
export const meterSeconds = 5;

export interface BenchTally {
  hits: number;
  damage: number;
  /** The part of `damage` that a clone dealt. */
  byClone: number;
}

export class TestBench {
  readonly world: World;
  frame: Frame;
  /** Of the last `meterSeconds`. */
  recentHits: Hit[] = [];
  /** By skill. */
  readonly tallies = new Map<string, BenchTally>();
  private readonly readyAt = new Map<string, number>();
  private firstCast: number | undefined;

  constructor(scene: Scene, frameRate: number) {
    this.world = new World(scene, frameRate);
    this.frame = this.world.step();
  }

  get damagePerSecond(): number {
    const elapsed = (this.frame.frame - (this.firstCast ?? 0)) / this.world.frameRate;
    const damage = this.recentHits.reduce((sum, hit) => sum + hit.damage, 0);
    return damage / Math.max(1, Math.min(meterSeconds, elapsed));
  }

  place(scene: Scene): void {
    this.world.scene = scene;
  }

  secondsLeft(skill: string): number {
    return Math.max(0, (this.readyAt.get(skill) ?? 0) - this.world.now.frame) / this.world.frameRate;
  }

  /** False while it is cooling down. */
  fire(spec: Spec): boolean {
    if (this.secondsLeft(spec.id) > 0) return false;
    const { frame } = this.world.cast(spec);
    this.firstCast ??= frame;
    this.readyAt.set(spec.id, frame + Math.round((spec.skill.BaseCooldown ?? 0) * this.world.frameRate));
    return true;
  }

  /** `direction` is what the keys hold, from −1 to 1 along each axis. */
  step([x, y]: Vector = [0, 0]): void {
    const { world } = this;
    const { position, facing } = world.caster;
    const stride = walkingSpeed / world.frameRate / (Math.hypot(x, y) || 1);
    world.caster = {
      position: [position[0] + x * stride, position[1] + y * stride],
      facing: x === 0 ? facing : x > 0 ? 1 : -1,
    };
    this.frame = world.step();
    const since = this.frame.frame - meterSeconds * world.frameRate;
    if ((this.recentHits[0]?.frame ?? Infinity) <= since)
      this.recentHits = this.recentHits.filter(({ frame }) => frame > since);
    for (const hit of this.frame.hits) this.count(hit);
  }

  private count(hit: Hit): void {
    const { hits = 0, damage = 0, byClone = 0 } = this.tallies.get(hit.cast.spec.id) ?? {};
    this.recentHits.push(hit);
    this.tallies.set(hit.cast.spec.id, {
      hits: hits + 1,
      damage: damage + hit.damage,
      byClone: byClone + (hit.cast.by === 'clone' ? hit.damage : 0),
    });
  }
}
