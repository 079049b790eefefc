// Which units, which cards, and what kind of card.
import { asKoreanSubject } from '../../base/korean';
import { text, type Text } from '../../base/text';
import { asMuch, eitherOf, ifStem, withArticle, type Phrase } from './phrasing';
import { common } from './slots';
import { bounds, orElse, slot, word } from './word';

const fixed = (written: string | string[], name: Text, said: Phrase) =>
  word({ name, slots: {}, written, says: () => said });

const group = (en: string, ko: string, each: Text): Phrase => ({ en, ko, isPlural: true, each });
const oneOf = (of: Phrase): Text => of.each ?? of;
const of = { ...slot.node('units', text('Among', '범위')), start: { type: 'enemies' } } as const;
const by = {
  ...slot.value(text('By', '기준')),
  start: { type: 'stat', stat: 'hp', of: { type: 'thatUnit' } },
} as const;
export const causer = text('whoever did it', '그 상대');
export const you = { ...text('you', '플레이어'), isYou: true };

const narrowed = (all: Phrase, en: string, ko: string): Phrase => ({
  ...all,
  en: `${all.en} ${en}`,
  ko: `${ko} ${all.ko}`,
  each: all.each && text(`${all.each.en} ${en}`, `${ko} ${all.each.ko}`),
});

/** 있 becomes 있는, and 이하이 이하인. */
export const thatIs = (stem: string): string =>
  /[있없]$/.test(stem)
    ? `${stem}는`
    : ifStem(stem).endsWith('으면')
      ? `${stem}${/[았었했됐]$/.test(stem) ? '던' : '은'}`
      : stem.slice(0, -1) + String.fromCharCode(stem.charCodeAt(stem.length - 1) + 4);

export const unitWords = {
  target: word({
    name: text('The target', '대상'),
    slots: {},
    written: 'target',
    says: (_, { isPlayer }) => (isPlayer ? text('the target', '대상') : you),
  }),
  self: word({
    name: text('Self', '자신'),
    slots: {},
    written: ['self', '~자신'],
    says: (_, { isPlayer }) => (isPlayer ? { ...you, ko: '자신' } : text('it', '자신')),
  }),
  enemies: word({
    name: text('All enemies', '모든 적'),
    slots: {},
    written: ['all enemies', '~enemies', '~enemy', '~모든 적'],
    writtenAsOne: 'an enemy',
    says: (_, { isPlayer }) => (isPlayer ? group('all enemies', '모든 적', text('enemy', '적')) : you),
  }),
  allies: {
    ...fixed(
      ['all allies', '~allies', '~ally', '~모든 아군'],
      text('All allies, and self', '모든 아군(자신 포함)'),
      group('all allies', '모든 아군', text('ally', '아군')),
    ),
    writtenAsOne: 'an ally',
  },
  otherAllies: fixed(
    ['other allies', '~other ally'],
    text('Other allies', '다른 아군'),
    group('all other allies', '다른 모든 아군', text('other ally', '다른 아군')),
  ),
  everyone: {
    ...fixed(
      ['everyone', '~anyone'],
      text('Everyone', '모든 유닛'),
      group('all units', '모든 유닛', text('unit', '유닛')),
    ),
    writtenAsOne: 'anyone',
  },
  thatUnit: fixed(['that unit', '~it'], text('That unit', '그 유닛'), text('that unit', '그 유닛')),
  source: fixed(['source', '~attacker'], text('Whoever caused the event', '이벤트를 일으킨 유닛'), causer),
  owner: fixed('summoner', text('Its summoner', '소환한 유닛'), text('its summoner', '소환한 유닛')),
  applier: word({
    name: text('Whoever applied a status', '상태 효과를 건 유닛'),
    slots: { status: common.status, on: common.whose },
    written: 'applier of {status}[ on {on}]',
    says: ({ status }) => text(`whoever applied the ${status.en}`, `${status.ko} 부여자`),
  }),
  random: word({
    name: text('A random one', '무작위 하나'),
    slots: { of },
    written: ['random enemy{of=enemies}', 'random ally{of=allies}', 'random one of {of}'],
    says: ({ of }) => text(`a random ${oneOf(of).en}`, `무작위 ${oneOf(of).ko}`),
  }),
  lowest: word({
    name: text('The one with the least…', '가장 낮은 하나'),
    slots: { of, by },
    written: 'lowest of {of} by {by}',
    says: ({ of, by }) =>
      text(
        `the ${oneOf(of).en} with the least ${by.en.replace("that unit's ", '')}`,
        `${asKoreanSubject(by.ko.replace('그 유닛의 ', ''))} 가장 낮은 ${oneOf(of).ko}`,
      ),
  }),
  highest: word({
    name: text('The one with the most…', '가장 높은 하나'),
    slots: { of, by },
    written: 'highest of {of} by {by}',
    says: ({ of, by }) =>
      text(
        `the ${oneOf(of).en} with the most ${by.en.replace("that unit's ", '')}`,
        `${asKoreanSubject(by.ko.replace('그 유닛의 ', ''))} 가장 높은 ${oneOf(of).ko}`,
      ),
  }),
  where: word({
    name: text('Those for which…', '조건에 맞는 유닛'),
    slots: { of, if: common.if },
    written: '{of} where {if}',
    binds: 1,
    says: (said) =>
      narrowed(
        said.of,
        said.if.en.startsWith("that unit's ")
          ? `whose ${said.if.en.slice(12)}`
          : said.if.en.replace(/^(?:that unit has (?=.)|(?=.))/, (has) => (has ? 'with ' : 'where ')),
        thatIs(said.if.ko.replace(/^그 유닛(?:의|이|에게) /, '')),
      ),
  }),
  within: word({
    name: text('Those within a radius', '반경 안의 유닛'),
    slots: {
      of,
      radius: { ...slot.value(text('Radius', '반경'), bounds.radius), start: 1 },
      centre: orElse(slot.node('units', text('Around', '중심')), { type: 'target' }),
    },
    written: '{of} within {radius} tile(s) of {centre}',
    binds: 1,
    part: 'grid',
    says: ({ of, radius, centre }) =>
      narrowed(of, `within ${radius.en} of ${centre.en}`, `${centre.ko} 주변 ${radius.ko}칸 안의`),
  }),
};

