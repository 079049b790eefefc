// Reads the smallest parts of notation, and remembers what was wanted at the furthest place that reading reached.
import { limits } from '../../base/limits';
import type { Span } from '../../base/span';
import { verbatim, type Language, type Text } from '../../base/text';
import { diceFault, fromDice, toDice } from '../dice';
import { firstFault } from '../faults';
import { findTerm, type NamedKind, type Vocabulary } from '../notation/vocabulary';
import { numberIn } from '../read-tree';
import type { Bounds } from '../words/word';
import { termNames, wantedNames } from './messages';
import { spellings, type Pattern, type Syntax } from './patterns';

export interface Match<Value> {
  value: Value;
  end: number;
}

/** Something that could have stood at a place. */
export interface Wish {
  literal?: string;
  kind?: NamedKind;
  isColumn?: true;
  /** Another spelling, which is read and not offered. */
  isRare?: boolean;
  /** One of a word's options, which completion offers whole. */
  option?: Record<Language, Pattern>;
  name: Text;
  syntax?: Syntax;
}

const mostWordsInName = 4;
const letters = String.raw`\p{L}\p{M}\p{N}_`;
const patterns = {
  blank: /\s*/y,
  wordLetter: /[\p{L}\p{M}_]/uy,
  quoted: /"(?:[^"\\]|\\[^])*"/y,
  column: /\[([^[\]\n]+)\]/y,
  number: /-?\d+(?:\.\d+)?(?:e-?\d+)?/y,
  signed: /([+-])\s*(\d+)/y,
  dice: /\d*d\d+(?: ?[+-] ?\d+(?![\d.]|d\d| ?[/*]))?(?![\d_]|(?!x\d)[a-z])/iuy,
  bare: new RegExp(String.raw`[\p{L}_][${letters}]{0,${limits.idLength}}`, 'uy'),
  phrase: new RegExp(String.raw`[\p{L}_][${letters}.+' -]{0,${limits.idLength}}`, 'uy'),
  inWord: new RegExp(`[${letters}]`, 'u'),
};

/** A name that the workspace lacks is kept, and Problems offers to add it. Any other must be known, or quoted. */
const openKinds: readonly NamedKind[] = ['tags', 'elements', 'summons'];

/** JSON's escapes are read. Any other backslash, as in a Windows path, is itself. */
export const unquote = (word: string): string =>
  word.slice(1, -1).replace(/\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/g, (escaped) => String(JSON.parse(`"${escaped}"`)));

export class Cursor {
  furthest = 0;
  wishes: Wish[] = [];
  /** Something that was recognised and cannot be used. */
  fault?: { error: Text; span: Span };

  constructor(
    readonly source: string,
    readonly vocabulary: Vocabulary,
    /** Only errors and completion need the wishes, and reading is much faster without. */
    readonly keepsWishes = false,
  ) {}

  find(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.source);
  }

  skip(at: number): number {
    return this.source.charCodeAt(at) > 32 && this.source.charCodeAt(at) < 127
      ? at
      : at + (this.find(patterns.blank, at)?.[0].length ?? 0);
  }

  wish(at: number, wish: Wish): undefined {
    if (!this.keepsWishes) return undefined;
    if (at > this.furthest) [this.furthest, this.wishes] = [at, []];
    if (at === this.furthest) this.wishes.push(wish);
    return undefined;
  }

  refuse(error: Text, start: number, end: number): undefined {
    if (!this.fault || start > this.fault.span.start) this.fault = { error, span: { start, end } };
    return undefined;
  }

  /** Where the word or sign ends, if it stands there. */
  literal(written: string, from: number): number | undefined {
    const at = this.skip(from);
    for (const spelling of Object.hasOwn(spellings, written) ? (spellings[written] ?? []) : [written]) {
      const end = at + spelling.length;
      if (this.source.slice(at, end).toLowerCase() !== spelling.toLowerCase()) continue;
      const goesOn = this.find(patterns.wordLetter, end - 1) && this.find(patterns.wordLetter, end);
      if (!goesOn) return end;
    }
    return undefined;
  }

  /** Several words, with any space between them. */
  words(written: string, from: number, wish: Omit<Wish, 'literal'>): number | undefined {
    if (!this.keepsWishes && !written.includes(' ')) return this.literal(written, from);
    const parts = written.split(' ');
    let at = from;
    for (const [index, part] of parts.entries()) {
      const end = this.literal(part, at);
      if (end === undefined) return this.wish(this.skip(at), { ...wish, literal: parts.slice(index).join(' ') });
      at = end;
    }
    return at;
  }

  sign(written: string, from: number): number | undefined {
    return this.words(written, from, { name: verbatim(written) });
  }

  number(from: number, bounds: Bounds, isSigned = false): Match<number> | undefined {
    const at = this.skip(from);
    const written = this.find(isSigned ? patterns.signed : patterns.number, at)?.[0];
    if (written === undefined) return isSigned ? undefined : this.wish(at, { name: wantedNames.value });
    return this.within({ value: Number(written.replace(/\s/g, '')) || 0, end: at + written.length }, bounds, at);
  }

  within(match: Match<number>, { min, max, isWhole }: Bounds, start: number): Match<number> | undefined {
    const { value } = match;
    if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return match;
    const { error } = numberIn({ min, max, isWhole }).safeParse(value);
    return error && this.refuse(firstFault(error, value).message, start, match.end);
  }

  figure(from: number): Match<number | string> | undefined {
    const at = this.skip(from);
    const dice = this.find(patterns.dice, at)?.[0];
    if (dice === undefined) return this.number(at, { min: -limits.magnitude, max: limits.magnitude, isWhole: false });
    const fault = diceFault(dice);
    return fault ? this.refuse(fault, at, at + dice.length) : { value: fromDice(toDice(dice)), end: at + dice.length };
  }

  quoted(from: number): Match<string> | undefined {
    const at = this.skip(from);
    const written = this.find(patterns.quoted, at)?.[0];
    return written === undefined ? undefined : { value: unquote(written), end: at + written.length };
  }

  bare(from: number): Match<string> | undefined {
    const at = this.skip(from);
    const value = this.find(patterns.bare, at)?.[0];
    return value === undefined ? undefined : { value, end: at + value.length };
  }

  column(from: number): Match<string> | undefined {
    const at = this.skip(from);
    const [whole, key = ''] = this.find(patterns.column, at) ?? [];
    return whole === undefined ? undefined : { value: key, end: at + whole.length };
  }

  /** The longest id or name of a record that stands there. */
  knownTerm(kind: NamedKind, from: number): Match<string> | undefined {
    const at = this.skip(from);
    const phrase = (this.find(patterns.phrase, at)?.[0] ?? '').split(' ', mostWordsInName).join(' ');
    for (let length = phrase.length; length > 0; length--) {
      const [last, next] = [phrase.charAt(length - 1), this.source.charAt(at + length)];
      if (last === ' ' || (patterns.inWord.test(next) && patterns.inWord.test(last))) continue;
      const term = findTerm(this.vocabulary[kind], phrase.slice(0, length));
      if (term) return { value: term.id, end: at + length };
    }
    return undefined;
  }

  term(kind: NamedKind, from: number, mustBeKnown: boolean, syntax: Syntax): Match<string> | undefined {
    const at = this.skip(from);
    const column = mustBeKnown ? undefined : this.column(at);
    if (column) return { ...column, value: `[${column.value}]` };
    const found =
      (mustBeKnown ? undefined : this.quoted(at)) ??
      this.knownTerm(kind, at) ??
      (openKinds.includes(kind) ? this.bare(at) : undefined);
    return found?.value ? found : this.wish(at, { kind, name: termNames[kind], syntax });
  }
}
