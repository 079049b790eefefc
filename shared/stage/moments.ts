// Which frames of a run are worth showing, and how much of the stage it takes.
import type { Vector } from '../schema/tables/skills';
import { activeFrames, ownParts } from './fit';
import type { Frame } from './frame';
import { boundsOf, dummyRect, shifted, type Rect } from './geometry';
import type { CastRun } from './simulate';

/** After a run's last frame the figures still stand there. */
export function frameOf(run: CastRun, index: number): Frame {
  const last = run.frames.at(-1);
  return (
    run.frames[index] ?? {
      frame: index,
      caster: { position: [0, 0], facing: run.facing },
      clone: run.spec.skill.kind === 'clone' ? undefined : last?.clone,
      boxes: [],
      fx: [],
      hits: [],
    }
  );
}

/** Where a skill's offsets can be seen as they are: a projectile's launch, or an area's first hit. */
export const editingFrame = (run: CastRun): number =>
  run.spec.skill.kind === 'projectile' ? 0 : (activeFrames(run)[0]?.frame ?? 0);

/** The one frame that says most about a skill. */
export function tellingFrame(run: CastRun): number {
  const active = activeFrames(run);
  const repeated = run.frames.find(({ boxes }) => boxes.some(({ cast }) => cast.by === 'clone'));
  if (run.spec.skill.kind === 'clone') return repeated ? repeated.frame + 1 : 0;
  return active[Math.floor(active.length * 0.55)]?.frame ?? 0;
}

export const cooldownFrames = ({ spec, frameRate }: CastRun): number =>
  Math.round((spec.skill.BaseCooldown ?? 0) * frameRate);

/** All that happens, and a moment for the last number to fade. */
export const playingLength = (runs: readonly CastRun[]): number =>
  Math.max(1, ...runs.map((run) => Math.max(run.frames.length, run.actionLength + Math.round(0.6 * run.frameRate))));

/** With the cooldown too, unless it would dwarf the rest. */
export function timelineLength(runs: readonly CastRun[]): number {
  const playing = playingLength(runs);
  return Math.max(playing, ...runs.map(cooldownFrames).filter((cooldown) => cooldown <= 2 * playing));
}

/** How far a projectile flies or lightning strikes, and from where. Other kinds have no range. */
export function rangeOf(run: CastRun): { from: Vector; range: number } | undefined {
  const { skill, preview } = run.spec;
  const range = skill.MaxRange ?? preview.range;
  if (skill.kind === 'projectile') return { from: ownParts(run, run.frames[0]).boxes[0]?.center ?? [0, 0], range };
  return skill.kind === 'lightning' && preview.lightningAt === 'dummy' ? { from: [0, 0], range } : undefined;
}

/** Around the figures, the walls and every box; and the end of the range, if asked or if the runs differ in it. */
export function extentOf(runs: readonly CastRun[], takesInRange = false): Rect {
  const ranges = runs.flatMap((run) => rangeOf(run) ?? []);
  const shown = takesInRange || new Set(ranges.map(({ range }) => range)).size > 1 ? ranges : [];
  return boundsOf([
    { center: [0, 0], size: [2, 2] },
    ...shown.map(({ from, range }) => dummyRect(shifted(from, [range, 0]))),
    ...runs.flatMap(({ scene, frames }) => [
      ...scene.dummies.map(dummyRect),
      ...scene.walls,
      ...frames.flatMap(({ boxes, clone }) => (clone ? [...boxes, dummyRect(clone.position)] : boxes)),
    ]),
  ]);
}

export const hasOwnBox = (run: CastRun, index: number): boolean => ownParts(run, run.frames[index]).boxes.length > 0;
