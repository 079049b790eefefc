// The parts that phrases are made of.
import { limits } from '../../base/limits';
import { unquote } from '../grammar/cursor';
import { allElements } from '../words/slots';
import type { Meaning } from './tokens';
import { findTerm, type NamedKind, type Vocabulary } from './vocabulary';

export interface ShortPhrase {
  pattern: RegExp;
  /** Undefined passes the text on to the later phrases. */
  read(groups: string[], vocabulary: Vocabulary): Meaning | undefined;
}

export const quoted = String.raw`"(?:[^"\\]|\\[^])*"`;
/** Bounded, because it is tried at every token of a long run of letters and digits. */
export const bareName = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]{0,${limits.idLength}}`;
export const name = `(${quoted}|${bareName})`;
export const decimal = String.raw`(\d+(?:\.\d+)?(?:e-?\d+)?)`;
export const wordEnd = String.raw`(?![\p{L}_])`;
/** A number of turns that no battle reaches. */
export const wholeBattle = 99;
export const stacksWord = `(?:stacks?|스택)${wordEnd}`;

/** A name that the workspace lacks is kept, and Problems reports it. Quotes mean an id, exactly. */
export const idOf = (vocabulary: Vocabulary, kind: NamedKind, word: string): string =>
  word.startsWith('"') ? unquote(word) : (findTerm(vocabulary[kind], word)?.id ?? word);

export const meansAllElements = (word: string): boolean => /^(?:all|total|전체|모든)$/i.test(word);

export const elementOf = (vocabulary: Vocabulary, word: string): string =>
  meansAllElements(word) ? allElements : idOf(vocabulary, 'elements', word);

export function phrase(source: string, read: ShortPhrase['read'] | Meaning): ShortPhrase {
  let pattern: RegExp | undefined;
  return {
    // Unicode classes are slow to build, and most commands read no notation.
    get pattern() {
      return (pattern ??= new RegExp(source, 'iuy'));
    },
    read: typeof read === 'function' ? read : () => read,
  };
}

/** Of alternatives that each capture one thing, the one that matched. */
export const first = (groups: string[]): string => groups.find(Boolean) ?? '';
export const readSignedNumber = (sign = '+', digits = '0'): number => Number(sign + digits) || 0;

export const lowHp: ShortPhrase['read'] = ([percent, multiplier]) => ({
  is: 'option',
  option: { lowHp: { percent: Number(percent), multiplier: Number(multiplier) } },
});

export const each = (words: string, meaning: Meaning): [string, Meaning][] =>
  words.split('|').map((word) => [word, meaning]);
