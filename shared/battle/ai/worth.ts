// What things are worth to a side, in HP. These are the greedy policy's judgement, not rules of the game.
import { distanceTo, indexAt } from '../board';
import type { Blueprint, CompiledCounter, KnownCombo } from '../compiled';
import { blockOf } from '../core/damage';
import { heard, wouldPrevent } from '../core/dispatch';
import { noCard, type RuleFrame } from '../core/frame';
import { hasDiscount } from '../core/grants';
import { Flag, Hook } from '../core/hooks';
import { intentOf } from '../core/moves';
import { costOf } from '../core/cost';
import { turnsOf, wasGivenBy } from '../core/statuses';
import type { Battle, Fighter } from '../state';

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

function threatOfMove(battle: Battle, unit: Fighter): number {
  const { move } = unit;
  if (!move) return 0;
  return move.threat ?? intentOf(battle, unit, move).hits.reduce((sum, hit) => sum + hit, 0);
}

/** The damage that a unit can expect before its next turn. */
function threatTo(battle: Battle, victim: Fighter): number {
  let threat = 0;
  for (const unit of battle.units) {
    if (!unit.alive || unit.side === victim.side || wouldPrevent(battle, heard(battle, Hook.toTakeTurn), unit))
      continue;
    const { pattern, style, move } = unit.blueprint;
    if (battle.isLane) threat += pattern ? threatOfMove(battle, unit) : style.power;
    else if (distanceTo(unit, victim.x, victim.y) <= move + style.distance) threat += 0.6 * style.power;
  }
  return threat;
}

const isSetUp = (unit: Fighter, { status, setup }: KnownCombo): boolean =>
  unit.has(status) && (setup === undefined || wasGivenBy(unit, status, setup));

/** The share of such hits that nothing prevents. */
function oddsOfLanding(battle: Battle, caster: Fighter, victim: Fighter, power: number, flags: number): number {
  battle.odds = 1;
  if (wouldPrevent(battle, heard(battle, Hook.toBeDamaged), victim, caster, noCard, power, undefined, flags))
    return 0.1;
  return Math.max(0.1, battle.odds);
}

export function hitWorth(battle: Battle, caster: Fighter, victim: Fighter, power: number, flags: number): number {
  let damage = power;
  let extra = 0;
  for (const combo of caster.blueprint.combos) {
    const { trigger, payoff, multiplier } = combo.source;
    if (!isSetUp(victim, combo) || (trigger === 'areaHit' && (flags & Flag.area) === 0)) continue;
    if (payoff === 'multiplyDamage') damage *= multiplier;
    else extra += payoff === 'spreadStatus' ? victim.stacks(combo.status) : hasDiscount(caster) ? 0 : 4;
  }
  const absorbed = Math.min(damage, blockOf(battle, victim));
  const lost = Math.min(damage - absorbed, victim.hp);
  // A share of a kill is worth that share of what the victim would go on to deal, which also focuses the attacks.
  const share = lost / victim.hp;
  const worth = extra + 0.5 * absorbed + lost + (share === 1 ? 3 : share) * (victim.blueprint.style.power + 1);
  return victim.side === caster.side ? -1.5 * worth : worth * oddsOfLanding(battle, caster, victim, power, flags);
}

export function healingWorth(battle: Battle, unit: Fighter, amount: number): number {
  const { hp, maxHp } = unit;
  return wouldPrevent(battle, heard(battle, Hook.toHeal), unit) ? 0 : Math.min(amount, maxHp - hp) * (1.4 - hp / maxHp);
}

export function drawWorth({ battle, self, thisCard }: RuleFrame, unit: Fighter, count: number): number {
  if (unit !== self) return unit.side === self.side ? count : -count;
  if (wouldPrevent(battle, heard(battle, Hook.toDraw), unit)) return 0;
  const cards = Math.min(count, unit.drawPile.size + unit.discards.size, 3);
  // New cards are worth much only where the hand cannot use up the energy.
  let demand = 0;
  for (let slot = 0; slot < unit.hand.size; slot++) demand += unit.copy(unit.hand.at(slot)).cost;
  const cost = thisCard === noCard ? 0 : costOf(battle, unit, thisCard);
  return unit.energy <= cost ? 0.1 * cards : demand < unit.energy ? 3 * cards : cards;
}

export function newcomerWorth(battle: Battle, owner: Fighter, blueprint: Blueprint | undefined): number {
  if (!blueprint) return 0;
  const { power, distance } = blueprint.style;
  const gap = battle.isLane ? distance : nearestOpponent(battle, owner, battle.aimX, battle.aimY);
  return 2 * power + 0.4 * blueprint.maxHp - 0.1 * Math.abs(gap - distance);
}

