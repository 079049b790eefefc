// A battle's state as the keys of a scenario's `expect`: "result", "g.hp", "w.status.SHIELD".
import { sameJson, type Json } from '../base/json/value';
import { namedKey } from '../workspace/scenario-references';
import type { BattleView, UnitView } from './view';

export type Expectations = Record<string, Json>;

const battleKeys = {
  active: (view) => view.active ?? null,
  result: (view) => view.result,
  gold: (view) => view.gold,
} satisfies Record<string, (view: BattleView) => Json>;

const unitKeys = {
  hp: (unit) => unit.hp,
  at: (unit) => (unit.alive ? (unit.at ?? null) : null),
  energy: (unit) => unit.energy,
  gauge: (unit) => unit.gauge?.value ?? 0,
  hand: (unit) => unit.hand.map(({ card }) => card),
  discard: (unit) => unit.discards.map(({ card }) => card),
  exhaust: (unit) => unit.exhausted.map(({ card }) => card),
} satisfies Record<string, (unit: UnitView) => Json>;

const namedKeys = {
  status: (unit, name) => unit.statuses.find(({ status }) => status === name)?.stacks ?? 0,
  turns: (unit, name) => unit.statuses.find(({ status }) => status === name)?.turns ?? 0,
  element: (unit, name) => unit.elements.find(({ element }) => element === name)?.stacks ?? 0,
} satisfies Record<string, (unit: UnitView, name: string) => Json>;

export type ExpectKey =
  | { field: keyof typeof battleKeys; unit?: undefined; name?: undefined }
  | { field: keyof typeof unitKeys; unit: string; name?: undefined }
  | { field: keyof typeof namedKeys; unit: string; name: string };

const isIn = <Table extends object>(table: Table, key: PropertyKey): key is keyof Table => Object.hasOwn(table, key);

/** Undefined for what is no key. */
export function parseKey(key: string): ExpectKey | undefined {
  if (isIn(battleKeys, key)) return { field: key };
  const [, holder, kind = '', name] = namedKey.exec(key) ?? [];
  if (holder && name && isIn(namedKeys, kind)) return { field: kind, unit: holder, name };
  const [, unit, field = ''] = /^(.+)\.(\w+)$/s.exec(key) ?? [];
  return unit && isIn(unitKeys, field) ? { field, unit } : undefined;
}

/** Undefined where the key names nothing in this battle. */
export function actualValue(view: BattleView, key: string): Json | undefined {
  const parsed = parseKey(key);
  if (parsed?.unit === undefined) return parsed && battleKeys[parsed.field](view);
  const unit = view.units.find(({ id }) => id === parsed.unit);
  return (
    unit && (parsed.name === undefined ? unitKeys[parsed.field](unit) : namedKeys[parsed.field](unit, parsed.name))
  );
}

/** A pile may be in any order. */
export function meets(key: string, expected: Json | undefined, actual: Json | undefined): boolean {
  const sorted = (value: unknown) => (Array.isArray(value) ? value.map(String).sort() : value);
  return ['hand', 'discard', 'exhaust'].includes(parseKey(key)?.field ?? '')
    ? sameJson(sorted(expected), sorted(actual))
    : sameJson(expected, actual);
}

function keysOfUnit(unit: UnitView, isActive: boolean): string[] {
  if (!unit.alive) return ['hp'];
  return [
    'hp',
    ...(unit.at ? ['at'] : []),
    ...(isActive ? ['energy', 'hand'] : []),
    ...(isActive && unit.discards.length > 0 ? ['discard'] : []),
    ...(isActive && unit.exhausted.length > 0 ? ['exhaust'] : []),
    ...(unit.gauge ? ['gauge'] : []),
    ...unit.statuses.flatMap(({ status, turns }) => [
      `status.${status}`,
      ...(turns === undefined ? [] : [`turns.${status}`]),
    ]),
    ...unit.elements.map(({ element }) => `element.${element}`),
  ];
}

/** The present state, as the last `expect` of a saved scenario. */
export function expectationsOf(view: BattleView): Expectations {
  const isOngoing = view.result === 'ongoing';
  const keys = [
    'result',
    ...(isOngoing ? ['active'] : []),
    ...(view.gold === 0 ? [] : ['gold']),
    ...view.units.flatMap((unit) =>
      keysOfUnit(unit, isOngoing && unit.id === view.active).map((key) => `${unit.id}.${key}`),
    ),
  ];
  return Object.fromEntries(keys.map((key) => [key, actualValue(view, key) ?? null]));
}
