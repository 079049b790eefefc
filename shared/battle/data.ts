// What a battle needs of a workspace, as plain JSON that can be posted to a worker.
import type { Fault } from '../rules/faults';
import { isUsed } from '../rules/game-parts';
import type { RoleValue } from '../schema/built-in';
import type { Card } from '../schema/tables/cards';
import { constantDefaults, type ConstantId } from '../schema/tables/constants';
import type { Rows } from '../workspace/rows';
import type { Entry } from '../workspace/entry';
import { partOfId } from '../workspace/shown-entries';
import { rowsOf, tableOf, type Workspace } from '../workspace/workspace';

const battleKinds = [
  'cards',
  'units',
  'summons',
  'relics',
  'battlePotions',
  'classes',
  'elements',
  'tags',
  'statuses',
  'cardTypes',
  'cardKeywords',
  'classCombos',
  'battleMechanics',
  'constants',
  'battleSettings',
] as const;
export type BattleKind = (typeof battleKinds)[number];
export const isBattleKind = (kind: string): kind is BattleKind => battleKinds.some((each) => each === kind);

export type GameData = { readonly [K in BattleKind]: readonly RoleValue<K>[] } & {
  /** Cards with an invalid value in a field that the rules read. They can be held, but not played. */
  readonly brokenCards: readonly string[];
  /** Other records whose rules could not be read. */
  readonly brokenRules: readonly { kind: BattleKind; id: string }[];
  /** Each card that is an upgrade, and the card that upgrades to it. */
  readonly bases: readonly (readonly [upgrade: string, base: string])[];
};

const cosmeticFields: readonly unknown[] = [
  'id',
  'name',
  'nameKo',
  'pool',
  'rarity',
  'archetype',
  'state',
  'art',
  'text',
  'textKo',
  'notes',
] satisfies (keyof Card)[];

export function basesAmong(cards: readonly Card[]): GameData['bases'] {
  return cards.flatMap(({ id, upgradesTo }) => {
    const base = id.endsWith('+') ? recordIn(cards, id.slice(0, -1)) : undefined;
    return [
      ...(base && base.upgradesTo === undefined ? [[id, base.id] as const] : []),
      ...(upgradesTo === undefined || upgradesTo === id ? [] : [[upgradesTo, id] as const]),
    ];
  });
}

/** Under these keys, format 1 may hold a team's own data, which is no list of rules. */
const isInRules = ({ path }: Fault): boolean =>
  ['abilities', 'moves', 'effects', 'if'].includes(String(path[0])) && path.length > 2;

const played = new WeakMap<object, object>();

/** With the team's own columns too, which rules can read. */
export function withOwnColumns<K extends BattleKind>(entry: Entry<K>): RoleValue<K> {
  const { fields, value } = entry;
  if (fields === value) return value;
  // A mechanic that is written for another table reads the columns of that one.
  const whole = played.get(entry) ?? {
    ...fields,
    ...value,
    ...(entry.kind === 'battleMechanics' && { abilities: fields.abilities ?? [], if: fields.if }),
  };
  played.set(entry, whole);
  return whole as RoleValue<K>;
}

function collect(workspace: Workspace): GameData {
  const entries = <K extends BattleKind>(kind: K) =>
    rowsOf(workspace, kind).entries.filter(({ id, key }) => id === key);
  const values = <K extends BattleKind>(kind: K): RoleValue<K>[] => entries(kind).map(withOwnColumns);
  const isOn = isUsed(workspace.schema.uses);
  const cards = values('cards');
  return {
    cards,
    bases: basesAmong(cards),
    units: values('units'),
    summons: values('summons'),
    relics: values('relics'),
    battlePotions: values('battlePotions'),
    classes: values('classes'),
    elements: values('elements'),
    tags: values('tags'),
    statuses: values('statuses'),
    cardTypes: values('cardTypes'),
    cardKeywords: values('cardKeywords'),
    classCombos: values('classCombos'),
    battleMechanics: values('battleMechanics').filter(({ id }) =>
      isOn({ part: partOfId(tableOf(workspace, 'battleMechanics'), id) }),
    ),
    constants: values('constants'),
    battleSettings: values('battleSettings'),
    brokenRules: battleKinds.flatMap((kind) =>
      (kind === 'cards' ? [] : entries(kind)).flatMap(({ id, faults }) => (faults.some(isInRules) ? { kind, id } : [])),
    ),
    brokenCards: entries('cards')
      .filter(({ faults }) => faults.some(({ path }) => !cosmeticFields.includes(path[0])))
      .map(({ id }) => id),
  };
}

const collected = new WeakMap<Rows, { tables: Rows[]; uses: string; data: GameData }>();

/** The same object until a record that battles read has changed. */
export function gameDataOf(workspace: Workspace): GameData {
  const tables = battleKinds.map((kind): Rows => rowsOf(workspace, kind));
  const known = collected.get(rowsOf(workspace, 'cards'));
  const uses = [...workspace.schema.uses].join();
  const isSame = known?.tables.every((table, index) => table === tables[index]);
  if (isSame && known?.uses === uses) return known.data;
  const data = collect(workspace);
  collected.set(rowsOf(workspace, 'cards'), { tables, uses, data });
  return data;
}

type Records = readonly { id: string }[];

const positions = new WeakMap<Records, Map<string, number>>();
let lastLong: Records = [];

/** An edit makes a new list of thousands of cards, each in the place that it had. */
function indexOf(records: Records): Map<string, number> {
  const like = lastLong;
  if (records.length > 500) lastLong = records;
  const isAlike =
    like.length === records.length && records.every((record, at) => record === like[at] || record.id === like[at]?.id);
  return (isAlike && positions.get(like)) || new Map(records.map((record, at) => [record.id, at]));
}

/** -1 where there is none. */
export function positionOf(records: Records, id: string): number {
  let index = positions.get(records);
  if (!index) positions.set(records, (index = indexOf(records)));
  return index.get(id) ?? -1;
}

export const recordIn = <Item extends { id: string }>(records: readonly Item[], id: string): Item | undefined =>
  records[positionOf(records, id)];

/** Such a status does nothing in a lane. */
export const actsOnlyOnDelay = (status: RoleValue<'statuses'> | undefined): boolean =>
  status !== undefined &&
  status.abilities.length > 0 &&
  status.abilities.every((each) => 'quantity' in each && each.quantity.type === 'delay');

/** 0 where there is none. */
export const numberOfConstant = (data: GameData, id: string): number => recordIn(data.constants, id)?.value ?? 0;

export const constantOf = (data: GameData, id: ConstantId): number =>
  recordIn(data.constants, id)?.value ?? constantDefaults[id].value;
