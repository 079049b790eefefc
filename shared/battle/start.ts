import type { CompiledSetup, Entrant } from './compiled';
import { Unanswered, type ChoiceAnswer } from './core/choices';
import { copyFighter, giveStartingStatuses, makeRoom, prepareFighter, resetFighter } from './core/fighter';
import { noCard } from './core/frame';
import { Hook, Mood } from './core/hooks';
import { advance, delayOf, fireForAll } from './core/turn';
import { Battle, Fighter } from './state';

/** A battle that has not begun. Set its `emit`, `tally` or `chooser`, then call `restart`. */
export function newBattle(plan: CompiledSetup): Battle {
  const battle = new Battle(plan);
  for (const [index, { id, blueprint }] of plan.entrants.entries())
    battle.units.push(new Fighter(id, index, blueprint, plan.rules.slots.count));
  return battle;
}

/** Clears what a step that was cut short has left behind. */
export function forgetStep(battle: Battle): void {
  battle.open = battle.borrowed = battle.queued = battle.dequeued = battle.depth = battle.work = battle.fixedUnits = 0;
  battle.isHalted = battle.isLooping = battle.endsTurn = battle.isRepeat = battle.isFree = battle.isInPlay = false;
  battle.isFromHand = true;
  battle.playing = noCard;
  battle.x = battle.paid = 0;
  battle.mood = Mood.real;
  battle.cause = battle.preventer = battle.discarded = undefined;
  if (battle.extraPlays.length > 0) battle.extraPlays.length = 0;
}

/** Everyone is on the field, and nothing has happened. */
export function lineUp(battle: Battle, seed: number): void {
  const { plan, units } = battle;
  if (units.length > plan.entrants.length) units.length = plan.entrants.length;
  if (!battle.isLane) battle.blocked.set(plan.impassable);
  forgetStep(battle);
  battle.seed = seed;
  battle.dice = plan.setup.dice;
  battle.result = 'ongoing';
  battle.active = battle.pending = undefined;
  battle.gold = battle.livingHeroes = battle.livingEnemies = 0;
  battle.turns = battle.round = battle.playsThisTurn = battle.heroTurns = battle.heroPlays = 0;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index] as Fighter;
    const { salt, x, y, hp, statuses, carried } = plan.entrants[index] as Entrant;
    makeRoom(unit, plan.rules.slots.count);
    resetFighter(battle, unit, salt, x, y);
    if (hp < unit.hp) unit.hp = hp;
    giveStartingStatuses(unit, statuses);
    for (const [slot, value] of carried) unit.values[slot] = value;
  }
}

function open(battle: Battle, seed: number): void {
  const { units } = battle;
  lineUp(battle, seed);
  for (let index = 0; index < units.length; index++) {
    const unit = units[index] as Fighter;
    unit.tick = delayOf(battle, unit);
    prepareFighter(battle, unit);
  }
  battle.emit?.({ type: 'battleStarted' });
  fireForAll(battle, Hook.battleStart);
  advance(battle);
}

/** Does the work with these answers to its choices. `told` of its events were emitted before, and are not again. */
export function withAnswers(
  battle: Battle,
  answers: readonly ChoiceAnswer[],
  told: number,
  work: () => void,
): { unanswered: Unanswered | undefined; told: number } {
  const { emit } = battle;
  let count = 0;
  battle.answers = answers;
  battle.answered = 0;
  // Events are counted even if nobody listens, since a copy of the battle may get a listener.
  battle.emit = (event) => {
    if (++count > told) emit?.(event);
  };
  try {
    work();
    return { unanswered: undefined, told: count };
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    const { playing, isInPlay } = battle;
    forgetStep(battle);
    battle.playing = playing;
    battle.isInPlay = isInPlay;
    return { unanswered: error, told: count };
  } finally {
    battle.emit = emit;
  }
}

export function openWith(
  battle: Battle,
  seed: number,
  answers: readonly ChoiceAnswer[],
  told: number,
): Unanswered | undefined {
  const outcome = withAnswers(battle, answers, told, () => open(battle, seed));
  const { question } = outcome.unanswered ?? {};
  battle.pending = question && { question, before: undefined, step: undefined, answers, told: outcome.told };
  return outcome.unanswered;
}

/** Begins the battle again in place, and runs it until a unit waits for a step, or a choice for its answer. */
export function restart(battle: Battle, seed = battle.plan.setup.seed): Battle {
  if (battle.chooser || !battle.listeners.asks) open(battle, seed);
  else openWith(battle, seed, [], 0);
  return battle;
}

export const startBattle = (plan: CompiledSetup, seed?: number): Battle => restart(newBattle(plan), seed);

/**
 * A battle between two steps, to be played on apart from the original, without its listener, tally and chooser. An
 * earlier copy of the same battle can be given, to be written over.
 */
export function copyBattle(battle: Battle, copy = new Battle(battle.plan)): Battle {
  const { units } = battle;
  copy.result = battle.result;
  copy.seed = battle.seed;
  copy.dice = battle.dice;
  copy.gold = battle.gold;
  copy.livingHeroes = battle.livingHeroes;
  copy.livingEnemies = battle.livingEnemies;
  copy.turns = battle.turns;
  copy.round = battle.round;
  copy.playsThisTurn = battle.playsThisTurn;
  copy.heroTurns = battle.heroTurns;
  copy.heroPlays = battle.heroPlays;
  copy.pending = battle.pending;
  copy.playing = battle.playing;
  copy.isInPlay = battle.isInPlay;
  copy.isHalted = false;
  if (!battle.isLane) copy.blocked.set(battle.blocked);
  if (copy.units.length > units.length) copy.units.length = units.length;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index] as Fighter;
    let twin = copy.units[index];
    if (twin?.id !== unit.id || twin.blueprint !== unit.blueprint)
      twin = copy.units[index] = new Fighter(unit.id, index, unit.blueprint, unit.values.length, unit.owner);
    copyFighter(unit, twin);
  }
  copy.active = battle.active && copy.units[battle.active.index];
  copy.player = battle.player && copy.units[battle.player.index];
  return copy;
}

/** The HP of the heroes, without their summons'. */
export function heroHp(battle: Battle): number {
  let hp = 0;
  for (const unit of battle.units) if (unit.blueprint.isHero) hp += unit.hp;
  return hp;
}
