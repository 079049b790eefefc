// Numbers that are worked out, and conditions.
import { asKoreanSubject, withKoreanAnd } from '../../base/korean';
import { text, type Text } from '../../base/text';
import { anyOf, doing, figure, given, oneCard, owned, subject, timesOver, withArticle, type Phrase } from './phrasing';
import { changeableStats, common, signs } from './slots';
import { bounds, option, optional, orElse, slot, spelled, word } from './word';

const operand = { ...slot.value(text('Number', '수치')), start: 1 };
const pair = { left: operand, right: operand };
const column = { is: 'column', name: text('Column', '열') } as const;
const isSum = ({ id }: Phrase): boolean => id === 'plus' || id === 'minus';
const bare = ({ ko }: Phrase): string => ko.replace(/^\(([^()]*)\)$/, '$1');
const factor = (phrase: Phrase): string => (isSum(phrase) ? `(${phrase.en})` : phrase.en);
const named = (name: Text, written: string | string[], said: Phrase) =>
  word({ name, slots: {}, written, says: () => said });

const spans = {
  turn: option('this turn', 'this turn', '이번 턴에'),
  lastTurn: option('last turn', 'last turn', '지난 턴에'),
  battle: option('this battle', 'this battle', '이번 전투에서'),
};
const history = {
  event: { ...slot.node('event'), start: { type: 'plays' } },
  during: spelled(slot.choice(text('During', '기간'), spans), 'turn'),
} as const;

const stats = {
  hp: option('HP', 'HP', 'HP'),
  missingHp: option('missing HP', 'missing HP', '잃은 HP'),
  ...changeableStats,
  speed: option('speed', 'speed', '속도'),
};

const cardNumbers = {
  cost: option('cost', 'cost', '비용'),
  paid: option('energy paid', 'energy paid', '지불한 에너지'),
  upgrades: option('upgrades', 'number of upgrades', '강화 횟수'),
};

const results = {
  hpLost: option('HP taken', 'the HP lost this way', '이 효과로 깎은 HP'),
  kills: option('kills made', 'the number of units that it killed', '그 피해로 처치한 수'),
  stacks: option('stacks removed', 'the stacks removed', '제거한 스택 수'),
};

