// A skill's file keeps its values in `fields` and `code`. Tables and forms see each as a field of the record itself.
import { asObject, keysOf, own, withKey, type JsonObject } from '../base/json/value';
import { sectionOf, skillSections, type SkillSection } from '../schema/tables/skills';

export const skillKeyOrder = ['id', 'name', 'kind', 'fields', 'code', 'notes'];
const sections: readonly SkillSection[] = ['fields', 'code'];

export function flattenSkill(document: JsonObject): JsonObject {
  const lifted = sections.flatMap((section) =>
    skillSections[section].map((key) => [key, own(asObject(document[section]), key)] as const),
  );
  const rest = Object.entries(document).filter(([key]) => !sectionOf(key));
  return Object.fromEntries([...rest, ...lifted.filter(([, value]) => value !== undefined)]);
}

/** Sets or removes one value. A `code` with nothing left in it goes too. */
export function withSectionValue(
  document: JsonObject,
  section: SkillSection,
  key: string,
  value: JsonObject[string],
): JsonObject {
  if (own(asObject(document[section]), key) === value) return document;
  const values = withKey(asObject(document[section]), key, value, skillSections[section]);
  const isEmptyCode = section === 'code' && keysOf(values).length === 0;
  return withKey(document, section, isEmptyCode ? undefined : values, skillKeyOrder);
}

/** In `stored`, the file as it is, a top-level key with a value's name is someone else's data, and stays. */
export function nestSkill(flat: JsonObject, stored: JsonObject): JsonObject {
  let document: JsonObject = Object.fromEntries([
    ...Object.entries(flat).filter(([key]) => !sectionOf(key)),
    ...Object.entries(stored).filter(([key]) => sectionOf(key)),
  ]);
  for (const section of sections) {
    for (const key of skillSections[section]) document = withSectionValue(document, section, key, own(flat, key));
  }
  return document;
}
