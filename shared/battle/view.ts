// A battle as plain data that never changes, for a screen to draw.
import type { Text } from '../base/text';
import type { StatusId } from '../schema/tables/statuses';
import type { Side } from '../schema/tables/units';
import type { Intent } from '../schema/types/intents';
import type { Tile } from '../schema/types/tiles';
import type { Blueprint, CardCopy } from './compiled';
import type { Result } from './events';
import { powerOf } from './hit';
import type { List } from './list';
import { unitNames } from './names';
import type { DiceMode } from './setup';
import { copyBattle } from './start';
import type { Battle, Fighter } from './state';
import { statusIds, STUN } from './status-index';
import { countDown, delayOf } from './statuses';
import { overtakes } from './turn';
import { hasGauge } from './vitals';

/** `key` stays with a card from pile to pile, and differs within one unit. */
export interface CardView {
  key: number;
  card: string;
}

export interface StatusView {
  status: StatusId;
  stacks: number;
  turns: number;
  /** The classes that applied it. */
  by: readonly string[];
}

export interface UnitView {
  id: string;
  name: Text;
  record: Blueprint['record'];
  side: Side;
  isHero: boolean;
  classId: string | undefined;
  owner: string | undefined;
  alive: boolean;
  /** Undefined in a lane. A dead unit keeps the tile where it fell. */
  at: Tile | undefined;
  hp: number;
  maxHp: number;
  shield: number;
  energy: number;
  maxEnergy: number;
  /** Undefined for a unit that has none. */
  gauge: { value: number; max: number; ultimate: string | undefined; state: Fighter['ultimate'] } | undefined;
  canMove: boolean;
  /** Its next card costs 0. */
  freeAction: boolean;
  /** SHIELD is among them too. */
  statuses: readonly StatusView[];
  elements: readonly { element: string; stacks: number }[];
  tags: readonly string[];
  relics: readonly string[];
  /** An attack's value is what it would deal, with the statuses that the unit will have then. None while stunned. */
  intent: Intent | undefined;
  hand: readonly CardView[];
  /** In deck order, which says nothing of what a seeded draw takes next. */
  drawPile: readonly CardView[];
  discards: readonly CardView[];
  exhausted: readonly CardView[];
}

export interface BattleView {
  result: Result;
  active: string | undefined;
  turn: number;
  gold: number;
  dice: DiceMode;
  /** The active unit's card that has left the hand, and is not yet in a pile. */
  playing: CardView | undefined;
  /** The present turn, then the next ones as things stand. */
  order: readonly { unit: string; tick: number }[];
  units: readonly UnitView[];
}

const cardView = ({ key, card }: CardCopy): CardView => ({ key, card: card.id });
const pileView = (pile: List<CardCopy>): CardView[] => pile.toArray().map(cardView);

function intentOf(battle: Battle, unit: Fighter): Intent | undefined {
  const intent = unit.blueprint.intents[unit.nextIntent];
  if (!battle.isLane || intent?.kind !== 'Attack' || unit.held === 0) return intent;
  const then = copyBattle(battle);
  const monster = then.unit(unit.id);
  if (!monster) return intent;
  if (unit !== battle.active) countDown(then, monster, then.rules.atTurnStart);
  return { ...intent, value: powerOf(then, monster, monster, intent.value, undefined, undefined) };
}

function unitView(battle: Battle, unit: Fighter, names: ReadonlyMap<string, Text>): UnitView {
  const { rules } = battle;
  const { id, side, owner, alive, hp, energy, canMove, freeAction, blueprint } = unit;
  const { record, isHero, classId, maxHp } = blueprint;
  const statuses = statusIds.flatMap((status, index) => {
    if (!unit.has(index)) return [];
    const by = rules.classIds.filter((_, bit) => ((unit.appliedBy[index] ?? 0) & (1 << bit)) !== 0);
    return [{ status, stacks: unit.stacksOf(index), turns: unit.turnsOf(index), by }];
  });
  return {
    id,
    name: names.get(id) ?? blueprint.name,
    record,
    side,
    isHero,
    classId,
    owner,
    alive,
    at: battle.isLane ? undefined : [unit.x, unit.y],
    hp,
    maxHp,
    shield: statuses.find(({ status }) => status === 'SHIELD')?.stacks ?? 0,
    energy,
    maxEnergy: blueprint.energy,
    gauge: hasGauge(battle, unit)
      ? { value: unit.gauge, max: rules.gaugeMax, ultimate: blueprint.ultimate?.card.id, state: unit.ultimate }
      : undefined,
    canMove,
    freeAction,
    statuses,
    elements: rules.data.elements
      .map(({ id: element }, index) => ({ element, stacks: unit.elements[index] ?? 0 }))
      .filter(({ stacks }) => stacks > 0),
    tags: unit.tags.toArray(),
    relics: blueprint.relics.map((relic) => relic.id),
    intent: alive && !unit.has(STUN) ? intentOf(battle, unit) : undefined,
    hand: pileView(unit.hand),
    drawPile: pileView(unit.drawPile).sort((a, b) => a.key - b.key),
    discards: pileView(unit.discards),
    exhausted: pileView(unit.exhausted),
  };
}

const turnsShown = 12;

function turnOrder(battle: Battle): BattleView['order'] {
  const waiting = battle.units.filter(({ alive }) => alive).map((unit) => ({ unit, side: unit.side, tick: unit.tick }));
  if (battle.result !== 'ongoing' || waiting.length === 0) return [];
  return Array.from({ length: battle.isLane ? waiting.length : turnsShown }, () => {
    const next = waiting.reduce((first, other) => (overtakes(other, first) ? other : first));
    const { unit, tick } = next;
    next.tick += delayOf(battle, unit);
    return { unit: unit.id, tick };
  });
}

export function battleViewOf(battle: Battle): BattleView {
  const { result, active, turns, gold, dice, playing, units } = battle;
  const names = unitNames(battle);
  return {
    result,
    active: active?.id,
    turn: turns,
    gold,
    dice,
    playing: playing && cardView(playing),
    order: turnOrder(battle),
    units: units.map((unit) => unitView(battle, unit, names)),
  };
}
