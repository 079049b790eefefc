// Designers' sentences that say more than the shorter style can, as notation.
import { hasKey, type Effect } from '../effects';
import type { Target } from '../targets';
import type { Action } from '../tree';
import { parseNotation, printNotation } from './parse';
import { readShortStyle } from './short-style';
import type { CardTraits } from './tokens';
import { findById, findTerm, type Vocabulary } from './vocabulary';

/** The notation of a part of a sentence. */
type Part = (words: string) => string | undefined;
type Rewrite = readonly [
  pattern: RegExp,
  notation: (groups: string[], part: Part, vocabulary: Vocabulary) => string | undefined,
];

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

const pileIn = (words = ''): string =>
  /hand|손/i.test(words) ? 'hand' : /discard|버린/i.test(words) ? 'discard pile' : 'draw pile';

function created(name: string, cards: string, pile: string, vocabulary: Vocabulary): string | undefined {
  const card = findTerm(vocabulary.cards, name) ?? findTerm(vocabulary.cards, name.replace(/e?s$/, ''));
  return card && `CREATE ${number(cards)} ${JSON.stringify(card.id)} in ${pileIn(pile)}`;
}

/** Words that lead a sentence, and put off all that follows. */
const leads = Object.entries({
  'at the start of (?:your|each) turn,|(?:매|내|나의|자신의) ?턴이? ?시작(?: ?시|될 때|할 때)(?:마다)?,?':
    'THIS BATTLE: when turn starts',
  'at the end of (?:your|each) turn,|(?:매|내|나의|자신의) ?턴이? ?(?:종료 ?시|끝날 때)(?:마다)?,?':
    'THIS BATTLE: when turn ends',
  'whenever you play a card,|카드를 사용할 때마다,?': 'THIS BATTLE: when self plays card',
  'whenever (?:a card is exhausted|you exhaust a card),|카드가 소멸될 때마다,?': 'THIS BATTLE: when self exhausts card',
  'whenever you gain (?:block|shield),|방어도를 얻을 때마다,?': 'THIS BATTLE: when self gains shield',
  '(?:at the start of your )?next turn,|다음 ?턴(?:에| 시작 시)?,?': 'NEXT TURN',
}).map(([words, lead]): Rewrite => {
  const led = (what: string | undefined) => what && `(${lead}: ${what})`;
  return [sentence(`(?:${words}) (.+?)`), ([what = ''], part) => led(part(what))];
});

const rewrites: readonly Rewrite[] = [
  ...leads,
  [sentence('((?:gain|draw) [^,]+?) next turn'), ([what = ''], part) => part(`Next turn, ${what}`)],
  [
    sentence('(?:add|shuffle|put) a copy of this card (?:in)?to your (hand|draw pile|discard pile)'),
    ([pile]) => `COPY this card into ${pileIn(pile)}`,
  ],
  [
    sentence(`(?:add|shuffle) ${count} (.+?) (?:in)?to your (hand|draw pile|discard pile)`),
    ([cards = '', name = '', pile = ''], _, vocabulary) => created(name, cards, pile, vocabulary),
  ],
  [
    sentence(
      String.raw`(손|뽑을 카드 더미|버린 카드 더미)에 (.+?)[을를] (\d+)장 (?:섞어 )?(?:${korean('넣')}|추가\S*)`,
    ),
    ([pile = '', name = '', cards = ''], _, vocabulary) => created(name, cards, pile, vocabulary),
  ],
  [
    sentence(String.raw`(deal .+? damage)( to (?:a random enemy|all enemies))?(?: (twice)| ${count} times)?`),
    ([what = '', whom, twice, times], part) => dealt(part(what), whomIn(whom), twice ? '2' : times && number(times)),
  ],
  [
    sentence(
      String.raw`((?:(?:무작위|랜덤한?|임의의|모든) 적에게 )?)(.*?(?:피해|데미지|대미지).*?)(?: ?(\d+|X)[번회])?( (?:줍니다|준다|입힙니다|입힌다))?`,
    ),
    ([whom, what = '', times], part) => dealt(part(what), whomIn(whom), times && number(times)),
  ],
  [
    sentence(`(discard|exhaust) ${count} (random )?cards?( at random)?`),
    ([verb = '', cards, one, other]) => discard(cards, Boolean(one || other), verb.toLowerCase()),
  ],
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
];

