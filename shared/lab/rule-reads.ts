// The columns that a game's rules look at, beyond those that the engine itself reads.
import { asString, isList, isObject, type Json, type JsonObject } from '../base/json/value';
import type { GameData } from '../battle/data';
import type { Kind } from '../schema/kind';

/** As `kind/key`, by the word that reads them. */
const readByWord: Partial<Record<string, (node: JsonObject) => string>> = {
  cardColumn: ({ key }) => `cards/${asString(key)}`,
  constant: ({ id }) => `constants/${asString(id)}`,
  ofRarity: () => 'cards/rarity',
  fromPool: () => 'cards/pool',
  fromOwnPool: () => 'cards/pool',
  isRank: () => 'units/rank',
  stat: ({ stat }) => `units/${asString(stat)}`,
  GAIN_RELIC: () => 'relics/inPool',
};

function readsIn(value: Json | undefined): string[] {
  if (isList(value)) return value.flatMap(readsIn);
  if (!isObject(value)) return [];
  return [...Object.values(value).flatMap(readsIn), ...[readByWord[asString(value.type)]?.(value) ?? []].flat()];
}

const [ofRecords, ofData] = [new WeakMap<object, string[]>(), new WeakMap<GameData, Set<string>>()];

function readsOf(record: JsonObject): string[] {
  const reads = ofRecords.get(record) ?? readsIn(record);
  ofRecords.set(record, reads);
  return reads;
}

/** Whether any rule reads that column of a record other than its own, or that constant. */
export function isReadByRules(data: GameData, kind: Kind, key: string): boolean {
  const { bases: _bases, brokenCards: _broken, ...tables } = data;
  const reads = ofData.get(data) ?? new Set(Object.values<readonly JsonObject[]>(tables).flat().flatMap(readsOf));
  ofData.set(data, reads);
  return reads.has(`${kind}/${key}`);
}
