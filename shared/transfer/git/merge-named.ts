// Two edits of a list whose items have names. Each item is followed through renames, and merged on its own.
import { foldId, freeId } from '../../base/ids';
import { type Collision, type MergeSide } from '../../base/json/merge';
import { printInline } from '../../base/json/print';
import { asList, own, sameJson, withKey, type Json, type JsonObject, type JsonPath } from '../../base/json/value';
import { joinTexts, text, textSchema, verbatim, type Text } from '../../base/text';
import { specialNames } from '../../base/value-messages';
import { pairUp } from '../../workspace/changes/lineage';
import { propertyName } from '../../workspace/changes/schema-changes';
import { objectsIn, placedAsIn, wordAt } from '../../workspace/changes/stored-tables';
import { bySide, otherSide, mergeSides } from './merge-versions';

/** A path into lists says little to a designer, so it comes with its words. */
export interface SchemaCollision extends Collision {
  label: Text;
  options: Record<MergeSide, Text>;
}

export const isSchemaCollision = (collision: Collision): collision is SchemaCollision => 'options' in collision;

const words = {
  remove: text('Remove it', '삭제'),
  keep: text('Keep it, as changed', '바꾼 대로 남기기'),
  sameName: (name: string) => text(`Two have the name "${name}"`, `"${name}" 이름이 겹침`),
  keepsName: (own: Text, name: string, other: Text, spare: string) =>
    text(
      `${own.en} is "${name}", and ${other.en} becomes "${spare}"`,
      `${own.ko} 쪽은 "${name}" 그대로, ${other.ko} 쪽은 "${spare}"(으)로 변경`,
    ),
};

export type Three<Value> = Record<MergeSide | 'base', Value>;
/** One table, column or choice, in the versions that have it. */
type Trio = Partial<Three<JsonObject>>;

export const eachVersion = <From, To>(
  { base, mine, theirs }: Three<From>,
  map: (value: From, side: MergeSide | 'base') => To,
): Three<To> => ({
  base: map(base, 'base'),
  mine: map(mine, 'mine'),
  theirs: map(theirs, 'theirs'),
});

export interface MergePlace {
  path: JsonPath;
  names: readonly Text[];
  settle(collision: Collision): MergeSide;
}

export const placeWithin = (place: MergePlace, step: string, name?: Text): MergePlace => ({
  ...place,
  path: [...place.path, step],
  names: name ? [...place.names, name] : place.names,
});

export function askSide(
  { path, names, settle }: MergePlace,
  values: Partial<Record<MergeSide, Json>>,
  options: Record<MergeSide, Text>,
): MergeSide {
  const label = joinTexts(names, ' › ');
  const collision: SchemaCollision = { path, mine: values.mine, theirs: values.theirs, label, options };
  return settle(collision);
}

export function collidingText(value: Json | undefined): Text {
  if (value === undefined) return specialNames.nothing;
  if (typeof value === 'boolean') return value ? specialNames.yes : specialNames.no;
  return textSchema.safeParse(value).data ?? verbatim(typeof value === 'string' ? value : printInline(value));
}

/** The side that changed it, or the chosen one if both did. */
export function sideThatChanged({ base, mine, theirs }: Three<Json | undefined>, choose: () => MergeSide): MergeSide {
  if (sameJson(mine, base) || sameJson(mine, theirs)) return 'theirs';
  return sameJson(theirs, base) ? 'mine' : choose();
}

function mergeValue(values: Three<Json | undefined>, place: MergePlace, key: string): Json | undefined {
  return values[
    sideThatChanged(values, () =>
      askSide(placeWithin(place, key, propertyName(key)), values, eachVersion(values, collidingText)),
    )
  ];
}

const wasOf = (item: JsonObject | undefined): string[] => asList(item?.was).filter((name) => typeof name === 'string');

/** A list of things that `nameKey` names. */
export interface Listing {
  nameKey: 'id' | 'key' | 'value';
  /** Of one that has no `name`. */
  labelOf?(name: string): Text | undefined;
  /** Whether what both sides added under one name is one thing. */
  isOne?(mine: JsonObject, theirs: JsonObject): boolean;
}

interface Member {
  trio: Trio;
  name: string;
  place: MergePlace;
}

function triosOf(lists: Three<JsonObject[]>, { nameKey, isOne }: Listing): Trio[] {
  const trios = new Map(lists.base.map((base): [JsonObject, Trio] => [base, { base }]));
  for (const side of mergeSides) {
    const pairs = pairUp(lists.base, lists[side], (item) => ({ name: wordAt(item, nameKey), was: wasOf(item) }));
    for (const { before, after } of pairs) {
      if (!after) continue;
      const isTwin = ({ base, mine }: Trio) =>
        !base && mine && mine[nameKey] === after[nameKey] && (isOne?.(mine, after) ?? true);
      const trio = before ? trios.get(before) : [...trios.values()].find(isTwin);
      if (trio) trio[side] = after;
      else trios.set(after, { [side]: after });
    }
  }
  return [...trios.values()];
}

