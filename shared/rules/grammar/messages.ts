import { joinTexts, text, type Text } from '../../base/text';
import type { NamedKind } from '../notation/vocabulary';

export const termNames: Record<NamedKind, Text> = {
  statuses: text('a status', '상태 효과'),
  elements: text('an element', '원소'),
  tags: text('a tag', '태그'),
  summons: text('a summon', '소환수'),
  cards: text("a card's id", '카드 ID'),
  cardTypes: text('a card type', '카드 유형'),
  cardKeywords: text('a keyword', '키워드'),
  units: text("a unit's id", '유닛 ID'),
  relics: text('a relic', '유물'),
  battlePotions: text('a potion', '포션'),
  classes: text('a class', '클래스'),
  pools: text('a pool', '카드 풀'),
  constants: text('a constant', '상수'),
};

/** What may stand at a place, with an example. */
export const wantedNames = {
  action: text('an action, such as DAMAGE 6', 'DAMAGE 6 같은 동작'),
  value: text('a number', '수치'),
  condition: text('a condition, such as my HP < 10', 'my HP < 10 같은 조건'),
  units: text('a unit, such as self or all enemies', 'self, all enemies 같은 유닛'),
  cards: text('cards, such as 1 chosen card in hand', '1 chosen card in hand 같은 카드'),
  filter: text('a kind of card', '카드 종류'),
  event: text('an event, such as turn starts', 'turn starts 같은 이벤트'),
  quantity: text('a quantity, such as damage dealt', 'damage dealt 같은 수치 이름'),
  attempt: text('what to prevent, such as self from drawing', 'self from drawing 같은 막을 일'),
  ability: text('an ability, such as when turn starts: DRAW 1', 'when turn starts: DRAW 1 같은 능력'),
  step: text('a move, such as DAMAGE 6', 'DAMAGE 6 같은 행동'),
  chance: text('a move, such as weight 2: DAMAGE 6', 'weight 2: DAMAGE 6 같은 행동'),
  name: text('a name', '이름'),
  text: text('words in double quotes', '큰따옴표로 감싼 글'),
};

const mostListed = 6;

function listed(wanted: readonly Text[]): Text {
  const { en, ko } = joinTexts(wanted.slice(0, mostListed), ', ');
  const more = wanted.length > mostListed ? ' …' : '';
  return text(en + more, ko + more);
}

export const grammarMessages = {
  nothing: text('No action', '아무것도 하지 않음'),
  misspelt: (word: string, guess: string) =>
    text(
      `"${word}" is not understood here. Did you mean ${guess}?`,
      `"${word}": 여기서는 읽을 수 없습니다. 혹시 ${guess}인가요?`,
    ),
  unexpected: (word: string, wanted: readonly Text[]) =>
    text(
      `"${word}" is not understood here. Expected: ${listed(wanted).en}`,
      `"${word}": 여기서는 읽을 수 없습니다. 올 수 있는 것: ${listed(wanted).ko}`,
    ),
  unfinished: (wanted: readonly Text[]) =>
    text(
      `It ends too soon. Expected: ${listed(wanted).en}`,
      `문장이 끝나지 않았습니다. 올 수 있는 것: ${listed(wanted).ko}`,
    ),
  whichOne: (words: string) =>
    text(
      `"${words}" does not say which one. Write "target", "random enemy", "all enemies" or the like.`,
      `"${words}"만으로는 누구인지 알 수 없습니다. "target", "random enemy", "all enemies"처럼 써 주세요.`,
    ),
  tooDeep: (most: number) =>
    text(`A rule is limited to ${most} levels of nesting.`, `규칙은 ${most}단계까지만 중첩할 수 있습니다.`),
};
