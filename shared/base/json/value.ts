export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}
export type JsonPath = readonly (string | number)[];

export const isList = (value: unknown): value is readonly Json[] => Array.isArray(value);
export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asList = (value: unknown): readonly Json[] => (isList(value) ? value : []);
export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asString = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Keys come from users, so `constructor` and `__proto__` must be keys like any other. */
export const own = (object: JsonObject, key: string): Json | undefined =>
  Object.hasOwn(object, key) ? object[key] : undefined;

export const keysOf = (object: JsonObject): string[] => Object.keys(object).filter((key) => object[key] !== undefined);

export function valueAt(root: Json | undefined, path: JsonPath): Json | undefined {
  let value = root;
  for (const step of path) {
    value = typeof step === 'number' ? asList(value)[step] : own(asObject(value), step);
  }
  return value;
}

/**
 * Sets a key, or removes it for `undefined`. A new key goes where `order` puts it among the keys that are there,
 * so that it adds one line to the file and leaves the last line's comma alone.
 */
export function withKey(
  object: JsonObject,
  key: string,
  value: Json | undefined,
  order: readonly string[] = [],
): JsonObject {
  const entries = Object.entries(object);
  if (value === undefined) return Object.fromEntries(entries.filter(([name]) => name !== key));
  if (Object.hasOwn(object, key)) return { ...object, [key]: value };
  const later = order.includes(key) ? order.slice(order.indexOf(key) + 1) : [];
  const position = entries.findIndex(([name]) => later.includes(name));
  return Object.fromEntries(entries.toSpliced(position < 0 ? entries.length : position, 0, [key, value]));
}

export function withValueAt(root: Json | undefined, path: JsonPath, value: Json | undefined): Json | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  const child = withValueAt(valueAt(root, [step]), rest, value);
  if (typeof step === 'string') return withKey(asObject(root), step, child);
  return child === undefined ? asList(root).toSpliced(step, 1) : asList(root).toSpliced(step, 1, child);
}

export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = keysOf(a);
  return keys.length === keysOf(b).length && keys.every((key) => sameJson(a[key], own(b, key)));
}
