import { countOf, text, type Text } from '#shared/base/text';
import type { Table } from '#shared/schema/table';

export const tableWords = {
  newTable: text('New table', '새 표'),
  create: text('Create table', '표 만들기'),
  edit: text('Rename table…', '표 이름 바꾸기…'),
  editTitle: (table: Table) => text(`Rename ${table.name.en}`, `${table.name.ko} 표 이름 바꾸기`),
  remove: text('Remove table…', '표 삭제…'),
  removeTitle: (table: Table) => text(`Remove the table ${table.name.en}?`, `${table.name.ko} 표를 삭제할까요?`),
  removeNow: text('Remove table', '표 삭제'),
  removed: (table: Table) => text(`Removed the table ${table.name.en}.`, `${table.name.ko} 표를 삭제했습니다.`),
  menu: text('Table and columns', '표와 열'),
  name: text('Name', '이름'),
  example: text('Potions, Events, Keywords…', '포션, 이벤트, 키워드…'),
  one: text('One record is called', '항목 하나를 부르는 말'),
  oneHelp: (one: string) => text(`As in “Add ${one}”.`, `‘${one} 추가’처럼 쓰입니다.`),
  id: text('Id', 'ID'),
  idHelp: (folder: string) => text(`Its records are files in ${folder}`, `항목은 ${folder} 폴더에 파일로 저장됩니다.`),
  idMoves: (folder: string) =>
    text(
      `Its files move to ${folder}, and the columns that refer to it follow.`,
      `파일이 ${folder} 폴더로 옮겨지고, 이 표를 참조하는 열도 함께 바뀝니다.`,
    ),
  title: text('The column that names a record', '항목의 이름이 되는 열'),
};

export const columnWords = {
  add: text('Add column', '열 추가'),
  addTo: (table: Table) => text(`Add a column to ${table.name.en}`, `${table.name.ko} 표에 열 추가`),
  edit: text('Edit column…', '열 편집…'),
  editTitle: (name: Text) => text(`Edit the column ${name.en}`, `${name.ko} 열 편집`),
  menu: (name: Text) => text(`Options of ${name.en}`, `${name.ko} 열 메뉴`),
  moveLeft: text('Move left', '왼쪽으로 옮기기'),
  moveRight: text('Move right', '오른쪽으로 옮기기'),
  hide: text('Hide column', '열 숨기기'),
  remove: text('Remove column…', '열 삭제…'),
  removeTitle: (name: Text) => text(`Remove the column ${name.en}?`, `${name.ko} 열을 삭제할까요?`),
  removeNow: text('Remove column', '열 삭제'),
  removed: (name: Text) => text(`Removed the column ${name.en}.`, `${name.ko} 열을 삭제했습니다.`),
  reset: text('Return to the built-in column…', '기본 제공 열로 되돌리기…'),
  restoreTitle: (name: Text) => text(`Bring back the built-in ${name.en}?`, `기본 제공 ${name.ko} 열로 되돌릴까요?`),
  restoreNow: text('Bring it back', '되돌리기'),
  bringBack: text('Or bring back:', '또는 되살리기:'),
  save: text('Save', '저장'),
  lost: (count: number) =>
    text(`Saved, and cleared ${countOf(count, 'value')}.`, `저장하면서 값 ${count}개를 지웠습니다.`),
  losing: (action: Text, count: number) =>
    text(`${action.en} and lose ${countOf(count, 'value')}`, `값 ${count}개를 지우고 ${action.ko}`),

  name: text('Name', '이름'),
  inOtherLanguage: (name: Text) => text(`In Korean: ${name.ko}`, `영어 이름: ${name.en}`),
  type: text('Type', '형식'),
  fixedType: text('The shape of the files depends on it.', '파일의 구조가 이 형식에 달려 있습니다.'),
  key: text('Key', '키'),
  keyHelp: text('Its name in files and exports.', '파일과 내보내기에서 쓰는 이름입니다.'),
  builtInKey: text('A built-in column keeps its key.', '기본 제공 열의 키는 바뀌지 않습니다.'),
  help: text('Help', '도움말'),
  helpHelp: text('Shown on the header and in the form.', '열 머리글과 입력 양식에 표시됩니다.'),
  default: text('Default', '기본값'),
  required: text('Required', '필수'),
  unique: text('No two the same', '중복 금지'),
  onFace: text("Show on the card's face", '카드 앞면에 표시'),

  min: text('Lowest', '최솟값'),
  max: text('Highest', '최댓값'),
  unit: text('Unit', '단위'),
  maxLength: text('Limit of characters', '최대 글자 수'),
  maxItems: text('Limit of items', '최대 항목 수'),
  whole: text('Whole numbers only', '정수만'),
  size: text('Numbers', '숫자 개수'),
  target: text('A record of', '참조할 표'),
  itemType: text('Each item is', '각 항목의 형식'),
  counted: text('Count copies, as in Strike ×4', '같은 항목을 ‘강타 ×4’처럼 세기'),
  choice: (number: number) => text(`Choice ${number}`, `선택지 ${number}`),
  addChoice: text('Add choice', '선택지 추가'),
  colorOf: (name: string) => text(`Colour of ${name}`, `${name} 색상`),
  noColor: text('No colour', '색상 없음'),
  otherColor: text('Another colour', '다른 색상'),
  part: (number: number) => text(`Part ${number}`, `부분 ${number}`),
  addPart: text('Add part', '부분 추가'),
  more: text('More settings', '설정 더 보기'),
  unnamedPart: text('Give every part a name.', '모든 부분에 이름을 붙여 주세요.'),
  unnamedChoice: text(
    'Give every choice a name, or remove it.',
    '모든 선택지에 이름을 붙이거나 빈 선택지를 삭제하세요.',
  ),
};

export const planWords = {
  nothingLost: text('No value is lost.', '사라지는 값이 없습니다.'),
  lost: (count: number) => text(`${countOf(count, 'value')} would be lost`, `값 ${count}개가 사라집니다`),
  recordsLost: (count: number) => text(`${countOf(count, 'record')} would be deleted`, `항목 ${count}개가 삭제됩니다`),
  problems: (count: number) =>
    text(
      `${countOf(count, 'value')} would be kept, and listed in Problems`,
      `값 ${count}개는 남지만 문제 목록에 표시됩니다`,
    ),
  record: text('Record', '항목'),
  value: text('Value', '값'),
  reason: text('Why', '이유'),
  showAll: (count: number) => text(`Show ${count.toLocaleString('en')} more`, `${count}개 더 보기`),
};

export const offeredKeyWords = {
  found: (keys: number) =>
    keys === 1
      ? text('The files hold a key that has no column:', '파일에 열이 없는 키가 있습니다:')
      : text('The files hold keys that have no column:', '파일에 열이 없는 키가 있습니다:'),
  add: (key: string) => text(`Add "${key}" as a column`, `"${key}" 키를 열로 추가`),
  ignore: text('Do not offer these again', '다시 제안하지 않기'),
};
