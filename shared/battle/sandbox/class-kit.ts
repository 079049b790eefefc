// What a class needs before it can be played, and the edits that supply it.
import type { JsonObject } from '../../base/json/value';
import type { RoleValue } from '../../schema/built-in';
import { choicesIn, withoutHidden } from '../../schema/table';
import type { Card } from '../../schema/tables/cards';
import type { Unit } from '../../schema/tables/units';
import { isUpgrade } from '../../workspace/bases';
import type { Command } from '../../workspace/commands/command';
import { createRecord } from '../../workspace/commands/create';
import { idFor } from '../../workspace/commands/new-ids';
import { findEntry, tableOf, type Workspace } from '../../workspace/workspace';
import { gameDataOf, type GameData } from '../data';
import { heroesOf } from './cast';

type Class = RoleValue<'classes'>;

const deckSize = 10;

/** The deck, brought up to a starter deck's size with cards that it lacks, the commonest first. */
export function filledDeck(workspace: Workspace, deck: readonly string[], cards: readonly Card[]): string[] {
  const rarities = choicesIn(tableOf(workspace, 'cards'), 'rarity').map(({ value }) => value);
  const isPlain = ({ id }: Card): boolean => {
    const entry = findEntry(workspace, 'cards', id);
    return !entry || !isUpgrade(entry);
  };
  const spare = cards
    .filter(({ id, rarity, state }) => rarity !== 'ultimate' && state !== 'cut' && !deck.includes(id))
    .filter(isPlain)
    .sort((a, b) => rarities.indexOf(a.rarity) - rarities.indexOf(b.rarity));
  return [...deck, ...spare.slice(0, Math.max(0, deckSize - deck.length)).map(({ id }) => id)];
}

export const cardsOfClass = (data: GameData, { pool }: Class): Card[] =>
  data.cards.filter((card) => card.pool === pool);

export const heroOfClass = (data: GameData, { id }: Class): Unit | undefined =>
  heroesOf(data).find((hero) => hero.class === id);

export const addUnit =
  (values: JsonObject): Command =>
  (workspace) =>
    createRecord(
      'units',
      idFor(workspace, 'units', values),
      withoutHidden(tableOf(workspace, 'units'), values),
    )(workspace);

/** It has the class's name, the usual stats, and a deck of the class's cards. */
export const addHero =
  (owner: Class): Command =>
  (workspace) => {
    const deck = filledDeck(workspace, [], cardsOfClass(gameDataOf(workspace), owner));
    return addUnit({ name: owner.name || owner.id, nameKo: owner.nameKo, side: 'hero', class: owner.id, deck })(
      workspace,
    );
  };
