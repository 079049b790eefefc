// Two edits of one file, made without knowing of each other.
import { mergeJson, type Collision, type Side } from '../json/merge';
import { readJson, sameComments } from '../json/read';
import { rewriteJson } from '../json/rewrite';
import type { Json } from '../json/value';

/** Each is a file's text, or null where the file does not exist. */
export interface Divergence {
  path: string;
  base: string | null;
  mine: string | null;
  theirs: string | null;
}

function valueOf(text: string | null): Json | undefined {
  const reading = text === null ? undefined : readJson(text);
  return reading && 'value' in reading ? reading.value : undefined;
}

/**
 * The text that has both edits, with `settle` choosing wherever they collide. Undefined when only one whole side can be
 * taken: one of them deleted the file or cannot be read, or both changed its comments.
 */
export function mergeFile(
  { base, mine, theirs }: Divergence,
  settle: (collision: Collision) => Side,
): string | undefined {
  const [baseValue, mineValue, theirValue] = [base, mine, theirs].map(valueOf);
  if (base === null || mine === null || theirs === null) return undefined;
  if (baseValue === undefined || mineValue === undefined || theirValue === undefined) return undefined;

  const layout =
    sameComments(mine, base) || sameComments(mine, theirs) ? theirs : sameComments(theirs, base) ? mine : undefined;
  return layout === undefined
    ? undefined
    : rewriteJson(layout, mergeJson(baseValue, mineValue, theirValue, settle) ?? null);
}

/** Where the two sides set one value differently. Undefined when they cannot be merged at all. */
export function collisionsOf(divergence: Divergence): Collision[] | undefined {
  const collisions: Collision[] = [];
  const merged = mergeFile(divergence, (collision) => {
    collisions.push(collision);
    return 'theirs';
  });
  return merged === undefined ? undefined : collisions;
}
