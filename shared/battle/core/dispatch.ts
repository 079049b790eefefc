// How the engine asks abilities: it fires events, has quantities modified, and lets attempts be prevented.
import { limits } from '../../base/limits';
import type { CompiledAbility, CompiledCounter, Grant } from '../compiled';
import type { Battle, Fighter } from '../state';
import { copyFrame, RuleFrame, noCard } from './frame';
import { spendGrant } from './grants';
import { Mood, Op, PileId, Quick, Whose } from './hooks';
import { multiplied, gameRounded, type Terms } from './numbers';

type Abilities = readonly CompiledAbility[];

export const heard = (battle: Battle, hook: number): Abilities => battle.hooks[hook] as Abilities;

/** Those that may have a say about this card of the unit's. */
export const heardAbout = (battle: Battle, hook: number, owner: Fighter, card: number): Abilities =>
  (card === noCard ? battle.hooks[hook] : battle.listeners.about(owner.card(card)).hooks[hook]) as Abilities;

/** What the values of the unit that an event is about can tell without a frame. */
function mayApply({ gate, rangeSlot, low, high }: CompiledAbility, values: Int32Array): boolean {
  if (gate >= 0 && (values[gate] ?? 0) === 0) return false;
  if (rangeSlot < 0) return true;
  const value = values[rangeSlot] ?? 0;
  return value >= low && value <= high;
}

/** One ability is enough to prevent an attempt. */
const isSettled = ({ battle }: RuleFrame): boolean => battle.preventer !== undefined;

/** Its `every` and `limit`. */
function isDue({ self: { values }, battle }: RuleFrame, { every, limit, countSlot }: CompiledAbility): boolean {
  const seen = values[countSlot] ?? 0;
  if (limit > 0 && seen >= limit * every) return false;
  if (battle.mood === Mood.real) values[countSlot] = seen + 1;
  return (seen + 1) % every === 0;
}

function stopLoop(battle: Battle, depth: number): void {
  if (battle.isLooping) return;
  battle.isLooping = true;
  const chain = battle.chain.slice(depth >> 1, depth + 1).map(({ origin }) => origin);
  const loop = [...new Map(chain.map((origin) => [`${origin.kind}/${origin.id}`, origin])).values()];
  for (const { kind, id } of loop) battle.tally?.fired('loops', `${kind}/${id}`);
  battle.emit?.({ type: 'loopStopped', loop });
}

/** Runs the ability's actions. Once a loop has been stopped, no trigger of this step sets off another. */
function perform(frame: RuleFrame, ability: CompiledAbility, depth: number): void {
  const { battle } = frame;
  battle.chain[depth] = ability;
  const isSpent = ++battle.work > limits.workPerStep;
  if (isSpent || depth >= limits.triggerDepth) stopLoop(battle, depth);
  if (isSpent || (battle.isLooping && depth > 0)) return;
  const outer = battle.depth;
  battle.depth = depth + 1;
  frame.result = frame.kills = frame.those.size = 0;
  if (!ability.isQuiet) battle.tally?.abilityFired(ability.origin);
  if (battle.emit) performAloud(frame, ability);
  else ability.run?.(frame);
  battle.depth = outer;
}

function performAloud(frame: RuleFrame, { origin, isQuiet, run }: CompiledAbility): void {
  const { battle, self, source, target } = frame;
  const { cause } = battle;
  if (!isQuiet) battle.emit?.({ type: 'fired', unit: self.id, origin, by: source.id, target: target?.id });
  battle.cause = origin;
  run?.(frame);
  battle.cause = cause;
}

export function enqueue(event: RuleFrame): void {
  const { battle } = event;
  if (battle.queued - battle.dequeued > limits.workPerStep) return stopLoop(battle, Math.max(0, battle.depth - 1));
  const frame = (battle.queue[battle.queued++] ??= new RuleFrame(battle, event.self));
  copyFrame(event, frame);
  frame.depth = battle.depth;
}

/** Runs the queue, or as much of it as stands before `until`. */
export function drain(battle: Battle, until = 1 << 29): void {
  while (battle.dequeued < battle.queued && battle.dequeued < until && !battle.isHalted) {
    const frame = battle.queue[battle.dequeued++] as RuleFrame;
    if (frame.ability) perform(frame, frame.ability, frame.depth);
  }
  if (battle.dequeued === battle.queued || battle.isHalted) battle.dequeued = battle.queued = 0;
}

