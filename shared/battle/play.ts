import { limits } from '../base/limits';
import { announceCombos } from './bonuses';
import { payCombos, primeCombos } from './class-combos';
import { everyElement, noElement, type CompiledEffect, type CompiledCard } from './compiled';
import { changeElement } from './elements';
import { landsOn } from './landing';
import { needsTile } from './legal';
import { scramble } from './random';
import { fireRelics } from './relics';
import { costOf, type Battle, type Fighter } from './state';
import { finish, resolveDeaths } from './turn';
import { chargeGauge, spendGauge } from './vitals';

function runAction(battle: Battle, caster: Fighter, action: CompiledEffect): void {
  const { landing } = action;
  const { bonuses } = action.traits;
  if (landing.on === 'caster' || landing.on === 'target') {
    const unit = landing.on === 'caster' ? caster : battle.target;
    if (!unit?.alive) return;
    if (bonuses) announceCombos(battle, caster, bonuses);
    action.run(battle, caster, unit);
    return;
  }
  let unannounced = bonuses;
  for (const unit of battle.units) {
    if (!landsOn(battle, caster, landing, unit)) continue;
    if (unannounced) announceCombos(battle, caster, unannounced);
    unannounced = undefined;
    action.run(battle, caster, unit);
  }
}

function resolve(battle: Battle, caster: Fighter, card: CompiledCard): void {
  const { actions, tags, element } = card;
  if (element !== noElement) changeElement(battle, caster, element, card.elementCount);
  if (card.isAttack && caster.blueprint.combos.length > 0) primeCombos(battle, caster);
  for (const action of actions) runAction(battle, caster, action);
  if (battle.paidCombos !== 0) payCombos(battle, caster);
  for (const tag of tags) if (!caster.tags.includes(tag)) caster.tags.push(tag);
  if (card.consumes) changeElement(battle, caster, everyElement, -Infinity);
  else if (card.elementCost > 0) changeElement(battle, caster, element, -card.elementCost);
  if (card.isAttack) fireRelics(battle, caster, 'cardPlayed');
  if (card.isUltimate) spendGauge(battle, caster);
  else chargeGauge(battle, caster, battle.rules.gaugePerCard);
}

/** Plays a card of the hand, which must be legal and already aimed, but does not look at what follows from it. */
export function castCard(battle: Battle, caster: Fighter, slot: number): void {
  const copy = caster.hand.remove(slot);
  const { card } = copy;
  const cost = costOf(caster, card);
  caster.energy -= cost;
  battle.playedFree = caster.freeAction;
  caster.freeAction = false;
  caster.diceSeed = (caster.diceSeed + 1) | 0;
  caster.dice.state = scramble(caster.diceSeed);
  battle.playing = copy;
  battle.playsThisTurn++;
  if (caster.blueprint.isHero) battle.heroPlays++;
  battle.tally?.played(caster, card);
  battle.emit?.({
    type: 'cardPlayed',
    unit: caster.id,
    card: card.id,
    key: copy.key,
    cost,
    free: battle.playedFree,
    target: battle.target?.id,
    tile: needsTile(battle, card) ? [battle.aimX, battle.aimY] : undefined,
  });
  resolve(battle, caster, card);
  battle.playing = undefined;
  (card.exhausts ? caster.exhausted : caster.discards).push(copy);
  battle.emit?.({ type: 'cardFinished', unit: caster.id, card: card.id, exhausted: card.exhausts });
}

export function playCard(battle: Battle, caster: Fighter, slot: number): void {
  castCard(battle, caster, slot);
  resolveDeaths(battle);
  if (battle.playsThisTurn >= limits.playsPerTurn && battle.result === 'ongoing') finish(battle, 'playLimit');
}
