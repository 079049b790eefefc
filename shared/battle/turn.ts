import { limits } from '../base/limits';
import { indexAt } from './board';
import type { Result } from './events';
import { powerOf, takeDamage } from './hit';
import type { Terms } from './numbers';
import { discardHand, draw } from './piles';
import { fireRelics, gainGold } from './relics';
import type { Battle, Fighter } from './state';
import { POISON, REGEN, SHIELD, STUN } from './status-index';
import { countDown, delayOf, giveStatus, spendStacks, strengthOf } from './statuses';
import { heal } from './vitals';

export function finish(battle: Battle, result: Result): void {
  if (result === 'victory') {
    if (battle.isLane) gainGold(battle, battle.rules.victoryGold);
    for (const unit of battle.units) if (unit.side === 'hero') fireRelics(battle, unit, 'combatReward');
  }
  battle.result = result;
  battle.emit?.({ type: 'battleEnded', result });
}

/** Ends the battle if a side has no one left. */
export function isDecided(battle: Battle): boolean {
  if (battle.livingEnemies > 0 && battle.livingHeroes > 0) return false;
  finish(battle, battle.livingEnemies === 0 ? 'victory' : 'defeat');
  return true;
}

/** Whether `unit` acts before one that was listed or summoned earlier. */
export const overtakes = (unit: Pick<Fighter, 'tick' | 'side'>, earlier: Pick<Fighter, 'tick' | 'side'>): boolean =>
  unit.tick < earlier.tick || (unit.tick === earlier.tick && unit.side === 'hero' && earlier.side !== 'hero');

function nextUnit(battle: Battle): Fighter | undefined {
  let next: Fighter | undefined;
  for (const unit of battle.units) if (unit.alive && (!next || overtakes(unit, next))) next = unit;
  return next;
}

function tick(battle: Battle, unit: Fighter): void {
  if (unit.has(POISON)) {
    const add = strengthOf(battle, unit, POISON);
    takeDamage(battle, unit, add, 'poison', undefined, battle.emit && [{ kind: 'status', add, status: 'POISON' }]);
  }
  if (unit.has(REGEN)) {
    const add = strengthOf(battle, unit, REGEN);
    heal(battle, unit, add, battle.emit && [{ kind: 'status', add, status: 'REGEN' }]);
  }
  if (!battle.isLane && unit.alive && battle.plan.hazards[indexAt(battle, unit.x, unit.y)] === 1) {
    const add = battle.rules.hazardDamage;
    takeDamage(battle, unit, add, 'hazard', undefined, battle.emit && [{ kind: 'hazard', add }]);
  }
}

/** False if the unit does not get to act. */
function openTurn(battle: Battle, unit: Fighter): boolean {
  const { rules } = battle;
  const { isHero, energy } = unit.blueprint;
  battle.active = unit;
  battle.turns++;
  battle.playsThisTurn = 0;
  battle.emit?.({ type: 'turnStarted', unit: unit.id, turn: battle.turns, tick: unit.tick });
  if (unit.has(STUN)) {
    spendStacks(unit, STUN, 1);
    unit.tick += delayOf(battle, unit);
    battle.emit?.({ type: 'turnSkipped', unit: unit.id });
    return false;
  }
  if (isHero) battle.heroTurns++;
  tick(battle, unit);
  if (!unit.alive) return false;
  countDown(battle, unit, rules.atTurnStart);
  unit.energy = energy;
  unit.canMove = !battle.isLane;
  unit.tags.size = 0;
  battle.emit?.({ type: 'energyRefilled', unit: unit.id, energy });
  fireRelics(battle, unit, 'turnStart');
  draw(battle, unit, isHero ? rules.heroDraw : rules.otherDraw);
  if (!unit.hasActed) fireRelics(battle, unit, 'combatStart');
  unit.hasActed = true;
  return true;
}

function closeTurn(battle: Battle, unit: Fighter): void {
  const before = unit.discards.size;
  discardHand(battle, unit);
  unit.freeAction = unit.canMove = false;
  unit.tick += delayOf(battle, unit);
  countDown(battle, unit, battle.rules.atTurnEnd);
  battle.emit?.({
    type: 'turnEnded',
    unit: unit.id,
    discarded: unit.discards
      .toArray()
      .slice(before)
      .map(({ card }) => card.id),
  });
}

export function firstOpponent(battle: Battle, of: Fighter): Fighter | undefined {
  for (const unit of battle.units) if (unit.alive && unit.side !== of.side) return unit;
  return undefined;
}

function performIntent(battle: Battle, monster: Fighter): void {
  const { intents, classBit } = monster.blueprint;
  const intent = intents[monster.nextIntent];
  const hero = firstOpponent(battle, monster);
  if (!intent || !hero) return;
  const { kind, value } = intent;
  const terms: Terms = battle.emit && [{ kind: 'flat', add: value }];
  battle.emit?.({ type: 'intent', unit: monster.id, intent, target: kind === 'Attack' ? hero.id : undefined });
  switch (kind) {
    case 'Attack':
      takeDamage(battle, hero, powerOf(battle, monster, hero, value, undefined, terms), 'intent', monster, terms);
      break;
    case 'Defend':
      giveStatus(battle, monster, SHIELD, value, 1, classBit, terms);
      break;
  }
  monster.nextIntent = (monster.nextIntent + 1) % intents.length;
}

/** Runs turns until a unit waits for a step, or the battle is over. */
export function advance(battle: Battle): void {
  while (!isDecided(battle)) {
    const unit = nextUnit(battle);
    if (!unit || battle.turns >= limits.battleTurns) return finish(battle, 'turnLimit');
    if (!openTurn(battle, unit)) continue;
    if (!battle.isLane || unit.side === 'hero') return;
    performIntent(battle, unit);
    if (battle.livingHeroes > 0) closeTurn(battle, unit);
  }
}

export function endTurn(battle: Battle, unit: Fighter): void {
  closeTurn(battle, unit);
  advance(battle);
}

/** After anything that can kill: the battle may be over, or the unit whose turn it was may be dead. */
export function resolveDeaths(battle: Battle): void {
  if (!isDecided(battle) && !battle.active?.alive) advance(battle);
}
