// Why a value is not acceptable. Each is a whole sentence, shown beside the value or after the name of its field.
import { asKoreanObject } from './korean';
import { limits } from './limits';
import { text, type Text } from './text';

export const clip = (value: string): string => (value.length > 40 ? `${value.slice(0, 40)}…` : value);

export const specialNames = {
  yes: text('Yes', '예'),
  no: text('No', '아니요'),
  nothing: text('(none)', '(없음)'),
};

export const valueMessages = {
  missing: text('A value is required.', '값이 필요합니다.'),
  notText: text('It must be text in double quotes.', '큰따옴표로 감싼 텍스트여야 합니다.'),
  notList: text('It must be a list in [ ].', '[ ]로 감싼 목록이어야 합니다.'),
  notObject: text('It must be an object in { }.', '{ }로 감싼 객체여야 합니다.'),
  notValid: text('The value is not valid.', '올바른 값이 아닙니다.'),
  notNumber: (found: string) => text(`${clip(found)} is not a number.`, `${clip(found)}: 숫자가 아닙니다.`),
  quotedNumber: (found: string) =>
    text(`${clip(found)} is text. Write the number without quotes.`, `${clip(found)}: 숫자는 따옴표 없이 쓰세요.`),
  notWhole: (found: string) => text(`${clip(found)} is not a whole number.`, `${clip(found)}: 정수가 아닙니다.`),
  notYesOrNo: (found: string) =>
    text(`${clip(found)} is neither true nor false.`, `${clip(found)}: true(예) 또는 false(아니요)여야 합니다.`),
  notOneOf: (found: string, options: Text) =>
    text(`${clip(found)} is not one of: ${options.en}.`, `${clip(found)}: ${options.ko} 중 하나여야 합니다.`),
  atLeast: (least: number) => text(`It must be ${least} or more.`, `${least} 이상이어야 합니다.`),
  atMost: (most: number) =>
    text(
      `It is over the limit of ${most.toLocaleString('en')}.`,
      `한도인 ${asKoreanObject(most.toLocaleString('en'))} 넘습니다.`,
    ),
  tooManyItems: (most: number) =>
    text(`The list is over the limit of ${most} items.`, `목록이 한도인 ${most}개를 넘습니다.`),
  notRange: (found: string) =>
    text(
      `${clip(found)} is not a range. Write 1 or 1~3; in a spreadsheet, 1-3 turns into a date.`,
      `${clip(found)}: 범위가 아닙니다. 1 또는 1~3처럼 쓰세요. 스프레드시트에서 1-3은 날짜로 바뀝니다.`,
    ),
  notPair: text('It must be two numbers, such as [1, 3].', '[1, 3]처럼 숫자 두 개여야 합니다.'),
  notColor: (found: string) =>
    text(`${clip(found)} is not a colour such as #c0392b.`, `${clip(found)}: #c0392b 같은 색상 값이 아닙니다.`),
  notIntent: (found: string) =>
    text(
      `${clip(found)} is not an intent such as Attack 7 or Defend 5.`,
      `${clip(found)}: 공격 7, 방어 5 같은 의도가 아닙니다.`,
    ),
  tooLong: (most: number) => text(`It can have at most ${most} characters.`, `${most}자까지 쓸 수 있습니다.`),
  notVector: (found: string) =>
    text(`"${clip(found)}" is not two numbers, such as 1.5, 1.`, `"${clip(found)}": 1.5, 1처럼 숫자 두 개를 쓰세요.`),
  notNumbers: (count: number) => text(`It must be ${count} numbers.`, `숫자 ${count}개여야 합니다.`),
  notPart: (found: string, columns: readonly { name: Text }[]) =>
    text(
      `"${clip(found)}" is not a part. Write it as ${columns.map(({ name }) => `${name.en}: …`).join('; ')}`,
      `"${clip(found)}": 읽을 수 없습니다. 이렇게 쓰세요. ${columns.map(({ name }) => `${name.ko}: …`).join('; ')}`,
    ),
  repeatedChoice: text('Two choices have the same value.', '값이 같은 선택지가 둘 있습니다.'),
  repeatedKey: text('Two columns have the same key.', '키가 같은 열이 둘 있습니다.'),
  repeatedTable: text('Two tables have the same id.', 'ID가 같은 표가 둘 있습니다.'),
  unusableKey: text(
    'A key cannot be empty, over 100 characters, have a space at either end, or be a word that JavaScript keeps, such as constructor.',
    '키는 비워 두거나 100자를 넘거나 공백으로 시작하거나 끝날 수 없고, constructor 같은 JavaScript 예약어도 쓸 수 없습니다.',
  ),
  fixedColumn: (name: Text) =>
    text(
      `${name.en} cannot be removed or given another type, because the shape of the files depends on it.`,
      `${name.ko} 열은 파일의 구조가 이 열에 달려 있어서 지우거나 형식을 바꿀 수 없습니다.`,
    ),
  noOwnColumns: (table: Text) =>
    text(`${table.en} has no room for more columns.`, `${table.ko} 표에는 열을 더할 수 없습니다.`),
  closedChoices: (name: Text) =>
    text(
      `The sandbox gives each choice of ${name.en} a meaning, so none can be added.`,
      `${name.ko}의 선택지는 샌드박스에서 저마다 뜻이 있어서 더할 수 없습니다.`,
    ),
  ambiguousName: (name: string, ids: readonly string[]) =>
    text(
      `Several are called "${name}". Use an id: ${ids.join(', ')}.`,
      `이름이 "${name}"인 항목이 여럿입니다. ID로 쓰세요: ${ids.join(', ')}`,
    ),

  notAnAmount: (found: string) =>
    text(
      `"${clip(found)}" is neither a whole number nor dice such as 1d6+2.`,
      `"${clip(found)}": 정수나 1d6+2 같은 주사위가 아닙니다.`,
    ),
  emptyDice: (found: string) =>
    text(`${found} needs at least one die with one side.`, `${found}: 주사위 수와 면 수는 1 이상이어야 합니다.`),
  tooManyDice: (found: string) =>
    text(
      `${clip(found)} is over the limit of ${limits.diceCount}d${limits.diceSides}.`,
      `${clip(found)}: 한도인 ${limits.diceCount}d${limits.diceSides}을 넘습니다.`,
    ),

  idEmpty: text('An id cannot be empty.', 'ID는 비워 둘 수 없습니다.'),
  idTooLong: (most: number) =>
    text(`This id can have at most ${most} characters.`, `이 ID는 ${most}자까지 쓸 수 있습니다.`),
  idCharacter: (character: string) =>
    text(
      `An id is also a file name, so it cannot contain ${character}`,
      `ID는 파일 이름으로도 쓰이므로 ${character} 문자를 넣을 수 없습니다.`,
    ),
  idEdge: text('An id cannot start or end with a dot or a space.', 'ID는 점이나 공백으로 시작하거나 끝날 수 없습니다.'),
  idReserved: (id: string) =>
    text(`Windows does not allow a file called "${id}".`, `Windows에서는 이름이 "${id}"인 파일을 만들 수 없습니다.`),
};
