// Two edits of the manifest: its tables, their columns and their choices.
import { foldId } from '../../base/ids';
import { mergeJson, type Collision, type MergeSide } from '../../base/json/merge';
import { printInline } from '../../base/json/print';
import { asObject, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { joinTexts, text, verbatim, type Text } from '../../base/text';
import { columnSchema } from '../../schema/column';
import { asKind, isBuiltIn } from '../../schema/kind';
import { hasSchema, plainTable, tableSchema, tablesSchema } from '../../schema/schema';
import { findColumn } from '../../schema/table';
import { propertyName, typeNameOf } from '../../workspace/changes/schema-changes';
import {
  abridged,
  objectsIn,
  spelledOut,
  storedTablesIn,
  withTables,
  withTargets,
  wordAt,
} from '../../workspace/changes/stored-tables';
import { mergeSides } from './merge-versions';
import {
  askSide,
  sideThatChanged,
  eachVersion,
  mergedMembers,
  mergeKeys,
  mergeList,
  mergeMember,
  collidingText,
  placeWithin,
  type Listing,
  type MergePlace,
  type Three,
} from './merge-named';

const words = {
  tables: text('Tables', '표'),
  whole: { mine: text('As I have it', '내 설정대로'), theirs: text('As they have it', '상대 설정대로') },
};

const traitKeys = ['key', 'name', 'help', 'required', 'unique', 'onFace', 'was'];
const only = (column: JsonObject, areTraits: boolean): JsonObject =>
  Object.fromEntries(Object.entries(column).filter(([key]) => traitKeys.includes(key) === areTraits));

const typeIn = (shape: JsonObject): string =>
  printInline([shape.type ?? '', shape.to ?? '', shape.of === undefined ? '' : typeIn(asObject(shape.of))]);

function shapeText(stored: JsonObject, side: MergeSide): Text {
  const column = columnSchema.safeParse({ key: 'key', ...stored }).data;
  if (!column) return words.whole[side];
  const target = wordAt(stored, 'to') || wordAt(asObject(stored.of), 'to');
  return joinTexts([typeNameOf(column), ...(target ? [verbatim(target)] : [])], ' → ');
}

/** A type's options and default mean nothing under another type, so they go with it. */
function mergeColumn(versions: Three<JsonObject>, place: MergePlace): JsonObject {
  const types = eachVersion(versions, typeIn);
  const shapes = eachVersion(versions, (version) => only(version, false));
  if (types.mine !== types.theirs) {
    const options = { mine: shapeText(shapes.mine, 'mine'), theirs: shapeText(shapes.theirs, 'theirs') };
    const side = sideThatChanged(shapes, () =>
      askSide(placeWithin(place, 'type', propertyName('type')), shapes, options),
    );
    const { key, name, ...traits } = mergeKeys(
      eachVersion(versions, (version) => only(version, true)),
      place,
    );
    return { key, name, ...shapes[side], ...traits };
  }
  const base = types.base === types.mine ? versions.base : only(versions.base, true);
  return mergeKeys({ ...versions, base }, place, (key, values) => {
    const inside = placeWithin(place, key);
    if (key === 'of') return mergeColumn(eachVersion(values, asObject), inside);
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
  place: MergePlace,
  isSound: (stored: JsonObject) => boolean,
) {
  return isSound(merged) ? merged : versions[askSide(placeWithin(place, 'whole'), versions, words.whole)];
}

function mergeTable(versions: Three<JsonObject>, place: MergePlace): JsonObject {
  const { id } = versions.mine;
  if (sameJson(versions.mine, versions.base) || sameJson(versions.theirs, versions.base))
    return versions[sideThatChanged(versions, () => 'mine')];
  const spelled = eachVersion(versions, (version) => spelledOut({ ...version, id }));
  const isSound = (column: JsonObject) =>
    !isBackward(column) && tableSchema.safeParse({ id, columns: [column] }).success;
  const labelOf = (key: string) => findColumn(plainTable(asKind(wordAt(versions.mine, 'id'))), key)?.name;
  const members = mergedMembers(
    eachVersion(spelled, ({ columns }) => objectsIn(columns)),
    { nameKey: 'key', labelOf },
    placeWithin(place, 'columns'),
  );
  const columns = members.map((member) =>
    mergeMember(member, 'key', (column, at) => soundOrChosen(mergeColumn(column, at), column, at, isSound)),
  );
  const headings = eachVersion(spelled, (table, side) => {
    const title = members.find(({ trio }) => trio[side] && trio[side].key === table.title)?.name;
    return { ...table, title, columns: 0 };
  });
  const merged = abridged({ ...mergeKeys(headings, place), columns });
  return soundOrChosen(merged, versions, place, (table) => tableSchema.safeParse(table).success);
}

function mergeTables(stated: Three<JsonObject[]>, settle: MergePlace['settle']): JsonObject[] {
  const place: MergePlace = { path: ['tables'], names: [], settle };
  // A built-in table is there whether or not anything is said of it.
  const builtIns = new Set(
    Object.values(stated).flatMap((tables) => tables.map((table) => wordAt(table, 'id')).filter(isBuiltIn)),
  );
  const lists = eachVersion(stated, (tables) => [
    ...[...builtIns].map((id) => tables.find((table) => table.id === id) ?? { id }),
    ...tables.filter((table) => !isBuiltIn(wordAt(table, 'id'))),
  ]);
  const listing: Listing = {
    nameKey: 'id',
    labelOf: (id) => plainTable(asKind(id)).name,
    isOne: (mine, theirs) => foldId(collidingText(mine.name).en) === foldId(collidingText(theirs.name).en),
  };
  const members = mergedMembers(lists, listing, place);
  const ids = eachVersion(
    lists,
    (_, side) =>
      new Map(members.flatMap(({ trio, name }) => (trio[side] ? [[wordAt(trio[side], 'id'), name] as const] : []))),
  );
  const order = [stated.theirs, stated.mine].flat().map(({ id }) => id);
  const merged = members.map((member) => {
    const trio = eachVersion(ids, (newIds, side) => member.trio[side] && withTargets(member.trio[side], newIds));
    return mergeMember({ ...member, trio }, 'id', mergeTable);
  });
  if (!tablesSchema.safeParse(merged).success)
    return stated[askSide({ ...place, names: [words.tables] }, stated, words.whole)];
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
  settle: (collision: Collision) => MergeSide,
): Json | undefined {
  const manifests = eachVersion({ base, mine, theirs }, asObject);
  if (!Object.values(manifests).some(hasSchema)) return mergeJson(base, mine, theirs, settle);
  const stated = eachVersion(manifests, storedTablesIn);
  const isBothEdited =
    mergeSides.every((side) => !sameJson(stated[side], stated.base)) && !sameJson(stated.mine, stated.theirs);
  const tables = isBothEdited ? mergeTables(stated, settle) : stated[sideThatChanged(stated, () => 'mine')];
  const rest = eachVersion(manifests, (manifest) => ({ ...manifest, format: 0, tables: 0 }));
  const merged = asObject(mergeJson(rest.base, rest.mine, rest.theirs, settle));
  const format = Math.max(...mergeSides.map((side) => Number(manifests[side].format ?? 1)));
  return withTables({ ...merged, format }, tables);
}
