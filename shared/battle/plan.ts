import { limits } from '../base/limits';
import type { Text } from '../base/text';
import type { Side } from '../schema/tables/units';
import type { Tile } from '../schema/types/tiles';
import { blueprintOf, gaugeOf, startingStatuses, ultimateOf } from './blueprint';
import { interned, lastingPrefix } from './compile/scope';
import type { Entrant, CompiledSetup, Rulebook, SetupFault } from './compiled';
import { constantOf, recordIn, type BattleKind, type GameData } from './data';
import { setupText } from './messages';
import { seedOfWord } from './random';
import { Listeners } from './core/listeners';
import { rulebookOf } from './rulebook';
import type { Setup, SetupUnit } from './setup';

type Report = (path: SetupFault['path'], message: Text) => void;

function entrantOf(rules: Rulebook, given: SetupUnit, isLane: boolean, report: Report): Entrant | undefined {
  const { data } = rules;
  const check = (kind: BattleKind, id: string | null | undefined, ...path: SetupFault['path']): void => {
    if (id && !recordIn<{ id: string }>(data[kind], id)) report(path, setupText.unknown(kind, id));
  };
  const record = recordIn(data.units, given.unit) ?? recordIn(data.summons, given.unit);
  if (!record) {
    check('units', given.unit, 'unit');
    return undefined;
  }
  const { id, hp = Infinity, gauge = 0, relics = [], potions = [], statuses = [], kept = {} } = given;
  const blueprint = blueprintOf(rules, record, given, isLane);
  check('classes', given.class, 'class');
  relics.forEach((relic, index) => check('relics', relic, 'relics', index));
  potions.forEach((potion, index) => check('battlePotions', potion, 'potions', index));
  statuses.forEach(({ status, by }, index) => {
    check('statuses', status, 'statuses', index, 'status');
    check('classes', by, 'statuses', index, 'by');
  });
  for (const [key, { card }] of blueprint.deck.entries()) {
    if (card.flaw === 'missingCard') check('cards', card.id, ...(given.deck ? ['deck', key] : ['unit']));
  }
  const meter = gaugeOf(blueprint);
  const held = [
    ...startingStatuses(rules, statuses),
    ...(meter ? [{ status: meter, stacks: gauge, turns: 0, by: -1 }] : []),
  ];
  const carried = Object.entries(kept).map(([name, value]) => [rules.slots.of(lastingPrefix + name), value] as const);
  return {
    id,
    salt: seedOfWord(id),
    blueprint,
    hp: Math.min(hp, limits.battleNumber),
    x: 0,
    y: 0,
    statuses: held,
    carried,
  };
}

/** Every tile, nearest first to where a side starts: heroes on the left, enemies on the right. */
function startingTiles(side: Side, width: number, height: number): Tile[] {
  const margin = Math.floor(width / 5);
  const column = side === 'hero' ? margin : width - 1 - margin;
  const distance = ([x, y]: Tile): number => height * Math.abs(x - column) + Math.abs(y - Math.floor((height - 1) / 2));
  return Array.from({ length: width * height }, (_, index): Tile => [index % width, Math.floor(index / width)]).sort(
    (a, b) => distance(a) - distance(b),
  );
}

/** It never throws: what is wrong with the set-up is left out, and listed in `faults`. */
export function planBattle(data: GameData, setup: Setup): CompiledSetup {
  const rules = rulebookOf(data, setup.preset, setup.cards);
  const isLane = setup.mode === 'lane';
  const width = isLane ? 0 : (setup.width ?? constantOf(data, 'battle.boardWidth'));
  const height = isLane ? 0 : (setup.height ?? constantOf(data, 'battle.boardHeight'));
  const faults: SetupFault[] = [];
  const report: Report = (path, message) => faults.push({ path, message });
  const indexOf = ([x, y]: Tile): number => (x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1);

  setup.cards.forEach(({ effects }, card) =>
    effects.forEach((effect, index) => {
      if (!('status' in effect) || rules.status(effect.status)) return;
      report(['cards', card, 'effects', index, 'status'], setupText.unknown('statuses', effect.status));
    }),
  );

  const impassable = new Uint8Array(width * height);
  const hazards = new Uint8Array(width * height);
  for (const key of isLane ? [] : (['walls', 'pits', 'hazards'] as const)) {
    setup[key].forEach((tile, index) => {
      if (indexOf(tile) < 0) report([key, index], setupText.offBoard(tile, width, height));
      else (key === 'hazards' ? hazards : impassable)[indexOf(tile)] = 1;
    });
  }

  const taken = impassable.slice();
  const place = (entrant: Entrant, tile: Tile | undefined): boolean => {
    if (!tile || taken[indexOf(tile)] !== 0) return false;
    taken[indexOf(tile)] = 1;
    [entrant.x, entrant.y] = tile;
    return true;
  };
  const entrants = new Map<string, Entrant>();
  const unplaced = new Map<number, Entrant>();
  setup.units.forEach((given, index) => {
    const inUnit: Report = (path, message) => report(['units', index, ...path], message);
    if (entrants.has(given.id)) return inUnit(['id'], setupText.repeatedId(given.id));
    const entrant = entrantOf(rules, given, isLane, inUnit);
    if (entrant) entrants.set(given.id, entrant);
    if (!entrant || isLane || place(entrant, given.at)) return;
    unplaced.set(index, entrant);
    if (given.at)
      inUnit(
        ['at'],
        indexOf(given.at) < 0 ? setupText.offBoard(given.at, width, height) : setupText.tileTaken(given.at),
      );
  });
  const starts: Partial<Record<Side, Tile[]>> = {};
  for (const [index, entrant] of unplaced) {
    const { side } = entrant.blueprint;
    if ((starts[side] ??= startingTiles(side, width, height)).some((tile) => place(entrant, tile))) continue;
    entrants.delete(entrant.id);
    report(['units', index], setupText.boardFull);
  }

  const listeners = new Listeners(rules, hazards.includes(1));
  listeners.admit(
    [...entrants.values()].flatMap(({ blueprint, statuses }) => [
      blueprint.part,
      ...statuses.map(({ status }) => status.part()),
    ]),
  );
  for (const { kind, id } of data.brokenRules)
    if ([...listeners.admitted].some(({ origin }) => origin?.kind === kind && origin.id === id))
      report([], setupText.brokenRules(kind, id));
  const cards = [...entrants.values()].flatMap(({ blueprint }) => {
    const ultimate = ultimateOf(rules, blueprint);
    return [...blueprint.deck.map(({ card }) => card), ...(ultimate === undefined ? [] : [rules.card(ultimate)])];
  });
  const unfinished = cards.filter((card) => card.traits.some(({ needsCode }) => needsCode));
  return {
    setup: { ...setup, dice: interned(setup.dice) },
    rules,
    listeners,
    isLane,
    width,
    height,
    impassable,
    hazards,
    hasObstacles: impassable.includes(1),
    entrants: [...entrants.values()],
    faults,
    needsCode: [...new Set(unfinished.map(({ id }) => id))],
  };
}
