// HP: hits, damage, loss, healing and death.
import { vacate } from '../board';
import type { CompiledCounter } from '../compiled';
import type { DamageCause } from '../events';
import type { Battle, Fighter } from '../state';
import { fire, heard, heardAbout, modify, preventerOf } from './dispatch';
import { noCard } from './frame';
import { Flag, Hook } from './hooks';
import { multiplied, roundedDown, finalAmount, type Terms } from './numbers';
import { afterEnd, dropStatus } from './statuses';

export interface LowHp {
  percent: number;
  multiplier: number;
}

/** An attack's amount after the attacker's modifiers, the action's own condition and the victim's modifiers. */
export function powerOf(
  battle: Battle,
  attacker: Fighter,
  victim: Fighter,
  card: number,
  base: number,
  lowHp: LowHp | undefined,
  flags: number,
  terms: Terms,
): number {
  const hooks = card === noCard ? battle.hooks : battle.listeners.about(attacker.card(card)).hooks;
  const dealt = hooks[Hook.damageDealt];
  const taken = hooks[Hook.damageTaken];
  let power = base;
  if (dealt?.length) power = modify(battle, dealt, power, terms, attacker, attacker, victim, card, undefined, flags);
  if (lowHp !== undefined && victim.hp * 100 <= victim.maxHp * lowHp.percent)
    power = multiplied(battle, power, lowHp.multiplier, 0, terms, lowHp.percent);
  if (taken?.length) power = modify(battle, taken, power, terms, victim, attacker, victim, card, undefined, flags);
  return finalAmount(battle, power, terms);
}

const soakOf = (unit: Fighter, status: CompiledCounter): number =>
  status.value === 1 ? unit.stacks(status) : roundedDown(unit.stacks(status) * status.value);

/** How much damage the unit's statuses can absorb. */
export function blockOf({ listeners: { absorbers } }: Battle, unit: Fighter): number {
  let block = 0;
  for (let index = 0; index < absorbers.length; index++) block += soakOf(unit, absorbers[index] as CompiledCounter);
  return block;
}

function absorb({ listeners: { absorbers } }: Battle, unit: Fighter, amount: number, terms: Terms): number {
  let left = amount;
  for (let index = 0; index < absorbers.length; index++) {
    const status = absorbers[index] as CompiledCounter;
    const absorbed = Math.min(left, soakOf(unit, status));
    if (absorbed <= 0) continue;
    const stacks = unit.stacks(status) - (status.value === 1 ? absorbed : Math.ceil(absorbed / status.value - 1e-9));
    if (stacks > 0) unit.values[status.slot] = stacks;
    else dropStatus(unit, status);
    terms?.push({ kind: 'absorbed', add: -absorbed, status: status.id });
    left -= absorbed;
  }
  return amount - left;
}

function modifiedAmount(
  battle: Battle,
  hook: number,
  source: Fighter,
  unit: Fighter,
  amount: number,
  card: number,
  flags: number,
  terms: Terms,
): number {
  const modifiers = heard(battle, hook);
  if (modifiers.length === 0 || amount === 0) return amount;
  return finalAmount(
    battle,
    modify(battle, modifiers, amount, terms, unit, source, unit, card, undefined, flags),
    terms,
  );
}

function takeHp(unit: Fighter, amount: number, leaves: number, terms: Terms): number {
  const hpLost = Math.max(0, Math.min(amount, unit.hp - leaves));
  if (hpLost < amount) terms?.push({ kind: leaves > 0 ? 'lastHp' : 'overkill', add: hpLost - amount });
  unit.hp -= hpLost;
  return hpLost;
}

/** It may be prevented, is modified, meets block, and is modified again. Gives the HP that it took. */
export function takeDamage(
  battle: Battle,
  source: Fighter,
  unit: Fighter,
  amount: number,
  card: number,
  flags: number,
  cause: DamageCause,
  terms: Terms,
): number {
  const guards = heard(battle, Hook.toBeDamaged);
  battle.lastChance = undefined;
  const preventer =
    guards.length > 0 ? preventerOf(battle, guards, unit, source, card, amount, undefined, flags) : undefined;
  const chance = battle.lastChance;
  const isEndHeard = heard(battle, Hook.statusEnded).length > 0;
  const blocks = isEndHeard
    ? battle.listeners.absorbers.map((status) => ({ status, stacks: unit.stacks(status) }))
    : undefined;
  let absorbed = 0;
  let hpLost = 0;
  if (!preventer) {
    const incoming = modifiedAmount(battle, Hook.incoming, source, unit, amount, card, flags, terms);
    absorbed = absorb(battle, unit, incoming, terms);
    hpLost = takeHp(
      unit,
      modifiedAmount(battle, Hook.hpLoss, source, unit, incoming - absorbed, card, flags, terms),
      0,
      terms,
    );
  } else if (amount > 0) terms?.push({ kind: 'modifier', add: -amount, origin: preventer.origin });
  battle.emit?.({
    type: 'damage',
    unit: unit.id,
    by: cause === 'hazard' ? undefined : source.id,
    card: card === noCard ? undefined : source.card(card).id,
    cause,
    amount,
    chance,
    preventedBy: preventer?.origin,
    absorbed,
    hpLost,
    terms: terms ?? [],
  });
  const broken = absorbed > 0 ? blocks?.filter(({ status, stacks }) => stacks > 0 && !unit.has(status)) : undefined;
  if (hpLost > 0) afterHpLoss(battle, source, unit, hpLost, card, flags);
  if (broken) for (const { status, stacks } of broken) afterEnd(battle, unit, status, stacks);
  if (flags & Flag.attack) {
    const dealt = heardAbout(battle, Hook.hitDealt, source, card);
    if (dealt.length > 0) fire(battle, dealt, source, source, unit, card, hpLost, undefined, flags);
    const taken = heard(battle, Hook.hitTaken);
    if (taken.length > 0 && !preventer) fire(battle, taken, unit, source, unit, card, hpLost, undefined, flags);
  }
  return hpLost;
}

