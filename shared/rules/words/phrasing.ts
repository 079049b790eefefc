// What the words' sentences are made of: agreement in English, particles and endings in Korean.
import type { Json } from '../../base/json/value';
import { asKoreanObject, asKoreanSubject, endsInConsonant } from '../../base/korean';
import { joinTexts, text, verbatim, type Text } from '../../base/text';
import type { VocabularyTerm } from '../notation/vocabulary';

/**
 * An action is a sentence without its full stop. A condition's Korean is a stem, such as 있, that takes an ending.
 * An event's is what stands before 때.
 */
export interface Phrase extends Text {
  /** The node's type, the choice's value or the record's id. */
  id?: string;
  /** The node, or the number, that it says. */
  value?: Json;
  /** A number that stands before its noun: 6, 1d6, X. */
  isFigure?: boolean;
  isPlural?: boolean;
  isYou?: boolean;
  /** A kind of card, in the plural. */
  many?: string;
  /** What a count is of: "for each …". */
  each?: Text;
  opposite?: Text;
  /** The number of which it is the negative. */
  negated?: Phrase;
  /** An event that has happened. */
  past?: Text;
  /** An event that is a point in time: "at the start of your turn". */
  moment?: Text;
  /** Whole sentences that follow an action's own. */
  after?: readonly Text[];
  /** The record, for a reference. */
  term?: VocabularyTerm;
}

/** What a sentence needs beyond its own slots. */
export interface Speaker {
  /** Whether the rule's holder is "you", or an enemy. */
  isPlayer: boolean;
  /** Whom the card is aimed at, where the rule is a card's. */
  cardTarget?: string;
  /** The card's radius. */
  radius: number;
  /** How often the action happens in a row. A sentence that says so calls `saidTimes`. */
  times?: Phrase;
  saidTimes(): void;
  /** The game's name for what absorbs damage. */
  shield: Phrase;
  /** The holder's stacks, where they are known. */
  stacks?: number;
  /** The number in one of the holder's columns, or its name. */
  column(key: string): Phrase;
}

export const noWords = verbatim('');
export const object = ({ ko }: Text): string => asKoreanObject(ko);
export const capital = (words: string): string => words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
export const lowered = (words: string): string => words.replace(/^\p{Lu}(?=\p{Ll}|\s)/u, (one) => one.toLowerCase());
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
export const withArticle = (noun: string): string =>
  noun.startsWith('other ')
    ? `an${noun}`
    : `${/^(?:\u{E000}[^\u{E001}]*\u{E001})?[aeiou]/iu.test(noun) ? 'an' : 'a'} ${noun}`;

export const figure = (written: number | string): Phrase => ({
  ...verbatim(String(written)),
  value: written,
  isFigure: true,
  isPlural: written !== 1,
});

/** "6 damage", or "damage equal to your Shield". */
export const amountOf = (amount: Phrase, noun: string, plural = noun): string =>
  amount.isFigure ? `${amount.en} ${amount.isPlural ? plural : noun}` : `${plural} equal to ${amount.en}`;

/** "3장", or "방어도만큼". */
export const asMuch = (amount: Phrase, counter = ''): string =>
  amount.isFigure ? amount.ko + counter : `${amount.ko}만큼`;

/** A figure follows its noun, and any other amount goes first: "피해를 6", "방어도만큼 피해를". */
export const objectOf = (noun: Text | string, amount: Phrase, counter = ''): string => {
  const what = asKoreanObject(typeof noun === 'string' ? noun : noun.ko);
  return amount.isFigure ? `${what} ${asMuch(amount, counter)}` : `${asMuch(amount)} ${what}`;
};

export const timesOver = (times: Phrase): Text =>
  times.isFigure
    ? text(times.value === 1 ? 'once' : times.value === 2 ? 'twice' : `${times.en} times`, `${times.ko}번`)
    : text(times.each ? `for each ${times.each.en}` : `as many times as ${times.en}`, `${times.ko}만큼 반복해서`);

