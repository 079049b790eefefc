// A unit's cards, and the piles that they move between. A pile holds keys, and its last card is its top.
import { limits } from '../../base/limits';
import type { CardCopy } from '../compiled';
import type { Ints } from '../list';
import type { Battle, Fighter } from '../state';
import { addCopy, runDeckOf } from './copies';
import { fire, heard, heardAbout, modify, preventerOf } from './dispatch';
import { Hook, PileId, pileNames } from './hooks';
import { finalAmount } from './numbers';

const idsOf = (unit: Fighter, pile: Ints, from: number): string[] =>
  pile
    .toArray()
    .slice(from)
    .map((key) => unit.card(key).id);

export function handLimitOf(battle: Battle, unit: Fighter): number {
  const { handLimit } = battle.rules;
  const modifiers = heard(battle, Hook.handLimit);
  return modifiers.length === 0
    ? handLimit
    : finalAmount(battle, modify(battle, modifiers, handLimit, undefined, unit), undefined);
}

/** A seeded draw pile is not shuffled: a card is picked at random when it is needed, which costs less. */
function takeTop(battle: Battle, unit: Fighter): number {
  const { drawPile, knownBottom } = unit;
  const unknown = drawPile.size - knownBottom;
  if (unit.knownTop > 0) unit.knownTop--;
  else if (unknown === 0) unit.knownBottom--;
  else if (battle.dice === 'seeded') return drawPile.pluck(knownBottom + unit.shuffles.below(unknown));
  return drawPile.pluck(drawPile.size - 1);
}

/** Decides which cards lie on top of the draw pile, or at its bottom. */
export function revealDrawPile(battle: Battle, unit: Fighter, count: number, end: 'top' | 'bottom'): void {
  const { drawPile } = unit;
  while (battle.dice === 'seeded' && (end === 'top' ? unit.knownTop : unit.knownBottom) < count) {
    const unknown = drawPile.size - unit.knownTop - unit.knownBottom;
    if (unknown === 0) return;
    const picked = unit.knownBottom + unit.shuffles.below(unknown);
    drawPile.swap(picked, end === 'top' ? drawPile.size - ++unit.knownTop : unit.knownBottom++);
  }
}

/** The discard pile goes into the draw pile. */
export function reshuffle(battle: Battle, unit: Fighter): void {
  const { drawPile, discards } = unit;
  while (discards.size > 0) drawPile.push(discards.at(--discards.size));
  unit.knownTop = unit.knownBottom = 0;
  battle.emit?.({ type: 'reshuffled', unit: unit.id, count: drawPile.size });
  const abilities = heard(battle, Hook.shuffled);
  if (abilities.length > 0) fire(battle, abilities, unit);
}

/** The usual draw, which nothing hears: at random from a pile of which no card is known. */
function drawUnheard(battle: Battle, unit: Fighter, count: number): number {
  const { drawPile, discards, hand, shuffles } = unit;
  const { tally } = battle;
  for (let left = count; left > 0; left--) {
    if (drawPile.size === 0) {
      if (discards.size === 0) return count - left;
      reshuffle(battle, unit);
    }
    const key = drawPile.pluck(shuffles.below(drawPile.size));
    hand.push(key);
    tally?.drew(unit, unit.card(key));
  }
  return count;
}

/** Gives how many it drew, and adds them to `drawn`. */
export function draw(battle: Battle, unit: Fighter, count: number, drawn?: Ints): number {
  const { drawPile, discards, hand } = unit;
  const guards = heard(battle, Hook.toDraw);
  const preventer = guards.length > 0 && count > 0 && preventerOf(battle, guards, unit);
  if (preventer) {
    battle.emit?.({ type: 'prevented', unit: unit.id, what: 'drawing', by: preventer.origin });
    return 0;
  }
  const limit = handLimitOf(battle, unit);
  const isHeard = heard(battle, Hook.cardDrawn).length > 0;
  const isUsual =
    battle.emit === undefined &&
    drawn === undefined &&
    battle.dice === 'seeded' &&
    unit.knownTop + unit.knownBottom === 0;
  if (isUsual && !isHeard && heard(battle, Hook.shuffled).length === 0 && !battle.isHalted)
    return drawUnheard(battle, unit, Math.max(0, Math.min(count, limit - hand.size)));
  let left = count;
  while (left > 0 && hand.size < limit && !battle.isHalted) {
    if (drawPile.size === 0 && discards.size > 0) reshuffle(battle, unit);
    if (drawPile.size === 0) break;
    const first = hand.size;
    let key: number;
    do {
      key = takeTop(battle, unit);
      hand.push(key);
      drawn?.push(key);
      battle.tally?.drew(unit, unit.card(key));
    } while (
      --left > 0 &&
      drawPile.size > 0 &&
      hand.size < limit &&
      !(isHeard && heardAbout(battle, Hook.cardDrawn, unit, key).length > 0)
    );
    battle.emit?.({ type: 'drew', unit: unit.id, cards: idsOf(unit, hand, first) });
    if (isHeard) fire(battle, heardAbout(battle, Hook.cardDrawn, unit, key), unit, unit, undefined, key);
  }
  return count - left;
}

/** The pile that holds the card, or `nowhere`. */
export function pileOf({ piles }: Fighter, key: number): number {
  for (let pile = 0; pile < piles.length; pile++) if ((piles[pile] as Ints).indexOf(key) >= 0) return pile;
  return PileId.nowhere;
}