/** Past block and whatever prevents damage. It leaves at least `leaves` HP. */
export function loseHp(
  battle: Battle,
  source: Fighter,
  unit: Fighter,
  amount: number,
  leaves: number,
  card: number,
  terms: Terms,
): number {
  const hpLost = takeHp(unit, modifiedAmount(battle, Hook.hpLoss, source, unit, amount, card, 0, terms), leaves, terms);
  battle.emit?.({
    type: 'damage',
    unit: unit.id,
    by: source.id,
    card: card === noCard ? undefined : source.card(card).id,
    cause: 'loss',
    amount,
    absorbed: 0,
    hpLost,
    terms: terms ?? [],
  });
  if (hpLost > 0) afterHpLoss(battle, source, unit, hpLost, card, 0);
  return hpLost;
}

function afterHpLoss(
  battle: Battle,
  source: Fighter,
  unit: Fighter,
  hpLost: number,
  card: number,
  flags: number,
): void {
  if (card !== noCard && source.side !== unit.side) battle.tally?.hurt(source, source.card(card), hpLost);
  const abilities = heard(battle, Hook.hpLost);
  if (abilities.length > 0) fire(battle, abilities, unit, source, unit, card, hpLost, undefined, flags);
  if (unit.hp === 0) kill(battle, source, unit, card);
}

/** Takes the unit off the field, without its having been killed. It keeps its statuses, for triggers to read. */
export function removeUnit(battle: Battle, unit: Fighter, how: 'died' | 'left'): void {
  unit.alive = false;
  unit.hp = 0;
  if (unit.side === 'hero') battle.livingHeroes--;
  else battle.livingEnemies--;
  if (!battle.isLane) vacate(battle, unit);
  battle.emit?.(how === 'died' ? { type: 'died', unit: unit.id } : { type: 'left', unit: unit.id });
  if (battle.rules.endsAtOnce && (battle.livingHeroes === 0 || battle.livingEnemies === 0)) battle.isHalted = true;
}

/** The unit is at 0 HP. If its death is prevented, it is left with at least 1. */
export function kill(battle: Battle, source: Fighter, unit: Fighter, card: number): void {
  if (!unit.alive) return;
  const guards = heard(battle, Hook.toDie);
  const preventer = guards.length > 0 && preventerOf(battle, guards, unit, source, card);
  if (preventer) {
    if (unit.alive) unit.hp = Math.max(1, unit.hp);
    battle.emit?.({ type: 'prevented', unit: unit.id, what: 'death', by: preventer.origin });
    return;
  }
  removeUnit(battle, unit, 'died');
  battle.deaths = (battle.deaths + 1) | 0;
  fire(battle, heard(battle, Hook.died), unit, source, unit, card);
  if (source !== unit) fire(battle, heardAbout(battle, Hook.killed, source, card), source, source, unit, card);
}

/** Gives the HP that it restored. */
export function heal(
  battle: Battle,
  source: Fighter,
  unit: Fighter,
  asked: number,
  card: number,
  terms: Terms,
): number {
  if (!unit.alive || asked <= 0) return 0;
  const preventer = preventerOf(battle, heard(battle, Hook.toHeal), unit, source, card, asked);
  if (preventer) {
    battle.emit?.({ type: 'prevented', unit: unit.id, what: 'healing', by: preventer.origin });
    return 0;
  }
  const amount = modifiedAmount(battle, Hook.healing, source, unit, asked, card, 0, terms);
  const healed = Math.min(amount, unit.maxHp - unit.hp);
  if (healed < amount) terms?.push({ kind: 'fullHp', add: healed - amount });
  unit.hp += healed;
  battle.emit?.({ type: 'healed', unit: unit.id, amount: healed, terms: terms ?? [] });
  if (healed > 0) fire(battle, heard(battle, Hook.healed), unit, source, unit, card, healed);
  return healed;
}
