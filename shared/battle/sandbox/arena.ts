// Editing an encounter's board. Each edit leaves it playable: nobody stands in a wall, on someone else or off the edge.
import { sameJson } from '../../base/json/value';
import { constantDefaults, type ConstantId } from '../../schema/tables/constants';
import type { LineupMember } from '../../schema/types/lineup';
import type { Tile } from '../../schema/types/tiles';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { gameDataOf } from '../data';
import { planBattle } from '../plan';
import { setupOfEncounter, type Arena } from './encounter-setup';

export const terrains = ['walls', 'pits', 'hazards'] as const;
export const lineups = ['party', 'enemies'] as const;
export type Terrain = (typeof terrains)[number];
export type Lineup = (typeof lineups)[number];

export const sideOf = { party: 'hero', enemies: 'enemy' } as const;

export interface BoardSize {
  width: number;
  height: number;
}

/** A member's place in an encounter. */
export interface LineupPlace {
  lineup: Lineup;
  index: number;
}

export function boardSizeOf(workspace: Workspace, { width, height }: Arena): BoardSize {
  const usual = (id: ConstantId): number =>
    findEntry(workspace, 'constants', id)?.value.value ?? constantDefaults[id].value;
  return { width: width ?? usual('battle.boardWidth'), height: height ?? usual('battle.boardHeight') };
}

export const isWithin = ({ width, height }: BoardSize, [x, y]: Tile): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export const terrainAt = (arena: Arena, tile: Tile): Terrain | undefined =>
  terrains.find((key) => arena[key].some((other) => sameJson(other, tile)));

export const seatsOf = (arena: Arena): (LineupPlace & { member: LineupMember })[] =>
  lineups.flatMap((lineup) => arena[lineup].map((member, index) => ({ lineup, index, member })));

export const seatAt = (arena: Arena, tile: Tile): (LineupPlace & { member: LineupMember }) | undefined =>
  seatsOf(arena).find(({ member }) => sameJson(member.at, tile));

export const withMember = <A extends Arena>(
  arena: A,
  { lineup, index }: LineupPlace,
  patch: Partial<LineupMember>,
): A => ({
  ...arena,
  [lineup]: arena[lineup].map((member, at) => (at === index ? { ...member, ...patch } : member)),
});

/** Everyone on the tile where the battle would start them. */
export function withEveryonePlaced<A extends Arena>(workspace: Workspace, arena: A): A {
  if (arena.mode === 'lane') return arena;
  const { entrants, setup } = planBattle(gameDataOf(workspace), setupOfEncounter(workspace, arena));
  return seatsOf(arena).reduce((sofar, seat, position) => {
    const entrant = entrants.find(({ id }) => id === setup.units[position]?.id);
    return withMember(sofar, seat, { at: entrant && [entrant.x, entrant.y] });
  }, arena);
}

/** The tiles of a stroke, after the one that it starts on. A quick pointer skips some. */
export function tilesBetween([fromX, fromY]: Tile, [x, y]: Tile): Tile[] {
  const length = Math.max(Math.abs(x - fromX), Math.abs(y - fromY));
  const along = (from: number, to: number, step: number): number => Math.round(from + ((to - from) * step) / length);
  return Array.from({ length }, (_, index) => [along(fromX, x, index + 1), along(fromY, y, index + 1)]);
}

/** Without a terrain, the tile becomes floor. */
export function painted<A extends Arena>(arena: A, tile: Tile, terrain: Terrain | undefined): A {
  const wouldBury = (terrain === 'walls' || terrain === 'pits') && seatAt(arena, tile);
  if (wouldBury || terrainAt(arena, tile) === terrain) return arena;
  const tilesOf = (key: Terrain): Tile[] => [
    ...arena[key].filter((other) => !sameJson(other, tile)),
    ...(key === terrain ? [tile] : []),
  ];
  return { ...arena, walls: tilesOf('walls'), pits: tilesOf('pits'), hazards: tilesOf('hazards') };
}

/** Whoever stood there changes places with it. */
export function moved<A extends Arena>(arena: A, seat: LineupPlace, tile: Tile): A {
  const terrain = terrainAt(arena, tile);
  if (terrain === 'walls' || terrain === 'pits') return arena;
  const other = seatAt(arena, tile);
  const left = other ? withMember(arena, other, { at: arena[seat.lineup][seat.index]?.at }) : arena;
  return withMember(left, seat, { at: tile });
}

export function resized<A extends Arena>(workspace: Workspace, arena: A, size: BoardSize): A {
  const inside = (key: Terrain): Tile[] => arena[key].filter((tile) => isWithin(size, tile));
  return withEveryonePlaced(workspace, {
    ...arena,
    ...size,
    walls: inside('walls'),
    pits: inside('pits'),
    hazards: inside('hazards'),
  });
}
