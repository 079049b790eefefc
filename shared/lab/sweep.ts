// One number of one record, tried over a range.
import {
  asObject,
  isList,
  isObject,
  valueAt,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../base/json/value';
import { joinTexts, verbatim, type Text } from '../base/text';
import { recordIn, type GameData } from '../battle/data';
import { unitNames } from '../battle/names';
import { planBattle } from '../battle/plan';
import { setupSchema, type Setup } from '../battle/setup';
import { newBattle } from '../battle/start';
import { fromDice, toDice, type Dice } from '../rules/dice';
import { effectKeyNames, isEffectType } from '../rules/effects';
import { actionWords } from '../rules/tree';
import { builtIn } from '../schema/built-in';
import { typeOf } from '../schema/column';
import { faultOf, readRecord } from '../schema/read-record';
import { findColumn } from '../schema/table';
import { intentNames } from '../schema/types/intents';
import { heirsOf } from '../workspace/bases';
import { rowsOf, tableOf, type Workspace } from '../workspace/workspace';
import { knobNames } from './messages';
import type { Arm } from './study';

export const sweptKinds = ['cards', 'relics', 'units', 'summons', 'statuses', 'classCombos', 'constants'] as const;
export type SweptKind = (typeof sweptKinds)[number];

export interface Knob {
  kind: SweptKind | 'encounters';
  id: string;
  /** In the record or, for an encounter, in the battle's set-up. */
  path: JsonPath;
  /** Where the path holds dice. */
  part?: keyof Dice;
  value: number;
  name: Text;
}

export const keyOfKnob = ({ path, part }: Knob): string => [...path, ...(part ? [part] : [])].join('.');

const recordOf = (data: GameData, kind: SweptKind, id: string) => recordIn<{ id: string }>(data[kind], id);
const keyNames: Partial<Record<string, Text>> = {
  ...Object.fromEntries(sweptKinds.flatMap((kind) => builtIn[kind].columns.map(({ key, name }) => [key, name]))),
  ...effectKeyNames,
  ...knobNames,
};

function nameOfStep(step: string | number, value: Json | undefined, parent: Json | undefined): Text[] {
  if (typeof step === 'string') return isList(value) && step !== 'range' ? [] : [keyNames[step] ?? verbatim(step)];
  if (typeof value === 'number') return [step === 0 ? knobNames.least : knobNames.most];
  const { type, kind, tag } = asObject(value);
  if (typeof tag === 'string') return [joinTexts([effectKeyNames.combos, verbatim(tag)], ' ')];
  const name =
    typeof type === 'string' && isEffectType(type)
      ? actionWords[type].name
      : intentNames[kind === 'Defend' ? 'Defend' : 'Attack'];
  return [isList(parent) && parent.length > 1 ? joinTexts([verbatim(`${step + 1}.`), name], ' ') : name];
}

function numbersIn(owner: Pick<Knob, 'kind' | 'id'>, value: Json | undefined, path: JsonPath, names: Text[]): Knob[] {
  const knob = (number: number, part?: keyof Dice): Knob => {
    const name = joinTexts(part ? [...names.slice(0, -1), knobNames[part]] : names, ' › ');
    return { ...owner, path, part, value: number, name };
  };
  if (typeof value === 'number') return [knob(value)];
  if (typeof value === 'string' && path.at(-1) === 'amount')
    return (['bonus', 'count', 'sides'] as const).map((part) => knob(toDice(value)[part], part));
  const children = isList(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return children.flatMap(([step, child]) =>
    numbersIn(owner, child, [...path, step], [...names, ...nameOfStep(step, child, value)]),
  );
}

/** The numbers that an encounter gives itself, in place of its units' and the usual board's. */
export function knobsOfEncounter(data: GameData, setup: Setup, id: string): Knob[] {
  const owner = { kind: 'encounters', id } as const;
  const names = unitNames(newBattle(planBattle(data, setup)));
  return [
    ...setup.units.flatMap((unit, index) =>
      numbersIn(
        owner,
        { ...unit, at: undefined, statuses: undefined },
        ['units', index],
        [names.get(unit.id) ?? verbatim(unit.id)],
      ),
    ),
    ...numbersIn(owner, { width: setup.width, height: setup.height }, [], []),
  ];
}

/** Of an encounter's own numbers, those that stand in for a record's. */
export const encounterOverridesOf = (own: readonly Knob[], setup: Setup, { kind, id, path }: Knob): Knob[] =>
  own.filter(({ path: [key, index, field] }) =>
    kind === 'constants'
      ? id === (key === 'width' ? 'battle.boardWidth' : key === 'height' && 'battle.boardHeight')
      : (kind === 'units' || kind === 'summons') &&
        setup.units[Number(index)]?.unit === id &&
        (field === 'maxHp' ? 'hp' : field) === path[0],
  );

/** Whether the team's column can store what `record` has under `key`, and battles could then read it. */
function canHold(workspace: Workspace, kind: SweptKind, id: string, record: JsonObject, key: string): boolean {
  const table = tableOf(workspace, kind);
  const column = findColumn(table, key);
  if (!column || typeOf(column).isComputed || table.replaced?.includes(key)) return false;
  return [table, builtIn[kind]].every((reader) => !faultOf(readRecord(reader, id, record), key));
}

/** Every number that a record could be given, those inside its effects first. */
export function knobsOf(workspace: Workspace, data: GameData, kind: SweptKind, id: string): Knob[] {
  const record = asObject(recordOf(data, kind, id));
  const isIdle = ({ path: [key] }: Knob): boolean =>
    (key === 'elementCount' || key === 'elementCost') && record.element === undefined;
  const table = tableOf(workspace, kind);
  return Object.entries(record)
    .flatMap(([key, value]) => {
      const names = nameOfStep(key, value, record).map((usual) => findColumn(table, key)?.name ?? usual);
      const knobs = numbersIn({ kind, id }, value, [key], names);
      return knobs.length > 0 && canHold(workspace, kind, id, record, key) ? knobs : [];
    })
    .filter((knob) => !isIdle(knob))
    .sort((a, b) => Number(b.path[0] === 'effects') - Number(a.path[0] === 'effects'));
}

export const withRecords = (data: GameData, kind: SweptKind, records: readonly { id: string }[]): GameData => ({
  ...data,
  [kind]: data[kind].map((each) => recordIn(records, each.id) ?? each),
});

/** Undefined where the record could not hold that value. `shown` is the value as a card would have it: 1d6+3. */
export function turned(workspace: Workspace, { data, setup }: Arm, { kind, id, path, part }: Knob, value: number) {
  if (kind === 'encounters') {
    const parsed = setupSchema.safeParse(withValueAt(setup, path, value));
    return parsed.success ? { value, shown: String(value), data, setup: parsed.data } : undefined;
  }
  const record = asObject(recordOf(data, kind, id));
  const now = valueAt(record, path);
  const stored = part && typeof now === 'string' ? fromDice({ ...toDice(now), [part]: value }) : value;
  const changed = asObject(withValueAt(record, path, stored));
  const key = String(path[0]);
  if (!canHold(workspace, kind, id, changed, key)) return undefined;
  const heirs = heirsOf(rowsOf(workspace, kind), id, key).map(({ value: heir }) => ({ ...heir, [key]: changed[key] }));
  return { value, shown: String(stored), data: withRecords(data, kind, [{ ...changed, id }, ...heirs]), setup };
}

export interface SweepRange {
  from: number;
  to: number;
  step: number;
}

export const mostPoints = 41;

/** A range around the present value. */
export function spanAround({ value, path, part }: Knob): SweepRange {
  const isFactor = !Number.isInteger(value) || path.at(-1) === 'multiplier';
  const step = isFactor ? 0.25 : Math.max(1, Math.round(Math.abs(value) / 10));
  const least = Math.min(value, part === 'count' || part === 'sides' ? 1 : 0);
  const below = Math.min(5, Math.floor((value - least) / step));
  return { from: Number((value - below * step).toFixed(6)), to: Number((value + 5 * step).toFixed(6)), step };
}

export function valuesIn({ from, to, step }: SweepRange): number[] {
  const count = step > 0 ? Math.floor(Math.abs(to - from) / step + 1e-9) + 1 : 0;
  const valueAtStep = (index: number): number => Number((Math.min(from, to) + index * step).toFixed(6));
  return Array.from({ length: Math.min(count || 0, mostPoints) }, (_, index) => valueAtStep(index));
}
