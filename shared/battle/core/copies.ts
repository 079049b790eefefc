// One copy of a card. A copy never changes, so that battles can share it: the unit's list of them is replaced instead.
import type { CardChange, CardCopy, CompiledCard, Rulebook } from '../compiled';
import type { Ints } from '../list';
import type { Battle, Fighter } from '../state';
import { noCard } from './frame';
import { asBattleNumber } from './numbers';

const none: readonly never[] = [];

function copyOf(
  rules: Rulebook,
  printed: CompiledCard,
  upgrades: number,
  kept: CardCopy['kept'],
  changes: readonly CardChange[],
): CardCopy {
  let { cost } = printed;
  let card = printed;
  for (const change of changes) {
    if ('keyword' in change) card = rules.marked(card, change.keyword);
    else cost = Math.max(0, asBattleNumber(change.isSet ? change.cost : cost + change.cost));
  }
  return { printed, card, cost, upgrades, kept, changes };
}

const nothingKept: CardCopy['kept'] = new Map();

export const freshCopy = (rules: Rulebook, card: CompiledCard): CardCopy =>
  copyOf(rules, card, rules.basesOf(card.id).length, nothingKept, none);

export const withChange = (rules: Rulebook, { printed, upgrades, kept, changes }: CardCopy, change: CardChange) =>
  copyOf(rules, printed, upgrades, kept, [...changes, change]);

export const withKept = (
  rules: Rulebook,
  { printed, upgrades, kept, changes }: CardCopy,
  name: string,
  value: number,
) => copyOf(rules, printed, upgrades, new Map(kept).set(name, value), changes);

export function upgraded(rules: Rulebook, copy: CardCopy): CardCopy {
  const { printed, upgrades, kept, changes } = copy;
  return printed.upgrade === undefined ? copy : copyOf(rules, rules.card(printed.upgrade), upgrades + 1, kept, changes);
}

/** Without the changes that last until then. */
export function lapsed(rules: Rulebook, copy: CardCopy, moment: CardChange['until']): CardCopy {
  const { printed, upgrades, kept, changes } = copy;
  const left = changes.filter(({ until }) => until !== moment);
  return left.length === changes.length ? copy : copyOf(rules, printed, upgrades, kept, left);
}

export function changeCopy(unit: Fighter, key: number, copy: CardCopy): void {
  unit.copies = unit.copies.with(key, copy);
}

/** The key of a new card that is in no pile yet. */
export function addCopy(unit: Fighter, copy: CardCopy): number {
  unit.copies = [...unit.copies, copy];
  return unit.copies.length - 1;
}

/** A card of the library has a key below `noCard`, until an action makes a copy of it. */
export const libraryKey = (position: number): number => noCard - 1 - position;

export const copyAt = ({ rules }: Battle, unit: Fighter, key: number): CardCopy =>
  key >= 0 ? unit.copy(key) : rules.library.copy(libraryKey(key));

export function runDeckOf(unit: Fighter): Ints {
  if (unit.hasRunDeck) return unit.runDeck;
  unit.hasRunDeck = true;
  const { deck } = unit.blueprint;
  for (let at = 0; at < deck.length; at++) unit.runDeck.push(unit.copies.length + at);
  unit.copies = [...unit.copies, ...deck];
  return unit.runDeck;
}
