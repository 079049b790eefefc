// One number of one record, tried over a range.
import {
  asObject,
  isList,
  isObject,
  sameJson,
  valueAt,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../base/json/value';
import { joinTexts, verbatim, type Text } from '../base/text';
import { gameDataOf, recordIn, type GameData } from '../battle/data';
import { unitNames } from '../battle/names';
import { planBattle } from '../battle/plan';
import { setupSchema, type Setup } from '../battle/setup';
import { newBattle } from '../battle/start';
import { diceFault, fromDice, toDice, type Dice } from '../rules/dice';
import { effectKeyNames } from '../rules/effects';
import { findWord } from '../rules/tree';
import { columnsIn, nodesIn, slotsIn } from '../rules/walk';
import type { Sort } from '../rules/words/word';
import { builtIn } from '../schema/built-in';
import { typeOf } from '../schema/column';
import { faultOf, readRecord } from '../schema/read-record';
import { findColumn, type Table } from '../schema/table';
import { intentNames } from '../schema/types/intents';
import type { Entry } from '../workspace/entry';
import { withFormulaInputs } from '../workspace/formulas/compile';
import { playedAlike } from '../workspace/roles/played';
import { asWord } from '../workspace/roles/values';
import { entriesOf, findEntry, storedTables, supposing, tableOf, type Workspace } from '../workspace/workspace';
import { knobNames } from './messages';
import { wordKeys } from './narrow';
import { isReadByRules } from './rule-reads';
import type { Arm } from './study';

export const sweptKinds = [
  'cards',
  'relics',
  'battlePotions',
  'units',
  'summons',
  'statuses',
  'cardKeywords',
  'cardTypes',
  'classCombos',
  'battleMechanics',
  'battleSettings',
  'constants',
] as const;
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
  /** Where `path` is in the row that the record stands for: the places in the record that follow it. */
  feeds?: readonly JsonPath[];
}

export const keyOfKnob = ({ path, part, feeds }: Knob): string =>
  [...(feeds ? ['$row'] : []), ...path, ...(part ? [part] : [])].join('.');

/** The field that battles read it by. */
export const fieldOfKnob = ({ path, feeds }: Knob): string => String((feeds?.[0] ?? path)[0]);

const recordOf = (data: GameData, kind: SweptKind, id: string) => recordIn<{ id: string }>(data[kind], id);
const keyNames: Partial<Record<string, Text>> = {
  ...Object.fromEntries(sweptKinds.flatMap((kind) => builtIn[kind].columns.map(({ key, name }) => [key, name]))),
  ...effectKeyNames,
  ...knobNames,
};

function nameOfStep(step: string | number, value: Json | undefined, parent: Json | undefined): Text[] {
  if (typeof step === 'string') return isList(value) && step !== 'range' ? [] : [keyNames[step] ?? verbatim(step)];
  if (typeof value === 'number') return [step === 0 ? knobNames.least : knobNames.most];
  return [numbered(intentNames[asObject(value).kind === 'Defend' ? 'Defend' : 'Attack'], step, parent)];
}

const numbered = (name: Text, step: string | number | undefined, parent: Json | undefined): Text =>
  typeof step === 'number' && isList(parent) && parent.length > 1
    ? joinTexts([verbatim(`${step + 1}.`), name], ' ')
    : name;

type Owner = Pick<Knob, 'kind' | 'id'>;

/** A number is one knob, and dice are three. */
function knobsAt(owner: Owner, value: number | string, path: JsonPath, names: Text[]): Knob[] {
  if (typeof value === 'number') return [{ ...owner, path, value, name: joinTexts(names, ' › ') }];
  return (['bonus', 'count', 'sides'] as const).map((part) => {
    const name = joinTexts([...names.slice(0, Math.max(1, names.length - 1)), knobNames[part]], ' › ');
    return { ...owner, path, part, value: toDice(value)[part], name };
  });
}

