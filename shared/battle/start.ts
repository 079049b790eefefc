import type { Entrant, CompiledSetup } from './compiled';
import { copyFighter, resetFighter } from './fighter';
import { Battle, Fighter } from './state';
import { delayOf, stackStatus } from './statuses';
import { advance } from './turn';
import { hasGauge, offerUltimate } from './vitals';

/** A battle that has not begun. Set its `emit` or `tally`, then call `restart`. */
export function newBattle(plan: CompiledSetup): Battle {
  const battle = new Battle(plan);
  for (const { id, blueprint } of plan.entrants) battle.units.push(new Fighter(id, blueprint, plan.rules));
  return battle;
}

/** Begins the battle again in place, and runs it until a unit waits for a step. */
export function restart(battle: Battle, seed = battle.plan.setup.seed): Battle {
  const { plan, units } = battle;
  if (units.length > plan.entrants.length) units.length = plan.entrants.length;
  if (!battle.isLane) battle.blocked.set(plan.impassable);
  battle.seed = seed;
  battle.dice = plan.setup.dice;
  battle.result = 'ongoing';
  battle.active = undefined;
  battle.gold = battle.livingHeroes = battle.livingEnemies = 0;
  battle.turns = battle.playsThisTurn = battle.heroTurns = battle.heroPlays = 0;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index] as Fighter;
    const { salt, x, y, hp, gauge, statuses } = plan.entrants[index] as Entrant;
    resetFighter(battle, unit, salt, x, y);
    unit.hp = hp;
    if (hasGauge(battle, unit)) unit.gauge = Math.min(gauge, battle.rules.gaugeMax);
    for (const { status, stacks, turns, by } of statuses) stackStatus(unit, status, stacks, turns, by);
    unit.tick = delayOf(battle, unit);
  }
  battle.emit?.({ type: 'battleStarted' });
  for (const unit of units) offerUltimate(battle, unit);
  advance(battle);
  return battle;
}

export const startBattle = (plan: CompiledSetup, seed?: number): Battle => restart(newBattle(plan), seed);

/**
 * A battle between two steps, to be played on apart from the original, without its listener and tally. An earlier
 * copy of the same battle can be given, to be written over.
 */
export function copyBattle(battle: Battle, copy = new Battle(battle.plan)): Battle {
  copy.result = battle.result;
  copy.seed = battle.seed;
  copy.dice = battle.dice;
  copy.gold = battle.gold;
  copy.livingHeroes = battle.livingHeroes;
  copy.livingEnemies = battle.livingEnemies;
  copy.turns = battle.turns;
  copy.playsThisTurn = battle.playsThisTurn;
  copy.heroTurns = battle.heroTurns;
  copy.heroPlays = battle.heroPlays;
  copy.blocked.set(battle.blocked);
  copy.units.length = Math.min(copy.units.length, battle.units.length);
  battle.units.forEach((unit, index) => {
    let twin = copy.units[index];
    if (twin?.id !== unit.id || twin.blueprint !== unit.blueprint) {
      twin = copy.units[index] = new Fighter(unit.id, unit.blueprint, battle.rules, unit.owner);
    }
    copyFighter(unit, twin);
    if (unit === battle.active) copy.active = twin;
  });
  return copy;
}

/** The HP of the heroes, without their summons'. */
export function heroHp(battle: Battle): number {
  let hp = 0;
  for (const unit of battle.units) if (unit.blueprint.isHero) hp += unit.hp;
  return hp;
}
