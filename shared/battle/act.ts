// Steps, checked and taken.
import type { Tile } from '../schema/types/tiles';
import { canWalkTo, distanceTo, isFree, isOnBoard, unitAt, walkTo } from './board';
import type { CompiledCard } from './compiled';
import {
  aimAtTile,
  aimAtUnit,
  cardFault,
  needsTile,
  needsUnit,
  roomFault,
  tileFault,
  unitFault,
  walkPreventer,
  type AimFault,
} from './legal';
import { stepRefusalText } from './messages';
import type { ChoiceAnswer, Unanswered } from './core/choices';
import { drinkPotion } from './core/play';
import { endTurn, moveOn, playCard } from './core/turn';
import { plainRefusal, refuseCard, refuseUnknown, refuseWalk, type Refusal } from './refusals';
import type { Battle, Fighter } from './state';
import { copyBattle, openWith, withAnswers } from './start';
import type { Aim, PlayStep, Step } from './steps';
import { applyTool, prepareTool, toolRefusal } from './tools';

/** The unit whose turn it is, while the battle lasts and no choice is waiting. */
export const actorOf = (battle: Battle): Fighter | undefined =>
  battle.result === 'ongoing' && !battle.pending ? battle.active : undefined;

/** -1 if the card is not in the hand. */
export function slotOf(unit: Fighter, { play, copy }: Pick<PlayStep, 'play' | 'copy'>): number {
  const keys = unit.hand.toArray();
  const exact = keys.findIndex((key) => key === copy && unit.card(key).id === play);
  return exact >= 0 ? exact : keys.findIndex((key) => unit.card(key).id === play);
}

/** Aims the card, unless that is illegal. A card with no choice of target ignores the one given. */
export function aimCard(
  battle: Battle,
  caster: Fighter,
  card: CompiledCard,
  aim: Aim | undefined,
): AimFault | undefined {
  const named = typeof aim === 'string' ? battle.unit(aim) : aim && !battle.isLane ? unitAt(battle, ...aim) : undefined;
  if (needsUnit(card)) {
    const takesCaster = aim === undefined && card.target === 'ally' && (battle.isLane || card.maxRange === 0);
    const unit = takesCaster ? caster : named;
    const fault = unitFault(battle, caster, card, unit);
    if (unit && !fault) aimAtUnit(battle, unit);
    return fault;
  }
  if (!needsTile(battle, card)) {
    aimAtTile(battle, caster, card, caster.x, caster.y);
    if (battle.isLane && card.target === 'area' && named?.alive && named.side !== caster.side) aimAtUnit(battle, named);
    return roomFault(battle, card, caster.x, caster.y);
  }
  const standing = aim === undefined && card.walks >= 0 && walkPreventer(battle, caster) ? caster : named;
  const tile = typeof aim === 'object' ? aim : standing?.alive ? ([standing.x, standing.y] as const) : undefined;
  if (!tile) return 'needsTile';
  aimAtTile(battle, caster, card, tile[0], tile[1]);
  return tileFault(battle, caster, card, tile[0], tile[1]);
}

function aimRefusal(battle: Battle, caster: Fighter, card: CompiledCard, key: number, aim: Aim | undefined) {
  if (typeof aim === 'string' && !battle.unit(aim)) return refuseUnknown('units', aim);
  const fault = (key < 0 ? undefined : cardFault(battle, caster, key)) ?? aimCard(battle, caster, card, aim);
  return fault && refuseCard(battle, caster, card, key, fault);
}

function playRefusal(battle: Battle, caster: Fighter, step: PlayStep): Refusal | undefined {
  const slot = slotOf(caster, step);
  if (slot >= 0)
    return aimRefusal(battle, caster, caster.card(caster.hand.at(slot)), caster.hand.at(slot), step.target);
  const card = battle.rules.card(step.play);
  return refuseCard(battle, caster, card, -1, card.flaw === 'missingCard' ? card.flaw : 'notInHand');
}

function potionRefusal(battle: Battle, unit: Fighter, id: string, aim: Aim | undefined): Refusal | undefined {
  const potion = battle.rules.potion(id);
  if (!potion) return refuseUnknown('battlePotions', id);
  return unit.potions.includes(id)
    ? aimRefusal(battle, unit, potion, -1, aim)
    : refuseCard(battle, unit, potion, -1, 'notInHand');
}

/** Why the unit cannot take its free move at all. */
export function walkRefusal(battle: Battle, unit: Fighter): Refusal | undefined {
  if (battle.isLane) return plainRefusal('noBoard');
  if (!unit.canMove) return plainRefusal('alreadyMoved');
  const preventer = walkPreventer(battle, unit);
  return preventer && refuseWalk(battle, preventer.origin);
}

