// Whether a card can be played, and where. These build nothing, so the AI can ask as often as it likes.
import { canWalkTo, distanceTo, firstOpponent, Flood, freeTileNear, isFree, isOnBoard, unitAt } from './board';
import type { CompiledAbility, CompiledCard } from './compiled';
import { heard, heardAbout, wouldPrevent } from './core/dispatch';
import { openFrame } from './core/frame';
import { Hook, Mood } from './core/hooks';
import { costOf } from './core/cost';
import { Ints } from './list';
import type { Battle, Fighter } from './state';

export type CardFault =
  | 'missingCard'
  | 'brokenCard'
  | 'energy'
  | 'requires'
  | 'notAllowed'
  | 'prevented'
  | 'summonInLane'
  | 'summonCap'
  | 'unknownSummon';
export type AimFault =
  'needsEnemy' | 'needsAlly' | 'needsTile' | 'offBoard' | 'outOfRange' | 'tileTaken' | 'unreachable' | 'noRoom';

export const needsUnit = ({ target }: CompiledCard): boolean => target === 'enemy' || target === 'ally';

export const needsTile = (battle: Battle, { target, maxRange, walks }: CompiledCard): boolean =>
  !battle.isLane && (target === 'tile' || (target === 'area' && (maxRange > 0 || walks >= 0)));

export function hasRoomForSummon(battle: Battle, owner: Fighter): boolean {
  let living = 0;
  for (const unit of battle.units) if (unit.alive && unit.owner === owner.id) living++;
  return living < battle.rules.maxSummons;
}

function summonFault(battle: Battle, caster: Fighter, { summons }: CompiledCard): CardFault | undefined {
  if (battle.isLane) return 'summonInLane';
  if (!hasRoomForSummon(battle, caster)) return 'summonCap';
  for (const id of summons) if (battle.rules.newcomer('summons', id, caster.side, false)) return undefined;
  return 'unknownSummon';
}

function isAllowed(
  battle: Battle,
  caster: Fighter,
  key: number,
  test: NonNullable<CompiledCard['isAllowed']>,
): boolean {
  const { mood } = battle;
  battle.mood = Mood.peek;
  const holds = test(openFrame(battle, caster, firstOpponent(battle, caster), key));
  battle.open--;
  battle.mood = mood;
  return holds;
}

export const playPreventer = (battle: Battle, caster: Fighter, key: number): CompiledAbility | undefined =>
  wouldPrevent(battle, heardAbout(battle, Hook.toPlay, caster, key), caster, caster, key);

export const walkPreventer = (battle: Battle, unit: Fighter): CompiledAbility | undefined =>
  wouldPrevent(battle, heard(battle, Hook.toWalk), unit);

/** What stands in the way wherever the card is aimed. */
export function cardFault(battle: Battle, caster: Fighter, key: number): CardFault | undefined {
  const card = caster.card(key);
  if (battle.listeners.about(card).isPlain) return caster.copy(key).cost > caster.energy ? 'energy' : undefined;
  if (card.flaw !== undefined) return card.flaw;
  if (heard(battle, Hook.toPlay).length > 0 && playPreventer(battle, caster, key)) return 'prevented';
  if (costOf(battle, caster, key) > caster.energy) return 'energy';
  if (card.requires !== undefined && !(card.requires && caster.has(card.requires))) return 'requires';
  if (card.isAllowed && !isAllowed(battle, caster, key, card.isAllowed)) return 'notAllowed';
  return card.summons.length > 0 ? summonFault(battle, caster, card) : undefined;
}

export function isInRange(caster: Fighter, card: CompiledCard, x: number, y: number): boolean {
  const distance = distanceTo(caster, x, y);
  return distance >= card.minRange && distance <= card.maxRange;
}

export const roomFault = (battle: Battle, card: CompiledCard, x: number, y: number): AimFault | undefined =>
  card.summons.length > 0 && freeTileNear(battle, x, y) < 0 ? 'noRoom' : undefined;

