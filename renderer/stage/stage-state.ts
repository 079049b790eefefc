// How the stage is set. None of it is saved in the workspace.
import { create } from 'zustand';
import type { Scene } from '#shared/skills/frame';
import type { Facing } from '#shared/skills/geometry';
import { successorOf } from '#shared/workspace/successor';
import { currentWorkspace, useSession } from '../session/session-state';
import { showScreen } from '../shell/navigation';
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
  scenes: ReadonlyMap<string, Scene>;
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
  scenes: new Map(),
};

export const useStage = create<StageState>(() => start);

useSession.subscribe(({ root }, before) => root === before.root || useStage.setState(start, true));

// A skill that is renamed stays on the stage.
let shownWorkspace = currentWorkspace();
useSession.subscribe(() => {
  const [before, { skill }] = [shownWorkspace, useStage.getState()];
  shownWorkspace = currentWorkspace();
  if (skill === undefined || shownWorkspace === before) return;
  const successor = successorOf(before, shownWorkspace, { kind: 'skills', key: skill });
  if (successor && successor.id !== skill) useStage.setState({ skill: successor.id });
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

export const setLayer = (layer: keyof Layers, isOn: boolean): void =>
  useStage.setState(({ layers }) => ({ layers: { ...layers, [layer]: isOn } }));

export const toggleLayer = (layer: keyof Layers): void => setLayer(layer, !useStage.getState().layers[layer]);