export const valueWords = {
  column: word({
    name: text('A column of this record', '이 항목의 열'),
    slots: { key: column },
    written: '{key}',
    says: ({ key }, speaker) => speaker.column(key),
  }),
  cardColumn: word({
    name: text('A column of another card', '다른 카드의 열'),
    slots: { key: column, of: { ...common.cards, start: { type: 'thatCard' } } },
    written: '{key} of {of}',
    says: ({ key, of }) => owned(of, text(key, key)),
  }),
  constant: word({
    name: text("One of the game's constants", '게임 상수'),
    slots: { id: slot.reference('constants', text('Constant', '상수')) },
    written: 'constant {id}',
    says: ({ id }) => (id.term?.number === undefined ? text(id.en, id.ko) : figure(id.term.number)),
  }),
  stacks: word({
    name: text('The stacks of this status', '이 상태 효과의 스택'),
    slots: {},
    written: 'stacks',
    says: (_, { stacks }) =>
      stacks === undefined ? { ...text('its stacks', '스택 수'), each: text('stack', '스택') } : figure(stacks),
  }),
  x: named(text('X, the energy paid', 'X(지불한 에너지)'), 'X', figure('X')),
  status: word({
    name: text('Stacks of a status', '상태 효과의 스택'),
    slots: { status: common.status, of: common.whose },
    written: ['my {status}{of=self}', '{status} of {of}'],
    says: ({ status, of }) => owned(of, status),
  }),
  turnsLeft: word({
    name: text('Turns left of a status', '상태 효과의 남은 턴'),
    slots: { status: common.status, of: common.whose },
    written: 'turns of {status}[ on {of}]',
    says: ({ status, of }) => owned(of, text(`turns of ${status.en}`, `${status.ko} 남은 턴`)),
  }),
  stat: word({
    name: text('HP, energy or gold', 'HP, 에너지, 골드'),
    slots: { stat: slot.choice(text('Stat', '능력치'), stats), of: common.whose },
    written: ['my {stat}{of=self}', '{stat} of {of}'],
    says: ({ stat, of }) => owned(of, stat),
  }),
  element: word({
    name: text('Stacks of an element', '원소 스택'),
    slots: { element: slot.reference('elements', text('Element', '원소')), of: common.whose },
    written: 'element {element}[ of {of}]',
    part: 'elements',
    says: ({ element, of }) => owned(of, text(`${element.en} stacks`, `${element.ko} 스택`)),
  }),
  countCards: word({
    name: text('A number of cards', '카드 수'),
    slots: { of: { ...common.cards, start: { type: 'every' } } },
    written: ['number of {of:many}', '~count {of}'],
    says: ({ of }) => ({
      ...text(`the number of ${of.many ?? of.en}`, `${(of.each ?? of).ko} 수`),
      each: of.each && text(of.each.en, `${of.each.ko} 1장`),
    }),
  }),
  countUnits: word({
    name: text('A number of units', '유닛 수'),
    slots: { of: { ...slot.node('units'), start: { type: 'enemies' } } },
    written: ['number of {of}', '~count {of}'],
    says: ({ of }) => ({
      ...text(`the number of ${of.en.replace(/^all /, '')}`, `${(of.each ?? of).ko} 수`),
      each: of.each && text(of.each.en, `${of.each.ko} 하나`),
    }),
  }),
  countStatuses: word({
    name: text('A number of buffs or debuffs', '이로운·해로운 효과 수'),
    slots: { sign: slot.choice(text('Kind', '종류'), signs), on: common.whose },
    written: ['number of {sign} on {on}', '~count {sign} on {on}'],
    says: ({ sign, on }) => text(`the number of ${sign.en}s on ${on.en}`, `${owned(on, sign).ko} 수`),
  }),
  ofCard: word({
    name: text("A card's cost or upgrades", '카드의 비용, 강화 횟수'),
    slots: {
      number: slot.choice(text('Which', '종류'), cardNumbers),
      of: orElse(common.cards, { type: 'thisCard' }),
    },
    written: '{number} of {of}',
    says: ({ number, of }) =>
      number.id === 'paid' ? text(`the energy paid for ${of.en}`, `${of.ko}에 ${number.ko}`) : owned(of, number),
  }),
  kept: word({
    name: text('A kept value', '저장한 값'),
    slots: { name: common.name, on: optional(common.cards, text('This record', '이 항목')), of: common.keptFor },
    written: 'kept {name}[ on {on}][ for {of}]',
    says: ({ name, on, of }) => {
      const keeper = on ?? of;
      return keeper ? owned(keeper, text(name, `${name} 값`)) : text(`its ${name}`, `${name} 값`);
    },
  }),
  amount: named(text("The event's amount", '이벤트의 수치'), 'that amount', text('that amount', '그 수치')),
  result: word({
    name: text('What the action before did', '바로 앞 동작의 결과'),
    slots: { of: slot.choice(text('Result', '결과'), results) },
    written: '{of}',
    says: ({ of }) => text(of.en, of.ko),
  }),
  times: word({
    name: text('How often something happened', '일어난 횟수'),
    slots: history,
    written: 'times {event} {during}',
    says: ({ event, during }) => {
      const { en, ko } = event.past ?? event;
      return {
        ...text(`the number of times ${en} ${during.en}`, `${during.ko} ${ko} 횟수`),
        past: text(`${en} ${during.en}`, `${during.ko} ${ko} 적이`),
        opposite: event.opposite && text(`${event.opposite.en} ${during.en}`, `${during.ko} ${ko} 적이 없`),
        each: text(`time ${en} ${during.en}`, `${during.ko} ${ko} 횟수 1회`),
      };
    },
  }),
  total: word({
    name: text('The sum of what happened', '일어난 수치의 합'),
    slots: { ...history, event: { ...history.event, start: { type: 'losesHp' } } },
    written: 'total {event} {during}',
    says: ({ event, during }) =>
      text(
        `the total by which ${(event.past ?? event).en} ${during.en}`,
        `${during.ko} ${(event.past ?? event).ko} 총량`,
      ),
  }),
  turn: named(text("The turn's number", '현재 턴 수'), 'turn number', text("the turn's number", '현재 턴 수')),
  floor: {
    ...named(text("The run's floor", '현재 층'), 'floor number', text('the floor', '현재 층')),
    part: 'runs' as const,
  },
  plus: word({
    name: text('Add (+)', '더하기 (+)'),
    slots: pair,
    written: '{left} + {right}',
    binds: 1,
    says: ({ left, right }) =>
      left.isFigure && right.isFigure
        ? figure(`${left.en}+${right.en}`)
        : text(`${left.en} plus ${right.en}`, `(${bare(left)} + ${bare(right)})`),
  }),
  minus: word({
    name: text('Subtract (−)', '빼기 (−)'),
    slots: pair,
    written: ['{left} - {right}', '~-{right}{left=0}'],
    binds: 1,
    says: ({ left, right }) => ({
      ...text(`${left.en} minus ${factor(right)}`, `(${bare(left)} − ${right.ko})`),
      negated: left.value === 0 ? right : undefined,
    }),
  }),
  multiply: word({
    name: text('Multiply (×)', '곱하기 (×)'),
    slots: pair,
    written: '{left} * {right}',
    binds: 2,
    says: ({ left, right }) => {
      const [number, counted] = right.isFigure && !left.isFigure ? [right, left] : [left, right];
      if (number.value === 1) return counted;
      if (!number.isFigure) return text(`${factor(left)} × ${factor(right)}`, `(${left.ko} × ${right.ko})`);
      return counted.each
        ? text(`${factor(number)} for each ${counted.each.en}`, `${counted.each.ko}당 ${number.ko}`)
        : text(`${factor(number)} times ${factor(counted)}`, `${counted.ko}의 ${number.ko}배`);
    },
  }),
  divide: word({
    name: text('Divide (÷)', '나누기 (÷)'),
    slots: { ...pair, right: { ...operand, start: 2 } },
    written: '{left} / {right}',
    binds: 2,
    says: ({ left, right }) =>
      right.value === 2
        ? text(`half of ${factor(left)}`, `${left.ko}의 절반`)
        : text(`${factor(left)} ÷ ${factor(right)}`, `(${left.ko} ÷ ${right.ko})`),
  }),
  min: word({
    name: text('The lesser of two', '둘 중 작은 값'),
    slots: pair,
    written: 'min({left}, {right})',
    says: ({ left, right }) => text(`${left.en} (at most ${right.en})`, `${left.ko}(최대 ${right.ko})`),
  }),
  max: word({
    name: text('The greater of two', '둘 중 큰 값'),
    slots: pair,
    written: 'max({left}, {right})',
    says: ({ left, right }) => text(`${left.en} (at least ${right.en})`, `${left.ko}(최소 ${right.ko})`),
  }),
  roundDown: word({
    name: text('Rounded down', '내림'),
    slots: { of: operand },
    written: 'round down({of})',
    says: ({ of }) => text(`${of.en} (rounded down)`, `${of.ko}(내림)`),
  }),
  roundUp: word({
    name: text('Rounded up', '올림'),
    slots: { of: operand },
    written: 'round up({of})',
    says: ({ of }) => text(`${of.en} (rounded up)`, `${of.ko}(올림)`),
  }),
  between: word({
    name: text('A random whole number', '무작위 정수'),
    slots: { low: operand, high: { ...operand, start: 6 } },
    written: 'random({low}, {high})',
    says: ({ low, high }) => ({ ...figure(`${low.en}–${high.en}`), ko: `${low.ko}~${high.ko}` }),
  }),
  either: word({
    name: text('One number or another', '조건에 따른 값'),
    slots: {
      if: common.if,
      yes: { ...operand, name: text('Then', '맞으면') },
      no: { ...operand, name: text('Otherwise', '아니면') },
    },
    written: '({yes} if {if} else {no})',
    says: (said) => ({
      ...text(
        `${said.no.en} (${said.yes.en} ${given(said.if).en})`,
        `${said.no.ko}(${given(said.if).ko} ${said.yes.ko})`,
      ),
      isFigure: said.yes.isFigure && said.no.isFigure,
      isPlural: true,
    }),
  }),
};

