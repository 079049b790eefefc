// Playing a card or a potion, and all that follows from it.
import { limits } from '../../base/limits';
import type { CompiledCard, Script } from '../compiled';
import { aimAtOption, aimOptions, needsTile, needsUnit } from '../legal';
import { scramble } from '../random';
import type { Battle, ExtraPlay, Fighter } from '../state';
import { changeCopy, lapsed } from './copies';
import { modifiedCost, xOf } from './cost';
import { drain, fire, heard, heardAbout, wouldPrevent } from './dispatch';
import { noCard, openFrame } from './frame';
import { Hook, Mood, PileId, pileNames } from './hooks';
import { newTerms, pickAtRandom, type Terms } from './numbers';
import { afterExhaust, placeCard, routeOf } from './piles';

/** The actions of a card, a move or a potion. */
export function runScript(
  battle: Battle,
  unit: Fighter,
  script: Script,
  target: Fighter | undefined,
  key: number,
): void {
  const frame = openFrame(battle, unit, target, key);
  if (script.fix !== undefined) {
    battle.fixedUnits = battle.units.length;
    script.fix(frame);
  }
  script.run(frame);
  battle.fixedUnits = 0;
  battle.open--;
}

function freshDice(unit: Fighter): void {
  unit.diceSeed = (unit.diceSeed + 1) | 0;
  unit.dice.state = scramble(unit.diceSeed);
}

function finishCard(battle: Battle, caster: Fighter, key: number, usual: number): void {
  const copy = caster.copy(key);
  if (copy.changes.length > 0) changeCopy(caster, key, lapsed(battle.rules, copy, 'played'));
  battle.isInPlay = false;
  const pile = placeCard(battle, caster, key, routeOf(battle, Hook.playedPile, caster, key, usual));
  battle.emit?.({ type: 'cardFinished', unit: caster.id, card: copy.card.id, to: pileNames[pile] ?? 'nowhere' });
  if (pile === PileId.exhaust) afterExhaust(battle, caster, key);
}

const usualPile = (card: CompiledCard): number => (card.exhausts === true ? PileId.exhaust : PileId.discard);

function tellOfPlay(battle: Battle, caster: Fighter, key: number, costTerms: Terms): void {
  const card = caster.card(key);
  const terms = costTerms && costTerms.length > 1 ? costTerms : undefined;
  battle.emit?.({
    type: 'cardPlayed',
    unit: caster.id,
    card: card.id,
    key,
    cost: battle.paid,
    free: battle.isFree,
    isRepeat: battle.isRepeat || undefined,
    target: battle.target?.id,
    tile: needsTile(battle, card) ? [battle.aimX, battle.aimY] : undefined,
    x: terms && card.costsX ? battle.x : undefined,
    terms,
  });
}

/** The card is paid for and aimed, and the battle says how it is being played. */
function resolve(battle: Battle, caster: Fighter, key: number, pile: number, costTerms: Terms): void {
  const card = caster.card(key);
  const { target, listeners } = battle;
  freshDice(caster);
  battle.player = caster;
  battle.playing = key;
  battle.isInPlay = battle.isRepeat === false;
  battle.playsThisTurn++;
  if (caster.blueprint.isHero === true) battle.heroPlays++;
  battle.tally?.played(caster, card);
  if (battle.emit !== undefined) tellOfPlay(battle, caster, key, costTerms);
  const { cardSlots } = listeners;
  for (let at = 0; at < cardSlots.length; at++)
    for (const { values } of battle.units) values[cardSlots[at] as number] = 0;
  const { hooks } = listeners.about(card);
  const played = hooks[Hook.cardPlayed];
  if (played !== undefined && played.length > 0) fire(battle, played, caster, caster, target, key, battle.paid);
  // Where triggers queue, the card's move to its pile stands in the queue, behind the triggers for playing it.
  const ahead = battle.rules.queuesTriggers === true ? battle.queued : undefined;
  runScript(battle, caster, card, target, key);
  if (battle.queued > 0) drain(battle, ahead);
  const { tags } = card;
  for (let at = 0; at < tags.length; at++)
    if (!caster.tags.includes(tags[at] as string)) caster.tags.push(tags[at] as string);
  const resolved = hooks[Hook.cardResolved];
  if (resolved !== undefined && resolved.length > 0) fire(battle, resolved, caster, caster, target, key, battle.paid);
  if (battle.isInPlay === true) finishCard(battle, caster, key, pile);
  if (battle.queued > 0) drain(battle);
  battle.playing = noCard;
  battle.x = battle.paid = 0;
  battle.isFromHand = true;
  battle.isRepeat = battle.isFree = false;
}

