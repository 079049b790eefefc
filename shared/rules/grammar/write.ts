// Prints trees as notation that reads back as the same trees.
import { asList, asObject, asString, isObject, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { runsOf } from '../../base/repeats';
import type { Language } from '../../base/text';
import { dicePattern, printAmount } from '../dice';
import { findById, findTerm, type NamedKind, type Vocabulary } from '../notation/vocabulary';
import { defaultIn, isUnset } from '../read-tree';
import { columnNamedBy } from '../walk';
import type { Slot, Sort } from '../words/word';
import {
  emptyList,
  isInfix,
  isLiteral,
  joinerOf,
  syntaxesOf,
  type Pattern,
  type PatternPlace,
  type Syntax,
} from './patterns';
import { fitsMode, plain, readRules } from './read';

const quote = (content: string): string =>
  JSON.stringify(content).replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
const isBare = (word: string): boolean => /^[\p{L}_][\p{L}\p{M}\p{N}_]{0,99}$/u.test(word) && plain(word) === word;

/** An id goes in quotes unless the reader would find it written bare. */
export function printId(vocabulary: Vocabulary, kind: NamedKind, id: string): string {
  const term = findTerm(vocabulary[kind], id);
  const isFound = term ? term.id === id : ['tags', 'elements', 'summons'].includes(kind);
  return isFound && isBare(term ? id.replace(/\+$|\.(?=\p{L})/gu, '') : id) ? id : quote(id);
}

const pathOf = ({ key, inner }: PatternPlace): string => (inner === undefined ? key : `${key}.${inner}`);
const heldAt = (node: JsonObject, { key, inner }: PatternPlace): Json | undefined =>
  inner === undefined ? node[key] : asObject(node[key])[inner];
const places = new WeakMap<Pattern, PatternPlace[]>();

function placesIn(pattern: Pattern): PatternPlace[] {
  const found = places.get(pattern) ?? pattern.flatMap((element) => ('place' in element ? [element.place] : []));
  places.set(pattern, found);
  return found;
}

/** The slots that would be lost if they were not written. */
const toBeSaid = ({ word }: Syntax, node: JsonObject): string[] =>
  Object.entries(word.slots).flatMap(([key, slot]) => {
    if (isUnset(slot, node[key]) || slot.is === 'groups') return [];
    if (slot.is !== 'group') return key;
    const inside = Object.entries(slot.slots).filter(([inner, each]) => !isUnset(each, asObject(node[key])[inner]));
    return (inside.length > 0 ? inside : Object.entries(slot.slots)).map(([inner]) => `${key}.${inner}`);
  });

/** "2 random cards", and "number of cards in hand". */
function inPlural(printed: string, isPlural: boolean, mode: string | undefined): string {
  if (mode === 'many') return printed.replace(/^every ((?!other )(?:\S+ )?)card in /, '$1cards in ');
  return isPlural ? printed.replace(/^((?!this |other )(?:\S+ )?)card$/, '$1cards') : printed;
}

/** Each level adds brackets and quotes, for the rare tree that would otherwise be read as another. */
type Care = 0 | 1 | 2;

class Printer {
  /** Something was written that might be read in two ways. */
  isDoubtful = false;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly language: Language,
    private readonly care: Care,
  ) {}

  pieces(sort: Sort, trees: readonly Json[], isFollowed = false): string[] {
    const syntaxOf = (tree: Json) => syntaxesOf(sort).get(asString(asObject(tree).type));
    const canRepeat = (tree: Json): boolean =>
      sort === 'action' && syntaxOf(tree)?.isOpen === false && !('multiplier' in asObject(tree));
    const runs = runsOf(trees, canRepeat);
    return runs.map(({ item, times }, at) => {
      const { type, times: count, do: body } = asObject(item);
      const [only = null, other] = asList(body);
      if (
        sort === 'action' &&
        type === 'REPEAT' &&
        isObject(count) &&
        other === undefined &&
        canRepeat(only) &&
        this.care === 0
      ) {
        this.isDoubtful = true;
        const written = this.node('value', count);
        return `${this.node(sort, only)} x ${syntaxesOf('value').get(asString(count.type))?.word.binds ? `(${written})` : written}`;
      }
      const printed = this.node(sort, item) + (times === 1 ? '' : ` x${times}`);
      const takesRest = sort === 'action' && syntaxOf(item)?.isOpen && (isFollowed || at < runs.length - 1);
      return takesRest || (this.care === 2 && sort !== 'chance') ? `(${printed})` : printed;
    });
  }

  list(sort: Sort, trees: readonly Json[], isFollowed = false): string {
    return joined(sort, this.pieces(sort, trees, isFollowed));
  }

  private fits(pattern: Pattern, node: JsonObject): boolean {
    return pattern.every((element) => {
      if (element.is === 'constant') return sameJson(heldAt(node, element.place), element.value);
      if (element.is !== 'slot') return true;
      const held = heldAt(node, element.place);
      return held !== undefined && fitsMode(this.vocabulary, element.mode, held);
    });
  }

  node(sort: Sort, tree: Json): string {
    if (!isObject(tree)) return typeof tree === 'string' || typeof tree === 'number' ? printAmount(tree) : '';
    const syntax = syntaxesOf(sort).get(asString(tree.type));
    if (!syntax) return '?';
    const said = new Set<string>();
    const wanted = toBeSaid(syntax, tree);
    const options = syntax.options.flatMap((option) => {
      const pattern = option[this.language];
      const own = placesIn(pattern);
      const [{ key } = { key: '' }] = own;
      if (syntax.word.slots[key]?.is === 'groups')
        return asList(tree[key]).map((item) => this.pattern(syntax, pattern, { [key]: item }));
      const isNew = own.every((place) => !said.has(pathOf(place)));
      const matters = own.some(
        (place) => wanted.includes(pathOf(place)) || (place.slot.isSpelled && place.inner === undefined),
      );
      if (!isNew || !matters || !this.fits(pattern, tree)) return [];
      for (const place of own) said.add(pathOf(place));
      return this.pattern(syntax, pattern, tree);
    });
    const pattern = syntax.forms.flat().find((variant) => {
      const paths = placesIn(variant).map(pathOf);
      return this.fits(variant, tree) && wanted.every((path) => said.has(path) || paths.includes(path));
    });
    return this.pattern(syntax, pattern ?? [], tree, options);
  }

  pattern(syntax: Syntax, pattern: Pattern, node: JsonObject, options: readonly string[] = []): string {
    let counted: Json | undefined;
    const pieces = pattern.map((element, at) => {
      if (element.is === 'options') return options.length > 0 ? ` (${options.join(', ')})` : '';
      // 2턴 is one word, and X 턴 two.
      const gap =
        element.is === 'literal' && /^\p{L}/u.test(element.text) && pattern[at - 1]?.is === 'slot' && isObject(counted);
      if (element.is === 'literal')
        return (gap ? ' ' : '') + element.text + (element.isCounted && counted !== 1 ? 's' : '');
      if (element.is !== 'slot') return element.is === 'space' ? ' ' : '';
      const next = pattern.slice(at + 1).find(({ is }) => is === 'literal' || is === 'slot');
      const before = syntax.sort === 'cards' ? counted : undefined;
      counted = heldAt(node, element.place) ?? defaultIn(element.place.slot) ?? '';
      const { slot } = element.place;
      if (slot.is === 'list') {
        this.isDoubtful = true;
        const printed = this.list(slot.sort, asList(counted), next !== undefined);
        return printed || (slot.sort === 'action' ? emptyList : '');
      }
      if (slot.is !== 'node') return this.leaf(slot, counted, element.mode);
      const inner = isObject(counted) ? syntaxesOf(slot.sort).get(asString(counted.type)) : undefined;
      const isAnyOne = syntax.sort === 'event' || (syntax.sort === 'condition' && at === 0);
      const takesPlural = slot.sort === 'filter' && before !== undefined && before !== 1;
      const printed =
        (isAnyOne && inner?.word.writtenAsOne) || inPlural(this.node(slot.sort, counted), takesPlural, element.mode);
      const isSummed = typeof counted === 'string' && syntax.word.binds !== undefined;
      if (!inner) return isSummed ? `(${printed})` : printed;
      this.isDoubtful = true;
      const [binds, outer] = [inner.word.binds, slot.sort === syntax.sort ? syntax.word.binds : undefined];
      const isLeft = at === 0 && isInfix(syntax, pattern);
      const isLoose =
        binds !== undefined &&
        (outer === undefined
          ? next?.is === 'slot' && slot.sort === 'value' && syntax.sort !== 'condition'
          : binds < outer + Number(!isLeft));
      const mayRunOn = printed.includes(' ') && (this.care === 2 || (this.care === 1 && next !== undefined));
      return isLoose || mayRunOn ? `(${printed})` : printed;
    });
    return pieces.join('');
  }

  private leaf(slot: Slot, value: Json, mode: string | undefined): string {
    if (typeof value !== 'string') return `${mode === 'signed' && Number(value) >= 0 ? '+' : ''}${Number(value)}`;
    if (slot.is === 'choice') return slot.choices[value]?.written ?? value;
    if (slot.is === 'column') return `[${value}]`;
    if (slot.is !== 'reference')
      return slot.is === 'name' && !mode && isBare(value) && this.care < 2 ? value : quote(value);
    if (columnNamedBy(value) !== undefined || Object.hasOwn(slot.special ?? {}, value)) return value;
    const isOrdinary = /^[a-z_]{3,}$/i.test(value) && !isLiteral(value) && findById(this.vocabulary[slot.to], value);
    if (!isOrdinary) this.isDoubtful = true;
    return this.care === 2 ? quote(value) : printId(this.vocabulary, slot.to, value);
  }
}

