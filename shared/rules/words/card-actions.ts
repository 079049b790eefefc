// The actions that move, make, change and play cards.
import { asKoreanMeans, asKoreanSubject } from '../../base/korean';
import { text, type Text } from '../../base/text';
import { amountOf, asMuch, capital, doing, done, noWords, object, objectOf, timesOver, type Phrase } from './phrasing';
import { common } from './slots';
import { option, optional, orElse, slot, spelled, word } from './word';

const { cards, count, place } = common;

const simply = (written: string, name: Text, korean: string) =>
  word({
    name,
    slots: { cards },
    written: `${written} {cards}`,
    says: (said) => text(`${name.en} ${said.cards.en}`, `${object(said.cards)} ${korean}`),
  });

const until = spelled(
  slot.choice(text('For how long', '기간'), {
    turn: option('this turn', 'this turn', '이번 턴 동안'),
    played: option('until played', 'until played', '사용할 때까지'),
    battle: option('this battle', 'this battle', '이번 전투 동안'),
  }),
  'battle',
);

const added = (what: Text, to: Phrase, whose: Phrase | undefined): Text =>
  text(
    (to.id === 'draw' ? `Shuffle ${what.en} into your draw pile` : `Add ${what.en} to ${to.en}`).replace(
      /your(?= \S+(?: pile)?$)/,
      whose && !whose.isYou ? `${whose.en}'s` : 'your',
    ),
    `${what.ko} ${whose && whose.id !== 'self' ? `${whose.ko}의 ` : ''}${to.ko}에 추가합니다`,
  );

const cost = (name: Text, written: string, says: (cards: Phrase, amount: Phrase) => Text) =>
  word({
    name,
    slots: { cards, amount: count, until },
    written: [`${written} {until}`, written],
    says: (said) => {
      const { en, ko } = says(said.cards, said.amount);
      return text(`${capital(en)} ${said.until.en}`, `${said.until.ko} ${said.cards.ko}의 비용이 ${ko}`);
    },
  });

