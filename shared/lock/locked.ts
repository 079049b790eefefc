// What the lock covers in a skill's file: its name, its kind, and everything in `fields` and `code`.
import {
  asObject,
  keysOf,
  own,
  sameJson,
  withKey,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../base/json/value';
import { isSkillFile } from '../base/paths';
import { builtIn } from '../schema/built-in';
import { keyOrderOf } from '../schema/table';
import { sectionOf } from '../schema/tables/skills';
import { nestSkill, skillKeyOrder, withSectionValue } from '../storage/skill-sections';
import type { Entry } from '../workspace/entry';

/**
 * A skill's locked values by field: `name`, `kind`, a Unity field by its own name, and `code.…`. An absent key is an
 * unset field. Signatures cover this form, so it never changes.
 */
export type LockedValues = JsonObject;

export interface FieldEdit {
  field: string;
  /** Absent to unset the field. */
  new?: Json;
}

const headingKeys = ['name', 'kind'];

export const isLockedPath = (file: string, [key]: JsonPath): boolean =>
  isSkillFile(file) && ['id', ...headingKeys, 'fields', 'code'].includes(String(key));

export const fieldOfAsset = (name: string): string =>
  headingKeys.includes(name) || /^(?:fields|code)\./.test(name) ? `fields.${name}` : name;

export function lockedValuesOf(document: JsonObject): LockedValues {
  const entries = [
    ...headingKeys.map((key) => [key, own(document, key)] as const),
    ...Object.entries(asObject(document.fields)).map(([name, value]) => [fieldOfAsset(name), value] as const),
    ...Object.entries(asObject(document.code)).map(([name, value]) => [`code.${name}`, value] as const),
  ];
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export const lockedValuesOfEntry = ({ raw }: Entry): LockedValues => lockedValuesOf(nestSkill(raw, {}));

/** Where a locked field stands in the skill's file. */
export function pathOfField(field: string): [key: string] | [section: 'fields' | 'code', key: string] {
  if (headingKeys.includes(field)) return [field];
  return field.startsWith('code.') ? ['code', field.slice(5)] : ['fields', field.replace(/^fields\./, '')];
}

/** The locked field that a column of the table shows, if it shows one. */
export const fieldOfColumn = (key: string): string | undefined =>
  sectionOf(key) === 'code' ? `code.${key}` : sectionOf(key) || headingKeys.includes(key) ? key : undefined;

/** The column that shows a locked field. A team's own fields have none. */
export function columnOfField(field: string): string | undefined {
  const key = pathOfField(field).at(-1) ?? '';
  return fieldOfColumn(key) === field ? key : undefined;
}

const knownOrder = keyOrderOf(builtIn.skills).flatMap((key) => fieldOfColumn(key) ?? []);

const placesOfKnown = new Map(knownOrder.map((field, place) => [field, place]));
const placeOf = (field: string): number => placesOfKnown.get(field) ?? placesOfKnown.size;

/** Those that we know in the document's order, then the rest by name. */
const inOrder = (fields: Iterable<string>): string[] =>
  [...fields].sort((a, b) => placeOf(a) - placeOf(b) || (a < b ? -1 : 1));

/** Every field that any of them sets. */
export const fieldsIn = (...versions: readonly LockedValues[]): string[] => inOrder(new Set(versions.flatMap(keysOf)));

export function fieldsThatDiffer(first: LockedValues, ...others: readonly LockedValues[]): string[] {
  const fields = new Set<string>();
  for (const other of others) {
    for (const field of Object.keys(first)) if (!sameJson(first[field], own(other, field))) fields.add(field);
    for (const field of Object.keys(other))
      if (own(first, field) === undefined && other[field] !== undefined) fields.add(field);
  }
  return inOrder(fields);
}

/** The edits that turn one version into another. */
export const editsBetween = (from: LockedValues, to: LockedValues): FieldEdit[] =>
  fieldsThatDiffer(from, to).map((field) => ({ field, new: own(to, field) }));

export const withEdits = (values: LockedValues, edits: readonly FieldEdit[]): LockedValues =>
  edits.reduce((edited, edit) => withKey(edited, edit.field, edit.new, knownOrder), values);

/** The skill's file with these locked values, and all else as it is. */
export function withLockedValues(document: JsonObject, values: LockedValues): JsonObject {
  return editsBetween(lockedValuesOf(document), values).reduce((edited, edit) => {
    const path = pathOfField(edit.field);
    return path.length === 1
      ? withKey(edited, path[0], edit.new, skillKeyOrder)
      : withSectionValue(edited, path[0], path[1], edit.new);
  }, document);
}

export const nameIn = (values: LockedValues | null | undefined): string =>
  typeof values?.name === 'string' ? values.name : '';
