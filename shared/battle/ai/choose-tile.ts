// Where to take the free move.
import { distanceTo, Flood, indexAt } from '../board';
import type { CompiledCard } from '../compiled';
import { cardFault } from '../legal';
import { costOf } from '../core/cost';
import { Ints } from '../list';
import type { Battle, Fighter } from '../state';
import { nearestOpponent, placeWorth } from './worth';

const reachable = new Flood();
const fromOpponents = new Flood();
/** The playable cards that need an opponent in reach, the most for their cost first. */
const offence = new Ints();
const offenceCosts = new Ints();

function roughWorth({ rules: { shield } }: Battle, unit: Fighter, { traits, damage }: CompiledCard): number {
  let worth = damage + 2;
  for (const { shieldShare = 0 } of traits) worth += shieldShare * (shield ? unit.stacks(shield) : 0);
  return worth;
}

function isOffensive({ target, traits }: CompiledCard): boolean {
  for (const { landing } of traits)
    if (target === 'area' && (landing.on === 'opponents' || landing.on === 'everyone')) return true;
  return target === 'enemy';
}

function listOffence(battle: Battle, unit: Fighter): void {
  offence.size = offenceCosts.size = 0;
  const yieldOf = (key: number): number => roughWorth(battle, unit, unit.card(key)) / (unit.copy(key).cost + 0.1);
  for (let slot = 0; slot < unit.hand.size; slot++) {
    const key = unit.hand.at(slot);
    if (!isOffensive(unit.card(key)) || cardFault(battle, unit, key)) continue;
    const yields = yieldOf(key);
    let place = 0;
    while (place < offence.size && yieldOf(offence.at(place)) >= yields) place++;
    offence.insert(place, key);
    offenceCosts.insert(place, costOf(battle, unit, key));
  }
}

function offenceFrom(battle: Battle, unit: Fighter, x: number, y: number): number {
  let { energy } = unit;
  let worth = 0;
  for (let index = 0; index < offence.size; index++) {
    const card = unit.card(offence.at(index));
    const cost = offenceCosts.at(index);
    if (cost > energy) continue;
    const spread = card.target === 'area' ? card.radius : 0;
    for (const other of battle.units) {
      if (!other.alive || other.side === unit.side) continue;
      const distance = distanceTo(other, x, y);
      if (distance < card.minRange - spread || distance > card.maxRange + spread) continue;
      energy -= cost;
      worth += roughWorth(battle, unit, card);
      break;
    }
  }
  return worth;
}

const flooded = { ground: undefined as Uint8Array | undefined, sources: 0 };

/** Opponents seldom move between two choices, so the last flood is often still right. */
function isFloodFresh(battle: Battle, unit: Fighter): boolean {
  let sources = 0;
  let isSame = flooded.ground === battle.plan.impassable;
  for (const other of battle.units) {
    if (!other.alive || other.side === unit.side) continue;
    isSame &&= fromOpponents.stepsTo(indexAt(battle, other.x, other.y)) === 0;
    sources++;
  }
  return isSame && sources === flooded.sources;
}

function floodFromOpponents(battle: Battle, unit: Fighter): void {
  const { impassable, width } = battle.plan;
  fromOpponents.clear();
  for (const other of battle.units)
    if (other.alive && other.side !== unit.side) fromOpponents.add(indexAt(battle, other.x, other.y));
  flooded.ground = impassable;
  flooded.sources = fromOpponents.count;
  fromOpponents.spread(impassable, width, impassable.length);
}

/** From out of reach, the way round the walls is what counts. */
function gapAt(battle: Battle, unit: Fighter, x: number, y: number): number {
  const straight = nearestOpponent(battle, unit, x, y);
  if (!battle.plan.hasObstacles || straight <= unit.blueprint.style.distance) return straight;
  return Math.max(straight, fromOpponents.stepsTo(indexAt(battle, x, y)));
}

/** The best tile to walk to, or -1 to stay. With `forCards`, only one that brings more of the hand in range. */
export function chooseTile(battle: Battle, unit: Fighter, forCards: boolean): number {
  const { width, hasObstacles } = battle.plan;
  listOffence(battle, unit);
  if (forCards && offence.size === 0) return -1;
  if (hasObstacles && !isFloodFresh(battle, unit)) floodFromOpponents(battle, unit);
  reachable.walk(battle, unit, unit.blueprint.move);
  const here = offenceFrom(battle, unit, unit.x, unit.y);
  let best = -1;
  let bestWorth = here + placeWorth(battle, unit, unit.x, unit.y, gapAt(battle, unit, unit.x, unit.y));
  for (let position = 1; position < reachable.count; position++) {
    const tile = reachable.tile(position);
    const x = tile % width;
    const y = (tile / width) | 0;
    const cards = offenceFrom(battle, unit, x, y);
    if (forCards && cards <= here) continue;
    const worth = cards + placeWorth(battle, unit, x, y, gapAt(battle, unit, x, y));
    if (worth <= bestWorth) continue;
    best = tile;
    bestWorth = worth;
  }
  return best;
}
