// What importing from Godot and exporting to it say.
import { advice } from '../../base/advice';
import { countOf, inEachLanguage, text, type Text } from '../../base/text';

export const mappingText = {
  faulty: (file: string, line: number, path: string, cause: Text) =>
    inEachLanguage((language) => `${file}:${line}: ${path}: ${cause[language]}`),
  unknownKey: text('A Godot mapping has no such key.', 'Godot 매핑에 없는 키입니다.'),
  malformed: text(
    'A Godot mapping cannot have this value here. See docs/godot.md.',
    'Godot 매핑의 이 자리에는 쓸 수 없는 값입니다. docs/godot.md를 참고하세요.',
  ),
  nothingMapped: (file: string) =>
    text(
      `The mapping does not describe this game: it names none of its classes, such as that of ${file}. ${advice.openGame.en}`,
      `매핑이 이 게임과 맞지 않습니다. ${file} 파일을 비롯해 매핑에 있는 클래스가 하나도 없습니다. ${advice.openGame.ko}`,
    ),
  noResources: text(
    `The Godot project has no .tres files. ${advice.openGame.en}`,
    `Godot 프로젝트에 .tres 파일이 없습니다. ${advice.openGame.ko}`,
  ),
};

export const readingText = {
  inProperty: (key: string, cause: Text) => inEachLanguage((language) => `${key}: ${cause[language]}`),
  notPlain: (found: string) =>
    text(`${found} is not a number, a text, true or false.`, `${found}: 숫자, 텍스트, true, false 중 하나여야 합니다.`),
  deckItem: text(
    'A deck can hold only cards that have files of their own.',
    '덱에는 별도 파일로 저장된 카드만 넣을 수 있습니다.',
  ),
  unknownOwnEffect: text('The mapping does not say which effect this is.', '어떤 효과인지 매핑에서 알 수 없습니다.'),
  unknownValue: (key: string, value: string) =>
    text(
      `The mapping has no name for ${key} = ${value}. The default is shown instead, and the file keeps its value until you change the field.`,
      `매핑에 없는 값입니다: ${key} = ${value}. 대신 기본값으로 표시하며, 이 필드를 고치기 전까지 파일의 값은 그대로 둡니다.`,
    ),
  needsCode: (effect: string) =>
    text(
      `An effect that the mapping does not describe is kept as NEEDS_CODE: ${effect}`,
      `매핑으로 읽을 수 없는 효과를 NEEDS_CODE로 남겼습니다: ${effect}`,
    ),
  sameId: (id: string, other: string) =>
    text(
      `${other} has the id "${id}" too. Give this file its own.`,
      `${other} 파일과 ID("${id}")가 같습니다. 다른 ID를 지정하세요.`,
    ),
  notUtf8: text(
    'It is not in UTF-8, the only encoding that Godot reads. Save it again as UTF-8.',
    'Godot는 UTF-8 파일만 읽습니다. UTF-8로 다시 저장하세요.',
  ),
  matchedByName: (id: string, known: string) =>
    text(
      `The game’s "${id}" has the name of "${known}" here, and is taken for it. Each keeps its id.`,
      `게임의 "${id}" 항목을 이름이 같은 "${known}"에 연결합니다. 양쪽 ID는 그대로 둡니다.`,
    ),
  otherGame: (keys: string) =>
    text(
      `The mapping does not describe this game: it reads properties that were not found in this file or its script (${keys}). ${advice.openGame.en}`,
      `매핑이 이 게임과 맞지 않습니다. 매핑이 읽는 속성을 이 파일과 스크립트에서 찾지 못했습니다(${keys}). ${advice.openGame.ko}`,
    ),
  standInSummon: (id: string) =>
    text(
      `The game keeps the summon "${id}" in its code. It is added with default stats and no deck, for you to fill in.`,
      `소환수 "${id}"의 정보는 게임 코드에 있습니다. 기본 능력치와 빈 덱으로 추가하니 실제 값을 채워 주세요.`,
    ),
  standInNotes: text(
    'A stand-in: the real stats and deck are in the game’s code.',
    '임시 값입니다. 실제 능력치와 덱은 게임 코드에 있습니다.',
  ),
  noDecks: (count: number) =>
    text(
      `The files of ${countOf(count, 'character')}, this one among them, hold no deck, so decks are left as they are.`,
      `이 파일을 포함해 캐릭터 ${count}개의 파일에 덱이 없어 덱은 그대로 둡니다.`,
    ),
  otherClasses: (count: number) =>
    text(
      `Passed over ${countOf(count, 'resource')} of other classes, this one among them.`,
      `이 파일을 포함해 카드나 캐릭터가 아닌 리소스 ${count}개를 건너뛰었습니다.`,
    ),
};