const kind = (before: string, after: string, korean: string): Phrase => ({
  en: `${before}card${after}`,
  many: `${before}cards${after}`,
  ko: `${korean}카드`,
});
const other = slot.node('filter');
const adjective = ({ en }: Phrase): string => en.replace(/ card$/, '');

export const filterWords = {
  any: fixed(['card', '~cards'], text('Any card', '모든 카드'), kind('', '', '')),
  thisCard: fixed('this card', text('This card', '이 카드'), text('this card', '이 카드')),
  ofType: word({
    name: text('Of a type', '유형'),
    slots: { cardType: slot.reference('cardTypes', text('Card type', '카드 유형')) },
    written: ['{cardType} card', '~{cardType} cards', '{cardType:known}'],
    says: ({ cardType }) => kind(`${cardType.en} `, '', `${cardType.ko} `),
  }),
  named: word({
    name: text('A certain card, or its upgrade', '특정 카드(강화 포함)'),
    slots: { card: common.card },
    written: 'card named {card}',
    says: ({ card }) => kind(`${card.en} `, '', `${card.ko} `),
  }),
  idHas: word({
    name: text('With a word in its id', 'ID에 단어가 들어간 카드'),
    slots: { text: slot.text(text('Word', '단어')) },
    written: 'card containing {text}',
    says: (said) => kind('', ` containing "${said.text}"`, `"${said.text}" 계열 `),
  }),
  withKeyword: word({
    name: text('With a keyword', '키워드가 있는 카드'),
    slots: { keyword: common.keyword },
    written: 'card with {keyword}',
    says: ({ keyword }) => kind('', ` with ${keyword.en}`, `${keyword.ko} `),
  }),
  tagged: word({
    name: text('With a tag', '태그가 있는 카드'),
    slots: { tag: slot.reference('tags', text('Tag', '태그')) },
    written: 'card tagged {tag}',
    part: 'combos',
    says: ({ tag }) => kind(`${tag.en} `, '', `${tag.ko} `),
  }),
  fromPool: word({
    name: text('From a pool', '특정 카드 풀의 카드'),
    slots: { pool: slot.reference('pools', text('Pool', '카드 풀')) },
    written: 'card from pool {pool}',
    part: 'classes',
    says: ({ pool }) => kind(`${pool.en} `, '', `${pool.ko} `),
  }),
  fromOwnPool: {
    ...fixed(
      'card from my pool',
      text("From the unit's own pool", '자기 카드 풀의 카드'),
      kind('', ' of your class', '자기 클래스의 '),
    ),
    part: 'classes' as const,
  },
  hitting: fixed(
    'card that hits',
    text('That deals damage', '피해를 주는 카드'),
    kind('damaging ', '', '피해를 주는 '),
  ),
  ofRarity: word({
    name: text('Of a rarity', '특정 레어리티의 카드'),
    slots: { rarity: { ...slot.name(text('Rarity', '레어리티')), start: 'common' } },
    written: 'card of rarity {rarity}',
    says: ({ rarity }) => kind(`${rarity} `, '', `${rarity} 등급 `),
  }),
  upgradable: fixed(
    ['upgradable card', '~upgradable cards'],
    text('That can be upgraded', '강화할 수 있는 카드'),
    kind('upgradable ', '', '강화할 수 있는 '),
  ),
  where: word({
    name: text('For which…', '조건에 맞는 카드'),
    slots: { if: common.if },
    written: 'card where {if}',
    says: (said) =>
      kind(
        '',
        said.if.en.startsWith("that card's ") ? ` whose ${said.if.en.slice(12)}` : ` where ${said.if.en}`,
        `${thatIs(said.if.ko.replace(/^그 카드[의가] /, ''))} `,
      ),
  }),
  not: word({
    name: text('Any but…', '…이 아닌 카드'),
    slots: { of: other },
    written: ['other card{of=thisCard}', 'non-{of}'],
    binds: 3,
    says: ({ of }) =>
      of.id === 'thisCard'
        ? kind('other ', '', '다른 ')
        : of.en.endsWith(' card')
          ? kind(`non-${adjective(of)} `, '', `${asKoreanSubject(of.ko.replace(/ 카드$/, ''))} 아닌 `)
          : kind('', ` other than ${withArticle(of.en)}`, `${of.ko}가 아닌 `),
  }),
  or: word({
    name: text('Either of two kinds', '둘 중 하나'),
    slots: { left: other, right: other },
    written: '{left} or {right}',
    binds: 1,
    says: ({ left, right }) => ({
      ...eitherOf([text(adjective(left), left.ko.replace(/ 카드$/, '')), right]),
      many: `${left.en.endsWith(' card') ? adjective(left) : (left.many ?? left.en)} or ${right.many ?? right.en}`,
    }),
  }),
  and: word({
    name: text('Both of two kinds', '둘 다'),
    slots: { left: other, right: other },
    written: '{left} and also {right}',
    binds: 2,
    says: ({ left, right }) => ({
      en: `${adjective(left)} ${right.en}`,
      many: `${adjective(left)} ${right.many ?? right.en}`,
      ko: `${left.ko.replace(/ ?카드$/, '')} ${right.ko}`.trim(),
    }),
  }),
};

