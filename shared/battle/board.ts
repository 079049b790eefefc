// The grid. A tile's index is `y * width + x`.
import { limits } from '../base/limits';
import type { Tile } from '../schema/types/tiles';
import type { Battle, Fighter } from './state';

export const indexAt = (battle: Battle, x: number, y: number): number => y * battle.plan.width + x;
export const tileAt = ({ plan: { width } }: Battle, index: number): Tile => [index % width, Math.floor(index / width)];

export const isOnBoard = ({ plan }: Battle, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < plan.width && y < plan.height;
export const isFree = (battle: Battle, x: number, y: number): boolean =>
  isOnBoard(battle, x, y) && battle.blocked[indexAt(battle, x, y)] === 0;

export const distanceTo = (unit: Fighter, x: number, y: number): number => Math.abs(unit.x - x) + Math.abs(unit.y - y);

export function unitAt(battle: Battle, x: number, y: number): Fighter | undefined {
  for (const unit of battle.units) if (unit.alive && unit.x === x && unit.y === y) return unit;
  return undefined;
}

export function occupy(battle: Battle, unit: Fighter, x: number, y: number): void {
  unit.x = x;
  unit.y = y;
  battle.blocked[indexAt(battle, x, y)] = 1;
}

export function vacate(battle: Battle, unit: Fighter): void {
  battle.blocked[indexAt(battle, unit.x, unit.y)] = 0;
}

/** The tile itself, or its first free neighbour (up, down, left, right), or -1. */
export function freeTileNear(battle: Battle, x: number, y: number): number {
  if (isFree(battle, x, y)) return indexAt(battle, x, y);
  if (isFree(battle, x, y - 1)) return indexAt(battle, x, y - 1);
  if (isFree(battle, x, y + 1)) return indexAt(battle, x, y + 1);
  if (isFree(battle, x - 1, y)) return indexAt(battle, x - 1, y);
  return isFree(battle, x + 1, y) ? indexAt(battle, x + 1, y) : -1;
}

/** A breadth-first search whose storage is reused, so its answers hold until it is started again. */
export class Flood {
  count = 0;
  private readonly order = new Int16Array(limits.boardSide ** 2);
  private readonly steps = new Int16Array(limits.boardSide ** 2).fill(-1);
  private readonly previous = new Int16Array(limits.boardSide ** 2);

  clear(): void {
    while (this.count > 0) this.steps[this.tile(--this.count)] = -1;
  }

  add(tile: number, steps = 0, previous = -1): void {
    this.steps[tile] = steps;
    this.previous[tile] = previous;
    this.order[this.count++] = tile;
  }

  spread(blocked: Uint8Array, width: number, most: number): void {
    for (let next = 0; next < this.count; next++) {
      const tile = this.tile(next);
      const steps = this.stepsTo(tile) + 1;
      if (steps > most) return;
      const x = tile % width;
      if (tile >= width) this.enter(blocked, tile - width, steps, tile);
      if (tile + width < blocked.length) this.enter(blocked, tile + width, steps, tile);
      if (x > 0) this.enter(blocked, tile - 1, steps, tile);
      if (x + 1 < width) this.enter(blocked, tile + 1, steps, tile);
    }
  }

  /** Where the unit can walk in `most` steps, its own tile first. */
  walk(battle: Battle, unit: Fighter, most: number): this {
    this.clear();
    this.add(indexAt(battle, unit.x, unit.y));
    this.spread(battle.blocked, battle.plan.width, most);
    return this;
  }

  /** The tiles reached, nearest first. */
  tile(position: number): number {
    return this.order[position] ?? 0;
  }

  /** -1 for a tile that was not reached. */
  stepsTo(tile: number): number {
    return this.steps[tile] ?? -1;
  }

  pathTo(battle: Battle, tile: number): Tile[] {
    const path: Tile[] = [];
    for (let at = tile; at >= 0; at = this.previous[at] ?? -1) path.push(tileAt(battle, at));
    return path.reverse();
  }

  private enter(blocked: Uint8Array, tile: number, steps: number, from: number): void {
    if (blocked[tile] === 0 && this.steps[tile] === -1) this.add(tile, steps, from);
  }
}

const walks = new Flood();

export const canWalkTo = (battle: Battle, unit: Fighter, x: number, y: number, most: number): boolean =>
  isOnBoard(battle, x, y) &&
  distanceTo(unit, x, y) <= most &&
  walks.walk(battle, unit, most).stepsTo(indexAt(battle, x, y)) >= 0;

/** The tile must be within `most` steps. */
export function walkTo(battle: Battle, unit: Fighter, x: number, y: number, most: number): void {
  const path = battle.emit && walks.walk(battle, unit, most).pathTo(battle, indexAt(battle, x, y));
  vacate(battle, unit);
  occupy(battle, unit, x, y);
  if (path) battle.emit?.({ type: 'moved', unit: unit.id, how: 'walk', path });
}

export function slide(battle: Battle, caster: Fighter, unit: Fighter, tiles: number, how: 'push' | 'pull'): void {
  if (battle.isLane || unit === caster) return;
  const sense = how === 'push' ? 1 : -1;
  const alongX = Math.abs(unit.x - caster.x) >= Math.abs(unit.y - caster.y);
  const dx = alongX ? (unit.x > caster.x ? sense : -sense) : 0;
  const dy = alongX ? 0 : unit.y > caster.y ? sense : -sense;
  const path: Tile[] | undefined = battle.emit && [[unit.x, unit.y]];
  for (let moved = 0; moved < tiles && isFree(battle, unit.x + dx, unit.y + dy); moved++) {
    vacate(battle, unit);
    occupy(battle, unit, unit.x + dx, unit.y + dy);
    path?.push([unit.x, unit.y]);
  }
  if (path && path.length > 1) battle.emit?.({ type: 'moved', unit: unit.id, how, path });
}

export function firstOnSide({ units }: Battle, side: Fighter['side']): Fighter | undefined {
  for (let index = 0; index < units.length; index++) {
    const unit = units[index] as Fighter;
    if (unit.alive === true && unit.side === side) return unit;
  }
  return undefined;
}

export const firstOpponent = (battle: Battle, of: Fighter): Fighter | undefined =>
  firstOnSide(battle, of.side === 'hero' ? 'enemy' : 'hero');
