// A unit's coming into a battle, and its copying.
import { limits } from '../../base/limits';
import { freeTileNear, occupy, tileAt } from '../board';
import type { Blueprint, StartingStatus } from '../compiled';
import { mixSeed, scramble, seedOfWord } from '../random';
import { Fighter, type Battle } from '../state';
import { fire, heard } from './dispatch';
import { Hook, PileId } from './hooks';
import { pickAtRandom } from './numbers';
import { liftCard, placeCard, routeOf } from './piles';
import { stackStatus } from './statuses';

const nothing: readonly never[] = [];

export function giveStartingStatuses(unit: Fighter, statuses: readonly StartingStatus[]): void {
  for (let index = 0; index < statuses.length; index++) {
    const { status, stacks, turns, by } = statuses[index] as StartingStatus;
    if (turns > 0 || !status.hasDuration) stackStatus(unit, status, stacks, turns, by);
  }
}

/** Puts a unit on the field as new. `salt` comes from its id, so that its luck does not depend on who else is there. */
export function resetFighter(battle: Battle, unit: Fighter, salt: number, x: number, y: number): void {
  const { blueprint, drawPile } = unit;
  const { deck, holds, hpSpread } = blueprint;
  const seed = mixSeed(battle.seed, salt);
  unit.shuffles.state = seed;
  unit.chances.state = scramble(seed + 1);
  unit.choices.state = scramble(seed + 2);
  unit.dice.state = unit.diceSeed = scramble(seed + 3);
  unit.luck.state = scramble(seed + 4);

  unit.alive = true;
  const extraHp = hpSpread === 0 || battle.dice === 'max' ? hpSpread : pickAtRandom(battle, unit, hpSpread + 1);
  unit.hp = unit.maxHp = blueprint.maxHp + extraHp;
  unit.energy = blueprint.energy;
  unit.turn = unit.round = unit.extraTurns = unit.earlyEnergy = unit.summoned = unit.place = unit.streak = 0;
  unit.isReadied = unit.canMove = unit.isRedirected = unit.hasTurnChanges = unit.hasRunDeck = false;
  unit.move = unit.lastMove = undefined;
  unit.potions = blueprint.potions;
  unit.obtained = unit.grants = nothing;
  const { values } = unit;
  // For so few, `fill` costs more to call than the loop does to run.
  for (let slot = 0; slot < values.length; slot++) values[slot] = 0;
  for (let index = 0; index < holds.length; index++) values[holds[index] as number] = 1;

  unit.copies = deck;
  unit.tags.size = unit.knownTop = unit.knownBottom = 0;
  drawPile.size = unit.hand.size = unit.discards.size = unit.exhausted.size = unit.aside.size = unit.runDeck.size = 0;
  for (let key = deck.length - 1; key >= 0; key--) drawPile.push(key);

  if (unit.side === 'hero') battle.livingHeroes++;
  else battle.livingEnemies++;
  if (!battle.isLane) occupy(battle, unit, x, y);
}

/** Once everyone is on the field: the cards that start elsewhere, and its first intent. */
export function prepareFighter(battle: Battle, unit: Fighter): void {
  if (heard(battle, Hook.startPile).length > 0)
    for (let key = unit.copies.length - 1; key >= 0; key--) {
      const pile = routeOf(battle, Hook.startPile, unit, key, PileId.draw);
      if (pile === PileId.draw) continue;
      liftCard(battle, unit, key);
      placeCard(battle, unit, key, pile);
    }
  unit.blueprint.pattern?.advance(battle, unit);
}

/** On the grid it stands on the tile, or next to it. It first acts after one delay, or in a lane in the next round. */
export function bringIn(
  battle: Battle,
  owner: Fighter,
  blueprint: Blueprint,
  x: number,
  y: number,
  hp?: number,
): Fighter | undefined {
  const tile = battle.isLane ? 0 : freeTileNear(battle, x, y);
  if (tile < 0) return undefined;
  if (battle.units.length >= battle.plan.entrants.length + limits.unitsBroughtIn) {
    battle.emit?.({ type: 'limitReached', unit: owner.id, of: 'units' });
    return undefined;
  }
  let id: string;
  do id = `${owner.id}:${++owner.summoned}`;
  while (battle.unit(id));
  const unit = new Fighter(id, battle.units.length, blueprint, battle.rules.slots.count, owner.id);
  const at = battle.isLane ? undefined : tileAt(battle, tile);
  resetFighter(battle, unit, seedOfWord(id), at?.[0] ?? 0, at?.[1] ?? 0);
  if (hp !== undefined) unit.hp = unit.maxHp = Math.max(1, hp);
  unit.round = battle.round;
  unit.tick = battle.isLane ? battle.round + 1 : owner.tick + blueprint.speed;
  battle.units.push(unit);
  prepareFighter(battle, unit);
  battle.emit?.({ type: 'summoned', unit: id, by: owner.id, at });
  // For a newcomer, the battle starts now.
  fire(battle, heard(battle, Hook.battleStart), unit);
  fire(battle, heard(battle, Hook.summoned), unit, owner, unit);
  return unit;
}

/** Cards and statuses that a tool brings in may have been given slots since the unit was made. */
export function makeRoom(unit: Fighter, slots: number): void {
  if (unit.values.length >= slots) return;
  const values = new Int32Array(slots);
  values.set(unit.values);
  unit.values = values;
}

/** Field by field, because a loop over the keys is many times slower. */
export function copyFighter(from: Fighter, to: Fighter): void {
  to.alive = from.alive;
  to.hp = from.hp;
  to.maxHp = from.maxHp;
  to.energy = from.energy;
  to.x = from.x;
  to.y = from.y;
  to.tick = from.tick;
  to.turn = from.turn;
  to.round = from.round;
  to.extraTurns = from.extraTurns;
  to.earlyEnergy = from.earlyEnergy;
  to.isReadied = from.isReadied;
  to.canMove = from.canMove;
  to.summoned = from.summoned;
  to.move = from.move;
  to.place = from.place;
  to.lastMove = from.lastMove;
  to.streak = from.streak;
  to.isRedirected = from.isRedirected;
  if (to.values.length === from.values.length) to.values.set(from.values);
  else to.values = from.values.slice();
  to.tags.copyFrom(from.tags);
  to.potions = from.potions;
  to.obtained = from.obtained;
  to.copies = from.copies;
  to.hasTurnChanges = from.hasTurnChanges;
  to.hasRunDeck = from.hasRunDeck;
  to.runDeck.copyFrom(from.runDeck);
  to.grants = from.grants;
  to.drawPile.copyFrom(from.drawPile);
  to.hand.copyFrom(from.hand);
  to.discards.copyFrom(from.discards);
  to.exhausted.copyFrom(from.exhausted);
  to.aside.copyFrom(from.aside);
  to.knownTop = from.knownTop;
  to.knownBottom = from.knownBottom;
  to.shuffles.state = from.shuffles.state;
  to.dice.state = from.dice.state;
  to.chances.state = from.chances.state;
  to.luck.state = from.luck.state;
  to.choices.state = from.choices.state;
  to.diceSeed = from.diceSeed;
}