/** False where it has nothing to be played on. */
function aimExtraPlay(battle: Battle, { unit, key, at, repeats }: ExtraPlay, terms: Terms): boolean {
  const card = unit.card(key);
  if (repeats && repeats !== true) {
    ({ target: battle.target, aimX: battle.aimX, aimY: battle.aimY, x: battle.x } = repeats);
    return repeats.target?.alive !== false;
  }
  const options = aimOptions(battle, unit, card);
  if (
    options.size === 0 ||
    card.flaw ||
    wouldPrevent(battle, heardAbout(battle, Hook.toPlay, unit, key), unit, unit, key)
  )
    return false;
  const isAt = at && needsUnit(card) && options.indexOf(at.index) >= 0;
  aimAtOption(battle, unit, card, isAt ? at.index : options.at(pickAtRandom(battle, unit, options.size)));
  battle.x = card.costsX ? xOf(battle, unit, key, terms) : 0;
  return true;
}

function makeExtraPlay(battle: Battle, play: ExtraPlay): void {
  const { unit, key, repeats } = play;
  const pile = play.pile < 0 ? usualPile(unit.card(key)) : play.pile;
  const terms = newTerms(battle);
  battle.isFromHand = false;
  if (unit.alive && battle.playsThisTurn < limits.playsPerTurn && aimExtraPlay(battle, play, terms)) {
    battle.paid = 0;
    battle.isFree = true;
    battle.isRepeat = repeats !== undefined;
    return resolve(battle, unit, key, pile, terms);
  }
  battle.isFromHand = true;
  battle.x = 0;
  if (!repeats) finishCard(battle, unit, key, pile);
  drain(battle);
}

function makeExtraPlays(battle: Battle): void {
  for (let play = battle.extraPlays.shift(); play; play = battle.extraPlays.shift())
    if (!battle.isHalted) makeExtraPlay(battle, play);
}

/** Runs the queue until it is empty, and then the extra plays, one at a time. */
export function settle(battle: Battle): void {
  if (battle.queued > 0) drain(battle);
  if (battle.extraPlays.length > 0) makeExtraPlays(battle);
  battle.work = 0;
  battle.isLooping = false;
}

/** Plays a card of the hand, which must be legal and already aimed, but does not look at who has won by it. */
export function castCard(battle: Battle, caster: Fighter, slot: number): void {
  const key = caster.hand.at(slot);
  const card = caster.card(key);
  const terms = newTerms(battle);
  battle.wasSet = false;
  const cost =
    battle.listeners.areCardsPlain === true
      ? caster.copy(key).cost
      : modifiedCost(battle, caster, key, Mood.real, terms);
  battle.isFree = cost === 0 && battle.wasSet;
  battle.x = card.costsX === true ? xOf(battle, caster, key, terms) : 0;
  battle.paid = cost;
  caster.energy = Math.max(0, caster.energy - cost);
  // What a modifier of the cost does may have moved the cards.
  const place = caster.hand.at(slot) === key && slot < caster.hand.size ? slot : caster.hand.indexOf(key);
  if (place >= 0) {
    caster.hand.remove(place);
    resolve(battle, caster, key, usualPile(card), terms);
  }
  settle(battle);
}

/** False if the unit has none. */
export function dropPotion(unit: Fighter, id: string, heldAt: number): boolean {
  const at = unit.potions.indexOf(id);
  if (at < 0) return false;
  unit.potions = unit.potions.toSpliced(at, 1);
  unit.values[heldAt] = Number(unit.potions.includes(id));
  return true;
}

/** It must be legal and already aimed. */
export function drinkPotion(battle: Battle, unit: Fighter, potion: CompiledCard): void {
  const { target } = battle;
  dropPotion(unit, potion.id, potion.heldAt);
  freshDice(unit);
  battle.tally?.fired('potions', potion.id);
  battle.emit?.({ type: 'potionUsed', unit: unit.id, potion: potion.id, target: target?.id });
  fire(battle, heard(battle, Hook.potionUsed), unit, unit, target);
  battle.cause = { kind: 'battlePotions', id: potion.id };
  runScript(battle, unit, potion, target, noCard);
  battle.cause = undefined;
  settle(battle);
}
