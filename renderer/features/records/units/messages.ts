// From a new class to the game, in its inspector.
import { countOf, text, type Text } from '#shared/base/text';

export const classMessages = {
  title: text('From class to game', '클래스를 게임에 넣기까지'),
  done: text('Done', '완료'),
  element: text('Element', '원소'),
  noElement: text('Optional: stacks for its cards', '선택 사항: 카드가 쌓고 소모하는 스택'),
  howToGain: (id: string) => text(`Write ${id}(1) in a card’s effects`, `카드 효과에 ${id}(1) 입력`),
  cards: text('Cards', '카드'),
  noPool: text('Choose its pool below', '아래에서 카드 풀을 선택하세요'),
  cardCount: (count: number) => text(countOf(count, 'card'), `${count}장`),
  noCards: text('None yet', '아직 없음'),
  showCards: text('Show cards', '카드 보기'),
  hero: text('Hero and deck', '영웅과 덱'),
  noHero: text('A unit to play its cards', '이 클래스의 카드를 낼 유닛'),
  heroFacts: (name: Text, hp: number, deck: number) =>
    text(`${name.en} · ${hp} HP · ${countOf(deck, 'card')}`, `${name.ko} · HP ${hp} · ${deck}장`),
  addHero: text('Add a hero', '영웅 추가'),
  fillDeck: (count: number) => text(`Add ${count} to the deck`, `덱에 ${count}장 추가`),
  editHero: text('Edit the hero', '영웅 편집'),
  hasNoHero: (name: Text) =>
    text(`${name.en} has no hero of its own yet.`, `${name.ko} 클래스에는 아직 영웅이 없습니다.`),
};

export const unitMessages = {
  addCard: text('Add a card to the deck', '덱에 카드 추가'),
  oneMore: (card: string) => text(`One more ${card}`, `${card} 한 장 추가`),
  oneFewer: (card: string) => text(`One fewer ${card}`, `${card} 한 장 빼기`),
  deckSummary: (cards: number, cost: string | undefined) =>
    text(
      countOf(cards, 'card') + (cost ? `, mean cost ${cost}` : ''),
      `${cards}장${cost ? `, 평균 비용 ${cost}` : ''}`,
    ),
  emptyDeck: text('The deck is empty.', '덱이 비어 있습니다.'),
};
