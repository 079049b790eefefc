import { asKoreanObject } from '../../base/korean';
import { countOf, text, type Text } from '../../base/text';

export const notationMessages = {
  unknownWord: (word: string, guess?: string) =>
    text(
      `"${word}" is not an effect or a status.${guess ? ` Did you mean ${guess}?` : ''}`,
      `"${word}": 효과나 상태 효과 이름이 아닙니다.${guess ? ` 혹시 ${guess}인가요?` : ''}`,
    ),
  unclosed: text('This bracket is never closed.', '괄호가 닫히지 않았습니다.'),
  unclosedQuote: text('This quote is never closed.', '따옴표가 닫히지 않았습니다.'),
  tooLong: (most: number) =>
    text(
      `Notation is limited to ${countOf(most, 'character')}.`,
      `효과 표기는 ${most.toLocaleString('en')}자까지 쓸 수 있습니다.`,
    ),
  unopened: text('This bracket closes nothing.', '여는 괄호가 없습니다.'),
  dangling: text('An effect must follow the +.', '+ 뒤에 효과가 와야 합니다.'),
  noEffect: (part: string) =>
    text(
      `"${part}" belongs to no effect. Add one, such as DAMAGE.`,
      `"${part}": 어느 효과의 값인지 알 수 없습니다. DAMAGE 같은 효과를 함께 쓰세요.`,
    ),
  twoEffects: (first: string, second: string) =>
    text(`Put a + between ${first} and ${second}.`, `${first}, ${second} 사이에 +를 넣으세요.`),
  doesNotTake: (type: string, part: string) =>
    text(`${type} does not take "${part}".`, `${type}에는 ${asKoreanObject(`"${part}"`)} 쓸 수 없습니다.`),
  twice: (type: string, part: string) =>
    text(
      `${type} already has a value where "${part}" would go. For a second one, add another ${type}.`,
      `${type}에는 "${part}" 자리의 값이 이미 있습니다. 하나 더 필요하면 ${type} 효과를 따로 추가하세요.`,
    ),
  needs: (type: string, what: Text) => text(`${type} needs ${what.en}.`, `${type}에는 ${what.ko} 필요합니다.`),
  anAmount: text('an amount, such as 6 or 1d6+2', '6이나 1d6+2 같은 수치가'),
  aStatus: text('a status', '상태 효과가'),
  aSummon: text("a summon's id", '소환수 ID가'),
  aText: text('a description in double quotes', '큰따옴표로 감싼 설명이'),
  badRepeat: (part: string) =>
    text(
      `"${part}" must repeat a whole number of times, once or more.`,
      `"${part}": 반복 횟수는 1 이상의 정수여야 합니다.`,
    ),
  tooManyEffects: (most: number) =>
    text(`A card is limited to ${countOf(most, 'effect')}.`, `카드 한 장에는 효과를 ${most}개까지 넣을 수 있습니다.`),
  spareDice: (dice: string) =>
    text(`No effect uses the dice ${dice}.`, `주사위 ${asKoreanObject(dice)} 쓰는 효과가 없습니다.`),
  otherTarget: (part: string) =>
    text(
      `A card has one target, and "${part}" differs from that of its other effects.`,
      `카드의 대상은 하나인데, "${part}" 부분이 다른 효과의 대상과 다릅니다.`,
    ),
  saidOtherwise: (part: string) =>
    text(`"${part}" differs from what is said before it.`, `"${part}": 앞에 쓴 내용과 다릅니다.`),
  inPart: (part: string, cause: Text) => text(`${part}: ${cause.en}`, `${part}: ${cause.ko}`),
};