/** Takes the card out of its pile, and gives which that was. */
export function liftCard(battle: Battle, unit: Fighter, key: number): number {
  const from = pileOf(unit, key);
  const pile = unit.piles[from];
  if (!pile) {
    if (unit === battle.player && key === battle.playing) battle.isInPlay = false;
    return from;
  }
  const at = pile.indexOf(key);
  if (from === PileId.draw) {
    if (at >= pile.size - unit.knownTop) unit.knownTop--;
    else if (at < unit.knownBottom) unit.knownBottom--;
  }
  pile.remove(at);
  return from;
}

/** Puts a card that is in no pile into one, and gives which: a full hand sends it to the discard pile. */
export function placeCard(battle: Battle, unit: Fighter, key: number, pile: number): number {
  const { drawPile } = unit;
  if (pile === PileId.discard) unit.discards.push(key);
  else if (pile === PileId.hand && unit.hand.size >= handLimitOf(battle, unit))
    return placeCard(battle, unit, key, PileId.discard);
  else if (pile === PileId.draw) drawPile.insert(unit.knownBottom, key);
  else if (pile === PileId.drawTop) {
    drawPile.push(key);
    unit.knownTop++;
  } else if (pile === PileId.drawBottom) {
    drawPile.insert(0, key);
    unit.knownBottom++;
  } else if (pile === PileId.deck) runDeckOf(unit).push(key);
  else unit.piles[pile]?.push(key);
  return pile;
}

export function afterExhaust(battle: Battle, unit: Fighter, key: number): void {
  fire(battle, heardAbout(battle, Hook.cardExhausted, unit, key), unit, unit, undefined, key);
}

const pileName = (pile: number) => pileNames[pile] ?? 'nowhere';

function putCard(battle: Battle, unit: Fighter, key: number, from: number, pile: number): void {
  const to = placeCard(battle, unit, key, pile);
  battle.emit?.({
    type: 'cardMoved',
    unit: unit.id,
    card: unit.card(key).id,
    key,
    from: pileName(from),
    to: pileName(to),
  });
  if (to === PileId.exhaust && from !== to) afterExhaust(battle, unit, key);
}

/** As an action does it: from the hand to the discard pile is a discard. */
export function moveCard(battle: Battle, unit: Fighter, key: number, pile: number): void {
  const from = liftCard(battle, unit, key);
  putCard(battle, unit, key, from, pile);
  if (from === PileId.hand && pile === PileId.discard)
    fire(battle, heardAbout(battle, Hook.cardDiscarded, unit, key), unit, unit, undefined, key);
}

/** Gives its key, or -1 where the unit has as many cards as a battle can hold. */
export function createCard(battle: Battle, unit: Fighter, copy: CardCopy, pile: number): number {
  if (unit.copies.length >= limits.cardsInBattle) {
    battle.emit?.({ type: 'limitReached', unit: unit.id, of: 'cards' });
    return -1;
  }
  const key = addCopy(unit, copy);
  const to = placeCard(battle, unit, key, pile);
  if (to === PileId.hand) battle.tally?.drew(unit, copy.card);
  battle.emit?.({ type: 'cardCreated', unit: unit.id, card: copy.card.id, key, to: pileName(to) });
  const hook = to === PileId.deck ? Hook.cardGained : Hook.cardCreated;
  fire(battle, heardAbout(battle, hook, unit, key), unit, unit, undefined, key);
  return key;
}

/** Where the abilities send the card at one of the moments that they can. */
export function routeOf(battle: Battle, hook: number, unit: Fighter, key: number, usual: number): number {
  if (heard(battle, hook).length === 0) return usual;
  const routes = heardAbout(battle, hook, unit, key);
  return routes.length === 0 ? usual : modify(battle, routes, usual, undefined, unit, unit, undefined, key) | 0;
}

/** At the turn's end. It is no discard for the triggers that wait for one. */
export function discardHand(battle: Battle, unit: Fighter): void {
  const { hand, discards } = unit;
  const { tally, discarded } = battle;
  const { size } = hand;
  const piles = heard(battle, Hook.turnEndPile).length > 0 ? battle.borrowInts() : undefined;
  if (piles)
    for (let at = 0; at < size; at++) piles.push(routeOf(battle, Hook.turnEndPile, unit, hand.at(at), PileId.discard));
  let elsewhere: Ints | undefined;
  hand.size = 0;
  for (let at = 0; at < size; at++) {
    const key = hand.at(at);
    const pile = piles ? piles.at(at) : PileId.discard;
    tally?.stuck(unit, unit.card(key));
    if (pile === PileId.discard) {
      discards.push(key);
      discarded?.push(unit.card(key).id);
    } else {
      if (pile === PileId.hand) hand.push(key);
      elsewhere ??= battle.borrowInts();
      elsewhere.push(key);
      elsewhere.push(pile);
    }
  }
  for (let at = 0; elsewhere && at < elsewhere.size; at += 2) {
    const key = elsewhere.at(at);
    const pile = elsewhere.at(at + 1);
    if (pile !== PileId.hand) putCard(battle, unit, key, PileId.hand, pile);
    else fire(battle, heardAbout(battle, Hook.cardRetained, unit, key), unit, unit, undefined, key);
  }
  if (piles) battle.borrowed -= elsewhere ? 2 : 1;
}
