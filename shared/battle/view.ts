// A battle as plain data that never changes, for a screen to draw.
import type { Text } from '../base/text';
import type { Side } from '../schema/tables/units';
import type { Tile } from '../schema/types/tiles';
import { gaugeOf, ultimateOf } from './blueprint';
import type { Blueprint } from './compiled';
import type { ChoiceQuestion } from './core/choices';
import { blockOf } from './core/damage';
import { heard, wouldPrevent } from './core/dispatch';
import { hasDiscount } from './core/grants';
import { Hook } from './core/hooks';
import { intentOf } from './core/moves';
import { costOf } from './core/cost';
import { countDown, turnsOf, wasGivenBy } from './core/statuses';
import { delayOf, overtakes } from './core/turn';
import type { IntentView, Origin, Result } from './events';
import type { Ints } from './list';
import { unitNames } from './names';
import type { DiceMode } from './setup';
import { copyBattle } from './start';
import type { Battle, Fighter } from './state';

/** `key` stays with a card from pile to pile, and differs within one unit. The rest is there only where this copy has it. */
export interface CardView {
  key: number;
  card: string;
  /** Where it is not the printed one. In the hand, it is what playing it would cost now. */
  cost?: number;
  upgrades?: number;
  kept?: Record<string, number>;
  /** Those that it was given in this battle. */
  keywords?: readonly string[];
}

export interface StatusView {
  status: string;
  stacks: number;
  /** Undefined for a status that has no duration. */
  turns: number | undefined;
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
  /** How much damage its statuses can absorb. */
  shield: number;
  energy: number;
  maxEnergy: number;
  /** Undefined for a unit that has none. */
  gauge:
    { value: number; max: number; ultimate: string | undefined; state: 'charging' | 'ready' | 'spent' } | undefined;
  canMove: boolean;
  /** The cost of its next card is changed. */
  freeAction: boolean;
  /** What would make it lose its next turn. */
  skipsTurn: Origin | undefined;
  /** Those that absorb damage are among them, and so are hidden ones. */
  statuses: readonly StatusView[];
  elements: readonly { element: string; stacks: number }[];
  /** The stacks that its relics and the game's mechanics keep on it, apart from the gauge. */
  counters: readonly { of: Origin; stacks: number }[];
  /** The records that have granted it an ability for a time. */
  granted: readonly Origin[];
  tags: readonly string[];
  relics: readonly string[];
  potions: readonly string[];
  /** With the statuses that the unit will have when it moves. None while it would lose its turn. */
  intent: IntentView | undefined;
  hand: readonly CardView[];
  /** In deck order, which says nothing of what a seeded draw takes next. */
  drawPile: readonly CardView[];
  discards: readonly CardView[];
  exhausted: readonly CardView[];
  aside: readonly CardView[];
}

export interface BattleView {
  result: Result;
  active: string | undefined;
  turn: number;
  round: number;
  gold: number;
  dice: DiceMode;
  /** The card that has left the hand, and is not yet in a pile. */
  playing: CardView | undefined;
  /** The choice that the battle waits for. A `{ choose }` step answers it. */
  question: ChoiceQuestion | undefined;
  /** The present turn, then the next ones as things stand. */
  order: readonly { unit: string; tick: number }[];
  units: readonly UnitView[];
}

const scratches = new WeakMap<Battle['plan'], Record<'now' | 'ahead', Battle>>();

/** Copies to write over, since a replay makes a view for every event. */
function scratchOf(battle: Battle): Record<'now' | 'ahead', Battle> {
  const scratch = scratches.get(battle.plan) ?? { now: copyBattle(battle), ahead: copyBattle(battle) };
  scratches.set(battle.plan, scratch);
  return scratch;
}

function cardView(unit: Fighter, key: number, cost = unit.copy(key).cost): CardView {
  const { card, printed, upgrades, kept } = unit.copy(key);
  const view: CardView = { key, card: card.id };
  if (cost !== card.cost && !card.costsX) view.cost = cost;
  if (upgrades > 0) view.upgrades = upgrades;
  if (kept.size > 0) view.kept = Object.fromEntries(kept);
  if (card !== printed) view.keywords = card.keywords.slice(printed.keywords.length);
  return view;
}

