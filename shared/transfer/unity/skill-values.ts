// Between an asset's fields and a skill's locked values.
import { asList, isList, isObject, keysOf, own, type Json } from '../../base/json/value';
import { pathOfField, type LockedValues } from '../../lock/locked';
import { describedField, faultOfValue } from '../../lock/values';
import type { AssetValue } from '../../storage/unity/inspect';
import { sameNumber, shortest, standInFor } from '../../storage/unity/numbers';
import type { AssetEdit } from '../../storage/unity/patch';

/** The locked fields that an asset holds. A skill's name, its kind and what the game holds in code are not among them. */
export const assetFieldsOf = (values: LockedValues): string[] =>
  keysOf(values).filter((field) => pathOfField(field)[0] === 'fields');

export const keyInAsset = (field: string): string => pathOfField(field).at(-1) ?? field;

const axesOf = (held: AssetValue | undefined): string[] => {
  const keys = isObject(held) ? Object.keys(held) : [];
  return keys.length > 1 && ['xyzw', 'rgba'].some((axes) => axes.startsWith(keys.join(''))) ? keys : [];
};

const isOffset = (field: string): boolean => 'allowsScalar' in (describedField(field) ?? {});
const isGuid = (value: Json | undefined): boolean => typeof value === 'string' && /^[\da-f]{32}$/.test(value);
const isReference = (held: AssetValue | undefined): boolean => isObject(held) && Object.hasOwn(held, 'fileID');

function plain(held: Json | undefined): Json {
  if (typeof held === 'number') return shortest(held);
  if (isList(held)) return held.map(plain);
  if (!isObject(held)) return held ?? null;
  if (Object.hasOwn(held, 'fileID')) return held.fileID === 0 ? null : (held.guid ?? JSON.stringify(held.fileID));
  return Object.fromEntries(Object.entries(held).map(([key, part]) => [key, plain(part)]));
}

function bounded(field: string, value: Json): Json {
  const parts = isList(value) ? value : [value];
  if (!describedField(field) || parts.every((part) => standInFor(part) === undefined)) return value;
  const standIn = isList(value) ? value.map((part) => standInFor(part) ?? part) : (standInFor(value) ?? value);
  return faultOfValue({ [field]: standIn }, field) ? value : standIn;
}

/** An asset's value as a skill would store it. A reference is its guid, and a side-scroller has no use for z. */
export function lockedValueOf(field: string, held: AssetValue): Json {
  const [value, axes] = [plain(held), axesOf(held)];
  if (axes.length === 0 || !isObject(value)) return bounded(field, value);
  return bounded(
    field,
    (describedField(field) ? axes.slice(0, 2) : axes).map((axis) => value[axis] ?? null),
  );
}

function alike(one: Json | undefined, other: Json | undefined): boolean {
  if (isList(one) && isList(other))
    return one.length === other.length && one.every((item, at) => alike(item, other[at]));
  if (isObject(one) && isObject(other)) return keysOf(one).every((key) => alike(one[key], own(other, key)));
  if (typeof other !== 'number') return one === other;
  return typeof one === 'string' ? one === String(other) : typeof one !== 'object' && sameNumber(Number(one), other);
}

/** Whether the game reads `held` as the `approved` value. */
export function readsAsApproved(field: string, approved: Json | undefined, held: AssetValue | undefined): boolean {
  if (held === undefined) return approved === null;
  const found = lockedValueOf(field, held);
  // An asset knows a prefab only by its guid, so of a name it can only be said that there is one.
  if (isReference(held) && typeof approved === 'string' && !isGuid(approved)) return found !== null;
  const widened = (value: Json | undefined) => (isOffset(field) && typeof value === 'number' ? [value, 0] : value);
  return alike(widened(approved), widened(found));
}

/** What gives the asset the approved value. Undefined for what only Unity can assign, such as a prefab. */
export function editsFor(
  field: string,
  approved: Json | undefined,
  held: AssetValue | undefined,
): AssetEdit[] | undefined {
  const path = [keyInAsset(field)];
  const isPrefab = isReference(held) || describedField(field)?.type === 'prefab';
  if (isPrefab) return approved === null ? [{ path, value: { fileID: 0 } }] : undefined;
  const wanted = isOffset(field) && typeof approved === 'number' && typeof held !== 'number' ? [approved, 0] : approved;
  if (typeof wanted !== 'object' && wanted !== undefined) {
    return typeof held === 'object'
      ? undefined
      : [{ path, value: typeof wanted === 'string' ? wanted : Number(wanted) }];
  }
  const numbers = asList(wanted).filter((item) => typeof item === 'number');
  if (!isList(wanted) || numbers.length < wanted.length) return undefined;
  if (isList(held)) return held.length === numbers.length ? [{ path, value: numbers }] : undefined;
  const axes = axesOf(held);
  if (axes.length >= numbers.length) return numbers.map((value, at) => ({ path: [...path, axes[at] ?? ''], value }));
  const [x = 0, y = 0] = numbers;
  return describedField(field) && typeof held !== 'object' ? [{ path, value: { x, y } }] : undefined;
}
