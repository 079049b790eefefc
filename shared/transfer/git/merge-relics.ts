// `relicPool` is a list in the file, but to a designer it is one checkbox on each relic, and it merges as that.
import { mergeJson, type Collision, type MergeSide } from '../../base/json/merge';
import { asList, asObject, isList, own, sameJson, valueAt, withKey, type Json } from '../../base/json/value';

const poolKey = 'relicPool';

const poolOf = (document: Json): Json | undefined => own(asObject(document), poolKey);
const hasRelic = (document: Json | undefined, id: Json): boolean =>
  typeof id === 'string' && valueAt(document, ['relics', id]) !== undefined;

export function mergeRelics(
  base: Json,
  mine: Json,
  theirs: Json,
  settle: (collision: Collision) => MergeSide,
): Json | undefined {
  if (!isList(poolOf(mine)) || !isList(poolOf(theirs))) return mergeJson(base, mine, theirs, settle);
  const merged = mergeJson(base, mine, theirs, (collision) =>
    sameJson(collision.path, [poolKey]) ? 'theirs' : settle(collision),
  );
  const poolIn = (document: Json) => asList(poolOf(document));
  const [wasIn, isInMine, isInTheirs] = [new Set(poolIn(base)), new Set(poolIn(mine)), new Set(poolIn(theirs))];
  const stays = (id: Json): boolean => {
    // A relic that one side deleted may have been kept after all, and then it is as the other side has it.
    if (hasRelic(base, id) && !(hasRelic(mine, id) && hasRelic(theirs, id))) {
      return hasRelic(merged, id) && (hasRelic(mine, id) ? isInMine : isInTheirs).has(id);
    }
    return !wasIn.has(id) || (isInMine.has(id) && isInTheirs.has(id));
  };
  const [first, second] = sameJson(poolOf(theirs), poolOf(base)) ? [mine, theirs] : [theirs, mine];
  const listed = new Set(poolIn(first));
  const pool = [...poolIn(first), ...poolIn(second).filter((id) => !listed.has(id))];
  return withKey(asObject(merged), poolKey, pool.filter(stays));
}
