// One manifest with some of its changes to the tables taken back.
import { freeId } from '../../base/ids';
import { asList, sameJson, withKey, type JsonObject } from '../../base/json/value';
import { pairTables } from './lineage';
import type { SchemaChange } from './schema-changes';
import {
  abridged,
  objectsIn,
  placedAsIn,
  spelledOut,
  storedTablesIn,
  withTables,
  withTargets,
  wordAt,
} from './stored-tables';

const headingOrder = ['id', 'name', 'one', 'title', 'was', 'role', 'columns'];

/** What comes back gets a number if something else has been given its name. */
function besides(others: readonly JsonObject[], item: JsonObject, nameKey: string): JsonObject {
  const name = wordAt(item, nameKey);
  const isTaken = (wanted: string) => others.some((other) => other[nameKey] === wanted);
  return isTaken(name) ? { ...item, [nameKey]: freeId(name, isTaken), was: [...asList(item.was), name] } : item;
}

function withoutColumnChange(
  old: JsonObject,
  now: JsonObject,
  newKeys: Map<string, string | undefined>,
  change: SchemaChange,
) {
  const [olds, news] = [objectsIn(old.columns), objectsIn(now.columns)];
  const { before, after } = change.column ?? {};
  const original = olds.find(({ key }) => key === before?.key);
  const restored = original && (after ? original : besides(news, original, 'key'));
  const oldOrder = olds.flatMap<JsonObject>((column) =>
    column === original ? (restored ?? []) : news.filter(({ key }) => key === newKeys.get(wordAt(column, 'key'))),
  );
  if (change.isOrder) {
    const columns = news.reduce(
      (sofar, each) => (sofar.includes(each) ? sofar : placedAsIn(sofar, each, news)),
      oldOrder,
    );
    return { ...now, columns, isOrdered: old.isOrdered };
  }
  const columns =
    restored && !after
      ? placedAsIn(news, restored, oldOrder)
      : news.flatMap<JsonObject>((column) => (column.key === after?.key ? (restored ?? []) : column));
  const isTitle = after ? now.title === after.key : old.title === before?.key;
  return { ...(isTitle ? withKey(now, 'title', old.title, headingOrder) : now), columns };
}

/** `change` is one of those between the two. The result may be one that cannot be read, if another change builds on it. */
export function withoutSchemaChange(from: JsonObject | undefined, to: JsonObject, change: SchemaChange): JsonObject {
  const { before, after } = change;
  const pairs = pairTables(from, to);
  const ids = new Map<string, string>(
    pairs.flatMap((pair) => (pair.before && pair.after ? [[pair.before.id, pair.after.id]] : [])),
  );
  const [olds, news] = [storedTablesIn(from), storedTablesIn(to)];
  const old = withTargets(olds.find(({ id }) => id === before?.id) ?? { id: before?.id }, ids);
  const now = news.find(({ id }) => id === after?.id) ?? { id: after?.id };
  const replacing = (table: JsonObject): JsonObject[] =>
    news.includes(now) ? news.map((each) => (each === now ? table : each)) : [...news, table];

  if (!before)
    return withTables(
      to,
      news.filter((table) => table !== now),
    );
  if (!after) {
    const restored = besides(news, old, 'id');
    const oldOrder = olds.flatMap<JsonObject>((table) =>
      table.id === before.id ? restored : news.filter(({ id }) => id === ids.get(wordAt(table, 'id'))),
    );
    return withTables(to, placedAsIn(news, restored, oldOrder));
  }
  const columns = pairs.find((pair) => pair.before === before)?.columns ?? [];
  const newKeys = new Map(
    columns.flatMap((pair) => (pair.before ? [[pair.before.key, pair.after?.key] as const] : [])),
  );
  if (change.column || change.isOrder) {
    const undone = withoutColumnChange(spelledOut(old), spelledOut(now), newKeys, change);
    return withTables(to, replacing(sameJson(undone, spelledOut(old)) ? old : abridged(undone)));
  }
  const heading: JsonObject = { ...old, title: old.title && newKeys.get(before.title) };
  const undone = headingOrder.slice(0, -1).reduce((sofar, key) => withKey(sofar, key, heading[key], headingOrder), now);
  const back = new Map([[after.id, before.id]]);
  return withTables(
    to,
    replacing(undone).map((table) => withTargets(table, back)),
  );
}

/** `from` with the tables that `isTaken` names, by their id now or their last, as `to` has them. */
export function tablesTakenFrom(
  from: JsonObject | undefined,
  to: JsonObject,
  isTaken: (id: string) => boolean,
): JsonObject[] {
  const find = (manifest: JsonObject | undefined, id: string | undefined) =>
    storedTablesIn(manifest).find((table) => table.id === id) ?? [];
  const order = [to, from].flatMap(storedTablesIn).map(({ id }) => id);
  return pairTables(from, to)
    .flatMap<JsonObject>(({ before, after }) =>
      isTaken((after ?? before)?.id ?? '') ? find(to, after?.id) : find(from, before?.id),
    )
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}
