// Two edits of the manifest. Tables, columns and choices are followed through renames, and each is merged on its own.
import { foldId, freeId } from '../../base/ids';
import { mergeJson, type Collision, type Side } from '../../base/json/merge';
import { printInline } from '../../base/json/print';
import {
  asList,
  asObject,
  own,
  sameJson,
  withKey,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../base/json/value';
import { joinTexts, text, textSchema, verbatim, type Text } from '../../base/text';
import { specialNames } from '../../base/value-messages';
import { columnSchema } from '../../schema/column';
import { asKind, isBuiltIn } from '../../schema/kind';
import { hasSchema, plainTable, tableSchema, tablesSchema } from '../../schema/schema';
import { findColumn } from '../../schema/table';
import { pairUp } from '../../workspace/changes/lineage';
import { propertyName, typeNameOf } from '../../workspace/changes/schema-changes';
import {
  abridged,
  objectsIn,
  placedAsIn,
  spelledOut,
  storedTablesIn,
  withTables,
  withTargets,
  wordAt,
} from '../../workspace/changes/stored-tables';
import { bySide, otherSide, mergeSides } from './merge-versions';

/** A path into lists says little to a designer, so it comes with its words. */
export interface SchemaCollision extends Collision {
  label: Text;
  options: Record<Side, Text>;
}

export const isSchemaCollision = (collision: Collision): collision is SchemaCollision => 'options' in collision;

const words = {
  tables: text('Tables', '표'),
  remove: text('Remove it', '삭제'),
  keep: text('Keep it, as changed', '바꾼 대로 남기기'),
  sameName: (name: string) => text(`Two have the name "${name}"`, `"${name}" 이름이 겹침`),
  keepsName: (own: Text, name: string, other: Text, spare: string) =>
    text(
      `${own.en} is "${name}", and ${other.en} becomes "${spare}"`,
      `${own.ko} 쪽은 "${name}" 그대로, ${other.ko} 쪽은 "${spare}"(으)로 변경`,
    ),
  whole: { mine: text('As I have it', '내 설정대로'), theirs: text('As they have it', '상대 설정대로') },
};

type Three<Value> = Record<Side | 'base', Value>;
/** One table, column or choice, in the versions that have it. */
type Trio = Partial<Three<JsonObject>>;

const each = <From, To>(
  { base, mine, theirs }: Three<From>,
  map: (value: From, side: Side | 'base') => To,
): Three<To> => ({
  base: map(base, 'base'),
  mine: map(mine, 'mine'),
  theirs: map(theirs, 'theirs'),
});

interface Place {
  path: JsonPath;
  names: readonly Text[];
  settle(collision: Collision): Side;
}

const within = (place: Place, step: string, name?: Text): Place => ({
  ...place,
  path: [...place.path, step],
  names: name ? [...place.names, name] : place.names,
});

function ask({ path, names, settle }: Place, values: Partial<Record<Side, Json>>, options: Record<Side, Text>): Side {
  const label = joinTexts(names, ' › ');
  const collision: SchemaCollision = { path, mine: values.mine, theirs: values.theirs, label, options };
  return settle(collision);
}

function valueText(value: Json | undefined): Text {
  if (value === undefined) return specialNames.nothing;
  if (typeof value === 'boolean') return value ? specialNames.yes : specialNames.no;
  return textSchema.safeParse(value).data ?? verbatim(typeof value === 'string' ? value : printInline(value));
}

/** The side that changed it, or the chosen one if both did. */
function changer({ base, mine, theirs }: Three<Json | undefined>, choose: () => Side): Side {
  if (sameJson(mine, base) || sameJson(mine, theirs)) return 'theirs';
  return sameJson(theirs, base) ? 'mine' : choose();
}

function mergeValue(values: Three<Json | undefined>, place: Place, key: string): Json | undefined {
  return values[changer(values, () => ask(within(place, key, propertyName(key)), values, each(values, valueText)))];
}

const wasOf = (item: JsonObject | undefined): string[] => asList(item?.was).filter((name) => typeof name === 'string');

/** A list of things that `nameKey` names. */
interface Listing {
  nameKey: 'id' | 'key' | 'value';
  /** Of one that has no `name`. */
  labelOf?(name: string): Text | undefined;
  /** Whether what both sides added under one name is one thing. */
  isOne?(mine: JsonObject, theirs: JsonObject): boolean;
}

interface Member {
  trio: Trio;
  name: string;
  place: Place;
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
function membersOf(lists: Three<JsonObject[]>, listing: Listing, outer: Place): Member[] {
  const { nameKey } = listing;
  const labelOf = (item: JsonObject | undefined): Text =>
    item?.name === undefined
      ? (listing.labelOf?.(wordAt(item, nameKey)) ?? verbatim(wordAt(item, nameKey)))
      : valueText(item.name);
  const members = triosOf(lists, listing).flatMap((trio): Member[] => {
    const { base, mine, theirs } = trio;
    const first = base ?? mine ?? theirs;
    const place = within(outer, wordAt(first, nameKey), labelOf(first));
    if (mine && theirs) {
      const name = mergeValue({ base: base?.[nameKey], mine: mine[nameKey], theirs: theirs[nameKey] }, place, nameKey);
      return [{ trio, place, name: wordAt({ name }, 'name') }];
    }
    const holder = mine ? 'mine' : 'theirs';
    const held = trio[holder];
    const stays =
      held &&
      (!base || (!sameJson(held, base) && ask(place, trio, bySide(holder, words.keep, words.remove)) === holder));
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
    const option = (side: Side): Text =>
      words.keepsName(
        labelOf(rivals[side].trio[side]),
        one.name,
        labelOf(rivals[otherSide(side)].trio[otherSide(side)]),
        spare,
      );
    const place = within(within(outer, one.name), 'taken', words.sameName(one.name));
    const winner = ask(
      place,
      { mine: rivals.mine.trio.mine, theirs: rivals.theirs.trio.theirs },
      { mine: option('mine'), theirs: option('theirs') },
    );
    rivals[otherSide(winner)].name = spare;
  }

  const orders = each(lists, (list, side) => list.flatMap((item) => members.filter(({ trio }) => trio[side] === item)));
  const shared = each(orders, (order) => order.filter(({ trio }) => trio.base && trio.mine && trio.theirs));
  const places = each(shared, (order) => order.map((member) => members.indexOf(member)));
  const listed = each(shared, (order, side) =>
    joinTexts(
      order.map(({ trio }) => labelOf(trio[side])),
      ', ',
    ),
  );
  const leader = changer(places, () => ask(within(outer, '', propertyName('order')), places, listed));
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

type Merge = (versions: Three<JsonObject>, place: Place) => JsonObject;

function mergeMember(member: Member, nameKey: string, merge: Merge): JsonObject {
  const { base = {}, mine, theirs } = member.trio;
  const nameless = (item: JsonObject): JsonObject => ({ ...item, [nameKey]: member.name, was: undefined });
  const merged = mine && theirs ? merge(each({ base, mine, theirs }, nameless), member.place) : (mine ?? theirs ?? {});
  return named(merged, member, nameKey);
}

function mergeList(lists: Three<Json | undefined>, listing: Listing, place: Place, merge: Merge): JsonObject[] {
  return membersOf(each(lists, objectsIn), listing, place).map((member) => mergeMember(member, listing.nameKey, merge));
}

/** Key by key. `inner` merges those that are more than one value. */
function mergeKeys(
  versions: Three<JsonObject>,
  place: Place,
  inner?: (key: string, values: Three<Json | undefined>) => Json | undefined,
): JsonObject {
  const keys = new Set([versions.theirs, versions.mine, versions.base].flatMap((version) => Object.keys(version)));
  const entries = Array.from(keys, (key) => {
    const values = each(versions, (version) => own(version, key));
    const isBothEdited = !sameJson(values.mine, values.base) && !sameJson(values.theirs, values.base);
    const merged = isBothEdited && values.mine && values.theirs ? inner?.(key, values) : undefined;
    return [key, merged ?? mergeValue(values, place, key)] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

const traitKeys = ['key', 'name', 'help', 'required', 'unique', 'onFace', 'was'];
const only = (column: JsonObject, areTraits: boolean): JsonObject =>
  Object.fromEntries(Object.entries(column).filter(([key]) => traitKeys.includes(key) === areTraits));

const typeIn = (shape: JsonObject): string =>
  printInline([shape.type ?? '', shape.to ?? '', shape.of === undefined ? '' : typeIn(asObject(shape.of))]);

function shapeText(stored: JsonObject, side: Side): Text {
  const column = columnSchema.safeParse({ key: 'key', ...stored }).data;
  if (!column) return words.whole[side];
  const target = wordAt(stored, 'to') || wordAt(asObject(stored.of), 'to');
  return joinTexts([typeNameOf(column), ...(target ? [verbatim(target)] : [])], ' → ');
}

/** A type's options and default mean nothing under another type, so they go with it. */
function mergeColumn(versions: Three<JsonObject>, place: Place): JsonObject {
  const types = each(versions, typeIn);
  const shapes = each(versions, (version) => only(version, false));
  if (types.mine !== types.theirs) {
    const options = { mine: shapeText(shapes.mine, 'mine'), theirs: shapeText(shapes.theirs, 'theirs') };
    const side = changer(shapes, () => ask(within(place, 'type', propertyName('type')), shapes, options));
    const { key, name, ...traits } = mergeKeys(
      each(versions, (version) => only(version, true)),
      place,
    );
    return { key, name, ...shapes[side], ...traits };
  }
  const base = types.base === types.mine ? versions.base : only(versions.base, true);
  return mergeKeys({ ...versions, base }, place, (key, values) => {
    const inside = within(place, key);
    if (key === 'of') return mergeColumn(each(values, asObject), inside);
    if (key === 'columns') return mergeList(values, { nameKey: 'key' }, inside, mergeColumn);
    return key === 'choices' || key === 'special'
      ? mergeList(values, { nameKey: 'value' }, inside, mergeKeys)
      : undefined;
  });
}

const isBackward = ({ min, max }: JsonObject): boolean => Number(min) > Number(max);

/** Each edit may be sound, and the two together not: one removes the choice that the other makes the default. */
function soundOrChosen(
  merged: JsonObject,
  versions: Three<JsonObject>,
  place: Place,
  isSound: (stored: JsonObject) => boolean,
) {
  return isSound(merged) ? merged : versions[ask(within(place, 'whole'), versions, words.whole)];
}

function mergeTable(versions: Three<JsonObject>, place: Place): JsonObject {
  const { id } = versions.mine;
  if (sameJson(versions.mine, versions.base) || sameJson(versions.theirs, versions.base))
    return versions[changer(versions, () => 'mine')];
  const spelled = each(versions, (version) => spelledOut({ ...version, id }));
  const isSound = (column: JsonObject) =>
    !isBackward(column) && tableSchema.safeParse({ id, columns: [column] }).success;
  const labelOf = (key: string) => findColumn(plainTable(asKind(wordAt(versions.mine, 'id'))), key)?.name;
  const members = membersOf(
    each(spelled, ({ columns }) => objectsIn(columns)),
    { nameKey: 'key', labelOf },
    within(place, 'columns'),
  );
  const columns = members.map((member) =>
    mergeMember(member, 'key', (column, at) => soundOrChosen(mergeColumn(column, at), column, at, isSound)),
  );
  const headings = each(spelled, (table, side) => {
    const title = members.find(({ trio }) => trio[side] && trio[side].key === table.title)?.name;
    return { ...table, title, columns: 0 };
  });
  const merged = abridged({ ...mergeKeys(headings, place), columns });
  return soundOrChosen(merged, versions, place, (table) => tableSchema.safeParse(table).success);
}

function mergeTables(stated: Three<JsonObject[]>, settle: Place['settle']): JsonObject[] {
  const place: Place = { path: ['tables'], names: [], settle };
  // A built-in table is there whether or not anything is said of it.
  const builtIns = new Set(
    Object.values(stated).flatMap((tables) => tables.map((table) => wordAt(table, 'id')).filter(isBuiltIn)),
  );
  const lists = each(stated, (tables) => [
    ...[...builtIns].map((id) => tables.find((table) => table.id === id) ?? { id }),
    ...tables.filter((table) => !isBuiltIn(wordAt(table, 'id'))),
  ]);
  const listing: Listing = {
    nameKey: 'id',
    labelOf: (id) => plainTable(asKind(id)).name,
    isOne: (mine, theirs) => foldId(valueText(mine.name).en) === foldId(valueText(theirs.name).en),
  };
  const members = membersOf(lists, listing, place);
  const ids = each(
    lists,
    (_, side) =>
      new Map(members.flatMap(({ trio, name }) => (trio[side] ? [[wordAt(trio[side], 'id'), name] as const] : []))),
  );
  const order = [stated.theirs, stated.mine].flat().map(({ id }) => id);
  const merged = members.map((member) => {
    const trio = each(ids, (newIds, side) => member.trio[side] && withTargets(member.trio[side], newIds));
    return mergeMember({ ...member, trio }, 'id', mergeTable);
  });
  if (!tablesSchema.safeParse(merged).success)
    return stated[ask({ ...place, names: [words.tables] }, stated, words.whole)];
  // Where the built-in ones stand in the list means nothing, so they stay where they were.
  return merged
    .filter((table) => isBuiltIn(wordAt(table, 'id')))
    .reduce(
      (sofar, table) => sofar.toSpliced(order.indexOf(table.id), 0, table),
      merged.filter((table) => !isBuiltIn(wordAt(table, 'id'))),
    );
}

/** Each of the three can be read as a manifest, and so can the result. */
export function mergeManifest(
  base: Json,
  mine: Json,
  theirs: Json,
  settle: (collision: Collision) => Side,
): Json | undefined {
  const manifests = each({ base, mine, theirs }, asObject);
  if (!Object.values(manifests).some(hasSchema)) return mergeJson(base, mine, theirs, settle);
  const stated = each(manifests, storedTablesIn);
  const isBothEdited =
    mergeSides.every((side) => !sameJson(stated[side], stated.base)) && !sameJson(stated.mine, stated.theirs);
  const tables = isBothEdited ? mergeTables(stated, settle) : stated[changer(stated, () => 'mine')];
  const rest = each(manifests, (manifest) => ({ ...manifest, format: 0, tables: 0 }));
  const merged = asObject(mergeJson(rest.base, rest.mine, rest.theirs, settle));
  const format = Math.max(...mergeSides.map((side) => Number(manifests[side].format ?? 1)));
  return withTables({ ...merged, format }, tables);
}
