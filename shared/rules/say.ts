// Puts trees into words, in both languages.
import { asList, asObject, asString, isObject, type Json, type JsonObject } from '../base/json/value';
import { asKoreanMeans, asKoreanObject, asKoreanSubject, asKoreanTopic, withKoreanAnd } from '../base/korean';
import { runsOf } from '../base/repeats';
import { inEachLanguage, joinTexts, text, verbatim, type Text } from '../base/text';
import { printAmount } from './dice';
import { findById, type NamedKind, type Vocabulary } from './notation/vocabulary';
import { waitsForEvent } from './targets';
import { findWord, lexicon } from './tree';
import { capital, figure, inOneBreath, type Phrase, type Speaker } from './words/phrasing';
import type { Said, Slot, Slots, Sort } from './words/word';

/** Whose rules they are. */
export interface Voice extends Partial<Pick<Speaker, 'isPlayer' | 'cardTarget' | 'radius' | 'stacks'>> {
  vocabulary: Vocabulary;
}

/** A stretch of text. One that names a record can show its tooltip. */
export interface TextSpan {
  text: string;
  names?: { kind: NamedKind; id: string };
}

// While a sentence is built, a name stands between private-use characters that say which record it is.
const marked = (kind: NamedKind, id: string, name: string): string =>
  `\u{E000}${kind}/${id.replace(marking, '')}\u{E001}${name.replace(marking, '')}\u{E002}`;
const marking = /[\u{E000}-\u{E002}]/gu;
const marks = /\u{E000}(\w+)\/([^\u{E001}]*)\u{E001}([^\u{E002}]*)\u{E002}/gu;

export const unmarked = (said: Text): Text => inEachLanguage((language) => said[language].replace(marks, '$3'));

export function spansOf(said: string): TextSpan[] {
  const spans: TextSpan[] = [];
  let at = 0;
  for (const { 0: whole, 1: kind, 2: id = '', 3: name = '', index } of said.matchAll(marks)) {
    // `marked` wrote the kind.
    spans.push({ text: said.slice(at, index) }, { text: name, names: { kind: kind as NamedKind, id } });
    at = index + whole.length;
  }
  return [...spans, { text: said.slice(at) }].filter((span) => span.text !== '');
}

export function nameSaid(vocabulary: Vocabulary, kind: NamedKind, id: string): Phrase {
  const term = findById(vocabulary[kind], id);
  const name = term?.name ?? verbatim(id);
  return { ...inEachLanguage((language) => marked(kind, id, name[language])), id, term };
}

const particles: [RegExp, (word: string) => string][] = [
  [/^[을를]/, asKoreanObject],
  [/^[은는]/, asKoreanTopic],
  [/^[이가]$/, asKoreanSubject],
  [/^[과와]/, withKoreanAnd],
  [/로$/, asKoreanMeans],
];

/** A designer's own sentence, with its `{names}` filled in. A Korean particle after one is made to fit. */
export const reworded = (template: string, find: (name: string) => string | undefined): string =>
  template.replace(
    /\{([^{}]+)\}((?:[을를은는이가과와]|으?로)(?![가-힣]))?/g,
    (whole, name: string, particle?: string) => {
      const value = find(name);
      if (value === undefined) return whole;
      const fitted = particle && particles.find(([pattern]) => pattern.test(particle))?.[1](value);
      return fitted ?? value;
    },
  );

const withoutStop = (sentence: string): string => sentence.trim().replace(/\.$/, '');

class Narrator {
  /** The last action on cards took or made just one. */
  private tookOne = false;

  constructor(private readonly voice: Voice) {}

  private slot(slot: Slot, value: Json | undefined): unknown {
    if (value === undefined) return undefined;
    switch (slot.is) {
      case 'node':
        return this.node(slot.sort, value);
      case 'list':
        return this.list(slot.sort, asList(value));
      case 'choice':
        return { ...slot.choices[asString(value)]?.name, id: value };
      case 'reference': {
        const special = slot.special?.[asString(value)];
        return special ? { ...special.name, id: value } : nameSaid(this.voice.vocabulary, slot.to, asString(value));
      }
      case 'group':
        return this.slots(slot.slots, asObject(value));
      case 'groups':
        return asList(value).map((item) => this.slots(slot.slots, asObject(item)));
      default:
        return value;
    }
  }

  private slots(slots: Slots, node: JsonObject): Said<Slots> {
    // `Said` is derived from the same slots.
    return Object.fromEntries(
      Object.entries(slots).map(([key, slot]) => [key, this.slot(slot, node[key])]),
    ) as Said<Slots>;
  }