function modifiedBy(frame: RuleFrame, ability: CompiledAbility, value: number, terms: Terms): number {
  const { battle } = frame;
  const { op, origin } = ability;
  const operand = ability.value ? ability.value(frame) : ability.constant;
  if (op === Op.multiply) return multiplied(battle, value, operand, ability.least, terms, origin);
  const number = battle.rules.roundsEachStep ? gameRounded(battle, operand) : operand;
  let next = value + number;
  if (op === Op.set) {
    next = number;
    battle.wasSet = true;
  } else if (op === Op.atLeast) next = Math.max(value, number);
  else if (op === Op.atMost) next = Math.min(value, number);
  if (next !== value) terms?.push({ kind: 'modifier', add: next - value, origin });
  return next;
}

/** `frame.self` holds the ability. A modifier changes `frame.amount`. */
function consult(frame: RuleFrame, ability: CompiledAbility, terms: Terms, grant: Grant | undefined): void {
  frame.ability = ability;
  if (ability.test && !ability.test(frame)) return;
  if (ability.countSlot >= 0 && !isDue(frame, ability)) return;
  const { battle } = frame;
  if (grant && battle.mood === Mood.real) spendGrant(frame.self, grant);
  const { op } = ability;
  if (op === Op.trigger) return ability.isQueued ? enqueue(frame) : perform(frame, ability, battle.depth);
  if (op === Op.record) return ability.run?.(frame);
  const before = frame.amount;
  if (op !== Op.prevent) frame.amount = modifiedBy(frame, ability, before, terms);
  if (battle.mood === Mood.real) {
    if (ability.run) perform(frame, ability, battle.depth);
    else if (!ability.isQuiet && (op === Op.prevent || frame.amount !== before))
      battle.tally?.abilityFired(ability.origin);
  }
  if (op === Op.prevent) battle.preventer = ability;
}

function consultCopies(frame: RuleFrame, ability: CompiledAbility, terms: Terms): void {
  const { self, battle } = frame;
  const copies = battle.borrowInts();
  for (const pile of self.piles.slice(0, PileId.deck))
    for (let at = 0; at < pile.size; at++) if (ability.isOn(self.card(pile.at(at)))) copies.push(pile.at(at));
  if (self === battle.player && battle.isInPlay && ability.isOn(self.card(battle.playing))) copies.push(battle.playing);
  for (let at = 0; at < copies.size && !(ability.op === Op.prevent && isSettled(frame)); at++) {
    frame.thisCard = copies.at(at);
    consult(frame, ability, terms, undefined);
  }
  battle.borrowed--;
}

function consultGrants(frame: RuleFrame, ability: CompiledAbility, terms: Terms): void {
  for (const grant of frame.self.grants) {
    if (grant.ability.slot !== ability.slot || (ability.op === Op.prevent && isSettled(frame))) continue;
    frame.thisCard = grant.card;
    frame.grant = grant;
    consult(frame, ability, terms, grant);
  }
  frame.grant = undefined;
}

function consultHolder(frame: RuleFrame, ability: CompiledAbility, holder: Fighter, terms: Terms): void {
  const { slot, scope } = ability;
  frame.endedStacks = 0;
  if (slot >= 0 && !holder.values[slot]) {
    if (!ability.hearsOwnEnd || frame.status?.slot !== slot || holder !== frame.that) return;
    frame.endedStacks = frame.amount;
  }
  frame.self = holder;
  if (scope === 'everyCopy') return consultCopies(frame, ability, terms);
  if (scope === 'granted') return consultGrants(frame, ability, terms);
  if (scope === 'thatCard' && (frame.thatCard === noCard || frame.cardOwner !== holder)) return;
  frame.thisCard = scope === 'thatCard' ? frame.thatCard : noCard;
  consult(frame, ability, terms, undefined);
}

function consultOthers(frame: RuleFrame, ability: CompiledAbility, terms: Terms): void {
  const { battle, that: unit } = frame;
  const { whose, op } = ability;
  for (const holder of battle.units) {
    if (!holder.alive && !(holder === unit && ability.outlives)) continue;
    if (whose === Whose.any || (holder.side === unit.side) === (whose === Whose.ally))
      consultHolder(frame, ability, holder, terms);
    if (op === Op.prevent && isSettled(frame)) return;
  }
}

/**
 * Asks each ability from `from` on, and gives `amount` as they leave it. It is apart from its three callers, which end
 * most events before anything is set up, so that they stay small enough to be inlined.
 */
