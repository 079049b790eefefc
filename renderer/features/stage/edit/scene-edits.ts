// Placing dummies and walls.
import type { Vector } from '#shared/schema/tables/skills';
import type { Scene } from '#shared/stage/frame';
import { dummyRect, overlaps, shifted, withoutFloatNoise, type Rect } from '#shared/stage/geometry';
import type { Piece } from '../stage-state';

export const crowdSize = 50;

export const piecesOf = ({ dummies, walls }: Scene): (Piece & { rect: Rect })[] => [
  ...walls.map((rect, index) => ({ kind: 'walls' as const, index, rect })),
  ...dummies.map((dummy, index) => ({ kind: 'dummies' as const, index, rect: dummyRect(dummy) })),
];

export const isPiece = (a: Piece | undefined) => (b: Piece) => a?.kind === b.kind && a.index === b.index;

/** One past the last index adds a piece, and no rectangle removes it. */
export function withPiece(scene: Scene, { kind, index }: Piece, rect: Rect | undefined): Scene {
  const placed = rect
    ? [{ center: [withoutFloatNoise(rect.center[0]), withoutFloatNoise(rect.center[1])] as const, size: rect.size }]
    : [];
  return kind === 'walls'
    ? { ...scene, walls: scene.walls.toSpliced(index, 1, ...placed) }
    : { ...scene, dummies: scene.dummies.toSpliced(index, 1, ...placed.map(({ center }) => center)) };
}

/** The first place in front of the caster where nothing stands yet. */
export function freeRect(scene: Scene, kind: Piece['kind']): Rect {
  const size: Vector = kind === 'walls' ? [0.5, 3] : [1, 1];
  const taken = piecesOf(scene);
  for (let place = 0; ; place++) {
    const row = Math.floor(place / 5);
    const center = shifted([2, 0], [(place % 5) * 1.5, Math.ceil(row / 2) * (row % 2 ? 1.5 : -1.5)]);
    if (!taken.some(({ rect }) => overlaps(rect, { center, size }))) return { center, size };
  }
}

export const withCrowd = (scene: Scene): Scene => ({
  ...scene,
  dummies: Array.from({ length: crowdSize }, (_, index) => [
    withoutFloatNoise(1.6 + Math.floor(index / 5) * 1.1),
    withoutFloatNoise(((index % 5) - 2) * 1.1),
  ]),
});
