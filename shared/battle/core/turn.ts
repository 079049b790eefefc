// Rounds and turns, and the end of the battle.
import { limits } from '../../base/limits';
import { firstOnSide, indexAt } from '../board';
import type { CompiledCounter, TurnStep } from '../compiled';
import type { Result } from '../events';
import type { Battle, Fighter } from '../state';
import { lapsed } from './copies';
import { takeDamage } from './damage';
import { drain, fire, heard, heardAbout, modify, preventerOf } from './dispatch';
import { noCard } from './frame';
import { endTurnGrants } from './grants';
import { Flag, Hook, Mood } from './hooks';
import { makeMove } from './moves';
import { newTerms, finalAmount, type Terms } from './numbers';
import { discardHand, draw } from './piles';
import { castCard, settle } from './play';
import { countDown } from './statuses';

/** One of the unit's own numbers, after the modifiers. */
export function quantityOf(battle: Battle, hook: number, unit: Fighter, usual: number, terms?: Terms): number {
  const modifiers = heard(battle, hook);
  return modifiers.length === 0 ? usual : finalAmount(battle, modify(battle, modifiers, usual, terms, unit), terms);
}

export function gainGold(battle: Battle, unit: Fighter | undefined, amount: number): void {
  const change = unit && amount > 0 ? quantityOf(battle, Hook.goldGain, unit, amount) : amount;
  battle.gold += change;
  battle.emit?.({ type: 'gold', change, gold: battle.gold });
}

/** Fires an event that is about each living unit in turn, and lets all that follows from it happen. */
export function fireForAll(battle: Battle, hook: number, side?: Fighter['side']): void {
  const abilities = heard(battle, hook);
  if (abilities.length === 0) return;
  const { units } = battle;
  for (let index = 0, count = units.length; index < count; index++) {
    const unit = units[index] as Fighter;
    if (unit.alive && (side === undefined || unit.side === side)) fire(battle, abilities, unit);
  }
  settle(battle);
}

export function finish(battle: Battle, result: Result): void {
  battle.isHalted = battle.endsTurn = false;
  battle.queued = battle.dequeued = 0;
  if (result === 'victory') {
    const [hero, gold] = [firstOnSide(battle, 'hero'), battle.rules.victoryGold];
    if (battle.isLane) gainGold(battle, hero, hero ? quantityOf(battle, Hook.victoryGold, hero, gold) : gold);
    fireForAll(battle, Hook.victory, 'hero');
  }
  battle.result = result;
  battle.emit?.({ type: 'battleEnded', result });
}

/** Ends the battle if a side has no one left. */
export function isDecided(battle: Battle): boolean {
  if (battle.livingEnemies > 0 && battle.livingHeroes > 0) {
    battle.isHalted = false;
    return false;
  }
  finish(battle, battle.livingEnemies === 0 ? 'victory' : 'defeat');
  return true;
}

/** In a lane everyone has the same delay, so the timeline's ties give the order of turns. */
export function delayOf(battle: Battle, unit: Fighter): number {
  if (battle.isLane === true) return 1;
  const { mood } = battle;
  battle.mood = Mood.peek;
  const delay = Math.max(1, quantityOf(battle, Hook.delay, unit, unit.blueprint.speed));
  battle.mood = mood;
  return delay;
}

/** Whether `unit` acts before one that was listed or summoned earlier. */
export const overtakes = (unit: Pick<Fighter, 'tick' | 'side'>, earlier: Pick<Fighter, 'tick' | 'side'>): boolean =>
  unit.tick < earlier.tick || (unit.tick === earlier.tick && unit.side === 'hero' && earlier.side !== 'hero');

/** Undefined once every living unit has had a turn in this round. */
function nextUnit({ units, round }: Battle): Fighter | undefined {
  let next: Fighter | undefined;
  let isRoundOver = true;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index] as Fighter;
    if (unit.alive === false) continue;
    if (unit.round < round) isRoundOver = false;
    if (next === undefined || overtakes(unit, next)) next = unit;
  }
  return isRoundOver ? undefined : next;
}

function fireFor(battle: Battle, hook: number, unit: Fighter): void {
  const abilities = heard(battle, hook);
  if (abilities.length > 0) fire(battle, abilities, unit);
}

function meetHazard(battle: Battle, unit: Fighter): void {
  if (!unit.alive || battle.isHalted || battle.plan.hazards[indexAt(battle, unit.x, unit.y)] !== 1) return;
  const add = battle.rules.hazardDamage;
  takeDamage(battle, unit, unit, add, noCard, Flag.hazard, 'hazard', battle.emit && [{ kind: 'hazard', add }]);
}