function blockWorth(battle: Battle, unit: Fighter, status: CompiledCounter, stacks: number, turns: number): number {
  const amount = stacks * status.value;
  const needed = Math.min(amount, Math.max(0, threatTo(battle, unit) - blockOf(battle, unit)));
  const lasts = status.hasDuration ? Math.max(turns, turnsOf(unit, status)) > 1 : status.countdown === 'never';
  return needed * (unit.blueprint.isHero ? 1.5 : 0.8) + (amount - needed) * (lasts ? 0.7 : 0.02);
}

/** For how many turns these stacks would last, where they have no duration. */
function turnsOfStacks({ countdown, decay }: CompiledCounter, stacks: number): number {
  if (stacks === 0) return 0;
  return countdown === 'never' ? horizon : decay === 'all' ? 1 : decay === 'one' ? Math.abs(stacks) : 2;
}

/** To its holder, so a harmful status is negative. */
function holderGain(
  battle: Battle,
  caster: Fighter,
  unit: Fighter,
  status: CompiledCounter,
  stacks: number,
  turns: number,
): number {
  const { playsAs, weight, value, cap } = status.hint;
  if (playsAs === 'block') return weight * blockWorth(battle, unit, status, stacks, turns);
  const { power, hits, distance } = unit.blueprint.style;
  const held = unit.stacks(status);
  const span = Math.min(status.hasDuration ? turns : turnsOfStacks(status, held + stacks), horizon);
  const longer = Math.max(0, span - (status.hasDuration ? turnsOf(unit, status) : turnsOfStacks(status, held)));
  // A status that counts down as a turn starts loses a turn before its holder has acted with it.
  const lapse = Number(status.countdown === 'turnStart');
  const acting = Math.max(0, longer - (held === 0 ? lapse : 0));
  switch (playsAs) {
    case 'moreDamage':
      // The caster's hits of this turn are counted where the hand is weighed.
      return weight * stacks * value * hits * (unit === caster ? span - 1 : span - lapse);
    case 'damageFactor':
      return -(1 - value) * power * acting * weight;
    case 'exposure':
      return (
        (1 - value) *
        (unit.side === caster.side ? threatTo(battle, unit) : caster.blueprint.style.power) *
        longer *
        weight
      );
    case 'delayFactor':
      return battle.isLane
        ? 0
        : weight * Math.min(2, 1 / Math.max(value, 0.01) - 1) * power * (unit === caster ? longer : acting);
    case 'damageOverTime':
      return -weight * Math.min(unit.hp, value * (stacks * span + held * longer));
    case 'healingOverTime':
      return weight * healingWorth(battle, unit, value * stacks * span);
    case 'lostTurns':
      return -weight * power * Math.min(stacks, horizon);
    case 'noWalking':
      return battle.isLane
        ? 0
        : -acting * (nearestOpponent(battle, unit, unit.x, unit.y) > distance ? weight * power : 0.3);
    case 'dodging':
      return (Math.min(stacks * value, cap) / 100) * (threatTo(battle, unit) + 1) * Math.min(span, 2) * weight;
    case 'perTurn':
      return (status.isHelpful === false ? -weight : weight) * longer;
    case 'other':
      return (status.isHelpful === false ? -weight : weight) * Math.sign(stacks) * Math.sqrt(Math.abs(stacks)) * span;
  }
}

/** Whether an ally has a class combo that this status would set up. */
function setsUpCombo(battle: Battle, caster: Fighter, unit: Fighter, status: CompiledCounter): boolean {
  for (const ally of battle.units) {
    if (!ally.alive || ally.side !== caster.side) continue;
    for (const combo of ally.blueprint.combos) {
      const isMine = combo.setup === undefined || (combo.setup >= 0 && combo.setup === caster.blueprint.classIndex);
      if (combo.status === status && isMine && !isSetUp(unit, combo)) return true;
    }
  }
  return false;
}

export const wouldRefuse = (
  battle: Battle,
  caster: Fighter,
  unit: Fighter,
  status: CompiledCounter,
  stacks: number,
): boolean =>
  wouldPrevent(battle, heard(battle, Hook.toGainStatus), unit, caster, noCard, stacks, status) !== undefined;

export function statusWorth(
  battle: Battle,
  caster: Fighter,
  unit: Fighter,
  status: CompiledCounter,
  stacks: number,
  turns: number,
): number {
  if (stacks === 0 || (status.hasDuration && turns <= 0) || wouldRefuse(battle, caster, unit, status, stacks)) return 0;
  const gain = holderGain(battle, caster, unit, status, stacks, turns);
  return unit.side === caster.side ? gain : (setsUpCombo(battle, caster, unit, status) ? 3 : 0) - gain;
}
