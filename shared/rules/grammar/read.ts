// Reads notation by the words' patterns. At each place the longest reading wins, and of equal ones the first declared.
import { closestWord } from '../../base/closest-word';
import { asList, asObject, isList, isObject, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import type { Span } from '../../base/span';
import { verbatim, type Text } from '../../base/text';
import { notationMessages } from '../notation/messages';
import type { Vocabulary } from '../notation/vocabulary';
import { treeSchema } from '../read-tree';
import type { Trees } from '../tree';
import { bounds, type Sort } from '../words/word';
import { Cursor, type Match, type Wish } from './cursor';
import { grammarMessages as messages, wantedNames } from './messages';
import {
  emptyList,
  initialOf,
  joinerOf,
  openingsOf,
  type Element,
  type Pattern,
  type PatternPlace,
  type Syntax,
} from './patterns';

/** A node's slots so far. `times` is the 2 of `DAMAGE 6 x2`. */
interface Draft {
  slots: JsonObject;
  end: number;
  times?: Json;
}

interface Reading extends Match<Json> {
  times?: Json;
}

const mostLevels = 24;
const sentenceEnd = /[^\S\n]*(?:[;\n]|\.(?!\d))/y;
const article = /(?:an?|the)\s+/iy;
const oneOfMany = /(?:(?:an?|the)\s+)?(?:enemy|(?:other\s+)?ally|anyone)\b/iy;
const repeatSign = /[x×](?=[\s\d[(]|X(?![\p{L}_]))/uy;
/** The +2/fire of a hit is no sum. */
const perStack = /[+-]\d+\/(?:[\p{L}_"[]|$)|->/uy;

const longer = <M extends { end: number }>(best: M | undefined, other: M | undefined): M | undefined =>
  other && (!best || other.end > best.end) ? other : best;

const depthOf = (value: Json | undefined): number =>
  isList(value) || isObject(value) ? 1 + Math.max(0, ...Object.values<Json | undefined>(value).map(depthOf)) : 0;

function put({ slots }: Draft, { word }: Syntax, { key, inner }: PatternPlace, value: Json): JsonObject | undefined {
  const isMany = word.slots[key]?.is === 'groups';
  const items = asList(slots[key]);
  const holder = inner === undefined ? slots : asObject(isMany ? items.at(-1) : slots[key]);
  const held = holder[inner ?? key];
  if (isMany && inner !== undefined) {
    const startsAnother = items.length === 0 || held !== undefined;
    return {
      ...slots,
      [key]: startsAnother ? [...items, { [inner]: value }] : items.with(-1, { ...holder, [inner]: value }),
    };
  }
  if (held !== undefined && !(inner !== undefined && sameJson(held, value))) return undefined;
  return { ...slots, [key]: inner === undefined ? value : { ...holder, [inner]: value } };
}

const isWhole = ({ word }: Syntax, { slots }: Draft): boolean =>
  Object.entries(word.slots).every(([key, slot]) => slot.isOptional || slot.default !== undefined || key in slots);

class Reader extends Cursor {
  private readonly seen = new Map<string, Reading | undefined>();
  private level = 0;

  /** Operators that bind no more tightly than `above` are left for the caller. */
  node(sort: Sort, from: number, above = 0): Reading | undefined {
    const at = this.skip(from);
    const key = `${sort} ${at} ${above}`;
    if (this.seen.has(key)) return this.seen.get(key);
    this.seen.set(key, undefined);
    if (this.level > 2 * mostLevels) return this.refuse(messages.tooDeep(mostLevels), at, this.source.length);
    this.level++;
    let found = this.simple(sort, at);
    for (let more = found && this.joined(sort, found, above); more; more = this.joined(sort, more, above)) {
      found = depthOf(more.value) > mostLevels ? this.refuse(messages.tooDeep(mostLevels), at, more.end) : more;
      if (!found) break;
    }
    this.level--;
    if (!found) this.wish(at, { name: wantedNames[sort] });
    this.seen.set(key, found);
    return found;
  }

  private simple(sort: Sort, at: number): Reading | undefined {
    let best: Reading | undefined = sort === 'value' ? this.figure(at) : undefined;
    // -3 is a number, and not 3 with a sign before it.
    if (best) return best;
    for (const { syntax, pattern } of openingsOf(
      sort,
      this.keepsWishes ? undefined : initialOf(this.source.charAt(at)),
    ))
      best = longer(best, this.word(syntax, pattern, { slots: {}, end: at }));
    if (this.source[at] === '(') {
      const inner = this.node(sort, at + 1);
      const end = inner && this.sign(')', inner.end);
      if (inner && end !== undefined) best = longer(best, { ...inner, end });
    }
    if (best) return best;
    if (sort === 'value') return this.bareColumn(at);
    const skipped = this.find(article, at)?.[0];
    return skipped === undefined ? undefined : this.simple(sort, at + skipped.length);
  }

  /** In `DAMAGE 6 + draw 1`, draw is an action even in a game that has a column of that name. */
  private bareColumn(at: number): Reading | undefined {
    const name = this.bare(at);
    if (!name || !this.vocabulary.columns.some(({ id }) => id === name.value)) return undefined;
    const isAction = this.source.slice(0, at).trimEnd().endsWith('+') && this.node('action', at);
    return isAction ? undefined : { value: { type: 'column', key: name.value }, end: name.end };
  }

  private joined(sort: Sort, left: Reading, above: number): Reading | undefined {
    const at = this.skip(left.end);
    if (this.find(perStack, at) || (at === this.source.length && !this.keepsWishes)) return undefined;
    let best: Reading | undefined;
    for (const { syntax, pattern } of openingsOf(sort, undefined, true)) {
      const [first] = pattern;
      if (first?.is === 'slot' && (syntax.word.binds ?? 0) > above)
        best = longer(
          best,
          this.word(syntax, pattern.slice(1), { slots: { [first.place.key]: left.value }, end: left.end }),
        );
    }
    return best;
  }

  private word(syntax: Syntax, pattern: Pattern, start: Draft): Reading | undefined {
    let draft = this.sequence(syntax, pattern, start);
    if (draft && syntax.sort === 'action' && !syntax.isOpen) draft = this.extras(syntax, draft);
    if (!draft || draft.end === start.end || !isWhole(syntax, draft)) return undefined;
    return { value: { type: syntax.type, ...draft.slots }, end: draft.end, times: draft.times };
  }

  /** An action's brackets and its `x2` may stand before its "to …" as well as after it. */
  private extras(syntax: Syntax, start: Draft): Draft {
    const draft = this.options(syntax, start) ?? start;
    const at = this.skip(draft.end);
    const times =
      draft.times === undefined && this.find(repeatSign, at) ? this.node('value', at + 1, Infinity) : undefined;
    if (!times) return draft;
    const repeated = { ...draft, times: times.value, end: times.end };
    if (typeof times.value !== 'number' || this.within({ ...times, value: times.value }, bounds.counting, at))
      return this.options(syntax, repeated) ?? repeated;
    return draft;
  }

  private sequence(syntax: Syntax, pattern: Pattern, start: Draft): Draft | undefined {
    let draft: Draft | undefined = start;
    for (const element of pattern) {
      if (element.is === 'literal' && element.text === 'to' && syntax.sort === 'action' && !syntax.isOpen)
        draft = this.extras(syntax, draft);
      draft = this.element(syntax, element, draft);
      if (!draft) return undefined;
    }
    return draft;
  }

  private element(syntax: Syntax, element: Element, draft: Draft): Draft | undefined {
    if (element.is === 'space') return draft;
    if (element.is === 'options') return this.options(syntax, draft) ?? draft;
    if (element.is === 'literal') {
      const { text, isCounted, run } = element;
      const end = this.literal(text, draft.end) ?? (isCounted ? this.literal(`${text}s`, draft.end) : undefined);
      if (end !== undefined) return { ...draft, end };
      return this.keepsWishes
        ? this.wish(this.skip(draft.end), { literal: run, name: syntax.word.name, syntax, isRare: element.isRare })
        : undefined;
    }
    if (element.is === 'slot' && element.place.inner === undefined && element.place.key in draft.slots)
      return undefined;
    const match =
      element.is === 'constant'
        ? { value: element.value, end: draft.end }
        : this.slot(syntax, element.place, element.mode, draft.end);
    const slots = match && put(draft, syntax, element.place, match.value);
    return match && slots && { ...draft, slots, end: match.end };
  }

  private options(syntax: Syntax, start: Draft): Draft | undefined {
    if (syntax.options.length === 0) return undefined;
    let draft = start;
    for (
      let end = this.words('(', start.end, { name: syntax.word.name, syntax });
      end !== undefined;
      end = this.sign(',', draft.end)
    ) {
      let best: Draft | undefined;
      for (const option of syntax.options) {
        // The option is offered whole, and not every way to write its number.
        const [first] = option.en;
        const isToCome =
          this.skip(end) === this.source.length && first?.is === 'slot' && first.place.slot.is === 'node';
        for (const pattern of isToCome ? [] : [option.en, option.ko])
          best = longer(best, this.sequence(syntax, pattern, { ...draft, end }));
        const isFree = option.en.every(
          (element) =>
            !('place' in element) || element.place.inner !== undefined || !(element.place.key in draft.slots),
        );
        // What cannot be left out comes first.
        if (isFree && isWhole(syntax, draft)) this.wish(this.skip(end), { option, name: syntax.word.name, syntax });
      }
      if (!best) return undefined;
      draft = best;
    }
    const end = draft === start ? undefined : this.sign(')', draft.end);
    return end === undefined ? undefined : { ...draft, end };
  }

  private slot(
    syntax: Syntax,
    { slot }: PatternPlace,
    mode: string | undefined,
    from: number,
  ): Match<Json> | undefined {
    const at = this.skip(from);
    switch (slot.is) {
      case 'node': {
        const found = this.node(slot.sort, at, slot.sort === syntax.sort ? (syntax.word.binds ?? 0) : 0);
        const { value } = found ?? {};
        const one = found && syntax.sort === 'action' && slot.sort === 'units' && this.find(oneOfMany, at)?.[0];
        // It would land on all of them, which only FOR EACH means by it.
        if (one && syntax.type !== 'FOR_UNITS') return this.refuse(messages.whichOne(one), at, at + one.length);
        return found && typeof value === 'number' && slot.bounds
          ? this.within({ ...found, value }, slot.bounds, at)
          : found;
      }
      case 'list':
        return this.list(slot.sort, at);
      case 'number':
        return this.number(at, slot.bounds, mode === 'signed');
      case 'choice':
        return Object.entries(slot.choices).reduce<Match<Json> | undefined>((best, [value, { written, name }]) => {
          const end = this.words(written, at, { name, syntax });
          return end === undefined ? best : longer(best, { value, end });
        }, undefined);
      case 'reference': {
        const special = Object.entries(slot.special ?? {}).flatMap(([value, { name, written }]) =>
          written.flatMap((word, index) => {
            const end = index === 0 ? this.words(word, at, { name, syntax }) : this.literal(word, at);
            return end === undefined ? [] : { value, end };
          }),
        );
        const found = longer(special[0], this.term(slot.to, at, mode === 'known', syntax));
        return found && fitsMode(this.vocabulary, mode, found.value) ? found : undefined;
      }
      case 'column':
        return this.column(at) ?? this.wish(at, { isColumn: true, name: slot.name, syntax });
      case 'text':
        return this.quoted(at) ?? this.wish(at, { name: wantedNames.text });
      default: {
        // A name that begins a pattern could be any other word.
        const name = this.quoted(at) ?? (mode === 'quoted' ? undefined : this.bare(at));
        return name?.value ? name : mode === 'quoted' ? undefined : this.wish(at, { name: wantedNames.name });
      }
    }
  }

  /** At the top, a line break or a full stop separates too. */
  private joiner(sort: Sort, end: number, isTop: boolean): number | undefined {
    const pause = isTop && (sort === 'action' || sort === 'ability') ? this.find(sentenceEnd, end)?.[0] : undefined;
    return this.sign(joinerOf(sort), end) ?? (pause === undefined ? undefined : end + pause.length);
  }

  bracketedLine(sort: Sort): Match<Json[]> | undefined {
    const at = this.skip(0);
    const inner = this.source[at] === '(' ? this.list(sort, at + 1, true) : undefined;
    const end = inner?.value.length ? this.sign(')', inner.end) : undefined;
    return inner && end !== undefined ? { ...inner, end } : undefined;
  }

  list(sort: Sort, from: number, isTop = false): Match<Json[]> | undefined {
    const items: Json[] = [];
    let end = from;
    for (let at: number | undefined = from; at !== undefined; at = this.joiner(sort, end, isTop)) {
      const item = this.node(sort, at);
      if (!item) break;
      const { value, times = 1 } = item;
      const most = limits.effectsPerCard;
      if (items.length + (typeof times === 'number' ? times : 1) > most)
        return this.refuse(notationMessages.tooManyEffects(most), this.skip(at), item.end);
      // A number of times is so many actions, each of which can then be edited.
      items.push(
        ...(typeof times === 'number' ? Array<Json>(times).fill(value) : [{ type: 'REPEAT', times, do: [value] }]),
      );
      end = item.end;
    }
    if (items.length > 0) return { value: items, end };
    const none = sort === 'action' ? this.words(emptyList, from, { name: messages.nothing }) : from;
    return none === undefined ? undefined : { value: [], end: none };
  }
}

/** Of a status that counts turns in its stacks, "2 turns" are its stacks. */
export function fitsMode({ statuses }: Vocabulary, mode: string | undefined, id: Json | undefined): boolean {
  if (mode !== 'inTurns' && mode !== 'inStacks') return true;
  return Boolean(statuses.find((term) => term.id === id)?.stacksAreTurns) === (mode === 'inTurns');
}

/** Korean keyboards and word processors produce full-width forms and typographic signs. Positions do not move. */
export const plain = (source: string): string =>
  source.replace(/"(?:[^"\\]|\\[^])*"?|“[^“”"]*”|\[[^[\]\n]+\]|[！-～−–]/g, (found) => {
    if (found.startsWith('“')) return `"${found.slice(1, -1)}"`;
    return found.length > 1 ? found : /[−–]/.test(found) ? '-' : found.normalize('NFKC');
  });

export interface Misreading {
  error: Text;
  span: Span;
}

function misreadingOf(sort: Sort, written: string, words: Vocabulary, end: number): Misreading {
  const reader = new Reader(written, words, true);
  readAll(reader, sort);
  const { source, fault, vocabulary } = reader;
  const start = Math.max(reader.furthest, reader.skip(end));
  if (fault && reader.skip(fault.span.end) >= start) return fault;
  const wishes = start === reader.furthest ? reader.wishes : [];
  const word = reader.find(/[\p{L}\p{M}\p{N}_]+|[^]/uy, start)?.[0] ?? '';
  // "an action" says more than the list of all actions.
  const general = wishes.filter(({ literal, option, isColumn }) => literal === undefined && !option && !isColumn);
  const named =
    general.length > 0
      ? general.slice(-1)
      : wishes.filter(({ literal, isRare, syntax }) => literal !== undefined && !isRare && !syntax?.word.binds);
  const wanted = [
    ...new Map(
      named.map(({ literal, name }) => [literal?.trim() ?? name.en, literal ? verbatim(`"${literal.trim()}"`) : name]),
    ).values(),
  ];
  if (word === '')
    return {
      error: messages.unfinished(wanted),
      span: { start: Math.max(0, source.trimEnd().length - 1), end: source.length },
    };
  if (word === '"' && !reader.quoted(start))
    return { error: notationMessages.unclosedQuote, span: { start, end: source.length } };
  const known = wishes.flatMap(({ literal, kind }) =>
    kind ? vocabulary[kind].map(({ id }) => id) : (literal?.match(/^[\p{L}_]{2,}/u) ?? []),
  );
  const guess = word.length > 2 ? closestWord(word, [...new Set(known)]) : undefined;
  const error = guess && guess !== word ? messages.misspelt(word, guess) : messages.unexpected(word, wanted);
  return { error, span: { start, end: start + word.length } };
}

/** A condition is one tree, and the rest are lists. */
const readAll = (reader: Reader, sort: Sort): Match<Json[]> | undefined => {
  if (sort !== 'condition') return longer(reader.list(sort, 0, true), reader.bracketedLine(sort));
  const one = reader.node(sort, 0);
  return one && { ...one, value: [one.value] };
};

/** Where not all of it is understood, `explain` says why, and the trees are those before `end`. */
export function readRules<S extends Sort>(
  sort: S,
  source: string,
  vocabulary: Vocabulary,
): { trees: Trees[S][]; end: number; explain?: () => Misreading } {
  if (source.length > limits.notationLength) {
    const span = { start: limits.notationLength, end: source.length };
    return { trees: [], end: 0, explain: () => ({ error: notationMessages.tooLong(limits.notationLength), span }) };
  }
  const reader = new Reader(plain(source), vocabulary);
  const { value = [], end = 0 } = readAll(reader, sort) ?? {};
  if (depthOf(value) > 2 * mostLevels)
    return { trees: [], end: 0, explain: () => ({ error: messages.tooDeep(mostLevels), span: { start: 0, end } }) };
  const schema = treeSchema(sort);
  const trees = value.map((tree) => schema.parse(tree));
  return /^[\s.;]*$/.test(reader.source.slice(end))
    ? { trees, end }
    : { trees, end, explain: () => misreadingOf(sort, reader.source, vocabulary, end) };
}

/** What could follow some text. None where that text is itself not understood. */
export function wishesAfter(sort: Sort, start: string, vocabulary: Vocabulary): Wish[] {
  if (start.length > limits.notationLength) return [];
  const reader = new Reader(plain(start), vocabulary, true);
  readAll(reader, sort);
  return reader.furthest === start.length ? reader.wishes : [];
}
