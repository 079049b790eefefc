// What a screen asks about the active unit's choices. Nothing here changes the battle.
import type { Tile } from '../schema/types/tiles';
import { actorOf, aimCard, slotOf, walkRefusal } from './act';
import { distanceTo, Flood, indexAt, isOnBoard, tileAt } from './board';
import { everywhere } from './compile/units';
import type { CompiledCard } from './compiled';
import { costOf } from './core/cost';
import { aimOptions, cardFault, isInRange, needsTile, needsUnit } from './legal';
import { plainRefusal, refuseCard, type Refusal } from './refusals';
import type { Battle } from './state';
import type { Aim } from './steps';

export interface CardOptions {
  /** As things stand. */
  cost: number;
  /** Why it cannot be played on anything. */
  refusal: Refusal | undefined;
  /** What the player has to choose. */
  choice: 'unit' | 'tile' | 'nothing';
  /** The legal targets: unit ids or tiles. */
  targets: Aim[];
  /** The tiles in its range, legal or not. */
  range: Tile[];
}

const flood = new Flood();
const allTiles = (battle: Battle): Tile[] => Array.from(battle.blocked, (_, index) => tileAt(battle, index));

/** `copy` is the key of one of several equal cards in the hand. */
export function cardOptions(battle: Battle, cardId: string, copy?: number): CardOptions {
  const caster = actorOf(battle);
  const slot = caster ? slotOf(caster, { play: cardId, copy }) : -1;
  if (!caster || slot < 0) return optionsOf(battle, battle.rules.card(cardId), -1, false);
  return optionsOf(battle, caster.card(caster.hand.at(slot)), caster.hand.at(slot), true);
}

/** Undefined where there is no such potion. */
export function potionOptions(battle: Battle, id: string): CardOptions | undefined {
  const potion = battle.rules.potion(id);
  return potion && optionsOf(battle, potion, -1, actorOf(battle)?.potions.includes(id) === true);
}

function optionsOf(battle: Battle, card: CompiledCard, key: number, isHeld: boolean): CardOptions {
  const caster = actorOf(battle);
  const choice = needsUnit(card) ? 'unit' : needsTile(battle, card) ? 'tile' : 'nothing';
  if (!caster)
    return {
      cost: card.cost,
      refusal: plainRefusal(battle.pending ? 'answerFirst' : 'over'),
      choice,
      targets: [],
      range: [],
    };
  const options = aimOptions(battle, caster, card).toArray();
  const aims = options.map((option): Aim =>
    choice === 'unit' ? (battle.units[option]?.id ?? '') : tileAt(battle, option),
  );
  const fault = isHeld
    ? ((key < 0 ? undefined : cardFault(battle, caster, key)) ??
      (options.length > 0 ? undefined : choice === 'nothing' ? 'noRoom' : 'noTarget'))
    : 'notInHand';
  const isWalk = card.target === 'tile' && card.walks >= 0;
  return {
    cost: key < 0 ? card.cost : costOf(battle, caster, key),
    refusal: fault && refuseCard(battle, caster, card, key, fault),
    choice,
    targets: fault || choice === 'nothing' ? [] : aims,
    range:
      choice === 'nothing'
        ? []
        : allTiles(battle).filter(([x, y]) =>
            isWalk ? distanceTo(caster, x, y) <= card.walks : isInRange(caster, card, x, y),
          ),
  };
}

/** The tiles that the card's area effects would cover. None if it has no area, or the aim is illegal. */
export function areaOf(battle: Battle, cardId: string, aim?: Aim): Tile[] {
  const card = battle.rules.card(cardId);
  const caster = actorOf(battle);
  if (!caster || aimCard(battle, caster, card, aim)) return [];
  const areas = card.traits
    .map(({ landing }) => landing)
    .filter(({ on, radius }) => on !== 'caster' && on !== 'target' && radius < everywhere);
  return allTiles(battle).filter(([x, y]) =>
    areas.some(
      ({ radius, aroundCaster }) =>
        (aroundCaster ? distanceTo(caster, x, y) : Math.abs(x - battle.aimX) + Math.abs(y - battle.aimY)) <= radius,
    ),
  );
}

/** Where the free move can go. */
export function reachableTiles(battle: Battle): Tile[] {
  const unit = actorOf(battle);
  if (!unit || walkRefusal(battle, unit)) return [];
  flood.walk(battle, unit, unit.blueprint.move);
  return Array.from({ length: flood.count - 1 }, (_, position) => tileAt(battle, flood.tile(position + 1)));
}

/** The way that the active unit would walk, from its own tile, however far. Empty if there is none. */
export function pathTo(battle: Battle, [x, y]: Tile): Tile[] {
  const unit = actorOf(battle);
  if (!unit || !isOnBoard(battle, x, y)) return [];
  const tile = indexAt(battle, x, y);
  return flood.walk(battle, unit, battle.blocked.length).stepsTo(tile) < 0 ? [] : flood.pathTo(battle, tile);
}