const groups: Partial<Record<Target, string>> = { allEnemies: 'all enemies', allAllies: 'all allies' };

/** Notation that lands on the same units whatever the card is aimed at. */
function withOwnTarget(effect: Effect, target: Target | undefined, vocabulary: Vocabulary): string | undefined {
  const printed = printNotation([effect], vocabulary, 'en');
  const group = target && groups[target];
  if (effect.type === 'SACRIFICE') return target === 'self' ? `LOSE ${effect.amount} HP` : undefined;
  if (!group) return target === 'ally' ? undefined : printed;
  if (effect.type === (target === 'allEnemies' ? 'DAMAGE' : 'HEAL')) return `${printed} to ${group}`;
  const isGiven = effect.type === 'DEBUFF' ? !effect.self : effect.type === 'BUFF' && target === 'allAllies';
  if (!isGiven || !('status' in effect))
    return hasKey(effect.type, 'lowHp') || effect.type === 'PUSH' || effect.type === 'PULL' ? undefined : printed;
  const turns = findById(vocabulary.statuses, effect.status)?.countsTurns === false ? '' : ` (${effect.turns} turns)`;
  return `APPLY ${effect.stacks} ${JSON.stringify(effect.status)} to ${group}${turns}`;
}

function notationOf(source: string, vocabulary: Vocabulary): string | undefined {
  const read = readShortStyle(source.replace(/(?<![A-Za-z])X(?![A-Za-z])/g, standIn), vocabulary);
  if (!('error' in read)) {
    const { target, ...others } = read.traits;
    const pieces = target
      ? read.effects.map((effect) => withOwnTarget(effect, target, vocabulary))
      : [printNotation(read.effects, vocabulary, 'en')];
    return Object.keys(others).length === 0 && pieces.every(Boolean)
      ? pieces.join(' + ').replaceAll(standIn, 'X')
      : undefined;
  }
  const part: Part = (words) => (words.length < source.length ? notationOf(words, vocabulary) : undefined);
  for (const [pattern, notation] of rewrites) {
    const found = pattern.exec(source)?.slice(1);
    const written = found && notation(found, part, vocabulary);
    if (written !== undefined) return written;
  }
  // "Lose 2 HP and gain 1 energy", unless the second half says when or how often.
  const [, first, second] =
    /^([^,:]+?),? (?:and|then) ((?:gain|draw|discard|exhaust|lose) \w+ \w+\.?)$/i.exec(source) ?? [];
  const halves = first && second ? [part(first), part(second)] : [undefined];
  return halves.every(Boolean) ? halves.join(' + ') : undefined;
}

/** "Retain.", or "Innate, Exhaust." */
function traitsIn(source: string, vocabulary: Vocabulary): CardTraits | undefined {
  const traits: CardTraits = {};
  for (const word of source.replace(/[.!]$/, '').split(/\s*[,/]\s*/)) {
    const name = word.replace(/^[[<](.+)[\]>]$/, '$1');
    const read = readShortStyle(name, vocabulary);
    const keyword = findTerm(vocabulary.cardKeywords, name)?.id;
    if (!('error' in read) && read.effects.length === 0) Object.assign(traits, read.traits);
    else if (keyword) traits.keywords = [...(traits.keywords ?? []), keyword];
    else return undefined;
  }
  return traits;
}

/**
 * Undefined for a sentence that none of these is. One that the shorter style reads is left to it, unless it names a
 * target and `isOneOfSeveral` that the card has.
 */
export function readSentence(
  source: string,
  vocabulary: Vocabulary,
  isOneOfSeveral: boolean,
): { effects: Action[]; traits: CardTraits } | undefined {
  if (source.length > 200 || source.includes(standIn)) return undefined;
  const short = readShortStyle(source, vocabulary);
  if (!('error' in short) && !(isOneOfSeveral && short.traits.target)) return undefined;
  const traits = traitsIn(source, vocabulary);
  if (traits) return { effects: [], traits };
  const written = notationOf(source, vocabulary);
  const read = written ? parseNotation(written, { ...vocabulary, prefersPlain: false }) : undefined;
  return read && !('error' in read) ? read : undefined;
}
