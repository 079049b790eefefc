/** Decomposed, so that a syllable still being composed (불며 on the way to 불멸) is a prefix of the finished one. */
export const searchable = (words: string): string =>
  words
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u11a8-\u11c2]/g, asInitial);

const [finals, initials] = ['ᆨᆩᆫᆮᆯᆷᆸᆺᆻᆼᆽᆾᆿᇀᇁᇂ', 'ᄀᄁᄂᄃᄅᄆᄇᄉᄊᄋᄌᄎᄏᄐᄑᄒ'];

/** While typing, the next syllable's first consonant shows as this one's last. */
function asInitial(final: string): string {
  return initials[finals.indexOf(final)] ?? final;
}

export const termsOf = (query: string): string[] => searchable(query).split(/\s+/).filter(Boolean);

const mostMatches = 50;

/** The items that have every word of the query: exact matches first, then those that start with it. */
export function bestMatches<Item>(
  items: readonly Item[],
  query: string,
  wordsOf: (item: Item) => readonly string[],
): Item[] {
  const terms = termsOf(query);
  if (terms.length === 0) return items.slice(0, mostMatches);
  const whole = terms.join(' ');
  const ranks: Item[][] = [[], [], []];
  for (const item of items) {
    const words = wordsOf(item).map(searchable);
    if (!terms.every((term) => words.some((word) => word.includes(term)))) continue;
    ranks[words.includes(whole) ? 0 : words.some((word) => word.startsWith(whole)) ? 1 : 2]?.push(item);
  }
  return ranks.flat().slice(0, mostMatches);
}