const { filter, pile } = common;
const count = { ...common.count, name: text('How many', '장수') };
const plural = ({ many, en }: Phrase): string => many ?? en;
const inPile = (place: Phrase, word = 'in'): Text =>
  place.id === 'library' ? text('', '') : text(` ${word} ${place.en}`, `${place.ko}에 있는 `);

function several(count: Phrase, how: string, filter: Phrase, rest: string): string {
  if (count.value === 1) return withArticle(how + filter.en) + rest;
  const cards = how + plural(filter) + rest;
  return count.isFigure ? `${count.en} ${cards}` : `as many ${cards} as ${count.en}`;
}

/** It follows a clause, and precedes a noun: 공격이 아닌 모든 카드, 모든 공격 카드. */
const withAdjective = (korean: string, { ko }: Phrase): string =>
  ko.replace(/^(?:.*(?:아닌|는|인|의) )?/, (clause) => `${clause}${korean} `);

const sheets = (count: Phrase): string => asMuch(count, '장');

const atEnd = (end: string, name: Text, korean: string) =>
  word({
    name,
    slots: { count, filter, pile: { ...pile, default: 'draw' } },
    written: [`${end} {count} {filter} of {pile}`, `${end} {filter} of {pile}`],
    says: ({ count, filter, pile }) => ({
      en: `the ${end} ${count.value === 1 ? filter.en : `${count.en} ${plural(filter)}`} of ${pile.en}`,
      ko: `${pile.ko} ${korean}의 ${filter.ko} ${sheets(count)}`,
      isPlural: count.isPlural,
    }),
  });

