/** In Latin letters. Hangul is about twice as wide. */
export const widthOf = (words: string): number => words.length + (words.match(/[^ -\u024f]/g)?.length ?? 0) * 0.75;
