import { isObject, keysOf, own, sameJson, withKey, type Json, type JsonPath } from './value';

export type MergeSide = 'mine' | 'theirs';

/** A value that two sides changed in different ways. `undefined` is an absent key. */
export interface Collision {
  path: JsonPath;
  mine: Json | undefined;
  theirs: Json | undefined;
}

type Version = Json | undefined;

/** Three-way merge, key by key. A list is one value, since its order carries meaning. */
export function mergeJson(
  base: Version,
  mine: Version,
  theirs: Version,
  settle: (collision: Collision) => MergeSide,
  path: JsonPath = [],
): Version {
  if (sameJson(mine, base) || sameJson(mine, theirs)) return theirs;
  if (sameJson(theirs, base)) return mine;
  // Two people may each begin a section that was not there.
  const origin = base === undefined ? {} : base;
  if (!isObject(origin) || !isObject(mine) || !isObject(theirs)) {
    return settle({ path, mine, theirs }) === 'mine' ? mine : theirs;
  }
  const order = keysOf(mine);
  let merged = theirs;
  for (const key of new Set([...order, ...keysOf(origin)])) {
    const value = mergeJson(own(origin, key), own(mine, key), own(theirs, key), settle, [...path, key]);
    if (value !== own(theirs, key)) merged = withKey(merged, key, value, order);
  }
  return merged;
}
