import { inEachLanguage, text, type Text } from '../../base/text';

export const typeNames = {
  number: text('a number', '숫자'),
  text: text('text', '텍스트'),
  boolean: text('yes or no', '예/아니요'),
  record: text('a record', '항목'),
  list: text('a list', '목록'),
};

const orElse = (guess: string | undefined): Text =>
  guess === undefined ? text('', '') : text(` Did you mean ${guess}?`, ` 혹시 ${guess}인가요?`);

export const expressionMessages = {
  tooLong: (most: number) => text(`It is longer than ${most} characters.`, `${most}자를 넘습니다.`),
  tooDeep: (most: number) => text(`It is nested more than ${most} deep.`, `${most}단계보다 깊게 중첩되어 있습니다.`),
  tooLarge: text('This number is too large.', '숫자가 너무 큽니다.'),
  unclosed: (sign: string) => text(`A closing ${sign} is missing.`, `닫는 ${sign} 기호가 없습니다.`),
  unexpected: (word: string) => text(`"${word}" cannot stand here.`, `여기에는 "${word}"을(를) 쓸 수 없습니다.`),
  needsBrackets: (word: string) =>
    text(
      `A sign is missing before "${word}". A name with spaces goes in brackets, as [Max HP].`,
      `"${word}" 앞에 기호가 빠졌습니다. 공백이 있는 이름은 [최대 체력]처럼 대괄호로 감싸세요.`,
    ),
  unfinished: text('A value is missing at the end.', '끝에 값이 빠졌습니다.'),
  unknownName: (name: string, owner: Text, guess?: string) =>
    text(
      `${owner.en} has no column "${name}".${orElse(guess).en}`,
      `${owner.ko}에 "${name}" 열이 없습니다.${orElse(guess).ko}`,
    ),
  unknownFunction: (name: string, guess?: string) =>
    text(`There is no function "${name}".${orElse(guess).en}`, `"${name}" 함수는 없습니다.${orElse(guess).ko}`),
  unknownChoice: (word: string, of: string, choices: readonly string[]) =>
    text(
      `${of} is never "${word}". It is one of: ${choices.join(', ')}.`,
      `${of}에는 "${word}" 값이 없습니다. 가능한 값: ${choices.join(', ')}`,
    ),
  mismatch: (word: string, is: Text, wanted: Text) =>
    text(`${word} is ${is.en}, but ${wanted.en} is needed here.`, `${word}: ${wanted.ko} 자리인데 ${is.ko}입니다.`),
  withHint: (fault: Text, hint: Text) => inEachLanguage((language) => `${fault[language]} ${hint[language]}`),
  listHint: text('sum, count, min or max make one value of it.', 'sum, count, min, max로 값 하나를 만들 수 있습니다.'),
  joinHint: text('Texts are joined with &.', '텍스트는 &로 잇습니다.'),
  partHint: (example: string) => text(`Name a part of it, as ${example}.`, `${example}처럼 그 안의 값을 지정하세요.`),
  usage: (usage: string) => text(`Write it as ${usage}.`, `${usage} 형태로 쓰세요.`),
};