const upTo = slot.flag(text('Or fewer', '더 적게 골라도 됨'));
const chosen = (count: Phrase, orFewer: boolean, filter: Phrase, from: Text): Phrase => ({
  en: orFewer
    ? `up to ${count.en} ${count.value === 1 ? filter.en : plural(filter)} of your choice${from.en}`
    : several(count, '', filter, ` of your choice${from.en}`),
  ko: `${from.ko}${filter.ko} 중 선택한 ${orFewer ? '최대 ' : ''}${sheets(count)}`,
  isPlural: count.isPlural,
});

export const cardWords = {
  chosen: word({
    name: text('Chosen by the player', '플레이어가 고른 카드'),
    slots: { count, filter, pile, upTo },
    written: ['[up to {upTo=true}]{count} chosen {filter} in {pile}', 'chosen {filter} in {pile}'],
    says: ({ count, filter, pile, upTo }) => chosen(count, upTo, filter, inPile(pile, 'from')),
  }),
  random: word({
    name: text('Random', '무작위 카드'),
    slots: { count, filter, pile },
    written: ['{count} random {filter} in {pile}', 'random {filter} in {pile}'],
    says: ({ count, filter, pile }) => ({
      en: several(count, 'random ', filter, inPile(pile, 'from').en),
      ko: count.isFigure
        ? `${inPile(pile).ko}${withAdjective('무작위', filter)} ${sheets(count)}`
        : `${inPile(pile).ko}${filter.ko} 중 무작위로 ${sheets(count)}`,
      isPlural: count.isPlural,
    }),
  }),
  every: word({
    name: text('All in a pile', '더미의 모든 카드'),
    slots: { filter, pile },
    written: ['every {filter} in {pile}', '~all {filter} in {pile}', '{filter} in {pile}'],
    says: ({ filter, pile }) => ({
      en: `all ${plural(filter)}${inPile(pile).en}`,
      ko: inPile(pile).ko + withAdjective('모든', filter),
      isPlural: true,
      many: plural(filter) + inPile(pile).en,
      each: text(filter.en + inPile(pile).en, inPile(pile).ko + filter.ko),
    }),
  }),
  top: atEnd('top', text('From the top', '맨 위의 카드'), '맨 위'),
  bottom: atEnd('bottom', text('From the bottom', '맨 아래의 카드'), '맨 아래'),
  among: word({
    name: text('Chosen among some cards', '일부 카드 중에서 고른 카드'),
    slots: {
      count,
      of: { ...slot.node('cards', text('Among', '후보')), start: { type: 'top', count: 3 } },
      upTo,
    },
    written: '[up to {upTo=true}]{count} chosen among {of}',
    says: ({ count, of, upTo }) => ({
      en: `your choice of ${upTo ? 'up to ' : ''}${count.en} of ${of.en}`,
      ko: `${of.ko} 중 선택한 ${upTo ? '최대 ' : ''}${sheets(count)}`,
      isPlural: count.isPlural,
    }),
  }),
  thisCard: fixed('this card', text('This card', '이 카드'), text('this card', '이 카드')),
  thatCard: fixed('that card', text('That card', '그 카드'), text('that card', '그 카드')),
  thoseCards: fixed('those cards', text('Those of the action before', '바로 앞 동작의 카드'), {
    ...group('those cards', '그 카드', text('of those cards', '그 카드')),
    many: 'those cards',
  }),
  lastPlayed: word({
    name: text('The last one played before', '직전에 사용한 카드'),
    slots: { filter },
    written: 'last played {filter}',
    says: ({ filter }) => text(`the last ${filter.en} played`, `직전에 사용한 ${filter.ko}`),
  }),
};
