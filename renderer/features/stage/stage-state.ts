// How the stage is set. It is kept on this PC, and none of it in the workspace.
import { z } from 'zod';
import type { Scene } from '#shared/stage/frame';
import type { Facing } from '#shared/stage/geometry';
import { successorOf } from '#shared/workspace/successor';
import { createKept } from '../../session/kept';
import { showScreen } from '../../session/navigation';
import { currentWorkspace, useSession } from '../../session/session-state';
import type { Camera } from './paint/camera';
import { usualLayers, type Layers } from './paint/shot';

export type StageTab = 'values' | 'art' | 'fit' | 'assumptions';
export type Layout = 'single' | 'beside' | 'overlaid';

/** A dummy or a wall, by its place in the scene. */
export interface Piece {
  kind: 'dummies' | 'walls';
  index: number;
}

interface StageState {
  mode: 'timeline' | 'bench';
  /** Without one, the first. */
  skill?: string;
  tab: StageTab;
  facing: Facing;
  bothFacings: boolean;
  withClone: boolean;
  /** What the handles are on. */
  tool: 'box' | 'effect';
  snaps: boolean;
  layers: Layers;
  layout: Layout;
  /** The proposal to show in place of the draft. */
  proposal?: string;
  /** By skill, as seen facing right. The test bench's is under the empty id. */
  scenes: readonly (readonly [skill: string, scene: Scene])[];
  selected?: Piece;
  /** The handle that the keyboard holds, by its place among the skill's. */
  handle?: number;
  /** Without one, the view takes in all that happens. */
  camera?: Camera & { isHeld?: boolean };
}

const start: StageState = {
  mode: 'timeline',
  tab: 'values',
  facing: 1,
  bothFacings: false,
  withClone: false,
  tool: 'box',
  snaps: true,
  layers: usualLayers,
  layout: 'single',
  scenes: [],
};

const vector = z.tuple([z.number(), z.number()]);
const sceneSchema = z.object({ dummies: z.array(vector), walls: z.array(z.object({ center: vector, size: vector })) });
const isOn = z.boolean();

export const useStage = createKept('stage', start, {
  mode: z.enum(['timeline', 'bench']),
  skill: z.string(),
  facing: z.literal([1, -1]),
  bothFacings: isOn,
  withClone: isOn,
  snaps: isOn,
  layers: z.object({ boxes: isOn, effects: isOn, reach: isOn, damage: isOn, fit: isOn, onion: isOn }),
  layout: z.enum(['single', 'beside', 'overlaid']),
  scenes: z.array(z.tuple([z.string(), sceneSchema])),
});

/** Without a scene, the skill has its usual one again. */
export function setScene(skill: string, scene: Scene | undefined): void {
  const others = useStage.getState().scenes.filter(([name]) => name !== skill);
  useStage.setState({ scenes: scene ? [...others, [skill, scene]] : others });
}

// A skill that is renamed stays on the stage, among its dummies.
let shownWorkspace = currentWorkspace();
useSession.subscribe(() => {
  const [before, { skill, scenes }] = [shownWorkspace, useStage.getState()];
  shownWorkspace = currentWorkspace();
  if (shownWorkspace === before) return;
  const idNow = (key: string): string => successorOf(before, shownWorkspace, { kind: 'skills', key })?.id ?? key;
  if (skill !== undefined && idNow(skill) !== skill) useStage.setState({ skill: idNow(skill) });
  for (const [name, scene] of scenes.filter(([id]) => idNow(id) !== id)) {
    setScene(name, undefined);
    setScene(idNow(name), scene);
  }
});

const freshView = { camera: undefined, selected: undefined, handle: undefined };

export const showMode = (mode: StageState['mode']): void => useStage.setState({ ...freshView, mode });

export function openStage(skill: string, tab = useStage.getState().tab): void {
  useStage.setState({ ...freshView, mode: 'timeline', skill, tab, proposal: undefined });
  showScreen('stage');
}

/** A view that only a drag has held still takes in everything again. One that was zoomed or panned stays. */
export const releaseView = (): void => useStage.setState(({ camera }) => (camera?.isHeld ? { camera: undefined } : {}));

export function chooseTool(tool: StageState['tool']): void {
  useStage.setState({ tool, handle: undefined });
  releaseView();
}

export const flipFacing = (): void => useStage.setState(({ facing }) => ({ facing: facing === 1 ? -1 : 1 }));

export const setLayer = (layer: keyof Layers, isShown: boolean): void =>
  useStage.setState(({ layers }) => ({ layers: { ...layers, [layer]: isShown } }));

export const toggleLayer = (layer: keyof Layers): void => setLayer(layer, !useStage.getState().layers[layer]);