function tileRefusal(battle: Battle, unit: Fighter, [x, y]: Tile): Refusal | undefined {
  const { move } = unit.blueprint;
  if (!isOnBoard(battle, x, y)) return plainRefusal('offBoard');
  if (distanceTo(unit, x, y) === 0) return plainRefusal('sameTile');
  if (!isFree(battle, x, y)) return plainRefusal('tileTaken');
  return canWalkTo(battle, unit, x, y, move)
    ? undefined
    : { code: 'unreachable', message: stepRefusalText.unreachable(move) };
}

/** It only answers the choice that is waiting. */
export const isAnswer = (step: object): boolean =>
  'choose' in step && !('play' in step || 'potion' in step || 'endTurn' in step);

/** Checking a play also aims it. */
function refusalBefore(battle: Battle, step: Step): Refusal | undefined {
  if (battle.pending) return isAnswer(step) ? undefined : plainRefusal('answerFirst');
  const unit = actorOf(battle);
  if (!unit) return plainRefusal('over');
  if ('play' in step) return playRefusal(battle, unit, step);
  if ('potion' in step) return potionRefusal(battle, unit, step.potion, step.target);
  if ('move' in step) return walkRefusal(battle, unit) ?? tileRefusal(battle, unit, step.move);
  if ('endTurn' in step) return undefined;
  return 'choose' in step ? plainRefusal('noChoice') : toolRefusal(battle, unit, step);
}

const answersOf = (step: Step): readonly ChoiceAnswer[] => ('choose' in step && step.choose) || [];

/** Why the step is illegal now, if it is. Whether its answers fit is seen by taking it on a copy. */
export const stepRefusalOf = (battle: Battle, step: Step): Refusal | undefined =>
  answersOf(step).length > 0 ? takeWithAnswers(copyBattle(battle), step) : refusalBefore(battle, step);

export function takeFreeMove(battle: Battle, unit: Fighter, x: number, y: number): void {
  unit.canMove = false;
  walkTo(battle, unit, x, y, unit.blueprint.move);
}

function take(battle: Battle, step: Step): void {
  const { active: unit, rules } = battle;
  if (!unit) return;
  if ('play' in step) playCard(battle, unit, slotOf(unit, step));
  else if ('potion' in step) {
    const potion = rules.potion(step.potion);
    if (potion) drinkPotion(battle, unit, potion);
    moveOn(battle);
  } else if ('move' in step) takeFreeMove(battle, unit, ...step.move);
  else if ('endTurn' in step) endTurn(battle, unit);
  else if (!('choose' in step)) applyTool(battle, unit, step);
}

function takeFrom(
  before: Battle,
  battle: Battle,
  step: Step,
  answers: readonly ChoiceAnswer[],
  told: number,
): Unanswered | undefined {
  copyBattle(before, battle);
  refusalBefore(battle, step);
  const outcome = withAnswers(battle, answers, told, () => take(battle, step));
  const { question } = outcome.unanswered ?? {};
  battle.pending = question && { question, before, step, answers, told: outcome.told };
  return outcome.unanswered;
}

/** A wrong answer is found only on the way, so a refusal may leave the battle changed. */
function takeWithAnswers(battle: Battle, step: Step): Refusal | undefined {
  const refusal = refusalBefore(battle, step);
  if (refusal) return refusal;
  const {
    before,
    step: begun,
    answers: given,
    told,
  } = battle.pending ?? { before: copyBattle(battle), step, answers: [], told: 0 };
  const answers = [...given, ...answersOf(step)];
  const unanswered =
    before && begun ? takeFrom(before, battle, begun, answers, told) : openWith(battle, battle.seed, answers, told);
  if (unanswered?.wrong === undefined) return battle.answered < answers.length ? plainRefusal('noChoice') : undefined;
  const options = [...new Set(unanswered.question.options.map(({ id }) => id))].join(', ');
  return { code: 'wrongAnswer', message: stepRefusalText.wrongAnswer(JSON.stringify(unanswered.wrong), options) };
}

/** Takes the step, or else changes nothing and says why. If it comes to a choice that it does not answer, the battle waits. */
export function applyStep(battle: Battle, step: Step): Refusal | undefined {
  const refusal = stepRefusalOf(battle, step);
  if (refusal) return refusal;
  prepareTool(battle, step);
  if (battle.listeners.asks) return takeWithAnswers(battle, step);
  refusalBefore(battle, step);
  take(battle, step);
  return undefined;
}