const comparisons = {
  '>=': option('>=', 'at least', '이상'),
  '<=': option('<=', 'at most', '이하'),
  '>': option('>', 'more than', '초과'),
  '<': option('<', 'less than', '미만'),
  '=': option('=', 'exactly', '같음'),
  '!=': option('!=', 'not', '다름'),
};

const turnsAround: Partial<Record<string, (turn: string) => string>> = {
  '>=': (turn) => `turn ${turn} or later`,
  '<=': (turn) => `turn ${turn} or earlier`,
  '>': (turn) => `after turn ${turn}`,
  '<': (turn) => `before turn ${turn}`,
  '=': (turn) => `turn ${turn}`,
};

/** "X is Y", with its opposite. */
const being = (what: Phrase, en: string, ko: string): Phrase => ({
  ...text(`${doing(what, 'be')} ${en}`, `${asKoreanSubject(what.ko)} ${ko}이`),
  opposite: text(`${doing(what, 'be')} not ${en}`, `${asKoreanSubject(what.ko)} ${asKoreanSubject(ko)} 아니`),
});

function having(all: Phrase, thing: Text): Phrase {
  const who = anyOf(all);
  const start = `${who.id === 'self' ? '' : `${who.ko}에게 `}${asKoreanSubject(thing.ko)}`;
  return {
    ...text(`${doing(who, 'have')} ${thing.en}`, `${start} 있`),
    opposite: text(
      all.each ? `no ${all.each.en} has ${thing.en}` : `${doing(who, 'have')} no ${thing.en}`,
      `${start} 없`,
    ),
  };
}

