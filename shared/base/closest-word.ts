import { distance } from 'fastest-levenshtein';

/** The word that a slip of one or two keys would explain, if there is one. */
export function closestWord(typed: string, words: readonly string[]): string | undefined {
  let best: string | undefined;
  let least = typed.length > 3 ? 3 : 2;
  for (const word of words) {
    const slips =
      Math.abs(word.length - typed.length) < least ? distance(typed.toLowerCase(), word.toLowerCase()) : least;
    if (slips < least) [best, least] = [word, slips];
  }
  return best;
}