export const toWhom = (whom: Phrase | undefined): Text =>
  whom ? text(` to ${whom.isYou && whom.id === 'self' ? 'yourself' : whom.en}`, `${whom.ko}에게 `) : noWords;

/** Korean leaves out the holder. */
export const owned = (who: Phrase, thing: Text): Text =>
  text(
    `${who.isYou ? 'your' : who.en === 'it' ? 'its' : `${who.en}'${who.en.endsWith('s') ? '' : 's'}`} ${thing.en}`,
    who.id === 'self' ? thing.ko : `${who.ko}의 ${thing.ko}`,
  );

export const subject = (who: Phrase): string => (who.id === 'self' ? '' : `${asKoreanSubject(who.ko)} `);

const irregular: Record<string, [one: string, many: string]> = {
  be: ['is', 'are'],
  have: ['has', 'have'],
  do: ['does', 'do'],
  apply: ['applies', 'apply'],
};

/** "you play", "an enemy plays". */
export function doing(who: Phrase, verb: string): string {
  const [one, many] = irregular[verb] ?? [`${verb}s`, verb];
  return `${who.en} ${who.isYou || who.isPlural ? many : one}`;
}

/** An order to the holder, or a statement about someone else: "Gain 5 Shield", "All allies gain 5 Shield". */
export const done = (who: Phrase | undefined, verb: string, rest: string, korean: string): Text =>
  !who || who.id === 'self'
    ? text(`${capital(verb)} ${rest}`.trim(), korean)
    : text(`${capital(doing(who, verb))} ${rest}`.trim(), subject(who) + korean);

/** One of several, where it is enough that one does it: "an enemy". */
export const anyOf = (who: Phrase): Phrase => (who.each ? { ...who.each, en: withArticle(who.each.en) } : who);

export const ifStem = (stem: string): string =>
  stem + (endsInConsonant(stem) && (stem.charCodeAt(stem.length - 1) - 0xac00) % 28 !== 8 ? '으면' : '면');

/** 줍니다 becomes 주고, and 얻습니다 얻고. */
const andThen = (sentence: string): string =>
  sentence.replace(/(.)니다$/, (_, last: string) =>
    last === '습' ? '고' : `${String.fromCharCode(last.charCodeAt(0) - 17)}고`,
  );

/** Several actions as one sentence, to follow a comma. */
export function inOneBreath(actions: readonly Phrase[]): Phrase {
  const isAllGains = actions.every(({ en }) => /^Gain (?!.* (?:for|equal|times|twice)\b)/.test(en));
  const en = actions.map((action, at) => (isAllGains && at > 0 ? action.en.slice('Gain '.length) : lowered(action.en)));
  const ko = actions.map((action, at) => (at < actions.length - 1 ? andThen(action.ko) : action.ko));
  const start = en.slice(0, -1).join(', ');
  return {
    en: start ? `${start} and ${en.at(-1)}` : (en[0] ?? 'do nothing'),
    ko: ko.join(' ') || '아무것도 하지 않습니다',
    after: actions.flatMap(({ after = [] }) => after),
  };
}

/** "If …, do this", in which `lead` is the part before the comma. */
export function ledBy(lead: Text, actions: readonly Phrase[]): Phrase {
  const body = inOneBreath(actions);
  return { ...body, en: `${capital(lead.en)}, ${body.en}`, ko: `${lead.ko} ${body.ko}` };
}

export const given = (condition: Phrase): Text => text(`if ${condition.en}`, ifStem(condition.ko));

export const eitherOf = (parts: readonly Text[]): Text =>
  text(joinTexts(parts, ' or ').en, joinTexts(parts, ' 또는 ').ko);

/** "an Attack card", "this card". */
export const oneCard = (filter: Phrase): string => (filter.many ? withArticle(filter.en) : filter.en);