const unit = orElse(slot.node('units', text('Who', '누가')), { type: 'target' });
const conditions = { left: slot.node('condition'), right: slot.node('condition') };

const intentions = {
  attack: option('attack', 'attack', '공격'),
  defend: option('defend', 'defend', '방어'),
  buff: option('buff', 'buff', '강화'),
  debuff: option('debuff', 'debuff', '약화'),
};

export const conditionWords = {
  compare: word({
    name: text('Compare two numbers', '두 수 비교'),
    slots: {
      left: { ...operand, start: { type: 'stat', stat: 'hp' } },
      is: slot.choice(text('Is', '비교'), comparisons),
      right: operand,
    },
    written: '{left} {is} {right}',
    says: ({ left, is, right }) => {
      const test = `${is.id}${right.value === 0 || right.value === 1 ? right.value : ''}`;
      if (left.past && ['>0', '>=1', '=0'].includes(test)) {
        const ever = text(left.past.en, `${left.past.ko} 있`);
        const never = left.opposite ?? text(`there was no time ${left.past.en}`, `${left.past.ko} 없`);
        return test === '=0' ? { ...never, opposite: ever } : { ...ever, opposite: never };
      }
      const one = { ...text(left.en, left.ko), isPlural: left.id === 'stacks' };
      if (is.id === '!=')
        return text(
          `${doing(one, 'be')} not ${right.en}`,
          `${asKoreanSubject(left.ko)} ${withKoreanAnd(right.ko)} 다르`,
        );
      const said =
        is.id === '=' ? being(one, right.en, right.ko) : being(one, `${is.en} ${right.en}`, `${right.ko} ${is.ko}`);
      if (is.id === '>') said.ko = `${asKoreanSubject(left.ko)} ${right.ko}보다 크`;
      if (left.past && right.isFigure) said.en = `${left.past.en} ${is.en} ${timesOver(right).en}`;
      if (left.id === 'turn' && right.isFigure) said.en = `it is ${turnsAround[is.id ?? '']?.(right.en)}`;
      return said;
    },
  }),
  has: word({
    name: text('Has a status', '상태 효과가 있음'),
    slots: { who: unit, status: common.status },
    written: '{who} has {status}',
    says: ({ who, status }) => having(who, status),
  }),
  hasRelic: word({
    name: text('Has a relic', '유물이 있음'),
    slots: { who: common.who, relic: slot.reference('relics', text('Relic', '유물')) },
    written: '{who} has relic {relic}',
    part: 'relics',
    says: ({ who, relic }) => having(who, relic),
  }),
  cardIs: word({
    name: text('A card is of a kind', '카드의 종류'),
    slots: { card: orElse(common.cards, { type: 'thatCard' }), filter: slot.node('filter') },
    written: '{card} is {filter}',
    says: ({ card, filter }) => being(card, card.isPlural ? (filter.many ?? filter.en) : oneCard(filter), filter.ko),
  }),
  cardIn: word({
    name: text('A card is in a pile', '카드의 위치'),
    slots: { card: orElse(common.cards, { type: 'thisCard' }), pile: common.pile },
    written: '{card} is in {pile}',
    says: ({ card, pile }) => ({
      ...text(`${doing(card, 'be')} in ${pile.en}`, `${asKoreanSubject(card.ko)} ${pile.ko}에 있`),
      opposite: text(`${doing(card, 'be')} not in ${pile.en}`, `${asKoreanSubject(card.ko)} ${pile.ko}에 없`),
    }),
  }),
  anyCard: word({
    name: text('A pile holds such a card', '더미에 그런 카드가 있음'),
    slots: { pile: common.pile, filter: common.filter },
    written: '{pile} has {filter}',
    says: ({ pile, filter }) => ({
      ...text(`there is ${oneCard(filter)} in ${pile.en}`, `${pile.ko}에 ${asKoreanSubject(filter.ko)} 있`),
      opposite: text(`there is no ${filter.en} in ${pile.en}`, `${pile.ko}에 ${asKoreanSubject(filter.ko)} 없`),
    }),
  }),
  killed: named(text('The action before killed', '바로 앞 동작으로 처치함'), 'that killed', {
    ...text('that kills', '이 피해로 처치했'),
    opposite: text('that does not kill', '이 피해로 처치하지 못했'),
  }),
  fromHand: named(text('The card was played from the hand', '손에서 낸 카드임'), 'played from hand', {
    ...text('it was played from your hand', '손에서 낸 카드이'),
    opposite: text('it was not played from your hand', '손에서 낸 카드가 아니'),
  }),
  eventIs: word({
    name: text('The event is…', '이벤트의 종류'),
    slots: {
      kind: slot.choice(text('Kind', '종류'), {
        attack: option('attack', 'an attack', '공격'),
        area: option('area attack', 'an area attack', '범위 공격'),
        free: option('free play', 'a free play', '무료 사용'),
        repeat: option('repeat', 'a repeat', '반복 사용'),
      }),
    },
    written: 'that was {kind}',
    says: ({ kind }) => ({
      ...text(`it is ${kind.en}`, `${kind.ko}이`),
      opposite: text(`it is not ${kind.en}`, `${asKoreanSubject(kind.ko)} 아니`),
    }),
  }),
  columnIs: word({
    name: text('A column holds a word', '열의 값'),
    slots: {
      key: column,
      of: optional(common.cards, text('This record', '이 항목')),
      word: slot.text(text('Value', '값')),
    },
    written: '{key}[ of {of}] is {word}',
    says: ({ key, of, word }) => being(of ? owned(of, text(key, key)) : text(key, key), word, word),
  }),
  cameFrom: word({
    name: text('A status came from a class', '상태 효과를 건 클래스'),
    slots: { status: common.status, on: unit, class: slot.reference('classes', text('Class', '클래스')) },
    written: '{status} on {on} came from {class}',
    part: 'classes',
    says: (said) =>
      having(said.on, text(`${said.status.en} from ${said.class.en}`, `${said.class.ko}의 ${said.status.ko}`)),
  }),
  intends: word({
    name: text("An enemy's intent", '적의 의도'),
    slots: { who: unit, to: slot.choice(text('Intent', '의도'), intentions) },
    written: '{who} intends to {to}',
    says: ({ who, to }) => ({
      ...text(`${doing(anyOf(who), 'intend')} to ${to.en}`, `${subject(anyOf(who))}${to.ko}할 예정이`),
      opposite: text(`${doing(who, 'do')} not intend to ${to.en}`, `${subject(who)}${to.ko}할 예정이 아니`),
    }),
  }),
  lastMove: word({
    name: text('Its last move was…', '직전 행동'),
    slots: { name: common.name },
    written: 'last move was {name}',
    says: ({ name }) => being(text('its last move', '직전 행동'), name, name),
  }),
  isAmong: word({
    name: text('A unit is one of…', '유닛이 …에 속함'),
    slots: { who: unit, of: { ...slot.node('units', text('Among', '범위')), start: { type: 'enemies' } } },
    written: '{who} is among {of}',
    says: ({ who, of }) => being(who, anyOf(of).en, anyOf(of).ko),
  }),
  isUnit: word({
    name: text('A unit is a certain one', '특정 유닛임'),
    slots: { who: unit, unit: slot.reference('units', text('Unit', '유닛')) },
    written: '{who} is unit {unit}',
    says: ({ who, unit }) => being(anyOf(who), withArticle(unit.en), unit.ko),
  }),
  isClass: word({
    name: text("A unit's class", '유닛의 클래스'),
    slots: { who: unit, class: slot.reference('classes', text('Class', '클래스')) },
    written: '{who} is of class {class}',
    part: 'classes',
    says: (said) => being(anyOf(said.who), withArticle(said.class.en), said.class.ko),
  }),
  isRank: word({
    name: text("A unit's rank", '유닛의 등급'),
    slots: {
      who: unit,
      rank: slot.choice(text('Rank', '등급'), {
        normal: option('normal', 'normal', '일반'),
        elite: option('elite', 'an elite', '엘리트'),
        boss: option('boss', 'a boss', '보스'),
      }),
    },
    written: '{who} is of rank {rank}',
    says: ({ who, rank }) => being(anyOf(who), rank.en, rank.ko),
  }),
  multipleOf: word({
    name: text('A number is a multiple', '배수임'),
    slots: { value: { ...operand, start: { type: 'turn' } }, of: { ...operand, start: 3 } },
    written: '{value} is multiple of {of}',
    says: ({ value, of }) => being(text(value.en, value.ko), `a multiple of ${of.en}`, `${of.ko}의 배수`),
  }),
  chance: word({
    name: text('By chance', '확률'),
    slots: { percent: { ...slot.value(text('Percent', '확률(%)'), { ...bounds.percent, isWhole: false }), start: 50 } },
    written: '{percent}% chance',
    says: ({ percent }) => text(`a ${percent.en}% chance comes up`, `${percent.ko}% 확률에 성공하`),
  }),
  not: word({
    name: text('Not', '아님'),
    slots: { of: slot.node('condition') },
    written: 'not {of}',
    binds: 3,
    says: ({ of }) => ({ ...(of.opposite ?? text(`it is not so that ${of.en}`, `${of.ko}지 않`)), opposite: of }),
  }),
  and: word({
    name: text('Both', '둘 다'),
    slots: conditions,
    written: '{left} and {right}',
    binds: 2,
    says: ({ left, right }) => {
      const [a, b] = [left, right].map((side) => (side.id === 'or' ? `either ${side.en}` : side.en));
      return text(`${a} and ${b}`, `${left.ko}고 ${right.ko}`);
    },
  }),
  or: word({
    name: text('Either', '둘 중 하나'),
    slots: conditions,
    written: '{left} or {right}',
    binds: 1,
    says: ({ left, right }) => text(`${left.en} or ${right.en}`, `${left.ko}거나 ${right.ko}`),
  }),
};
