// What things are worth to a side, in HP. These are the greedy policy's judgement, not rules of the game.
import { distanceTo, indexAt } from '../board';
import { isSetUp } from '../class-combos';
import { evasionChance } from '../hit';
import type { Battle, Fighter } from '../state';
import {
  BERSERK,
  EVASION,
  HASTE,
  POISON,
  REGEN,
  ROOT,
  SHIELD,
  SLOW,
  STRENGTH,
  STUN,
  UNHEALABLE,
  WEAKNESS,
} from '../status-index';
import { strengthOf, statusValueOf } from '../statuses';

/** What lies further ahead than this is too unsure to count. */
const horizon = 4;

export function nearestOpponent(battle: Battle, of: Fighter, x: number, y: number): number {
  let nearest = 1 << 16;
  for (const unit of battle.units)
    if (unit.alive && unit.side !== of.side) nearest = Math.min(nearest, distanceTo(unit, x, y));
  return nearest;
}

/** How well a tile suits a unit's way of fighting. It is 0 at best. */
export function placeWorth(
  battle: Battle,
  unit: Fighter,
  x: number,
  y: number,
  gap = nearestOpponent(battle, unit, x, y),
): number {
  const hazard = battle.plan.hazards[indexAt(battle, x, y)] === 1 ? battle.rules.hazardDamage : 0;
  return -0.5 * Math.abs(gap - unit.blueprint.style.distance) - hazard;
}

/** The damage that a unit can expect before its next turn. */
function threatTo(battle: Battle, victim: Fighter): number {
  let threat = 0;
  for (const unit of battle.units) {
    if (!unit.alive || unit.side === victim.side || unit.has(STUN)) continue;
    const { intents, style, move } = unit.blueprint;
    if (battle.isLane && unit.side === 'enemy') {
      const intent = intents[unit.nextIntent];
      if (intent?.kind === 'Attack') threat += intent.value;
    } else if (battle.isLane) threat += style.power;
    else if (distanceTo(unit, victim.x, victim.y) <= move + style.distance) threat += 0.6 * style.power;
  }
  return threat;
}

export function hitWorth(battle: Battle, caster: Fighter, victim: Fighter, power: number, isArea: boolean): number {
  let damage = power;
  let extra = 0;
  for (const combo of caster.blueprint.combos) {
    const { trigger, payoff, multiplier } = combo.source;
    if (!isSetUp(victim, combo) || (trigger === 'areaHit' && !isArea)) continue;
    if (payoff === 'multiplyDamage') damage *= multiplier;
    else extra += payoff === 'spreadStatus' ? victim.stacksOf(combo.status) : caster.freeAction ? 0 : 4;
  }
  const absorbed = Math.min(damage, strengthOf(battle, victim, SHIELD));
  const lost = Math.min(damage - absorbed, victim.hp);
  // A share of a kill is worth that share of what the victim would go on to deal, which also focuses the attacks.
  const share = lost / victim.hp;
  const worth = extra + 0.5 * absorbed + lost + (share === 1 ? 3 : share) * (victim.blueprint.style.power + 1);
  const landing = victim.has(EVASION) ? Math.max(0.1, 1 - evasionChance(battle, victim) / 100) : 1;
  return victim.side === caster.side ? -1.5 * worth : worth * landing;
}

export function healingWorth(unit: Fighter, amount: number): number {
  const { maxHp } = unit.blueprint;
  return unit.has(UNHEALABLE) ? 0 : Math.min(amount, maxHp - unit.hp) * (1.4 - unit.hp / maxHp);
}

function shieldWorth(battle: Battle, unit: Fighter, stacks: number, turns: number): number {
  if (unit.has(BERSERK)) return 0;
  const amount = stacks * statusValueOf(battle, SHIELD);
  const needed = Math.min(amount, Math.max(0, threatTo(battle, unit) - strengthOf(battle, unit, SHIELD)));
  const lasts = Math.max(turns, unit.turnsOf(SHIELD)) > 1;
  return needed * (unit.blueprint.isHero ? 1.5 : 0.8) + (amount - needed) * (lasts ? 0.7 : 0.02);
}

/** To its holder, so a harmful status is negative. */
function holderGain(
  battle: Battle,
  caster: Fighter,
  unit: Fighter,
  status: number,
  stacks: number,
  turns: number,
): number {
  if (status === SHIELD) return shieldWorth(battle, unit, stacks, turns);
  const { power, hits, distance } = unit.blueprint.style;
  const value = statusValueOf(battle, status);
  const span = Math.min(turns, horizon);
  const longer = Math.max(0, span - unit.turnsOf(status));
  // As shipped, a status loses a turn before its holder has acted with it.
  const lapse = (battle.rules.atTurnStart >> status) & 1;
  const acting = Math.max(0, longer - (unit.has(status) ? 0 : lapse));
  switch (status) {
    case STRENGTH:
    case BERSERK:
      // The caster's hits of this turn are counted where the hand is weighed.
      return 0.7 * stacks * value * hits * (unit === caster ? span - 1 : span - lapse);
    case WEAKNESS:
      return -(1 - value) * power * acting;
    case HASTE:
    case SLOW:
      return battle.isLane
        ? 0
        : 0.7 * Math.min(2, 1 / Math.max(value, 0.01) - 1) * power * (unit === caster ? longer : acting);
    case POISON:
      return -0.8 * Math.min(unit.hp, value * (stacks * span + unit.stacksOf(POISON) * longer));
    case REGEN:
      return 0.8 * healingWorth(unit, value * stacks * span);
    case STUN:
      return -1.2 * power * Math.min(stacks, horizon);
    case ROOT:
      return battle.isLane
        ? 0
        : -acting * (nearestOpponent(battle, unit, unit.x, unit.y) > distance ? 0.6 * power : 0.3);
    case EVASION:
      return (
        (Math.min(stacks * value, battle.rules.evasionCap) / 100) * (threatTo(battle, unit) + 1) * Math.min(span, 2)
      );
    default:
      return -0.3 * longer;
  }
}

/** Whether an ally has a class combo that this status would set up. */
function setsUpCombo(battle: Battle, caster: Fighter, unit: Fighter, status: number): boolean {
  for (const ally of battle.units) {
    if (!ally.alive || ally.side !== caster.side) continue;
    for (const combo of ally.blueprint.combos) {
      const isMine = combo.setup === undefined || (combo.setup & caster.blueprint.classBit) !== 0;
      if (combo.status === status && isMine && !isSetUp(unit, combo)) return true;
    }
  }
  return false;
}

export function statusWorth(
  battle: Battle,
  caster: Fighter,
  unit: Fighter,
  status: number,
  stacks: number,
  turns: number,
): number {
  if (status < 0 || stacks <= 0 || turns <= 0) return 0;
  const gain = holderGain(battle, caster, unit, status, stacks, turns);
  return unit.side === caster.side ? gain : (setsUpCombo(battle, caster, unit, status) ? 3 : 0) - gain;
}