export const cardActions = {
  DRAW: word({
    name: text('Draw', '뽑기'),
    slots: { amount: count, to: { ...common.toSelf, name: text('Who', '누가') } },
    written: ['DRAW {amount}[ for {to}]', '~DRAW {amount} card(s)', '~DRAW of {amount}'],
    aliases: ['드로우'],
    does: 'help',
    whom: 'caster',
    counts: 'cards',
    says: ({ amount, to }) =>
      done(to, 'draw', amountOf(amount, 'card', 'cards'), `${objectOf('카드', amount, '장')} 뽑습니다`),
  }),
  DISCARD: simply('DISCARD', text('Discard', '버리기'), '버립니다'),
  EXHAUST: simply('EXHAUST', text('Exhaust', '소멸시키기'), '소멸시킵니다'),
  UPGRADE: simply('UPGRADE', text('Upgrade', '강화하기'), '강화합니다'),
  PUT: word({
    name: text('Move cards', '카드 옮기기'),
    slots: { cards, to: place },
    written: 'PUT {cards} into {to}',
    says: (said) =>
      said.to.id === 'nowhere'
        ? text(`Remove ${said.cards.en}`, `${object(said.cards)} 제거합니다`)
        : text(
            `Put ${said.cards.en} ${/^draw./.test(said.to.id ?? '') ? 'on' : 'into'} ${said.to.en.replace(/^the top/, 'top')}`,
            `${object(said.cards)} ${asKoreanMeans(said.to.ko)} 옮깁니다`,
          ),
  }),
  CREATE: word({
    name: text('Create a card', '카드 생성'),
    slots: {
      count,
      card: common.card,
      to: place,
      /** An enemy has no piles, so its cards go to its target. */
      for: optional(slot.node('units', text('For whom', '누구에게')), text('The player', '플레이어')),
    },
    written: ['CREATE {count} {card} in {to}[ of {for}]', 'CREATE {card} in {to}[ of {for}]'],
    says: (said) =>
      added(
        text(
          amountOf(said.count, said.card.en, `${said.card.en} cards`),
          `${object(said.card)} ${asMuch(said.count, '장')}`,
        ),
        said.to,
        said.for,
      ),
  }),
  COPY: word({
    name: text('Copy cards', '카드 복사'),
    slots: { cards, to: place, count: { ...orElse(slot.value(text('Copies', '복사본 수'), count.bounds), 1) } },
    written: 'COPY {cards} into {to}',
    options: ['{count} copies'],
    says: (said) => {
      const copies = said.count.value === 1 ? 'a copy' : amountOf(said.count, 'copies');
      const what = text(`${copies} of ${said.cards.en}`, `${said.cards.ko}의 복사본을 ${asMuch(said.count, '장')}`);
      return added(what, said.to, undefined);
    },
  }),
  PLAY: word({
    name: text('Play cards for free', '카드를 비용 없이 사용'),
    slots: {
      cards,
      at: optional(slot.node('units', text('At', '대상')), text('A random enemy', '무작위 적')),
      exhaust: slot.flag(text('Then exhaust it', '사용한 뒤 소멸')),
    },
    written: 'PLAY {cards}[ at {at}]',
    options: ['exhaust{exhaust=true}'],
    says: ({ cards, at, exhaust }) => {
      const on = at ? text(` on ${at.en}`, `${at.ko}에게 `) : noWords;
      return text(
        `Play ${cards.en}${on.en}${exhaust ? ` and exhaust ${cards.isPlural ? 'them' : 'it'}` : ''}`,
        `${object(cards)} ${on.ko}${exhaust ? '사용하고 소멸시킵니다' : '사용합니다'}`,
      );
    },
  }),
  REPLAY: word({
    name: text('Play that card again', '그 카드를 다시 사용'),
    slots: {},
    written: 'REPLAY that card',
    says: (_, speaker) => {
      speaker.saidTimes();
      const times = speaker.times ? timesOver(speaker.times) : text('', '한 번');
      return text(`Play it again ${times.en}`.trim(), `그 카드를 ${times.ko} 더 사용합니다`);
    },
  }),
  SET_COST: cost(text('Set a cost', '비용 정하기'), 'SET cost of {cards} to {amount}', (cards, amount) =>
    text(`${doing(cards, 'cost')} ${amount.en}`, `${asKoreanSubject(amount.ko)} 됩니다`),
  ),
  LOWER_COST: cost(text('Lower a cost', '비용 낮추기'), 'LOWER cost of {cards} by {amount}', (cards, amount) =>
    text(`${doing(cards, 'cost')} ${amount.en} less`, `${asMuch(amount)} 감소합니다`),
  ),
  RAISE_COST: cost(text('Raise a cost', '비용 높이기'), 'RAISE cost of {cards} by {amount}', (cards, amount) =>
    text(`${doing(cards, 'cost')} ${amount.en} more`, `${asMuch(amount)} 증가합니다`),
  ),
  MARK: word({
    name: text('Give a keyword', '키워드 부여'),
    slots: { cards, keyword: common.keyword, until },
    written: ['GIVE {keyword} to {cards} {until}', 'GIVE {keyword} to {cards}'],
    says: (said) =>
      text(
        `Give ${said.keyword.en} to ${said.cards.en} ${said.until.en}`,
        `${said.until.ko} ${said.cards.ko}에 ${object(said.keyword)} 부여합니다`,
      ),
  }),
  SHUFFLE: word({
    name: text('Shuffle the discards in', '버린 카드 섞어 넣기'),
    slots: {},
    written: 'SHUFFLE',
    says: () =>
      text('Shuffle your discard pile into your draw pile', '버린 카드 더미를 뽑을 카드 더미에 섞어 넣습니다'),
  }),
};
