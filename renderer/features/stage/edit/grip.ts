// Something on the canvas that can be dragged. Every place is in units, as seen facing right.
import type { Vector } from '#shared/schema/tables/skills';

export interface HandleDrag {
  from: Vector;
  to: Vector;
  /** How far it has come. */
  delta: Vector;
  snaps: boolean;
  /** Alt is held. */
  symmetric: boolean;
}

/** A key for each of the arrows, as `modifiers+ArrowLeft`, with its direction on the screen. */
export const arrowKeys = (modifiers: string, act: (direction: Vector) => void): Record<string, () => void> => ({
  [`${modifiers}+ArrowLeft`]: () => act([-1, 0]),
  [`${modifiers}+ArrowRight`]: () => act([1, 0]),
  [`${modifiers}+ArrowUp`]: () => act([0, 1]),
  [`${modifiers}+ArrowDown`]: () => act([0, -1]),
});

export interface Grip {
  cursor: string;
  take?(): void;
  pull(pull: HandleDrag): void;
  /** Without a pull, the drag was given up or never began. */
  release?(pull: HandleDrag | undefined): void;
}

/** `reach` is how near the pointer has to be to a handle. */
export type GripFinder = (point: Vector, reach: number) => Grip | undefined;
