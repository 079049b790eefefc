// The dummies and walls of one skill, or of the test bench, and the ways to change them.
import type { Vector } from '#shared/schema/tables/skills';
import type { Scene } from '#shared/stage/frame';
import { contains, distance, mirrored, shifted, type Facing, type Rect } from '#shared/stage/geometry';
import { snapped } from '#shared/stage/reshape';
import type { MenuAction } from '../../../kit/ActionMenu';
import { stageMessages as messages } from '../messages';
import { stageColors } from '../paint/colors';
import type { Pen } from '../paint/pen';
import { setScene, useStage, type Piece } from '../stage-state';
import { arrowKeys, type Grip, type GripFinder, type HandleDrag } from './grip';
import { paintSquareHandle } from './paint-handles';
import { crowdSize, freeRect, isPiece, piecesOf, withCrowd, withPiece } from './scene-edits';

const cornerOf = ({ center, size }: Rect): Vector => shifted(center, [size[0] / 2, size[1] / 2]);

function pulled([x, y]: Vector, { delta, snaps }: HandleDrag, times = 1): Vector {
  const step = snaps ? 0.1 : 0.01;
  return [snapped(x + delta[0] * times, step), snapped(y + delta[1] * times, step)];
}

export type SceneEditor = ReturnType<typeof useSceneEditor>;

export const useScene = (name: string, usual: Scene): Scene =>
  useStage(({ scenes }) => scenes.find(([skill]) => skill === name)?.[1]) ?? usual;

export function useSceneEditor(name: string, scene: Scene) {
  const selected = useStage((stage) => stage.selected);
  const pieces = piecesOf(scene);
  const chosen = pieces.find(isPiece(selected));

  const set = (next: Scene | undefined, piece?: Piece): void => {
    setScene(name, next);
    useStage.setState({ selected: piece, handle: undefined });
  };
  const place = (piece: Piece, rect: Rect): void => set(withPiece(scene, piece, rect), piece);
  const add = (kind: Piece['kind'], center?: Vector): void => {
    const free = freeRect(scene, kind);
    place({ kind, index: scene[kind].length }, center ? { ...free, center } : free);
  };
  const gripOf = (piece: Piece, cursor: string, rectOf: (pull: HandleDrag) => Rect): Grip => ({
    cursor,
    take: () => set(scene, piece),
    pull: (pull) => place(piece, rectOf(pull)),
    release: (pull) => pull ?? set(scene, piece),
  });

  const gripAt: GripFinder = (point, reach) => {
    if (chosen?.kind === 'walls' && distance(cornerOf(chosen.rect), point) <= reach) {
      return gripOf(chosen, 'all-scroll', (pull) => {
        const [width, height] = pulled(chosen.rect.size, pull, 2);
        return { ...chosen.rect, size: [Math.max(0.1, width), Math.max(0.1, height)] };
      });
    }
    const piece = pieces.findLast(({ rect }) => contains(rect, point));
    return piece && gripOf(piece, 'grab', (pull) => ({ ...piece.rect, center: pulled(piece.rect.center, pull) }));
  };

  const actions: MenuAction[] = [
    { label: messages.addDummy, chord: 'Shift+D', run: () => add('dummies') },
    { label: messages.addWall, chord: 'Shift+W', run: () => add('walls') },
    { label: messages.addCrowd(crowdSize), endsGroup: true, run: () => set(withCrowd(scene)) },
    {
      label: messages.selectNext,
      chord: 'N',
      disabled: pieces.length === 0,
      run: () => set(scene, pieces[(pieces.findIndex(isPiece(selected)) + 1) % pieces.length]),
    },
    {
      label: messages.remove,
      chord: 'Delete',
      disabled: !chosen,
      endsGroup: true,
      run: () => chosen && set(withPiece(scene, chosen, undefined)),
    },
    { label: messages.resetScene, run: () => set(undefined) },
  ];

  const keysFacing = (facing: Facing): Record<string, () => void> => {
    const nudge = ([x, y]: Vector): void =>
      chosen && place(chosen, { ...chosen.rect, center: shifted(chosen.rect.center, [x / 10, y / 10], facing) });
    const resize = ([x, y]: Vector): void => {
      if (chosen?.kind !== 'walls') return;
      const grown = (length: number, by: number): number => Math.max(0.1, snapped(length + by / 10, 0.1));
      place(chosen, { ...chosen.rect, size: [grown(chosen.rect.size[0], x), grown(chosen.rect.size[1], y)] });
    };
    return {
      ...Object.fromEntries(actions.map((action) => [action.chord ?? '', () => action.run()])),
      ...arrowKeys('Shift', nudge),
      ...arrowKeys('Ctrl+Shift', resize),
      ...(chosen && { Escape: () => useStage.setState({ selected: undefined }) }),
    };
  };

  const paint = (pen: Pen, facing: Facing): void => {
    if (!chosen) return;
    const { center, size } = { ...chosen.rect, center: mirrored(chosen.rect.center, facing) };
    const [x, y] = pen.at(shifted(center, [0, -size[1] / 2]));
    pen.outline({ center, size }, { color: stageColors.text, width: 1.5 });
    pen.tag(`(${center[0] + 0}, ${center[1]})`, [x, y + 15]);
    if (chosen.kind === 'walls') paintSquareHandle(pen, mirrored(cornerOf(chosen.rect), facing), stageColors.text);
  };

  const addDummyAt = ([x, y]: Vector): void => add('dummies', [snapped(x, 0.1), snapped(y, 0.1)]);
  return { gripAt, actions, keysFacing, paint, addDummyAt };
}
