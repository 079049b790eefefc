// The parts of one value, such as an effect's amount or a range's end, on both sides and at the last sync.
import { asObject, isList, isObject, keysOf, own, sameJson, type Json, type JsonPath } from '../../base/json/value';

type Part = Json | undefined;

/** Undefined where there is no such part. */
export interface LeafVersions {
  base: Part;
  here: Part;
  game: Part;
}

export interface Leaf extends LeafVersions {
  /** From the value. A list's places count the items of both sides. */
  path: JsonPath;
  /** The item of the outermost list that it is part of. */
  item?: LeafVersions;
}

/** Items of one kind are versions of each other. Anything else was removed, and another added. */
const kindOf = (item: Part): string =>
  JSON.stringify(isObject(item) ? [item.type, item.status, item.tag] : (item ?? null));

function likeness(one: Part, other: Part): number {
  if (!isObject(one) || !isObject(other)) return Number(one === other);
  return kindOf(one) === kindOf(other) ? 1 + keysOf(one).filter((key) => sameJson(one[key], other[key])).length : 0;
}

/** What each item of `before` has become, and what is new in front of it. The last of `added` is at the end. */
function align(before: readonly Part[], after: readonly Part[]): { kept: Part[]; added: Part[][] } {
  const width = after.length + 1;
  const scores = new Uint32Array((before.length + 1) * width);
  const best = (from: number, to: number): number => scores[from * width + to] ?? 0;
  const paired = (from: number, to: number): number => {
    const alike = likeness(before[from], after[to]);
    return alike && alike + best(from + 1, to + 1);
  };
  for (let from = before.length - 1; from >= 0; from--)
    for (let to = after.length - 1; to >= 0; to--)
      scores[from * width + to] = Math.max(paired(from, to), best(from + 1, to), best(from, to + 1));

  const kept: Part[] = [];
  const added: Part[][] = [[]];
  for (let to = 0; to < after.length || kept.length < before.length;) {
    const [from, score] = [kept.length, best(kept.length, to)];
    const isPair = score > 0 && paired(from, to) === score;
    if (isPair || (from < before.length && best(from + 1, to) === score)) {
      kept.push(isPair ? after[to++] : undefined);
      added.push([]);
    } else added[from]?.push(after[to++]);
  }
  return { kept, added };
}

function additions(here: readonly Part[] = [], game: readonly Part[] = []): LeafVersions[] {
  const { kept, added } = align(here, game);
  return added.flatMap((items, at) => [
    ...items.map((item) => ({ base: undefined, here: undefined, game: item })),
    ...(at < here.length ? [{ base: undefined, here: here[at], game: kept[at] }] : []),
  ]);
}

/** Undefined where an item has moved, since the order is then a change that no one item holds. */
function itemsOf(base: readonly Json[], here: readonly Json[], game: readonly Json[]): LeafVersions[] | undefined {
  if ([here, game].every((list) => list.length === base.length) && base.some((item) => typeof item === 'number'))
    return base.map((item, at) => ({ base: item, here: here[at], game: game[at] }));
  const [ours, theirs] = [align(base, here), align(base, game)];
  const items = ours.added.flatMap((added, at) => [
    ...additions(added, theirs.added[at]),
    ...(at < base.length ? [{ base: base[at], here: ours.kept[at], game: theirs.kept[at] }] : []),
  ]);
  const hasMoved = (side: 'here' | 'game', other: 'here' | 'game'): boolean => {
    const lacked = new Set(items.flatMap((item) => (item[side] === undefined ? kindOf(item.base ?? item[other]) : [])));
    return items.some((item) => item.base === undefined && item[other] === undefined && lacked.has(kindOf(item[side])));
  };
  return hasMoved('here', 'game') || hasMoved('game', 'here') ? undefined : items;
}

function merge(leaf: Leaf, pick: (leaf: Leaf) => Part): Part {
  const { base, here, game, path, item } = leaf;
  if (sameJson(here, game)) return here;
  if ([base, here, game].every((part) => isObject(part) && kindOf(part) === kindOf(base))) {
    const [was, ours, theirs] = [asObject(base), asObject(here), asObject(game)];
    const parts = [...new Set([...keysOf(ours), ...keysOf(theirs)])].map((key) => {
      const versions = { base: own(was, key), here: own(ours, key), game: own(theirs, key) };
      return [key, merge({ ...versions, path: [...path, key], item }, pick)] as const;
    });
    return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
  }
  const items = isList(base) && isList(here) && isList(game) ? itemsOf(base, here, game) : undefined;
  if (!items) return pick(leaf);
  return items
    .map((each, at) => merge({ ...each, path: [...path, at], item: item ?? each }, pick))
    .filter((part) => part !== undefined);
}

/** The value that has what both sides agree on, and for each part in which they differ what `pick` gives. */
export const mergeLeaves = (versions: LeafVersions, pick: (leaf: Leaf) => Part): Part =>
  merge({ ...versions, path: [] }, pick);

/** The parts in which the sides differ. A value that cannot be taken apart is one leaf, with an empty path. */
export function leavesOf(versions: LeafVersions): Leaf[] {
  const leaves: Leaf[] = [];
  mergeLeaves(versions, (leaf) => void leaves.push(leaf));
  return leaves;
}

/** Each side's changes together. Where both changed one part, it is the game's. */
export const withBothChanges = (versions: LeafVersions): Part =>
  mergeLeaves(versions, ({ base, here, game }) => (sameJson(game, base) ? here : game));
