// Unity saves no dictionary, so a game keeps one as a list of keys and a list of values, or as one list of pairs.
import { asList, asObject, keysOf, own, type Json, type JsonObject } from '../../base/json/value';
import { keyOfValue } from '../../schema/types/objects';
import type { UnityField } from './game';

/** The key's field and the value's. */
export function sidesOf(lists: readonly UnityField[]): readonly UnityField[] {
  const type = lists[0]?.type;
  return lists.length === 1 && type?.is === 'list' && type.of.is === 'record' ? type.of.fields : lists;
}

/** Undefined where a key is repeated, or lacks its value. */
export function dictionaryOf(lists: readonly UnityField[], held: JsonObject): JsonObject | undefined {
  const [keys = [], values = []] = sidesOf(lists).map(({ key }) =>
    lists.length === 1
      ? asList(own(held, lists[0]?.key ?? '')).map((pair) => own(asObject(pair), key) ?? null)
      : asList(own(held, key)),
  );
  const entries = Object.fromEntries(keys.map((key, at) => [keyOfValue(key), values[at]]));
  return keysOf(entries).length === keys.length && keys.length === values.length ? entries : undefined;
}

/** The lists for `entries`, in the order of those `held`, and the place that each entry had there. */
export function listsOf(lists: readonly UnityField[], entries: JsonObject, held: JsonObject) {
  const [keyField, valueField] = sidesOf(lists);
  const [keyName = '', valueName = '', first = ''] = [keyField?.key, valueField?.key, lists[0]?.key];
  const old = asList(own(held, first)).map((item) =>
    keyOfValue(lists.length === 1 ? (own(asObject(item), keyName) ?? null) : item),
  );
  const names = [...new Set([...old.filter((name) => own(entries, name) !== undefined), ...keysOf(entries)])];
  const { is } = keyField?.type.is === 'list' ? keyField.type.of : (keyField?.type ?? {});
  const keys = names.map((name): Json => (is === 'whole' && Number.isSafeInteger(Number(name)) ? Number(name) : name));
  const values = names.map((name) => own(entries, name) ?? null);
  const value: Record<string, Json[]> =
    lists.length === 1
      ? { [first]: keys.map((key, at) => ({ [keyName]: key, [valueName]: values[at] })) }
      : { [keyName]: keys, [valueName]: values };
  return { value, places: names.map((name) => old.indexOf(name)) };
}
