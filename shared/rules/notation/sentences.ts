// Designers' sentences that say more than the shorter style can, as notation.
import type { Action } from '../tree';
import { parseNotation, printNotation } from './parse';
import { readShortStyle } from './short-style';
import type { Vocabulary } from './vocabulary';

/** The notation of a sentence that the shorter style reads. */
type Plain = (sentence: string) => string | undefined;
type Rewrite = readonly [pattern: RegExp, notation: (groups: string[], plain: Plain) => string | undefined];

const count = String.raw`(\d+|X|an?)`;
const number = (word = ''): string => (/^an?$/i.test(word) ? '1' : word.toUpperCase());
const sentence = (source: string): RegExp => new RegExp(`^(?:${source})[.!]?$`, 'iu');
const korean = (stem: string): string => `${stem}(?:습니다|는다|니다|다|음|기)?`;

/** No card has this amount, so it can stand for X while the shorter style reads the rest. */
const standIn = '987';

const discard = (cards: string | undefined, isRandom: boolean, pile: string): string =>
  `PUT ${number(cards)} ${isRandom ? 'random' : 'chosen'} card in hand into ${pile} pile`;

/** `what` with whom it is dealt to, and how often. */
function dealt(what: string | undefined, whom: string | undefined, times: string | undefined): string | undefined {
  const aimed = whom ? `${what} to ${whom}` : what;
  return what && !what.includes(' + ') ? (times ? `REPEAT ${times} times: ${aimed}` : aimed) : undefined;
}

const whomIn = (words = ''): string | undefined =>
  /random|무작위|랜덤|임의/i.test(words) ? 'random enemy' : words === '' ? undefined : 'all enemies';

const rewrites: readonly Rewrite[] = [
  [
    sentence(String.raw`(deal .+? damage)( to (?:a random enemy|all enemies))?(?: (twice)| ${count} times)?`),
    ([what = '', whom, twice, times], plain) => dealt(plain(what), whomIn(whom), twice ? '2' : times && number(times)),
  ],
  [
    sentence(
      String.raw`((?:(?:무작위|랜덤한?|임의의|모든) 적에게 )?)(.*?(?:피해|데미지|대미지).*?)(?: ?(\d+|X)[번회])?( (?:줍니다|준다|입힙니다|입힌다))?`,
    ),
    ([whom, what = '', times], plain) => dealt(plain(what), whomIn(whom), times && number(times)),
  ],
  [
    sentence(`discard ${count} (random )?cards?( at random)?`),
    ([cards, one, other]) => discard(cards, Boolean(one || other), 'discard'),
  ],
  [sentence(`exhaust ${count} (random )?cards?`), ([cards, random]) => discard(cards, Boolean(random), 'exhaust')],
  [
    sentence(String.raw`(무작위 )?카드를? (\d+|X)장을? (?:버립니다|버린다|버림|버리기)`),
    ([random, cards]) => discard(cards, Boolean(random), 'discard'),
  ],
  [
    sentence(String.raw`(?:에너지|마나)를? \+?(\d+|X)[을를]?(?: (?:${korean('얻')}|획득\S*))?`),
    ([amount]) => `GAIN ${number(amount)} energy`,
  ],
  [sentence(String.raw`(?:gain |\+)(\d+|X) (?:energy|mana)`), ([amount]) => `GAIN ${number(amount)} energy`],
  [sentence(String.raw`(?:체력|HP)[을를]? (\d+|X)[을를]? ${korean('잃')}`), ([amount]) => `LOSE ${number(amount)} HP`],
  [/^(.*\bX\b.*)$/u, ([whole = ''], plain) => plain(whole)],
];

/** Undefined for a sentence that none of these is. One that the shorter style reads is left to it. */
export function readSentence(source: string, vocabulary: Vocabulary): Action[] | undefined {
  if (source.length > 200 || source.includes(standIn)) return undefined;
  if (!('error' in readShortStyle(source, vocabulary))) return undefined;
  const exact = { ...vocabulary, prefersPlain: false };
  const plain: Plain = (part) => {
    const read = readShortStyle(part.replace(/(?<![A-Za-z])X(?![A-Za-z])/g, standIn), vocabulary);
    const isAll = !('error' in read) && Object.keys(read.traits).length === 0;
    return isAll ? printNotation(read.effects, vocabulary, 'en').replaceAll(standIn, 'X') : undefined;
  };
  for (const [pattern, notation] of rewrites) {
    const groups = pattern.exec(source)?.slice(1);
    const written = groups && notation(groups, plain);
    const read = written === undefined ? undefined : parseNotation(written, exact);
    if (read && !('error' in read)) return read.effects;
  }
  return undefined;
}
