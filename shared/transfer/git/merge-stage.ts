import { mergeJson, type Collision, type MergeSide } from '../../base/json/merge';
import { asObject, isObject, keysOf, sameJson, valueAt, withValueAt, type Json } from '../../base/json/value';
import { slots } from '../../stage/art/art';
import { imagesAt } from '../../stage/stage-change';

const sections = ['art', 'preview'];

/** A section goes when its last value does, which is no quarrel with someone who added another. */
const withSections = (document: Json): Json =>
  sections.reduce((whole, key) => ({ ...whole, [key]: whole[key] ?? {} }), asObject(document));

/** A grid or a pivot is made for its images, so where the images differ a slot is taken whole from one side. */
export function mergeStage(base: Json, mine: Json, theirs: Json, settle: (collision: Collision) => MergeSide): Json {
  let versions: (Json | undefined)[] = [base, mine, theirs].map(withSections);
  for (const slot of slots) {
    const path = ['art', slot];
    const [was, own, other] = versions.map((version) => valueAt(version, path));
    if (sameJson(imagesAt(mine, slot), imagesAt(theirs, slot)) || sameJson(was, own) || sameJson(was, other)) continue;
    const chosen = settle({ path, mine: own, theirs: other }) === 'mine' ? own : other;
    versions = versions.map((version) => withValueAt(version, path, chosen));
  }
  const merged = Object.entries(asObject(mergeJson(versions[0], versions[1], versions[2], settle)));
  return Object.fromEntries(
    merged.filter(([key, value]) => !sections.includes(key) || !isObject(value) || keysOf(value).length > 0),
  );
}
