// Why a .tres file cannot be read.
import { text, verbatim, type Text } from '../../base/text';

export const tresText = {
  expected: (wanted: Text, found: string) =>
    text(`Expected ${wanted.en}, but found: ${found}`, `${wanted.ko} 자리에 다른 내용이 있습니다: ${found}`),
  cutShort: (wanted: Text) =>
    text(
      `The file ends where ${wanted.en} should follow. It may have been cut short.`,
      `${wanted.ko} 자리에서 파일이 끝납니다. 파일이 잘렸을 수 있습니다.`,
    ),
  character: (character: string) => verbatim(`"${character}"`),
  commaOr: (close: string) => text(`"," or "${close}"`, `"," 또는 "${close}"`),
  aValue: text('a value', '값'),
  aType: text('the name of a type', '타입 이름'),
  aProperty: text('"name = value"', '"이름 = 값"'),
  restOfHeading: text('the rest of the [heading]', '[섹션 머리글]의 나머지'),
  openString: text('The text that starts here has no closing quote.', '여기서 시작한 문자열에 닫는 따옴표가 없습니다.'),
  badEscape: text(
    '\\u needs 4 hexadecimal digits, and \\U needs 6.',
    '\\u 뒤에는 16진수 4자리, \\U 뒤에는 6자리가 와야 합니다.',
  ),
  badReference: (name: string) => text(`${name}(…) takes one id.`, `${name}(…)에는 ID 하나만 들어가야 합니다.`),
  tooDeep: (limit: number) =>
    text(`Values are nested deeper than the limit of ${limit}.`, `값의 중첩이 한도인 ${limit}단계를 넘습니다.`),
  notAResource: text(
    'This is not a Godot text resource: it does not start with [gd_resource …].',
    'Godot 텍스트 리소스가 아닙니다. 파일이 [gd_resource …]로 시작하지 않습니다.',
  ),
  binary: text(
    'This is a binary resource. Save it as .tres in Godot.',
    '바이너리 리소스입니다. Godot에서 .tres 형식으로 저장하세요.',
  ),
  unknownSection: (tag: string) =>
    text(`A resource has no [${tag}] section.`, `리소스에는 [${tag}] 섹션을 쓸 수 없습니다.`),
  noMain: text(
    'There is no [resource] section. The file may have been cut short.',
    '[resource] 섹션이 없습니다. 파일이 잘렸을 수 있습니다.',
  ),
  secondMain: text('This is a second [resource] section.', '[resource] 섹션이 두 번 나옵니다.'),
  dangling: (to: string, id: string) =>
    text(`${to}("${id}") is not declared in this file.`, `이 파일에 선언되지 않은 참조입니다: ${to}("${id}")`),
  hashComment: text(
    'Godot does not know # comments, and loses the property that follows one. Use ; instead.',
    'Godot는 # 주석을 인식하지 못해 바로 다음 속성을 읽지 못합니다. # 대신 ;을 쓰세요.',
  ),
};