function consultAll(
  battle: Battle,
  abilities: Abilities,
  from: number,
  unit: Fighter,
  source: Fighter,
  target: Fighter | undefined,
  card: number,
  amount: number,
  status: CompiledCounter | undefined,
  flags: number,
  terms: Terms,
): number {
  const frame = (battle.frames[battle.open++] ??= new RuleFrame(battle, unit));
  frame.that = unit;
  frame.source = frame.cardOwner = source;
  frame.target = target;
  frame.thatCard = card;
  frame.amount = amount;
  frame.status = status;
  frame.flags = flags;
  frame.grant = undefined;
  for (let index = from; index < abilities.length; index++) {
    const ability = abilities[index] as CompiledAbility;
    const { op } = ability;
    if (ability.whose !== Whose.own) consultOthers(frame, ability, terms);
    else if (!mayApply(ability, unit.values) || !(unit.alive || ability.outlives)) continue;
    else if (ability.scope !== 'unit' || ability.hearsOwnEnd) consultHolder(frame, ability, unit, terms);
    else {
      frame.self = unit;
      frame.thisCard = noCard;
      frame.endedStacks = 0;
      consult(frame, ability, terms, undefined);
    }
    if (op === Op.prevent ? isSettled(frame) : op === Op.trigger && battle.isHalted) break;
  }
  battle.open--;
  return frame.amount;
}

/** The first that the unit might hold, or -1. */
export function firstHeld(abilities: Abilities, { values }: Fighter): number {
  for (let index = 0; index < abilities.length; index++) {
    if (mayApply(abilities[index] as CompiledAbility, values)) return index;
  }
  return -1;
}

/** Something has happened to `unit`. The card, if there is one, is `source`'s. */
export function fire(
  battle: Battle,
  abilities: Abilities,
  unit: Fighter,
  source = unit,
  target?: Fighter,
  card = noCard,
  amount = 0,
  status?: CompiledCounter,
  flags = 0,
): void {
  const { values } = unit;
  for (let index = 0; index < abilities.length; index++) {
    const ability = abilities[index] as CompiledAbility;
    if (!mayApply(ability, values)) continue;
    if (battle.isHalted === true) return;
    const { shortcut, raise } = ability;
    if (raise === undefined || shortcut === Quick.none || unit.alive === false) {
      consultAll(battle, abilities, index, unit, source, target, card, amount, status, flags, undefined);
      return;
    }
    if (battle.emit === undefined) raise(battle, unit, amount);
    else {
      const { cause } = battle;
      battle.cause = ability.origin;
      raise(battle, unit, amount);
      battle.cause = cause;
    }
  }
}

/** A quantity of `unit`'s after the modifiers, not yet rounded at the end. */
export function modify(
  battle: Battle,
  abilities: Abilities,
  start: number,
  terms: Terms,
  unit: Fighter,
  source = unit,
  target?: Fighter,
  card = noCard,
  status?: CompiledCounter,
  flags = 0,
): number {
  const { values } = unit;
  let value = start;
  for (let index = 0; index < abilities.length; index++) {
    const ability = abilities[index] as CompiledAbility;
    const { gate, shortcut } = ability;
    const held = gate < 0 ? 1 : (values[gate] ?? 0);
    if (held === 0) continue;
    if (shortcut === Quick.none || terms || unit.alive === false)
      return consultAll(battle, abilities, index, unit, source, target, card, value, status, flags, terms);
    if (battle.tally !== undefined && battle.mood === Mood.real && !ability.isQuiet)
      battle.tally.abilityFired(ability.origin);
    if (shortcut === Quick.addStacks) value += held;
    else if (shortcut === Quick.multiply)
      value = multiplied(battle, value, ability.constant, ability.least, undefined, 0);
    else value = ability.constant;
  }
  return value;
}

/** The ability that prevents the attempt, if one does. What it does instead has then been done. */
export function preventerOf(
  battle: Battle,
  abilities: Abilities,
  unit: Fighter,
  source = unit,
  card = noCard,
  amount = 0,
  status?: CompiledCounter,
  flags = 0,
): CompiledAbility | undefined {
  const first = firstHeld(abilities, unit);
  if (first < 0) return undefined;
  consultAll(battle, abilities, first, unit, source, unit, card, amount, status, flags, undefined);
  const { preventer } = battle;
  battle.preventer = undefined;
  return preventer;
}

/** The same, only asking. */
export function wouldPrevent(
  battle: Battle,
  abilities: Abilities,
  unit: Fighter,
  source = unit,
  card = noCard,
  amount = 0,
  status?: CompiledCounter,
  flags = 0,
): CompiledAbility | undefined {
  if (abilities.length === 0) return undefined;
  const { mood } = battle;
  if (mood === Mood.real) battle.mood = Mood.peek;
  const preventer = preventerOf(battle, abilities, unit, source, card, amount, status, flags);
  battle.mood = mood;
  return preventer;
}
