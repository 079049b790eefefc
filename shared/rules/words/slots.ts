// The slots that many words share.
import { text } from '../../base/text';
import { bounds, option, optional, orElse, slot, spelled } from './word';

/** Stands for every element of the workspace. */
export const allElements = 'all';
export const allElementsName = text('All elements', '모든 원소');

const hand = option('hand', 'your hand', '손');
const discard = option('discard pile', 'your discard pile', '버린 카드 더미');
const exhaust = option('exhaust pile', 'your exhaust pile', '소멸된 카드 더미');
const aside = option('reserve', 'your reserve', '보관함');
const deck = option('run deck', 'your deck', '덱');

/** `all` is the hand, the draw and discard piles and the card in play. `library` has one of each card of the game. */
export const piles = {
  hand,
  draw: option('draw pile', 'your draw pile', '뽑을 카드 더미'),
  discard,
  exhaust,
  aside,
  all: option('all piles', 'all your piles', '모든 더미'),
  deck,
  library: option('library', 'the game', '게임 전체'),
};

export const places = {
  hand,
  drawTop: option('top of draw pile', 'the top of your draw pile', '뽑을 카드 더미 맨 위'),
  drawBottom: option('bottom of draw pile', 'the bottom of your draw pile', '뽑을 카드 더미 맨 아래'),
  draw: option('draw pile', 'a random place in your draw pile', '뽑을 카드 더미의 무작위 위치'),
  discard,
  exhaust,
  aside,
  deck,
  nowhere: option('nowhere', 'no pile', '게임 밖'),
};

export const changeableStats = {
  energy: option('energy', 'energy', '에너지'),
  gold: option('gold', 'gold', '골드'),
  maxHp: option('max HP', 'max HP', '최대 HP'),
};

export const periods = {
  turn: option('turn', 'turn', '턴'),
  card: option('card', 'card', '카드'),
  battle: option('battle', 'battle', '전투'),
  run: option('run', 'run', '런'),
};

/** What took HP. `own` is any card, status or relic of the unit that lost it. */
export const causes = {
  attack: option('attacks', 'an attack', '공격'),
  other: option('non-attacks', 'anything but an attack', '공격 이외의 효과'),
  own: option('own effects', "one's own card or effect", '자신의 카드나 효과'),
};

export const signs = { buff: option('buff', 'buff', '이로운 효과'), debuff: option('debuff', 'debuff', '해로운 효과') };

const whoName = text('Who', '누가');

export const common = {
  amount: { ...slot.value(text('Amount', '수치'), bounds.whole), start: 5 },
  count: spelled(slot.value(text('Amount', '수치'), bounds.whole), 1),
  status: slot.reference('statuses', text('Status', '상태 효과')),
  card: slot.reference('cards', text('Card', '카드')),
  keyword: slot.reference('cardKeywords', text('Keyword', '키워드')),
  who: orElse(slot.node('units', whoName), { type: 'self' }),
  whose: orElse(slot.node('units', text('Whose', '누구의')), { type: 'self' }),
  toTarget: optional(slot.node('units', text('To', '대상')), text('The target', '지정한 대상')),
  toSelf: optional(slot.node('units', text('To', '대상')), text('Self', '자신')),
  keptFor: optional(slot.node('units', text('For which unit', '어느 유닛의')), text('Its holder', '가진 유닛')),
  cards: slot.node('cards'),
  filter: orElse(slot.node('filter'), { type: 'any' }),
  pile: spelled(slot.choice(text('Pile', '더미'), piles), 'hand'),
  place: spelled(slot.choice(text('Where to', '보낼 곳'), places), 'hand'),
  cause: optional(slot.choice(text('From', '원인'), causes), text('Anything', '모든 원인')),
  if: slot.node('condition', text('If', '조건')),
  onlyIf: optional(slot.node('condition', text('If', '조건')), text('Always', '항상')),
  do: slot.list('action', text('Do', '동작')),
  name: slot.name(text('Name', '이름')),
} as const;