  private speaker(times?: Phrase, saidTimes = (): void => undefined): Speaker {
    const { vocabulary, isPlayer = true, radius = 1, cardTarget, stacks } = this.voice;
    const shield = vocabulary.statuses.find(({ absorbs }) => absorbs);
    return {
      isPlayer,
      radius,
      cardTarget,
      stacks,
      times,
      saidTimes,
      shield: shield ? nameSaid(vocabulary, 'statuses', shield.id) : (lexicon.action.SHIELD?.name ?? verbatim('')),
      column: (key) => figure(`[${key}]`),
    };
  }

  /** Undefined where its sentence has no place for the number of times. */
  private repeated(tree: Json, times: Phrase): Phrase | undefined {
    let isSaid = false;
    const phrase = this.node(
      'action',
      tree,
      this.speaker(times, () => (isSaid = true)),
    );
    return isSaid ? phrase : undefined;
  }

  node(sort: Sort, tree: Json, speaker = this.speaker()): Phrase {
    if (!isObject(tree)) return figure(typeof tree === 'string' ? printAmount(tree) : Number(tree));
    const word = findWord(sort, tree.type);
    if (!word) return text('?', '?');
    const [only, other] = sort === 'action' && tree.type === 'REPEAT' ? asList(tree.do) : [];
    const folded = only && !other && this.repeated(only, this.node('value', tree.times ?? 1));
    if (folded) return folded;
    if (sort === 'cards' && tree.type === 'thoseCards' && this.tookOne) return this.node(sort, { type: 'thatCard' });
    // A rule that waits for an event is aimed by that event, and not by its card.
    const narrator =
      sort === 'action' && waitsForEvent(tree) ? new Narrator({ ...this.voice, cardTarget: undefined }) : this;
    const said = narrator.slots(word.slots, tree);
    if (sort === 'action') {
      const taken =
        'cards' in tree ? said.cards : 'card' in tree || tree.type === 'DRAW' ? (said.count ?? said.amount) : undefined;
      if (typeof taken === 'object' && !Array.isArray(taken))
        this.tookOne = taken.isPlural === false && (tree.count ?? 1) === 1;
    }
    const own = sort === 'action' ? this.ownWording(tree, said) : undefined;
    const phrase = word.says(said, own ? this.speaker() : speaker);
    return { id: asString(tree.type), ...phrase, ...own };
  }

  /** A game may have its own sentence for an action, and for giving a status. */
  private ownWording(node: JsonObject, said: Said<Slots>): Partial<Text> | undefined {
    const gives = 'stacks' in node && 'status' in node && findWord('action', node.type)?.does !== undefined;
    const byStatus = gives ? findById(this.voice.vocabulary.statuses, asString(node.status))?.wording : undefined;
    const byAction = findById(this.voice.vocabulary.actions, asString(node.type))?.wording;
    const entries = (['en', 'ko'] as const).flatMap((language) => {
      const template = byStatus?.[language] || byAction?.[language];
      const find = (name: string): string | undefined => {
        const part = Object.hasOwn(said, name) ? said[name] : undefined;
        if (typeof part === 'number' || typeof part === 'string') return String(part);
        if (Array.isArray(part)) return inOneBreath(part)[language];
        return typeof part === 'object' ? part[language] : undefined;
      };
      // A sentence with no place for the action's target would hide it.
      const isAimed = isObject(node.to) || ['allEnemies', 'allAllies'].includes(this.voice.cardTarget ?? '');
      const hidesTarget = isAimed && !template?.includes('{to}');
      const isFilled = template && !hidesTarget && (node.to !== undefined || !template.includes('{to}'));
      return isFilled ? [[language, withoutStop(reworded(template, find))] as const] : [];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  list(sort: Sort, trees: readonly Json[]): Phrase[] {
    return runsOf(trees, () => sort === 'action').flatMap(({ item, times }) => {
      const folded = times > 1 ? this.repeated(item, figure(times)) : undefined;
      return folded ?? Array<Phrase>(times).fill(this.node(sort, item));
    });
  }
}

/** One tree in words, with no full stop. Names are still marked: see `spansOf` and `unmarked`. */
export const phraseOf = (sort: Sort, tree: Json, voice: Voice): Phrase => new Narrator(voice).node(sort, tree);

/** A line for each action, ability or move. Names are still marked. */
export const linesOf = (sort: Sort, trees: readonly Json[], voice: Voice): Text[] =>
  new Narrator(voice).list(sort, trees).map(({ en, ko, id, after = [] }) => {
    const stop = id === 'NEEDS_CODE' || sort === 'step' ? '' : '.';
    return joinTexts([text(capital(en) + stop, ko + stop), ...after], ' ');
  });