/** One piece for each tree, or run of identical actions. */
export function printEach(sort: Sort, trees: readonly Json[], vocabulary: Vocabulary, language: Language): string[] {
  let pieces: string[] = [];
  for (const care of [0, 1, 2] as const) {
    const printer = new Printer(vocabulary, language, care);
    pieces = printer.pieces(sort, trees);
    if (!printer.isDoubtful || care === 2) break;
    const read = readRules(sort, joined(sort, pieces), vocabulary);
    if (!read.explain && sameJson(tidied(read.trees), tidied(trees))) break;
  }
  return pieces;
}

/** A file may spell dice with spaces, or a flag as false. */
const tidied = (trees: readonly Json[]): unknown =>
  JSON.parse(
    JSON.stringify(trees, (_, value: unknown) =>
      value === false ? undefined : typeof value === 'string' && dicePattern.test(value) ? printAmount(value) : value,
    ),
  );

const joined = (sort: Sort, pieces: readonly string[]): string =>
  pieces.join(sort === 'ability' ? '; ' : ` ${joinerOf(sort)} `);

export const printRules = (sort: Sort, trees: readonly Json[], vocabulary: Vocabulary, language: Language): string =>
  joined(sort, printEach(sort, trees, vocabulary, language));

/** One of a word's options, as it is written for this node. */
export const printOption = (syntax: Syntax, option: Pattern, node: JsonObject, vocabulary: Vocabulary): string =>
  new Printer(vocabulary, 'en', 0).pattern(syntax, option, node);