/** Each completes `exportText.inexpressible`, except for `noScript`. */
export const writingText = {
  noValue: (key: string, value: Text) => text(`"${value.en}" as ${key}`, `${key} 값 "${value.ko}"`),
  noEffect: (name: Text) => text(`the effect "${name.en}"`, `"${name.ko}" 효과`),
  needsCode: (what: string) => text(`an effect that needs code (${what})`, `구현이 필요한 효과(${what})`),
  effectList: text('these effects in this order', '효과의 구성이나 순서'),
  effectPart: (number: number, name: Text, part: Text) =>
    text(`"${part.en}" as set in effect ${number} (${name.en})`, `${number}번째 효과(${name.ko})의 "${part.ko}" 설정`),
  field: (name: Text) => text(`the value of "${name.en}"`, `"${name.ko}" 필드의 값`),
  noScript: text(
    'The mapping names no single script for a new file. Make the file in Godot first.',
    '새 파일에 쓸 스크립트가 매핑에 하나로 정해져 있지 않습니다. 먼저 Godot에서 파일을 만드세요.',
  ),
};

export const exportText = {
  about: (name: Text, id: string, what: Text) =>
    inEachLanguage((language) => `${name[language]} (${id}): ${what[language]}`),
  inexpressible: (what: Text) =>
    text(`The game’s classes cannot express ${what.en}.`, `게임의 클래스로 표현할 수 없습니다: ${what.ko}`),
  leftOut: (what: Text) =>
    text(
      `The game has no place for ${what.en}. The other fields are exported.`,
      `게임에 없는 항목이라 빼고 내보냅니다: ${what.ko}`,
    ),
  hasProblems: (file: string) =>
    text(`${file} has an error. ${advice.seeProblems.en}`, `${file} 파일에 오류가 있습니다. ${advice.seeProblems.ko}`),
  unreadable: text('Its file in the game cannot be read.', '게임에 있는 파일을 읽을 수 없습니다.'),
  pathTaken: (path: string) =>
    text(`${path} already holds something else.`, `${path} 경로에 이미 다른 파일이 있습니다.`),
  outside: (path: string) =>
    text(
      `${path} is outside the chosen folder. Choose the project’s folder.`,
      `${path} 경로가 선택한 폴더 밖에 있습니다. 프로젝트 폴더를 선택하세요.`,
    ),
  laneOnly: text(
    'It has intents and no deck, and the game’s characters have no intents.',
    '덱 없이 의도만 있는 유닛인데, 게임의 캐릭터에는 의도가 없습니다.',
  ),
  deckLacks: (id: string) =>
    text(
      `Its deck is not exported, because "${id}" has no file in the game.`,
      `게임에 "${id}" 카드의 파일이 없어 덱은 내보내지 않습니다.`,
    ),
  staleText: text(
    'Its effects change, but its hand-written description does not. Edit the text, or regenerate it.',
    '효과는 바뀌지만 직접 쓴 설명은 그대로입니다. 설명을 고치거나 다시 생성하세요.',
  ),
  overwrite: (path: string) =>
    text(`Replace what was changed in the game in ${path}?`, `게임에서 바뀐 ${path} 파일의 값을 덮어쓸까요?`),
  restore: (path: string) =>
    text(`Bring back ${path}, which was deleted in the game?`, `게임에서 삭제된 ${path} 파일을 다시 만들까요?`),
  rename: (from: string, to: string) =>
    text(`Rename ${from} to ${to}?`, `${from} 파일의 경로를 바꿀까요? 새 경로: ${to}`),
  changeId: (path: string, id: string) =>
    text(`Change the id in ${path} to "${id}"?`, `${path} 파일의 ID를 바꿀까요? 새 ID: ${id}`),
  remove: (path: string) =>
    text(`Delete ${path}, which the workspace does not have?`, `작업 공간에 없는 ${path} 파일을 삭제할까요?`),
  removeCut: (path: string) => text(`Delete ${path}, whose card is cut?`, `제외한 카드의 파일(${path})을 삭제할까요?`),
  mentionedBy: text(
    'These lines name the file, and will need changing:',
    '다음 줄이 이 파일을 참조하므로 함께 고쳐야 합니다:',
  ),
  noMentions: text(
    'No script or scene in the folder names the file.',
    '폴더 안에 이 파일을 참조하는 스크립트나 씬은 없습니다.',
  ),
  noScripts: text(
    'The folder has no scripts, so it is not known which of its cards the game loads.',
    '폴더에 스크립트가 없어 게임이 어떤 카드를 불러오는지 확인하지 못했습니다.',
  ),
  unlisted: (line: string, after: string | undefined) =>
    text(
      `No script lists it, so players will not get it. Add ${after ? `after ${after}` : 'to the game’s list of cards'}: ${line}`,
      `이 카드를 불러오는 스크립트가 없어 게임에 나오지 않습니다. ${after ? `${after} 다음 줄` : '게임의 카드 목록'}에 추가하세요: ${line}`,
    ),
  decksInCode: text(
    'The game keeps these decks in its code, where an export cannot reach. As GDScript:',
    '다음 덱은 게임 코드에 있어 내보내기로 반영되지 않습니다. GDScript로 쓰면 다음과 같습니다:',
  ),
  summonsInCode: text(
    'The game keeps summons in its code, where an export cannot reach. As GDScript:',
    '소환수는 게임 코드에 있어 내보내기로 반영되지 않습니다. GDScript로 쓰면 다음과 같습니다:',
  ),
};
