import { actorOf, applyStep, takeFreeMove } from '../act';
import { firstOpponent, tileAt } from '../board';
import { aimAtOption, aimOptions, isPlayable, needsTile, needsUnit, walkPreventer } from '../legal';
import type { CardCopy, CompiledCard } from '../compiled';
import { drinkPotion } from '../core/play';
import { endTurn, moveOn, playCard } from '../core/turn';
import { answerPending, choosers, recording } from './answers';
import type { Battle, Fighter } from '../state';
import type { Aim, Step } from '../steps';
import { chooseGreedily, choosePotion } from './choose-card';
import { chooseTile } from './choose-tile';

export const policies = ['greedy', 'random'] as const;
export type Policy = (typeof policies)[number];

const playable = [0];

function chooseAtRandom(battle: Battle, caster: Fighter): number {
  const { hand, choices, energy, copies } = caster;
  const { size } = hand;
  let count = 0;
  while (playable.length < size) playable.push(0);
  if (battle.isLane === true && battle.listeners.areCardsPlain === true) {
    // Without a branch that the processor would guess wrong half of the time.
    for (let slot = 0; slot < size; slot++) {
      playable[count] = slot;
      count += 1 + ((energy - (copies[hand.at(slot)] as CardCopy).cost) >> 31);
    }
  } else
    for (let slot = 0; slot < size; slot++) if (isPlayable(battle, caster, hand.at(slot))) playable[count++] = slot;
  if (count === 0) return -1;
  const slot = playable[choices.below(count)] as number;
  const card = caster.card(hand.at(slot));
  if (battle.isLane === true && card.target === 'self') battle.target = undefined;
  else if (battle.isLane === true && card.target === 'enemy' && caster.side === 'hero' && battle.livingEnemies === 1)
    battle.target = firstOpponent(battle, caster);
  else {
    const options = aimOptions(battle, caster, card);
    aimAtOption(battle, caster, card, options.at(options.size === 1 ? 0 : choices.below(options.size)));
  }
  return slot;
}

/** Greedy gives up a free loop of cards once this many plays in a row have hurt no opponent. */
const patience = 20;

function opponentHp(battle: Battle, of: Fighter): number {
  let hp = 0;
  for (const unit of battle.units) if (unit.side !== of.side) hp += unit.hp;
  return hp;
}

function walk(battle: Battle, unit: Fighter, forCards: boolean, steps: Step[] | undefined): boolean {
  const tile = unit.canMove && !walkPreventer(battle, unit) ? chooseTile(battle, unit, forCards) : -1;
  if (tile < 0) return false;
  const { width } = battle.plan;
  steps?.push({ move: tileAt(battle, tile) });
  takeFreeMove(battle, unit, tile % width, (tile / width) | 0);
  return true;
}

function aimOf(battle: Battle, card: CompiledCard): { target?: Aim } {
  if (needsUnit(card)) return { target: battle.target?.id };
  return needsTile(battle, card) ? { target: [battle.aimX, battle.aimY] } : {};
}

function playStep(battle: Battle, unit: Fighter, slot: number): Step {
  const key = unit.hand.at(slot);
  const card = unit.card(key);
  const isFirst = unit.hand.toArray().find((other) => unit.card(other).id === card.id) === key;
  return { play: card.id, ...(!isFirst && { copy: key }), ...aimOf(battle, card) };
}

/** A hero has to act, or to answer a choice. */
export const waitsForHero = (battle: Battle): boolean =>
  (battle.pending ? battle.unit(battle.pending.question.unit) : battle.active)?.blueprint.isHero === true;

function takeTurn(battle: Battle, unit: Fighter, policy: Policy, steps: Step[] | undefined): void {
  const turn = battle.turns;
  let idlePlays = 0;
  if (unit.canMove === true) walk(battle, unit, true, steps);
  while (battle.result === 'ongoing' && battle.turns === turn) {
    const potion =
      unit.potions.length > 0 && idlePlays < patience ? choosePotion(battle, unit, policy === 'random') : undefined;
    if (potion) {
      steps?.push({ potion: potion.id, ...aimOf(battle, potion) });
      drinkPotion(battle, unit, potion);
      moveOn(battle);
      idlePlays++;
      continue;
    }
    const isRandom = policy === 'random';
    const slot = isRandom ? chooseAtRandom(battle, unit) : idlePlays < patience ? chooseGreedily(battle, unit) : -1;
    if (slot >= 0) {
      const before = isRandom ? 0 : opponentHp(battle, unit);
      steps?.push(playStep(battle, unit, slot));
      playCard(battle, unit, slot);
      if (!isRandom) idlePlays = opponentHp(battle, unit) < before ? 0 : idlePlays + 1;
    } else if (unit.canMove === false || !walk(battle, unit, false, steps)) {
      steps?.push({ endTurn: true });
      endTurn(battle, unit);
    }
  }
}

/**
 * Plays the rest of the active unit's turn, and adds what it did to `steps`. Both policies walk alike: first, if that
 * brings cards in range, and otherwise last, to the distance that suits the deck. If a choice is waiting, it only answers that.
 */
export function playTurn(battle: Battle, policy: Policy, steps?: Step[]): void {
  if (battle.pending) {
    const step = { choose: [answerPending(battle, battle.pending.question, policy)] };
    steps?.push(step);
    applyStep(battle, step);
    return;
  }
  const unit = actorOf(battle);
  if (!unit) return;
  const { chooser } = battle;
  battle.chooser = steps ? recording(choosers[policy], steps) : choosers[policy];
  takeTurn(battle, unit, policy, steps);
  battle.chooser = chooser;
}

/** To the end. Heroes follow `policy`; enemies and summons follow `others`. */
export function playOut(battle: Battle, policy: Policy, others: Policy = 'greedy', steps?: Step[]): void {
  while (battle.result === 'ongoing') playTurn(battle, waitsForHero(battle) ? policy : others, steps);
}
