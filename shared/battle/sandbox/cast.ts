// Who takes part in a battle that is made up on the spot.
import type { Card } from '../../schema/tables/cards';
import type { Unit } from '../../schema/tables/units';
import { recordIn, type GameData } from '../data';

export const heroesOf = ({ units }: GameData): Unit[] => units.filter(({ side }) => side === 'hero');

/** Ordinary enemies if there are any, and the one that lasts longest first. */
export function foesOf({ units }: GameData): Unit[] {
  const enemies = units.filter(({ side }) => side === 'enemy');
  const ordinary = enemies.filter(({ rank }) => rank === 'normal');
  return (ordinary.length > 0 ? ordinary : enemies.length > 0 ? enemies : units).toSorted((a, b) => b.hp - a.hp);
}

/** A hero of the card's class, or else a unit that has the card, or else anyone. */
export const casterOf = (data: GameData, card: Card): Unit | undefined =>
  heroesOf(data).find((hero) => recordIn(data.classes, hero.class ?? '')?.pool === card.pool) ??
  data.units.find(({ deck }) => deck.includes(card.id)) ??
  heroesOf(data)[0] ??
  data.units[0];
