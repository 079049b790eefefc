import { asList, asObject, isList, isObject, sameJson, withKey, type Json, type JsonObject } from '../base/json/value';
import { storedTree, treeSchema } from './read-tree';
import { findWord } from './tree';
import type { Sort } from './words/word';

interface Earlier {
  raw: JsonObject;
  read: JsonObject | undefined;
}

const slotKeys = (sort: Sort, { type }: JsonObject): string[] => [
  'type',
  ...Object.keys(findWord(sort, type)?.slots ?? {}),
];

/** A slot's new value, with the keys of `raw` that reading it as `read` left out. */
function keepingForeign(stored: Json | undefined, raw: Json | undefined, read: unknown): Json | undefined {
  if (isObject(stored) && isObject(raw) && stored.type === raw.type) {
    const foreign = Object.entries(raw).filter(([key]) => !Object.hasOwn(asObject(read), key));
    return { ...stored, ...Object.fromEntries(foreign) };
  }
  if (!isList(stored) || !isList(raw)) return stored;
  return stored.map((item, index) => {
    const { tag } = asObject(item);
    const sameTag = tag === undefined ? -1 : raw.findIndex((other) => asObject(other).tag === tag);
    const was = sameTag < 0 && raw.length === stored.length ? index : sameTag;
    return keepingForeign(item, raw[was], asList(read)[was]) ?? item;
  });
}

function editInPlace(sort: Sort, { raw, read: before }: Earlier, after: JsonObject): JsonObject {
  const stored = asObject(storedTree(sort, after));
  const keys = slotKeys(sort, after);
  if (!before || before.type !== after.type) {
    const known = [...keys, ...slotKeys(sort, raw)];
    return { ...stored, ...Object.fromEntries(Object.entries(raw).filter(([key]) => !known.includes(key))) };
  }
  return keys
    .filter((key) => !sameJson(before[key], after[key]))
    .reduce((result, key) => withKey(result, key, keepingForeign(stored[key], raw[key], before[key]), keys), raw);
}

/**
 * The list to store for `trees`, given what is stored now. Notation and forms know nothing of a team's own keys, so
 * each tree is paired with the one that it came from, and only the values that differ are written.
 */
export function storeTrees(sort: Sort, current: Json | undefined, trees: readonly JsonObject[]): JsonObject[] {
  const schema = treeSchema(sort);
  const unused = asList(current).map((raw): Earlier => {
    const { data } = schema.safeParse(raw);
    return { raw: asObject(raw), read: data === undefined ? undefined : asObject(data) };
  });
  const take = (fits: (earlier: Earlier) => boolean): Earlier | undefined => {
    const index = unused.findIndex(fits);
    return index < 0 ? undefined : unused.splice(index, 1)[0];
  };
  const identical = trees.map((tree) => take(({ read }) => sameJson(read, tree)));
  const alike = trees.map(({ type }, index) => identical[index] ?? take(({ raw }) => raw.type === type));
  return trees.map((tree, index) => {
    const earlier = alike[index] ?? unused.shift();
    return earlier ? editInPlace(sort, earlier, tree) : asObject(storedTree(sort, tree));
  });
}
