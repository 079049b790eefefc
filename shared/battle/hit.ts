import { exploitCombos } from './class-combos';
import type { DamageCause } from './events';
import { notBelowZero, times, type Terms } from './numbers';
import type { Battle, Fighter } from './state';
import { BERSERK, EVASION, SHIELD, STRENGTH, WEAKNESS } from './status-index';
import { spendStacks, strengthOf, statusValueOf } from './statuses';
import { chargeGauge, die } from './vitals';

export interface LowHp {
  percent: number;
  multiplier: number;
}

/** A roll with its bonuses, after the attacker's statuses and the card's condition. It changes nothing. */
export function powerOf(
  battle: Battle,
  attacker: Fighter,
  victim: Fighter,
  base: number,
  lowHp: LowHp | undefined,
  terms: Terms,
): number {
  const strength = strengthOf(battle, attacker, STRENGTH);
  const berserk = strengthOf(battle, attacker, BERSERK);
  if (strength > 0) terms?.push({ kind: 'status', add: strength, status: 'STRENGTH' });
  if (berserk > 0) terms?.push({ kind: 'status', add: berserk, status: 'BERSERK' });
  let total = notBelowZero(base + strength + berserk, terms);
  if (attacker.has(WEAKNESS)) {
    total = times(total, statusValueOf(battle, WEAKNESS));
    terms?.push({ kind: 'statusTimes', times: statusValueOf(battle, WEAKNESS), status: 'WEAKNESS' });
  }
  if (lowHp && victim.hp * 100 <= victim.blueprint.maxHp * lowHp.percent) {
    total = times(total, lowHp.multiplier);
    terms?.push({ kind: 'lowHp', times: lowHp.multiplier, percent: lowHp.percent });
  }
  return total;
}

export function strike(
  battle: Battle,
  caster: Fighter,
  victim: Fighter,
  base: number,
  lowHp: LowHp | undefined,
  isArea: boolean,
  terms: Terms,
): void {
  const power = powerOf(battle, caster, victim, base, lowHp, terms);
  const amount = exploitCombos(battle, caster, victim, power, isArea, terms);
  takeDamage(battle, victim, amount, 'card', caster, terms);
}

/** In percent. */
export const evasionChance = (battle: Battle, unit: Fighter): number =>
  Math.min(strengthOf(battle, unit, EVASION), battle.rules.evasionCap);

function rollD100(battle: Battle, unit: Fighter, chance: number): number {
  if (battle.fixedDice) return battle.fixedDice.evades(chance) ? 1 : 100;
  return battle.dice === 'seeded' ? unit.dodges.below(100) + 1 : battle.dice === 'max' ? 100 : 1;
}

/** Evasion, then shield, then HP. */
export function takeDamage(
  battle: Battle,
  unit: Fighter,
  amount: number,
  cause: DamageCause,
  by: Fighter | undefined,
  terms: Terms,
): void {
  const chance = unit.has(EVASION) ? evasionChance(battle, unit) : 0;
  const d100 = chance > 0 ? rollD100(battle, unit, chance) : 100;
  const evaded = chance > 0 && d100 <= chance;
  let absorbed = 0;
  let hpLost = 0;
  if (evaded) {
    spendStacks(unit, EVASION, 1);
    if (amount > 0) terms?.push({ kind: 'evaded', add: -amount });
  } else {
    absorbed = Math.min(amount, strengthOf(battle, unit, SHIELD));
    if (absorbed > 0) {
      spendStacks(unit, SHIELD, Math.ceil(absorbed / statusValueOf(battle, SHIELD) - 1e-9));
      terms?.push({ kind: 'absorbed', add: -absorbed });
    }
    hpLost = Math.min(amount - absorbed, unit.hp);
    if (hpLost < amount - absorbed) terms?.push({ kind: 'overkill', add: hpLost + absorbed - amount });
    unit.hp -= hpLost;
  }
  battle.emit?.({
    type: 'damage',
    unit: unit.id,
    by: by?.id,
    card: battle.playing?.card.id,
    cause,
    amount,
    evasion: chance > 0 ? { roll: d100, chance } : undefined,
    evaded,
    absorbed,
    hpLost,
    terms: terms ?? [],
  });
  afterHpLoss(battle, unit, hpLost, cause, by);
}

export function afterHpLoss(
  battle: Battle,
  unit: Fighter,
  hpLost: number,
  cause: DamageCause,
  by: Fighter | undefined,
): void {
  if (hpLost === 0) return;
  battle.tally?.hurt(unit, hpLost, cause, by, battle.playing?.card);
  chargeGauge(battle, unit, hpLost * battle.rules.gaugePerHp);
  if (unit.hp === 0) die(battle, unit);
}
