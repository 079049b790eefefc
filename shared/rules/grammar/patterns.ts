// A word's written forms, taken apart once for the reader and the printer.
import type { Json } from '../../base/json/value';
import { languages, type Language } from '../../base/text';
import { treeSchema } from '../read-tree';
import { lexicon } from '../tree';
import type { Slot, Sort, Word } from '../words/word';

/** `inner` is the key within a group. */
export interface PatternPlace {
  key: string;
  inner?: string;
  slot: Slot;
}

export type Element =
  /** `run` is this and the literals that follow it. */
  | { is: 'literal'; text: string; isCounted: boolean; run: string; isRare: boolean }
  | { is: 'space' }
  | { is: 'slot'; place: PatternPlace; mode?: string }
  | { is: 'constant'; place: PatternPlace; value: Json }
  | { is: 'options' };

export type Pattern = readonly Element[];

export interface Syntax {
  sort: Sort;
  type: string;
  word: Word;
  /** Each written form, once for every choice of its optional parts, the shortest first. */
  forms: readonly (readonly Pattern[])[];
  options: readonly Record<Language, Pattern>[];
  /** It ends in a list of actions or an ability, which takes in all that follows. */
  isOpen: boolean;
}

function placeOf({ slots }: Word, path: string): PatternPlace {
  const [key = '', inner] = path.split('.');
  const outer = slots[key];
  const slot = inner !== undefined && outer && 'slots' in outer ? outer.slots[inner] : outer;
  if (!slot) throw new Error(`A pattern names the slot ${path}, which its word lacks.`);
  return { key, inner, slot };
}

function constantOf({ slot }: PatternPlace, written: string): Json {
  if (slot.is === 'flag') return written === 'true';
  if (/^\d+$/.test(written)) return Number(written);
  return slot.is === 'node' ? treeSchema(slot.sort).parse({ type: written }) : written;
}

function elementsOf(word: Word, source: string, isRare: boolean): Element[] {
  const pieces = [...source.matchAll(/\{[^}]*\}|[\p{L}_]+(?:\(s\))?|[^]/gu)];
  return pieces.map(({ 0: piece, index }): Element => {
    if (piece === ' ') return { is: 'space' };
    if (piece === '{...}') return { is: 'options' };
    if (!piece.startsWith('{')) {
      const run = source
        .slice(index)
        .replace(/\{[^}]*=[^}]*\}|\(s\)/g, '')
        .replace(/\{.*/, '');
      return { is: 'literal', text: piece.replace('(s)', ''), isCounted: piece.endsWith('(s)'), run, isRare };
    }
    const [, path = '', sign, rest = ''] = /^\{([\w.]+)([:=]?)(.*)\}$/.exec(piece) ?? [];
    const place = placeOf(word, path);
    return sign === '='
      ? { is: 'constant', place, value: constantOf(place, rest) }
      : { is: 'slot', place, mode: rest || undefined };
  });
}

function variantsOf(source: string): string[] {
  const [whole, before = '', inside = '', after = ''] = /^(.*?)\[(.*?)\](.*)$/.exec(source) ?? [];
  return whole === undefined ? [source] : variantsOf(after).flatMap((rest) => [before + rest, before + inside + rest]);
}

function syntaxOf(sort: Sort, type: string, word: Word): Syntax {
  const written = typeof word.written === 'string' ? [word.written] : word.written;
  const withOptions = (source: string): string =>
    word.options && !source.includes('{...}') ? `${source}{...}` : source;
  const forms = written.map((source) =>
    variantsOf(withOptions(source.replace(/^~/, ''))).map((variant) =>
      elementsOf(word, variant, source.startsWith('~')),
    ),
  );
  const options = (word.options ?? []).map((option) => {
    const [en = [], ko = []] = languages.map((language) =>
      elementsOf(word, typeof option === 'string' ? option : option[language], true),
    );
    return { en, ko };
  });
  const isOpen = Object.values(word.slots).some(
    (slot) => slot.is === 'list' || (slot.is === 'node' && slot.sort === 'ability'),
  );
  return { sort, type, word, forms, options, isOpen };
}

const known = new Map<Sort, ReadonlyMap<string, Syntax>>();

export function syntaxesOf(sort: Sort): ReadonlyMap<string, Syntax> {
  let syntaxes = known.get(sort);
  if (!syntaxes) {
    syntaxes = new Map(Object.entries(lexicon[sort]).map(([type, word]) => [type, syntaxOf(sort, type, word)]));
    known.set(sort, syntaxes);
  }
  return syntaxes;
}

/** It begins with its own sort, as `{left} + {right}` does. */
export function isInfix({ sort }: Syntax, [first]: Pattern): boolean {
  return first?.is === 'slot' && first.place.slot.is === 'node' && first.place.slot.sort === sort;
}

export interface Opening {
  syntax: Syntax;
  pattern: Pattern;
}

const openings = new Map<string, readonly Opening[]>();

/** The patterns that can begin with this letter, or without one with any; or those that go on from a node of the sort. */
export function openingsOf(sort: Sort, initial: string | undefined, infix = false): readonly Opening[] {
  const key = `${sort}${infix ? '>' : (initial ?? '')}`;
  let found = openings.get(key);
  if (!found) {
    found = [...syntaxesOf(sort).values()].flatMap((syntax) =>
      syntax.forms.flat().flatMap((pattern) => {
        const [first] = pattern;
        const differs = initial !== undefined && first?.is === 'literal' && initialOf(first.text) !== initial;
        return isInfix(syntax, pattern) !== infix || differs ? [] : { syntax, pattern };
      }),
    );
    openings.set(key, found);
  }
  return found;
}

/** All that is not a Latin letter shares one. */
export const initialOf = (written: string): string => (/^[a-z]/i.test(written) ? written.charAt(0).toLowerCase() : '*');

let literals: ReadonlySet<string> | undefined;

/** Whether some pattern or choice has this word, so that a name which is spelt the same may be taken for it. */
export function isLiteral(word: string): boolean {
  literals ??= new Set(
    Object.values(lexicon)
      .flatMap((words) => Object.values(words))
      .flatMap(({ written, options = [], slots }) => [
        written,
        options.flatMap((option) => (typeof option === 'string' ? option : [option.en, option.ko])),
        Object.values(slots).flatMap((slot) =>
          slot.is === 'choice' ? Object.values(slot.choices).map((choice) => choice.written) : [],
        ),
      ])
      .flat()
      .flatMap(
        (pattern) =>
          pattern
            .replace(/\{[^}]*\}/g, ' ')
            .toLowerCase()
            .match(/[\p{L}_]+/gu) ?? [],
      ),
  );
  return literals.has(word.toLowerCase());
}

/** What stands between the items of a list. */
export const joinerOf = (sort: Sort): string =>
  sort === 'ability' ? ';' : sort === 'step' ? '→' : sort === 'chance' ? '|' : '+';

export const emptyList = 'nothing';

/** What a keyboard offers for a sign. */
export const spellings: Readonly<Record<string, readonly string[]>> = {
  '×': ['×', '*', 'x'],
  '→': ['→', '->'],
  '≤': ['≤', '<='],
  '/': ['/', '÷'],
  '>=': ['>=', '≥'],
  '<=': ['<=', '≤'],
  '!=': ['!=', '≠'],
  '=': ['==', '='],
};
