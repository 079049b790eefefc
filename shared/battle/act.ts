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
  type AimFault,
} from './legal';
import { stepRefusalText } from './messages';
import { playCard } from './play';
import { plainRefusal, refuseCard, refuseUnknown, type Refusal } from './refusals';
import type { Battle, Fighter } from './state';
import { ROOT } from './status-index';
import type { Aim, PlayStep, Step } from './steps';
import { applyTool, toolRefusal } from './tools';
import { endTurn } from './turn';

/** The unit whose turn it is, while the battle lasts. */
export const actorOf = (battle: Battle): Fighter | undefined =>
  battle.result === 'ongoing' ? battle.active : undefined;

/** -1 if the card is not in the hand. */
export function slotOf({ hand }: Fighter, { play, copy }: PlayStep): number {
  const copies = hand.toArray();
  const exact = copies.findIndex(({ key, card }) => key === copy && card.id === play);
  return exact >= 0 ? exact : copies.findIndex(({ card }) => card.id === play);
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
  const standing = aim === undefined && card.walks >= 0 && caster.has(ROOT) ? caster : named;
  const tile = typeof aim === 'object' ? aim : standing?.alive ? ([standing.x, standing.y] as const) : undefined;
  if (!tile) return 'needsTile';
  aimAtTile(battle, caster, card, tile[0], tile[1]);
  return tileFault(battle, caster, card, tile[0], tile[1]);
}

function playRefusal(battle: Battle, caster: Fighter, step: PlayStep): Refusal | undefined {
  const card = battle.rules.card(step.play);
  if (slotOf(caster, step) < 0)
    return refuseCard(battle, caster, card, card.flaw === 'missingCard' ? card.flaw : 'notInHand');
  if (typeof step.target === 'string' && !battle.unit(step.target)) return refuseUnknown('units', step.target);
  const fault = cardFault(battle, caster, card) ?? aimCard(battle, caster, card, step.target);
  return fault && refuseCard(battle, caster, card, fault);
}

/** Why the unit cannot take its free move at all. */
export function walkRefusal(battle: Battle, unit: Fighter): Refusal | undefined {
  if (battle.isLane) return plainRefusal('noBoard');
  if (!unit.canMove) return plainRefusal('alreadyMoved');
  return unit.has(ROOT) ? plainRefusal('rooted') : undefined;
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

/** Why the step is illegal now, if it is. */
export function stepRefusalOf(battle: Battle, step: Step): Refusal | undefined {
  const unit = actorOf(battle);
  if (!unit) return plainRefusal('over');
  if ('play' in step) return playRefusal(battle, unit, step);
  if ('move' in step) return walkRefusal(battle, unit) ?? tileRefusal(battle, unit, step.move);
  return 'endTurn' in step ? undefined : toolRefusal(battle, unit, step);
}

export function takeFreeMove(battle: Battle, unit: Fighter, x: number, y: number): void {
  unit.canMove = false;
  walkTo(battle, unit, x, y, unit.blueprint.move);
}

/** Takes the step, or else changes nothing and says why. */
export function applyStep(battle: Battle, step: Step): Refusal | undefined {
  const unit = actorOf(battle);
  // Checking a play also aims it.
  const refusal = stepRefusalOf(battle, step);
  if (refusal || !unit) return refusal;
  if ('play' in step) playCard(battle, unit, slotOf(unit, step));
  else if ('move' in step) takeFreeMove(battle, unit, ...step.move);
  else if ('endTurn' in step) endTurn(battle, unit);
  else applyTool(battle, unit, step);
  return undefined;
}
