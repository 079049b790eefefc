import { advice } from '../../base/advice';
import { text, type Text } from '../../base/text';

export const gameMessages = {
  class: text('Class', '클래스'),
  fileName: text('File', '파일'),
  fileNameHelp: text("Its file's name in the game.", '게임 안의 파일 이름입니다.'),
  row: text('Row', '행'),
  unclosedQuote: text('A quotation mark opens here and never closes.', '여기서 연 따옴표가 닫히지 않았습니다.'),
  conflictMarkers: text('It has the marks of an unfinished merge.', '끝나지 않은 병합의 표시가 남아 있습니다.'),
  brokenScript: text(
    'The script cannot be parsed here, so its columns and defaults may be incomplete or wrong.',
    '스크립트의 이 부분을 해석할 수 없어 열과 기본값이 빠지거나 틀릴 수 있습니다.',
  ),
  notInEncoding: (letter: string, encoding: string) =>
    text(
      `The file is saved as ${encoding}, which has no "${letter}".`,
      `이 파일의 인코딩(${encoding})으로는 "${letter}" 글자를 저장할 수 없습니다.`,
    ),
  notOfClass: (name: string) => text(`${name} has no such value.`, `${name} 클래스에는 없는 값입니다.`),
  keepsClass: text(
    'A record keeps its class. Add a new one of the other class.',
    '항목의 클래스는 바꿀 수 없습니다. 다른 클래스로 새 항목을 추가하세요.',
  ),
  shownOnly: text('This value can only be changed in the engine.', '이 값은 엔진에서만 바꿀 수 있습니다.'),
  notReadBack: text(
    'The file would not hold exactly this value, so it was left as it is.',
    '파일에 이 값을 그대로 담을 수 없어 파일을 바꾸지 않았습니다.',
  ),
  notRecord: text("It is no longer of any of the game's classes.", '더 이상 게임의 어느 클래스에도 속하지 않습니다.'),
  at: (file: string, path: string, cause: Text) =>
    text(`${file}: ${path}: ${cause.en}`, `${file}: ${path}: ${cause.ko}`),
  renameByItself: text(
    'Its file is renamed with "Rename", which first lists what refers to it.',
    '파일 이름은 "이름 바꾸기"로 바꿉니다. 이 파일을 쓰는 곳을 먼저 보여 줍니다.',
  ),
  gamesColumn: (name: Text) =>
    text(
      `${name.en} is the game's own column, and is changed there.`,
      `${name.ko}: 게임에서 정한 열이므로 게임에서 바꿔야 합니다.`,
    ),
  filesStay: text("The game's files stay as they are.", '게임의 파일은 그대로 남습니다.'),
  noSuchFile: (path: string) => text(`The game has no file ${path}.`, `게임에 없는 파일입니다: ${path}`),
  needsKey: text(
    'Nothing tells the rows of this file apart, so a value of your own column could end up on another row. Give the file an id column first.',
    '이 파일에는 행을 구분할 값이 없어, 직접 추가한 열의 값이 다른 행에 붙을 수 있습니다. 먼저 파일에 id 열을 만드세요.',
  ),
  numberedKeys: (id: string) =>
    text(
      `The ids in this file are whole numbers, and "${id}" is not.`,
      `이 파일의 ID는 모두 정수인데 "${id}"은(는) 정수가 아닙니다.`,
    ),
  emptyRow: text('A row needs at least one value.', '행에는 값이 하나 이상 있어야 합니다.'),
  strayValues: text(
    'These values of your own columns belong to a record that the game no longer has.',
    '직접 추가한 열의 값인데, 해당 항목이 더 이상 게임에 없습니다.',
  ),
  noClass: (name: string) =>
    text(`The game has no class ${name} any more.`, `게임에 ${name} 클래스가 더 이상 없습니다.`),
  notAtHand: text("The game's folder cannot be found.", '게임 폴더를 찾을 수 없습니다.'),
  fileGone: (path: string) => text(`${path} is no longer in the game.`, `${path} 파일이 더 이상 게임에 없습니다.`),
  unconfirmed: (folder: string) =>
    text(
      `Nothing is written into ${folder} until you say that it is this workspace's game. ${advice.confirmGame.en}`,
      `이 작업 공간의 게임이 맞는지 확인하기 전에는 ${folder}에 아무것도 저장하지 않습니다. ${advice.confirmGame.ko}`,
    ),
};
