// What a battle needs of a workspace, as plain JSON that can be posted to a worker.
import type { RoleValue } from '../schema/built-in';
import type { Card } from '../schema/tables/cards';
import { constantDefaults, type ConstantId } from '../schema/tables/constants';
import type { Rows } from '../workspace/rows';
import { rowsOf, type Workspace } from '../workspace/workspace';

const battleKinds = [
  'cards',
  'units',
  'summons',
  'relics',
  'classes',
  'elements',
  'tags',
  'statuses',
  'classCombos',
  'constants',
] as const;
export type BattleKind = (typeof battleKinds)[number];
export const isBattleKind = (kind: string): kind is BattleKind => battleKinds.some((each) => each === kind);

export type GameData = { readonly [K in BattleKind]: readonly RoleValue<K>[] } & {
  /** Cards with an invalid value in a field that the rules read. They can be held, but not played. */
  readonly brokenCards: readonly string[];
  /** The game does not use the gauge. */
  readonly isGaugeOff?: boolean;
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

function collect(workspace: Workspace): GameData {
  const entries = <K extends BattleKind>(kind: K) =>
    rowsOf(workspace, kind).entries.filter(({ id, key }) => id === key);
  const values = <K extends BattleKind>(kind: K): RoleValue<K>[] => entries(kind).map(({ value }) => value);
  return {
    cards: values('cards'),
    units: values('units'),
    summons: values('summons'),
    relics: values('relics'),
    classes: values('classes'),
    elements: values('elements'),
    tags: values('tags'),
    statuses: values('statuses'),
    classCombos: values('classCombos'),
    constants: values('constants'),
    brokenCards: entries('cards')
      .filter(({ faults }) => faults.some(({ path }) => !cosmeticFields.includes(path[0])))
      .map(({ id }) => id),
    isGaugeOff: !workspace.schema.uses.has('gauge'),
  };
}

const collected = new WeakMap<Rows, { tables: Rows[]; data: GameData }>();

/** The same object until a record that battles read has changed. */
export function gameDataOf(workspace: Workspace): GameData {
  const tables = battleKinds.map((kind): Rows => rowsOf(workspace, kind));
  const known = collected.get(rowsOf(workspace, 'cards'));
  const isSame = known?.tables.every((table, index) => table === tables[index]);
  if (isSame && known?.data.isGaugeOff === !workspace.schema.uses.has('gauge')) return known.data;
  const data = collect(workspace);
  collected.set(rowsOf(workspace, 'cards'), { tables, data });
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

export const constantOf = (data: GameData, id: ConstantId): number =>
  recordIn(data.constants, id)?.value ?? constantDefaults[id].value;
