// Statuses and counters. A unit keeps each in its `values`: stacks, turns, whether it is spared a countdown, and who gave it.
import type { CompiledCounter } from '../compiled';
import type { Battle, Fighter } from '../state';
import { fire, firstHeld, heard, modify, preventerOf } from './dispatch';
import { noCard } from './frame';
import { Hook } from './hooks';
import { asBattleNumber, finalAmount, type Terms } from './numbers';

export const Offset = { turns: 1, spared: 2, giver: 3, classes: 4 } as const;
export const noClass = -1;

export const turnsOf = ({ values }: Fighter, { slot }: CompiledCounter): number => values[slot + Offset.turns] ?? 0;

/** `giver` is a class's position in its table. */
export const wasGivenBy = ({ values }: Fighter, { slot }: CompiledCounter, giver: number): boolean =>
  giver >= 0 && ((values[slot + Offset.classes + (giver >> 5)] ?? 0) & (1 << (giver & 31))) !== 0;

/** Silently. */
export function dropStatus({ values }: Fighter, { slot, size }: CompiledCounter): void {
  for (let at = slot; at < slot + size; at++) values[at] = 0;
}

export function afterEnd(battle: Battle, unit: Fighter, status: CompiledCounter, stacks: number): void {
  const abilities = heard(battle, Hook.statusEnded);
  if (abilities.length > 0) fire(battle, abilities, unit, unit, unit, noCard, stacks, status);
}

export function endStatus(battle: Battle, unit: Fighter, status: CompiledCounter): void {
  const stacks = unit.stacks(status);
  if (stacks === 0) return;
  dropStatus(unit, status);
  if (!status.isHidden) battle.emit?.({ type: 'statusEnded', unit: unit.id, status: status.id });
  afterEnd(battle, unit, status, stacks);
}

const withinBounds = ({ least, most }: CompiledCounter, stacks: number): number =>
  stacks > most ? most : stacks < least ? least : stacks | 0;

/** Silently, and whatever else the unit has. */
export function stackStatus(
  unit: Fighter,
  status: CompiledCounter,
  stacks: number,
  turns: number,
  giver: number,
): void {
  const { values } = unit;
  const { slot, stacking } = status;
  const before = values[slot] ?? 0;
  const asked =
    stacking === 'add' || stacks < 0 ? before + stacks : stacking === 'replace' ? stacks : Math.max(before, stacks);
  const after = withinBounds(status, asked);
  if (after === 0) return dropStatus(unit, status);
  values[slot] = after;
  if (status.hasDuration === true && (stacking === 'replace' || turns > turnsOf(unit, status)))
    values[slot + Offset.turns] = turns;
  if (giver < 0 || status.isStatus === false) return;
  const word = slot + Offset.classes + (giver >> 5);
  values[word] = (values[word] ?? 0) | (1 << (giver & 31));
}

/** Sets the stacks outright. Nothing modifies or prevents it, and it is not a status gained. */
export function setStacks(battle: Battle, unit: Fighter, counter: CompiledCounter, stacks: number): void {
  const before = unit.stacks(counter);
  const value = withinBounds(counter, stacks);
  if (value === before) return;
  if (value === 0) dropStatus(unit, counter);
  else unit.values[counter.slot] = value;
  if (before === 0 && counter.hasDuration === true) unit.values[counter.slot + Offset.turns] = counter.duration;
  if (counter.isHidden === false)
    battle.emit?.({ type: 'counter', unit: unit.id, counter: counter.origin, change: value - before, value });
  const abilities = heard(battle, Hook.counterChanged);
  if (firstHeld(abilities, unit) >= 0) fire(battle, abilities, unit, unit, unit, noCard, value - before, counter);
  if (value === 0) afterEnd(battle, unit, counter, before);
}

