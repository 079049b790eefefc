import { times, type Terms } from './numbers';
import type { Battle, Fighter } from './state';
import { BERSERK, HASTE, SHIELD, SLOW, statusIdAt } from './status-index';

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The status's one number, from rules.json. */
export const statusValueOf = (battle: Battle, status: number): number => battle.rules.values[status] ?? 1;

/** Its number times the unit's stacks. */
export const strengthOf = (battle: Battle, unit: Fighter, status: number): number =>
  unit.has(status) ? times(unit.stacksOf(status), statusValueOf(battle, status)) : 0;

export function dropStatus(unit: Fighter, status: number): void {
  unit.held &= ~(1 << status);
  unit.stacks[status] = unit.turns[status] = unit.appliedBy[status] = 0;
}

export function clearStatuses(unit: Fighter): void {
  while (unit.held !== 0) dropStatus(unit, lowestBit(unit.held));
}

/** Adds stacks and keeps the longer duration, whatever else the unit has. */
export function stackStatus(unit: Fighter, status: number, stacks: number, turns: number, by: number): void {
  if (stacks <= 0 || turns <= 0) return;
  unit.held |= 1 << status;
  unit.stacks[status] = unit.stacksOf(status) + stacks;
  if (turns > unit.turnsOf(status)) unit.turns[status] = turns;
  unit.appliedBy[status] = (unit.appliedBy[status] ?? 0) | by;
}

export function giveStatus(
  battle: Battle,
  unit: Fighter,
  status: number,
  stacks: number,
  turns: number,
  by: number,
  terms?: Terms,
): void {
  if (status < 0 || stacks <= 0 || turns <= 0 || !unit.alive) return;
  if (status === SHIELD && unit.has(BERSERK)) {
    battle.emit?.({ type: 'prevented', unit: unit.id, what: 'shield', by: 'BERSERK' });
    return;
  }
  stackStatus(unit, status, stacks, turns, by);
  battle.emit?.({ type: 'statusGained', unit: unit.id, status: statusIdAt(status), stacks, turns, terms });
}

export function spendStacks(unit: Fighter, status: number, stacks: number): void {
  const left = unit.stacksOf(status) - stacks;
  if (left > 0) unit.stacks[status] = left;
  else dropStatus(unit, status);
}

/** `statuses` has a bit for each one that loses a turn now. */
export function countDown(battle: Battle, unit: Fighter, statuses: number): void {
  for (let left = unit.held & statuses; left !== 0; left &= left - 1) {
    const status = lowestBit(left);
    const turns = unit.turnsOf(status) - 1;
    if (turns > 0) {
      unit.turns[status] = turns;
    } else {
      dropStatus(unit, status);
      battle.emit?.({ type: 'statusEnded', unit: unit.id, status: statusIdAt(status) });
    }
  }
}

/** In a lane everyone has the same delay, so the timeline's ties give the order of turns. */
export function delayOf(battle: Battle, unit: Fighter): number {
  if (battle.isLane) return 1;
  let delay = unit.blueprint.speed;
  if (unit.has(HASTE)) delay = Math.max(1, times(delay, statusValueOf(battle, HASTE)));
  if (unit.has(SLOW)) delay = Math.max(1, times(delay, statusValueOf(battle, SLOW)));
  return delay;
}
