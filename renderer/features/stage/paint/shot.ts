// One moment of the simulation, painted. The screen, the approval page and the exported pictures all come through here.
import type { Frame, Hit, Scene } from '#shared/stage/frame';
import { frameOf } from '#shared/stage/moments';
import type { CastRun } from '#shared/stage/simulate';
import type { Images } from '../images';
import { paintGrid } from './backdrop';
import { paintBox, paintGhostBox, paintReach } from './boxes';
import { paintEffect } from './effects';
import { paintCaster, paintDummy, paintWall } from './figures';
import { paintFit } from './fit-shading';
import type { Pen } from './pen';
import { numberedHits, paintPopup, popupSeconds } from './popups';

export const usualLayers = { boxes: true, effects: true, reach: true, damage: true, fit: false, onion: false };
export type Layers = typeof usualLayers;

export interface Look {
  images: Images;
  layers: Layers;
}

export interface Moment {
  scene: Scene;
  frame: Frame;
  frameRate: number;
  /** They may include ones that are long past, or still to come. */
  hits: readonly Hit[];
}

/** A run, and the version that it is compared with. */
export interface ShownRun {
  run: CastRun;
  ghost?: CastRun;
  /** Otherwise only the ghost's boxes show. */
  showsGhostEffect?: boolean;
}

const flashSeconds = 0.08;
const onionSteps = [-3, 3, -2, 2, -1, 1];

function paintEffects(pen: Pen, { fx, clone }: Frame, { images, layers }: Look): void {
  for (const effect of layers.effects ? fx : [])
    pen.faded(effect.cast.by === 'clone' ? (clone?.alpha ?? 1) : 1, () => paintEffect(pen, effect, images));
}

/** `behind` goes between the figures and the effects, and `within` between those and the boxes. */
export function paintMoment(pen: Pen, moment: Moment, look: Look, behind?: () => void, within?: () => void): void {
  const { scene, frame, frameRate } = moment;
  const ageOf = (hit: Hit): number => (frame.frame - hit.frame) / frameRate;
  const recent = moment.hits.filter((hit) => ageOf(hit) >= 0 && ageOf(hit) < popupSeconds);
  const struck = new Set(recent.filter((hit) => ageOf(hit) < flashSeconds).map(({ enemy }) => enemy));
  paintGrid(pen);
  for (const wall of scene.walls) paintWall(pen, wall);
  scene.dummies.forEach((dummy, index) => paintDummy(pen, dummy, struck.has(index)));
  if (frame.clone) paintCaster(pen, frame.clone, frame.clone.alpha);
  paintCaster(pen, frame.caster);
  behind?.();
  paintEffects(pen, frame, look);
  within?.();
  for (const box of look.layers.boxes ? frame.boxes : []) paintBox(pen, box);
  for (const hit of look.layers.damage ? numberedHits(scene, recent) : []) paintPopup(pen, scene, hit, ageOf(hit));
}

function paintOnionSkin(pen: Pen, run: CastRun, index: number, look: Look): void {
  for (const step of onionSteps) {
    const frame = run.frames[index + step * Math.ceil(run.frameRate / 15)];
    if (!frame) continue;
    pen.faded(0.4 - 0.1 * Math.abs(step), () => {
      paintEffects(pen, frame, look);
      for (const box of look.layers.boxes ? frame.boxes : []) paintBox(pen, { ...box, active: false });
    });
  }
}

export function paintTake(pen: Pen, { run, ghost, showsGhostEffect }: ShownRun, index: number, look: Look): void {
  const [frame, ghostFrame, { layers }] = [frameOf(run, index), ghost && frameOf(ghost, index), look];
  const behind = (): void => {
    if (layers.onion) paintOnionSkin(pen, run, index, look);
    if (ghostFrame && showsGhostEffect) pen.faded(0.35, () => paintEffects(pen, ghostFrame, look));
  };
  const within = (): void => {
    if (layers.reach && ghost) paintReach(pen, ghost, true);
    if (layers.reach) paintReach(pen, run);
    if (layers.fit) paintFit(pen, run, frame, look.images);
    for (const box of (layers.boxes && ghostFrame?.boxes) || []) paintGhostBox(pen, box);
  };
  paintMoment(pen, { ...run, frame }, look, behind, within);
}
