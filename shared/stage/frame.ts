// What the simulation says of one frame. The canvas, the trace and the numbers read nothing else.
import type { Vector } from '../schema/tables/skills';
import type { ArtSlot } from './art/art';
import type { Facing, Rect } from './geometry';
import type { Spec } from './spec';

export interface Actor {
  position: Vector;
  facing: Facing;
}

export interface Scene {
  /** Their centres. */
  dummies: readonly Vector[];
  walls: readonly Rect[];
}

/** One firing of a skill. */
export interface Cast {
  spec: Spec;
  by: 'player' | 'clone';
  frame: number;
}

export interface Box extends Rect {
  cast: Cast;
  second: boolean;
  /** It hits whatever it overlaps on this frame. */
  active: boolean;
}

export interface Fx {
  cast: Cast;
  slot: ArtSlot;
  /** Seconds since it appeared. */
  age: number;
  position: Vector;
  /** Degrees anticlockwise, before mirroring. */
  rotation: number;
  scale: number;
  flipX: boolean;
  alpha: number;
}

export interface Hit {
  cast: Cast;
  frame: number;
  enemy: number;
  damage: number;
  kind: 'hit' | 'dot';
}

export interface Frame {
  frame: number;
  caster: Actor;
  clone?: Actor & { alpha: number };
  boxes: Box[];
  fx: Fx[];
  hits: Hit[];
}