function afterGain(
  battle: Battle,
  source: Fighter,
  unit: Fighter,
  status: CompiledCounter,
  stacks: number,
  card: number,
) {
  const gained = heard(battle, Hook.statusGained);
  if (gained.length > 0) fire(battle, gained, unit, source, unit, card, stacks, status);
  const blocked = heard(battle, Hook.blockGained);
  if (blocked.length > 0 && status.absorbs && stacks > 0)
    fire(battle, blocked, unit, source, unit, card, stacks, status);
  const changed = heard(battle, Hook.counterChanged);
  if (changed.length > 0) fire(battle, changed, unit, unit, unit, noCard, stacks, status);
}

/** Gives the stacks that were applied. Negative ones lower the status. */
export function giveStatus(
  battle: Battle,
  source: Fighter,
  unit: Fighter,
  status: CompiledCounter,
  asked: number,
  turns: number,
  giver: number,
  card: number,
  terms: Terms,
): number {
  let stacks = asked;
  const modifiers = heard(battle, Hook.statusGain);
  if (modifiers.length > 0 && stacks > 0)
    stacks = finalAmount(battle, modify(battle, modifiers, stacks, terms, source, source, unit, card, status), terms);
  const before = unit.stacks(status);
  if (stacks === 0 || unit.alive === false || (status.hasDuration === true && turns <= 0)) return 0;
  if (stacks < 0 && before === 0 && status.least === 0) return 0;
  const guards = heard(battle, Hook.toGainStatus);
  const preventer = guards.length > 0 && preventerOf(battle, guards, unit, source, card, stacks, status);
  if (preventer) {
    battle.emit?.({ type: 'prevented', unit: unit.id, what: 'status', status: status.id, by: preventer.origin });
    return 0;
  }
  if (status.group !== undefined)
    for (const other of battle.listeners.counters)
      if (other !== status && other.group === status.group) endStatus(battle, unit, other);
  stackStatus(unit, status, stacks, turns, giver);
  if (status.isStatus === true && unit.has(status)) unit.values[status.slot + Offset.giver] = source.index + 1;
  // What a hero gains as the battle starts is meant for its first turn, which has not begun.
  const isEarly = battle.turns === 0 && status.countdown === 'turnStart' && status.isHelpful !== false;
  if (
    (isEarly || (status.sparesFirst === true && before === 0 && source.side === 'enemy')) &&
    unit.side === 'hero' &&
    unit.has(status)
  )
    unit.values[status.slot + Offset.spared] = 1;
  if (status.isHidden === false)
    battle.emit?.({
      type: 'statusGained',
      unit: unit.id,
      status: status.id,
      stacks,
      turns: status.hasDuration === true ? turns : undefined,
      terms: terms?.length ? terms : undefined,
    });
  if (!unit.has(status)) afterEnd(battle, unit, status, before);
  afterGain(battle, source, unit, status, stacks, card);
  return stacks;
}

function decay(battle: Battle, unit: Fighter, status: CompiledCounter): void {
  const { values } = unit;
  const { slot } = status;
  if (values[slot + Offset.spared]) {
    values[slot + Offset.spared] = 0;
    return;
  }
  const guards = heard(battle, Hook.toCountDown);
  if (guards.length > 0 && preventerOf(battle, guards, unit, unit, noCard, 1, status)) return;
  const stacks = unit.stacks(status);
  if (status.hasDuration) {
    const turns = turnsOf(unit, status) - 1;
    if (turns > 0) values[slot + Offset.turns] = turns;
    else endStatus(battle, unit, status);
    return;
  }
  const left =
    status.decay === 'one' ? stacks - Math.sign(stacks) : status.decay === 'half' ? asBattleNumber(stacks / 2) : 0;
  if (left === 0) endStatus(battle, unit, status);
  else setStacks(battle, unit, status, left);
}

export function countDown(battle: Battle, unit: Fighter, statuses: readonly CompiledCounter[]): void {
  for (let index = 0; index < statuses.length; index++) {
    const status = statuses[index] as CompiledCounter;
    if (unit.has(status) && unit.alive === true) decay(battle, unit, status);
  }
}

export function stacksOfAll(unit: Fighter, counters: readonly CompiledCounter[]): number {
  let stacks = 0;
  for (const counter of counters) stacks += unit.stacks(counter);
  return stacks;
}
