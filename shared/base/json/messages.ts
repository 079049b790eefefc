import { text, type Text } from '../text';

const syntaxCauses: Partial<Record<string, Text>> = {
  InvalidNumberFormat: text('this is not a valid number', '올바른 숫자가 아닙니다'),
  UnexpectedEndOfNumber: text('this number is not finished', '숫자가 끝나지 않았습니다'),
  PropertyNameExpected: text('a key in double quotes is missing', '큰따옴표로 감싼 키가 필요합니다'),
  ValueExpected: text('a value is missing', '값이 빠졌습니다'),
  ColonExpected: text('a colon is missing', '콜론(:)이 빠졌습니다'),
  CommaExpected: text('a comma is missing before this', '이 앞에 쉼표가 빠졌습니다'),
  CloseBraceExpected: text('a closing } is missing', '닫는 }가 빠졌습니다'),
  CloseBracketExpected: text('a closing ] is missing', '닫는 ]가 빠졌습니다'),
  EndOfFileExpected: text('there is more text after the end', 'JSON이 끝난 뒤에 내용이 더 있습니다'),
  UnexpectedEndOfComment: text('this comment is never closed', '주석이 닫히지 않았습니다'),
  UnexpectedEndOfString: text('this text has no closing quote', '닫는 따옴표가 빠졌습니다'),
  InvalidUnicode: text('\\u needs four hex digits', '\\u 뒤에는 16진수 네 자리가 와야 합니다'),
  InvalidEscapeCharacter: text('a backslash must be written \\\\', '역슬래시는 \\\\로 써야 합니다'),
  InvalidCharacter: text('a tab or control character is inside quotes', '따옴표 안에 탭이나 제어 문자가 있습니다'),
};

export const jsonMessages = {
  conflict: text(
    'A git merge left conflict markers here. Keep one side and delete the <<<<<<<, ======= and >>>>>>> lines.',
    'git 병합 충돌 표시가 남아 있습니다. 한쪽만 남기고 <<<<<<<, =======, >>>>>>> 줄을 지우세요.',
  ),
  empty: text('The file is empty.', '파일이 비어 있습니다.'),
  tooDeep: (limit: number) =>
    text(`The JSON is nested deeper than the limit of ${limit}.`, `JSON 중첩이 한도인 ${limit}단계를 넘습니다.`),
  syntax: (code: string, found: string) => {
    const shown = found.slice(0, 30);
    const cause =
      syntaxCauses[code] ??
      text(
        `${shown} is not expected here; text needs straight double quotes (")`,
        `${shown}: 여기에 올 수 없습니다. 텍스트는 일반 큰따옴표(")로 감싸세요`,
      );
    return text(`Broken JSON: ${cause.en}.`, `JSON 오류: ${cause.ko}.`);
  },
};