function refillEnergy(battle: Battle, unit: Fighter): void {
  const terms = newTerms(battle);
  const guards = heard(battle, Hook.toLoseEnergy);
  const isKept = guards.length > 0 && unit.turn > 1 && preventerOf(battle, guards, unit);
  const kept = unit.turn === 1 ? unit.earlyEnergy : isKept ? unit.energy : 0;
  terms?.push({ kind: 'flat', add: unit.blueprint.energy });
  const energy = Math.max(0, quantityOf(battle, Hook.turnEnergy, unit, unit.blueprint.energy, terms) + kept);
  if (kept !== 0) terms?.push({ kind: 'kept', add: kept });
  unit.energy = energy;
  battle.emit?.({
    type: 'energyRefilled',
    unit: unit.id,
    energy,
    terms: terms && terms.length > 1 ? terms : undefined,
  });
}

/** The triggers before and after the draw are queued with it, so they go ahead of any that they or it set off. */
function drawForTurn(battle: Battle, unit: Fighter): void {
  const { rules, queue } = battle;
  fireFor(battle, Hook.turnStart, unit);
  if (battle.queued > 0) drain(battle, battle.queued);
  if (unit.alive === true && unit.copies.length > 0)
    draw(
      battle,
      unit,
      quantityOf(battle, Hook.turnDraw, unit, unit.blueprint.isHero === true ? rules.heroDraw : rules.otherDraw),
    );
  const { queued, dequeued } = battle;
  fireFor(battle, Hook.afterDraw, unit);
  if (battle.queued > queued && queued > dequeued)
    queue.splice(dequeued, 0, ...queue.splice(queued, battle.queued - queued));
}

function fireForHeldCards(battle: Battle, unit: Fighter): void {
  if (heard(battle, Hook.heldAtTurnEnd).length === 0) return;
  const held = battle.borrowInts();
  held.copyFrom(unit.hand);
  for (let at = 0; at < held.size; at++)
    fire(battle, heardAbout(battle, Hook.heldAtTurnEnd, unit, held.at(at)), unit, unit, undefined, held.at(at));
  battle.borrowed--;
}

function takeSteps(battle: Battle, unit: Fighter, steps: readonly TurnStep[]): void {
  const { countingDown } = battle.listeners;
  for (let index = 0; index < steps.length && unit.alive === true && battle.isHalted === false; index++) {
    const { does, signal } = steps[index] as TurnStep;
    switch (does) {
      case 'turnOpens':
        fireFor(battle, Hook.turnOpens, unit);
        if (battle.isLane === false) meetHazard(battle, unit);
        break;
      case 'startCountdown':
        countDown(battle, unit, countingDown.turnStart);
        break;
      case 'energy':
        refillEnergy(battle, unit);
        break;
      case 'draw':
        drawForTurn(battle, unit);
        break;
      case 'turnEnd':
        fireFor(battle, Hook.turnEnd, unit);
        break;
      case 'heldCards':
        fireForHeldCards(battle, unit);
        break;
      case 'discard':
        if (unit.hand.size > 0) discardHand(battle, unit);
        break;
      case 'endCountdown':
        reschedule(battle, unit);
        countDown(battle, unit, countingDown.turnEnd);
        break;
      case 'turnCloses':
        fireFor(battle, Hook.turnCloses, unit);
        break;
      case 'signal':
        fire(battle, heard(battle, Hook.signal), unit, unit, undefined, noCard, 1, undefined, signal);
        break;
    }
    if (battle.work > 0 || battle.queued > 0) settle(battle);
  }
}

function reschedule(battle: Battle, unit: Fighter): void {
  if (unit.extraTurns === 0) unit.tick += delayOf(battle, unit);
  else {
    unit.extraTurns--;
    unit.round--;
  }
}

function forgetTurn({ listeners: { historySlots, turnSlots } }: Battle, { values }: Fighter): void {
  for (let at = 0; at < historySlots.length; at++) {
    const slot = historySlots[at] as number;
    values[slot + 1] = values[slot] ?? 0;
    values[slot] = 0;
  }
  for (let at = 0; at < turnSlots.length; at++) values[turnSlots[at] as number] = 0;
}