function numbersIn(owner: Owner, value: Json | undefined, path: JsonPath, names: Text[]): Knob[] {
  if (typeof value === 'number') return knobsAt(owner, value, path, names);
  const children = isList(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return children.flatMap(([step, child]) =>
    numbersIn(owner, child, [...path, step], [...names, ...nameOfStep(step, child, value)]),
  );
}

/** Each is named by the words that it stands in: "2. Repeat › Damage › Amount". */
function numbersInTrees(owner: Owner, sort: Sort, record: JsonObject, key: string): Knob[] {
  const nodes = nodesIn(sort, record[key], [key]);
  return slotsIn(sort, record[key], [key]).flatMap(({ slot, value, path }) => {
    const holdsNumber = slot.is === 'number' || (slot.is === 'node' && slot.sort === 'value');
    if (!holdsNumber || (typeof value !== 'number' && typeof value !== 'string')) return [];
    const around = nodes.filter((node) => node.path.every((step, at) => step === path[at]));
    // Every ability has an order and a count, which few use.
    if (around.at(-1)?.sort === 'ability' && slot.is === 'number' && value === slot.default) return [];
    const words = around.flatMap(({ sort: of, node, path: at }) => {
      // An ability is known by what it waits for or changes.
      const subject = (['event', 'quantity', 'attempt'] as const).find((each) => of === 'ability' && node[each]);
      const name = (subject ? findWord(subject, asObject(node[subject]).type) : findWord(of, node.type))?.name;
      return name ? [numbered(name, at.at(-1), valueAt(record, at.slice(0, -1)))] : [];
    });
    const { tag } = asObject(valueAt(record, path.slice(0, -1)));
    const combo = typeof tag === 'string' ? [joinTexts([effectKeyNames.combos, verbatim(tag)], ' ')] : [];
    return knobsAt(owner, value, path, [...words, ...combo, slot.name]);
  });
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
export const encounterOverridesOf = (own: readonly Knob[], setup: Setup, knob: Knob): Knob[] =>
  own.filter(({ path: [key, index, field] }) =>
    knob.kind === 'constants'
      ? knob.id === (key === 'width' ? 'battle.boardWidth' : key === 'height' && 'battle.boardHeight')
      : (knob.kind === 'units' || knob.kind === 'summons') &&
        setup.units[Number(index)]?.unit === knob.id &&
        (field === 'maxHp' ? 'hp' : field) === fieldOfKnob(knob),
  );

/** Whether the team's column can store what `record` has under `key`, and battles could then read it. */
function canHold(workspace: Workspace, kind: SweptKind, id: string, record: JsonObject, key: string): boolean {
  const table = tableOf(workspace, kind);
  const column = findColumn(table, key);
  if (!column || typeOf(column).isComputed || table.replaced?.includes(key)) return false;
  return [table, builtIn[kind]].every((reader) => !faultOf(readRecord(reader, id, record), key));
}

const treeColumns = (table: Table) =>
  table.columns.flatMap((column) => {
    const { sort } = typeOf(column);
    return sort ? [{ key: column.key, sort }] : [];
  });

/** The record as battles have it, but with its rules still naming their columns. */
const asWritten = (entry: Entry, played: JsonObject): JsonObject => ({
  ...played,
  ...Object.fromEntries(treeColumns(entry.table).map(({ key }) => [key, entry.fields[key] ?? played[key]])),
});

/** The columns of a record that its own rules read, or a mechanic that is written for its table. */
function columnsReadOf(workspace: Workspace, { kind, table, fields }: Entry): string[] {
  const mechanics = entriesOf(workspace, 'battleMechanics').filter(({ value }) => value.for === kind);
  return [{ table, fields }, ...mechanics].flatMap((holder) =>
    treeColumns(holder.table).flatMap(({ key, sort }) => columnsIn(sort, holder.fields[key]).map((read) => read.key)),
  );
}

/** A sheet's column with one X in it has its numbers as text. */
const isNumeral = (value: Json | undefined): value is string =>
  typeof value === 'string' && /^-?\d+(?:\.\d+)?$/.test(value);

function withKnobAt(record: JsonObject, { path, part }: Knob, value: number): JsonObject {
  const now = valueAt(record, path);
  const amount = part && typeof now === 'string' ? fromDice({ ...toDice(now), [part]: value }) : value;
  return asObject(withValueAt(record, path, isNumeral(now) ? String(amount) : amount));
}

function numbersInRow(owner: Owner, value: Json | undefined, path: JsonPath, names: Text[]): Knob[] {
  if (typeof value === 'number' || isNumeral(value)) return knobsAt(owner, Number(value), path, names);
  if (typeof value === 'string') return diceFault(value) ? [] : knobsAt(owner, value, path, [...names, verbatim('')]);
  const children = isList(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return children.flatMap(([step, child]) =>
    numbersInRow(owner, child, [...path, step], [...names, verbatim(typeof step === 'number' ? `${step + 1}` : step)]),
  );
}

function placesThatDiffer(one: Json | undefined, other: Json | undefined, at: JsonPath = []): JsonPath[] {
  if (sameJson(one, other)) return [];
  const isAlike = isList(one) ? isList(other) && one.length === other.length : isObject(one) && isObject(other);
  if (!isAlike) return [at];
  const steps = isList(one) ? [...one.keys()] : Object.keys({ ...asObject(one), ...asObject(other) });
  return steps.flatMap((step) => placesThatDiffer(valueAt(one, [step]), valueAt(other, [step]), [...at, step]));
}

/** The numbers of a row that its table's role reads, directly or through a formula. Each is found by nudging it. */
function knobsOfRow(workspace: Workspace, owner: Owner, played: Entry, row: Entry): Knob[] {
  const stored = storedTables(workspace);
  const numbers = row.table.columns.flatMap((column) => {
    const { sort, isComputed } = typeOf(column);
    const knobs = sort
      ? numbersInTrees(owner, sort, row.fields, column.key)
      : numbersInRow(owner, row.fields[column.key], [column.key], [column.name]);
    return knobs.map((knob) => {
      const nudged = playedAlike(stored, played, { ...row, fields: withKnobAt(row.fields, knob, knob.value + 1) });
      const feeds = placesThatDiffer(played.fields, nudged?.fields).filter(([key]) => !wordKeys.includes(String(key)));
      return { knob, key: column.key, isComputed, feeds };
    });
  });
  const formulas = numbers.filter(({ isComputed }) => isComputed);
  return numbers.flatMap(({ knob, key, isComputed, feeds: direct }) => {
    const through = formulas.filter((each) => withFormulaInputs(workspace.schema, row.table, [each.key]).includes(key));
    const feeds = [...direct, ...through.flatMap((each) => each.feeds)];
    return isComputed || feeds.length === 0 ? [] : { ...knob, feeds };
  });
}

/** Every number that a record could be given, those that its rules hold or read first. */
export function knobsOf(workspace: Workspace, data: GameData, kind: SweptKind, id: string): Knob[] {
  const entry = findEntry(workspace, kind, id);
  if (!entry) return [];
  const ofRow = entry.standsFor ? knobsOfRow(workspace, { kind, id }, entry, entry.standsFor) : [];
  const fed = ofRow.flatMap(({ feeds = [] }) => feeds);
  // What a role's line, a script or another record gives a row is tried as it plays.
  const rest = knobsOfRecord(workspace, data, kind, entry).filter(
    ({ path }) => !fed.some((place) => sameJson(place, path)),
  );
  const isInRules = (knob: Knob): number =>
    Number(treeColumns(entry.table).some(({ key }) => key === fieldOfKnob(knob)));
  return [...ofRow.sort((a, b) => isInRules(b) - isInRules(a)), ...rest];
}

function knobsOfRecord(workspace: Workspace, data: GameData, kind: SweptKind, entry: Entry): Knob[] {
  const { table, id } = entry;
  const record = asWritten(entry, asObject(recordOf(data, kind, id)));
  const [owner, trees] = [{ kind, id }, treeColumns(table)];
  const read = withFormulaInputs(workspace.schema, table, columnsReadOf(workspace, entry));
  const byOthers = table.columns.map(({ key }) => key).filter((key) => isReadByRules(data, kind, key));
  const allRead = [...read, ...withFormulaInputs(workspace.schema, table, byOthers)];
  const isRead = (key: string): boolean => allRead.includes(key) || isReadByRules(data, kind, key);
  const isForRules = (key: string): boolean =>
    !findColumn(builtIn[kind], key) || (kind === 'statuses' && (key === 'cap' || (key === 'value' && !record.absorbs)));
  const isIdle = (key: string): boolean =>
    ((key === 'elementCount' || key === 'elementCost') && record.element === undefined) ||
    (key === 'cost' && record.costsX === true) ||
    (isForRules(key) && !isRead(key));
  const rankOf = ({ path: [key] }: Knob): number =>
    Number(read.includes(String(key)) || trees.some((tree) => tree.key === key));
  return Object.entries(record)
    .flatMap(([key, value]) => {
      const sort = trees.find((tree) => tree.key === key)?.sort;
      const names = nameOfStep(key, value, record).map((usual) => findColumn(table, key)?.name ?? usual);
      const knobs = sort
        ? numbersInTrees(owner, sort, record, key)
        : typeof value === 'string' && read.includes(key) && !diceFault(value)
          ? knobsAt(owner, value, [key], names)
          : numbersIn(owner, value, [key], names);
      return knobs.length > 0 && !isIdle(key) && canHold(workspace, kind, id, record, key) ? knobs : [];
    })
    .sort((a, b) => rankOf(b) - rankOf(a));
}

export const withRecords = (data: GameData, kind: SweptKind, records: readonly { id: string }[]): GameData => ({
  ...data,
  [kind]: data[kind].map((each) => recordIn(records, each.id) ?? each),
});

/** Undefined where the record could not hold that value. `shown` is the value as a card would have it: 1d6+3. */
export function turned(workspace: Workspace, { data, setup }: Arm, knob: Knob, value: number) {
  const { kind, id, path } = knob;
  if (kind === 'encounters') {
    const parsed = setupSchema.safeParse(withValueAt(setup, path, value));
    return parsed.success ? { value, shown: String(value), data, setup: parsed.data } : undefined;
  }
  const entry = findEntry(workspace, kind, id);
  if (!entry) return undefined;
  const [key, row] = [String(path[0]), knob.feeds && entry.standsFor];
  const changed = withKnobAt(row ? row.fields : asWritten(entry, asObject(recordOf(data, kind, id))), knob, value);
  const point = { value, shown: asWord(valueAt(changed, path)), setup };
  if (!row && !canHold(workspace, kind, id, changed, key)) return undefined;
  if (!row && entry.standsFor) return { ...point, data: withRecords(data, kind, [{ ...changed, id }]) };
  // Formulas, based records and roles all follow, as they would an edit.
  const supposed = supposing(workspace, row ?? entry, key, changed[key]);
  const hasNewFault = (was: Entry): boolean =>
    (findEntry(supposed, was.kind, was.key)?.faults.length ?? 0) > was.faults.length;
  return row && [row, entry].some(hasNewFault) ? undefined : { ...point, data: gameDataOf(supposed) };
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