/** `battle` is a copy, and this spoils it. */
function comingIntent(battle: Battle, unit: Fighter): IntentView | undefined {
  const { move } = unit;
  const { active, listeners } = battle;
  if (!move || !unit.alive) return undefined;
  if (unit !== active) {
    battle.isHalted = true;
    battle.chooser = () => 0;
    if (active && active.side !== unit.side) countDown(battle, active, listeners.countingDown.turnEnd);
    if (!unit.isReadied) countDown(battle, unit, listeners.countingDown.turnStart);
    battle.isHalted = false;
  }
  return intentOf(battle, unit, move);
}

function gaugeView({ rules }: Battle, unit: Fighter): UnitView['gauge'] {
  const gauge = gaugeOf(unit.blueprint);
  const holdsUltimate = (pile: Ints): boolean => pile.toArray().some((key) => unit.card(key).isUltimate);
  if (!gauge) return undefined;
  const value = unit.stacks(gauge);
  const state = holdsUltimate(unit.hand)
    ? 'ready'
    : value === 0 && holdsUltimate(unit.exhausted)
      ? 'spent'
      : 'charging';
  return { value, max: gauge.most, ultimate: ultimateOf(rules, unit.blueprint), state };
}

function unitView(battle: Battle, unit: Fighter, names: ReadonlyMap<string, Text>): UnitView {
  const { rules, listeners } = battle;
  const { id, side, owner, alive, hp, maxHp, energy, canMove, potions, blueprint } = unit;
  const { record, isHero, classId } = blueprint;
  const held = listeners.counters.filter((counter) => unit.has(counter));
  const pileView = (pile: Ints): CardView[] => pile.toArray().map((key) => cardView(unit, key));
  const skipsTurn = wouldPrevent(battle, heard(battle, Hook.toTakeTurn), unit)?.origin;
  const then = unit.move && !skipsTurn ? copyBattle(battle, scratchOf(battle).ahead) : undefined;
  const mover = then?.units[unit.index];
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
    shield: alive ? blockOf(battle, unit) : 0,
    energy,
    maxEnergy: blueprint.energy,
    gauge: gaugeView(battle, unit),
    canMove,
    freeAction: hasDiscount(unit),
    skipsTurn,
    statuses: held
      .filter(({ isStatus }) => isStatus && alive)
      .map((status) => ({
        status: status.id,
        stacks: unit.stacks(status),
        turns: status.hasDuration ? turnsOf(unit, status) : undefined,
        by: rules.data.classes.flatMap((each, at) => (wasGivenBy(unit, status, at) ? each.id : [])),
      })),
    elements: held.flatMap((counter) =>
      counter.origin.kind === 'elements' ? { element: counter.id, stacks: unit.stacks(counter) } : [],
    ),
    counters: held
      .filter((counter) => !counter.isStatus && counter.origin.kind !== 'elements' && counter !== gaugeOf(blueprint))
      .map((counter) => ({ of: counter.origin, stacks: unit.stacks(counter) })),
    granted: unit.grants.map(({ ability }) => ability.origin),
    tags: unit.tags.toArray(),
    relics: [...blueprint.relics, ...unit.obtained],
    potions,
    intent: then && mover && comingIntent(then, mover),
    hand: unit.hand.toArray().map((key) => cardView(unit, key, costOf(battle, unit, key))),
    drawPile: pileView(unit.drawPile).sort((a, b) => a.key - b.key),
    discards: pileView(unit.discards),
    exhausted: pileView(unit.exhausted),
    aside: pileView(unit.aside),
  };
}

const turnsShown = 12;

function turnOrder(battle: Battle): BattleView['order'] {
  const waiting = battle.units
    .filter(({ alive }) => alive)
    .map((unit) => ({ id: unit.id, side: unit.side, tick: unit.tick, delay: delayOf(battle, unit) }));
  if (battle.result !== 'ongoing' || waiting.length === 0) return [];
  return Array.from({ length: battle.isLane ? waiting.length : turnsShown }, () => {
    const next = waiting.reduce((first, other) => (overtakes(other, first) ? other : first));
    const { id, tick } = next;
    next.tick += next.delay;
    return { unit: id, tick };
  });
}

export function battleViewOf(live: Battle): BattleView {
  // It may be in the middle of a step, which asking its abilities would disturb.
  const battle = copyBattle(live, scratchOf(live).now);
  const { result, active, turns, round, gold, dice, player, playing, units } = battle;
  const names = unitNames(battle);
  return {
    result,
    active: active?.id,
    turn: turns,
    round,
    gold,
    dice,
    playing: battle.isInPlay && player ? cardView(player, playing) : undefined,
    question: battle.pending?.question,
    order: turnOrder(battle),
    units: units.map((unit) => unitView(battle, unit, names)),
  };
}