/** Where sides take turns in a lane, the whole side takes the steps before energy and the draw, before any of it acts. */
function readySide(battle: Battle, first: Fighter): void {
  const { units } = battle;
  for (let index = first.index + 1; index < units.length; index++) {
    const unit = units[index] as Fighter;
    if (!unit.alive || unit.side !== first.side || unit.tick !== first.tick || unit.isReadied) continue;
    unit.isReadied = true;
    forgetTurn(battle, unit);
    takeSteps(battle, unit, battle.listeners.readySteps);
  }
}

/** False if the unit does not get to act. */
function openTurn(battle: Battle, unit: Fighter): boolean {
  const { rules } = battle;
  const { isReadied } = unit;
  battle.active = unit;
  battle.turns++;
  battle.playsThisTurn = 0;
  unit.round = battle.round;
  unit.isReadied = false;
  battle.emit?.({ type: 'turnStarted', unit: unit.id, turn: battle.turns, tick: unit.tick });
  const guards = heard(battle, Hook.toTakeTurn);
  const preventer = guards.length > 0 && preventerOf(battle, guards, unit);
  if (preventer) {
    unit.tick += delayOf(battle, unit);
    battle.emit?.({ type: 'turnSkipped', unit: unit.id, by: preventer.origin });
    settle(battle);
    return false;
  }
  if (unit.blueprint.isHero === true) battle.heroTurns++;
  unit.turn++;
  unit.canMove = battle.isLane === false;
  unit.tags.size = 0;
  if (!isReadied) {
    forgetTurn(battle, unit);
    takeSteps(battle, unit, battle.listeners.readySteps);
    if (rules.sidesTakeTurns === true && battle.isLane === true) readySide(battle, unit);
  }
  takeSteps(
    battle,
    unit,
    unit.blueprint.pattern !== undefined ? battle.listeners.bareStartSteps : battle.listeners.startSteps,
  );
  return unit.alive === true && battle.livingEnemies > 0 && battle.livingHeroes > 0;
}

function closeTurn(battle: Battle, unit: Fighter): void {
  if (battle.emit !== undefined) battle.discarded = [];
  battle.endsTurn = unit.canMove = false;
  takeSteps(
    battle,
    unit,
    unit.blueprint.pattern !== undefined ? battle.listeners.bareEndSteps : battle.listeners.endSteps,
  );
  if (unit.grants.length > 0) endTurnGrants(unit);
  if (unit.hasTurnChanges === true) unit.copies = unit.copies.map((copy) => lapsed(battle.rules, copy, 'turn'));
  unit.hasTurnChanges = false;
  battle.endsTurn = false;
  battle.emit?.({ type: 'turnEnded', unit: unit.id, discarded: battle.discarded ?? [] });
  battle.discarded = undefined;
}

function turnRound(battle: Battle): void {
  const { units } = battle;
  if (battle.round > 0) {
    fireForAll(battle, Hook.roundEnd);
    const statuses: readonly CompiledCounter[] = battle.listeners.countingDown.roundEnd;
    if (statuses.length > 0) {
      for (let index = 0; index < units.length; index++) countDown(battle, units[index] as Fighter, statuses);
      settle(battle);
    }
  }
  battle.round++;
  fireForAll(battle, Hook.roundStart);
}

/** Runs turns until a unit waits for a step, or the battle is over. */
export function advance(battle: Battle): void {
  while (!isDecided(battle)) {
    if (battle.turns >= limits.battleTurns || battle.round > 2 * limits.battleTurns) return finish(battle, 'turnLimit');
    const unit = nextUnit(battle);
    if (!unit) turnRound(battle);
    else if (openTurn(battle, unit)) {
      const { pattern } = unit.blueprint;
      if (pattern === undefined && battle.endsTurn === false) return;
      if (pattern !== undefined) makeMove(battle, unit, pattern);
      if (unit.alive === true && battle.livingHeroes > 0 && battle.livingEnemies > 0) closeTurn(battle, unit);
    }
  }
}

export function endTurn(battle: Battle, unit: Fighter): void {
  closeTurn(battle, unit);
  advance(battle);
}

/** After anything that a player does: the battle may be over, or the turn, or the unit whose turn it was. */
export function moveOn(battle: Battle): void {
  const { active } = battle;
  if (isDecided(battle)) return;
  if (active?.alive !== true) advance(battle);
  else if (battle.playsThisTurn >= limits.playsPerTurn) finish(battle, 'playLimit');
  else if (battle.endsTurn === true) endTurn(battle, active);
}

export function playCard(battle: Battle, caster: Fighter, slot: number): void {
  castCard(battle, caster, slot);
  moveOn(battle);
}