/** Those that stay, under the names that they end up with, in order. */
export function mergedMembers(lists: Three<JsonObject[]>, listing: Listing, outer: MergePlace): Member[] {
  const { nameKey } = listing;
  const labelOf = (item: JsonObject | undefined): Text =>
    item?.name === undefined
      ? (listing.labelOf?.(wordAt(item, nameKey)) ?? verbatim(wordAt(item, nameKey)))
      : collidingText(item.name);
  const members = triosOf(lists, listing).flatMap((trio): Member[] => {
    const { base, mine, theirs } = trio;
    const first = base ?? mine ?? theirs;
    const place = placeWithin(outer, wordAt(first, nameKey), labelOf(first));
    if (mine && theirs) {
      const name = mergeValue({ base: base?.[nameKey], mine: mine[nameKey], theirs: theirs[nameKey] }, place, nameKey);
      return [{ trio, place, name: wordAt({ name }, 'name') }];
    }
    const holder = mine ? 'mine' : 'theirs';
    const held = trio[holder];
    const stays =
      held &&
      (!base || (!sameJson(held, base) && askSide(place, trio, bySide(holder, words.keep, words.remove)) === holder));
    return stays ? [{ trio, place, name: wordAt(held, nameKey) }] : [];
  });

  const fold = nameKey === 'id' ? foldId : (name: string) => name;
  for (const [at, one] of members.entries()) {
    const other = members.slice(at + 1).find(({ name }) => fold(name) === fold(one.name));
    if (!other) continue;
    const isMine = wordAt(one.trio.mine, nameKey) === one.name && wordAt(other.trio.theirs, nameKey) === other.name;
    const rivals = bySide(isMine ? 'mine' : 'theirs', one, other);
    const used = Object.values(lists)
      .flat()
      .flatMap((item) => [wordAt(item, nameKey), ...wasOf(item)]);
    const spare = freeId(one.name, (name) =>
      [...used, ...members.map((member) => member.name)].map(fold).includes(fold(name)),
    );
    const option = (side: MergeSide): Text =>
      words.keepsName(
        labelOf(rivals[side].trio[side]),
        one.name,
        labelOf(rivals[otherSide(side)].trio[otherSide(side)]),
        spare,
      );
    const place = placeWithin(placeWithin(outer, one.name), 'taken', words.sameName(one.name));
    const winner = askSide(
      place,
      { mine: rivals.mine.trio.mine, theirs: rivals.theirs.trio.theirs },
      { mine: option('mine'), theirs: option('theirs') },
    );
    rivals[otherSide(winner)].name = spare;
  }

  const orders = eachVersion(lists, (list, side) =>
    list.flatMap((item) => members.filter(({ trio }) => trio[side] === item)),
  );
  const shared = eachVersion(orders, (order) => order.filter(({ trio }) => trio.base && trio.mine && trio.theirs));
  const places = eachVersion(shared, (order) => order.map((member) => members.indexOf(member)));
  const listed = eachVersion(shared, (order, side) =>
    joinTexts(
      order.map(({ trio }) => labelOf(trio[side])),
      ', ',
    ),
  );
  const leader = sideThatChanged(places, () => askSide(placeWithin(outer, '', propertyName('order')), places, listed));
  const rest = orders[otherSide(leader)];
  return rest.reduce(
    (sofar, member) => (sofar.includes(member) ? sofar : placedAsIn(sofar, member, rest)),
    orders[leader],
  );
}

/** With every name that it has had on either side, so that either side's values can find it. */
function named(item: JsonObject, { trio, name }: Member, nameKey: string): JsonObject {
  const earlier = [trio.base, trio.theirs, trio.mine].flatMap((version) =>
    version ? [...wasOf(version), wordAt(version, nameKey)] : [],
  );
  const was = [...new Set(earlier)].filter((other) => other !== name);
  const isAsNoted = was.length === wasOf(item).length && wasOf(item).every((other) => was.includes(other));
  return {
    ...(isAsNoted ? item : withKey(item, 'was', was.length > 0 ? was : undefined, ['was', 'columns'])),
    [nameKey]: name,
  };
}

type Merge = (versions: Three<JsonObject>, place: MergePlace) => JsonObject;

export function mergeMember(member: Member, nameKey: string, merge: Merge): JsonObject {
  const { base = {}, mine, theirs } = member.trio;
  const nameless = (item: JsonObject): JsonObject => ({ ...item, [nameKey]: member.name, was: undefined });
  const merged =
    mine && theirs ? merge(eachVersion({ base, mine, theirs }, nameless), member.place) : (mine ?? theirs ?? {});
  return named(merged, member, nameKey);
}

export function mergeList(
  lists: Three<Json | undefined>,
  listing: Listing,
  place: MergePlace,
  merge: Merge,
): JsonObject[] {
  return mergedMembers(eachVersion(lists, objectsIn), listing, place).map((member) =>
    mergeMember(member, listing.nameKey, merge),
  );
}

/** Key by key. `inner` merges those that are more than one value. */
export function mergeKeys(
  versions: Three<JsonObject>,
  place: MergePlace,
  inner?: (key: string, values: Three<Json | undefined>) => Json | undefined,
): JsonObject {
  const keys = new Set([versions.theirs, versions.mine, versions.base].flatMap((version) => Object.keys(version)));
  const entries = Array.from(keys, (key) => {
    const values = eachVersion(versions, (version) => own(version, key));
    const isBothEdited = !sameJson(values.mine, values.base) && !sameJson(values.theirs, values.base);
    const merged = isBothEdited && values.mine && values.theirs ? inner?.(key, values) : undefined;
    return [key, merged ?? mergeValue(values, place, key)] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