export function unitFault(
  battle: Battle,
  caster: Fighter,
  card: CompiledCard,
  unit: Fighter | undefined,
): AimFault | undefined {
  const forAlly = card.target === 'ally';
  if (!unit?.alive || (unit.side === caster.side) !== forAlly) return forAlly ? 'needsAlly' : 'needsEnemy';
  if (battle.isLane) return undefined;
  return isInRange(caster, card, unit.x, unit.y) ? roomFault(battle, card, unit.x, unit.y) : 'outOfRange';
}

/** `canWalk` says whether the card's MOVE reaches the tile, where that is known already. */
export function tileFault(
  battle: Battle,
  caster: Fighter,
  card: CompiledCard,
  x: number,
  y: number,
  canWalk?: boolean,
): AimFault | undefined {
  if (!isOnBoard(battle, x, y)) return 'offBoard';
  if (card.walks >= 0) {
    if (canWalk ?? canWalkTo(battle, caster, x, y, card.walks)) return roomFault(battle, card, x, y);
    if (card.target === 'tile') return isFree(battle, x, y) ? 'unreachable' : 'tileTaken';
  }
  if (!isInRange(caster, card, x, y)) return 'outOfRange';
  return card.target === 'tile' && !isFree(battle, x, y) ? 'tileTaken' : roomFault(battle, card, x, y);
}

export function aimAtUnit(battle: Battle, unit: Fighter): void {
  battle.target = unit;
  battle.aimX = unit.x;
  battle.aimY = unit.y;
}

/** On an area card, effects for one target land on the opponent at its centre. */
export function aimAtTile(battle: Battle, caster: Fighter, card: CompiledCard, x: number, y: number): void {
  const unit =
    card.target !== 'area' ? undefined : battle.isLane ? firstOpponent(battle, caster) : unitAt(battle, x, y);
  battle.target = unit?.side === caster.side ? undefined : unit;
  battle.aimX = x;
  battle.aimY = y;
}

/** For each legal way to aim the card: a position in `battle.units`, a tile's index, or 0 where there is no choice. */
const options = new Ints();
const walkable = new Flood();

function listTiles(battle: Battle, caster: Fighter, card: CompiledCard, most: number): void {
  const { width, height } = battle.plan;
  const reach = Math.max(card.maxRange, card.walks);
  if (card.walks >= 0) walkable.walk(battle, caster, card.walks);
  for (let y = Math.max(0, caster.y - reach); y <= Math.min(height - 1, caster.y + reach); y++) {
    const across = reach - Math.abs(y - caster.y);
    for (let x = Math.max(0, caster.x - across); x <= Math.min(width - 1, caster.x + across); x++) {
      const tile = y * width + x;
      if (tileFault(battle, caster, card, x, y, card.walks >= 0 && walkable.stepsTo(tile) >= 0)) continue;
      options.push(tile);
      if (options.size >= most) return;
    }
  }
}

/** The list is reused by the next call. It stops at `most`. */
export function aimOptions(battle: Battle, caster: Fighter, card: CompiledCard, most = 1 << 16): Ints {
  const { units } = battle;
  options.size = 0;
  if (needsUnit(card)) {
    for (let index = 0; index < units.length && options.size < most; index++) {
      if (!unitFault(battle, caster, card, units[index])) options.push(index);
    }
  } else if (needsTile(battle, card)) listTiles(battle, caster, card, most);
  else if (!roomFault(battle, card, caster.x, caster.y)) options.push(0);
  return options;
}

export function aimAtOption(battle: Battle, caster: Fighter, card: CompiledCard, option: number): void {
  const { width } = battle.plan;
  if (needsUnit(card)) aimAtUnit(battle, battle.units[option] as Fighter);
  else if (needsTile(battle, card)) aimAtTile(battle, caster, card, option % width, (option / width) | 0);
  else aimAtTile(battle, caster, card, caster.x, caster.y);
}

/** In a lane every card has a target for as long as the battle lasts. */
export function isPlayable(battle: Battle, caster: Fighter, key: number): boolean {
  const { card, cost } = caster.copy(key);
  const isOpen = battle.listeners.about(card).isPlain
    ? cost <= caster.energy
    : cardFault(battle, caster, key) === undefined;
  return isOpen && (battle.isLane || aimOptions(battle, caster, card, 1).size > 0);
}
