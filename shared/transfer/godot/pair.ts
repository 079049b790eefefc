// Which file is which record's: the one with its id or the id remembered for it, or else the only one with its pool and name.
import { foldId } from '../../base/ids';
import type { JsonObject } from '../../base/json/value';
import type { Entry } from '../../workspace/entry';
import { holderOfId } from '../../workspace/lookup';
import { entriesOf, findEntry, type Workspace } from '../../workspace/workspace';
import { recordNamesIn } from '../import/match';
import { stringOrEmpty } from '../import/words';
import { rememberedId } from './game-ids';
import { gameKinds, type GameKind } from './mapping';
import type { MappedRecord } from './read-record';

export type GameEntry = Entry<GameKind>;

function byName<Item>(items: readonly Item[], valuesOf: (item: Item) => JsonObject): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const values = valuesOf(item);
    for (const key of recordNamesIn(values).map((name) => `${foldId(stringOrEmpty(values.pool))}/${name}`)) {
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
  }
  return groups;
}

export function pairWithFiles(workspace: Workspace, records: readonly MappedRecord[]): Map<Entry, MappedRecord> {
  const pairs = new Map<Entry, MappedRecord>();
  for (const kind of gameKinds) {
    const others = records.filter((record) => {
      if (record.kind !== kind) return false;
      const entry = findEntry(workspace, kind, record.id) ?? holderOfId(workspace, kind, record.id);
      if (entry) pairs.set(entry, record);
      return !entry;
    });
    const strangers = others.filter((record) => {
      const entry = findEntry(workspace, kind, rememberedId(workspace, record) ?? '');
      if (!entry || pairs.has(entry)) return true;
      pairs.set(entry, record);
      return false;
    });
    const inGame = byName(strangers, ({ values }) => values);
    const fileless = entriesOf(workspace, kind).filter((entry) => !pairs.has(entry) && entry.key === entry.id);
    for (const [key, [entry, rival]] of byName(fileless, ({ value }) => value)) {
      const [record, twin] = inGame.get(key) ?? [];
      if (entry && record && !rival && !twin && !pairs.has(entry)) pairs.set(entry, record);
    }
  }
  return pairs;
}
