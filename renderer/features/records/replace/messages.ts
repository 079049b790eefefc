import { countOf, text } from '#shared/base/text';

const matches = (count: number): string => countOf(count, 'match', 'matches');
const inKorean = (count: number): string => count.toLocaleString('ko');

export const replaceMessages = {
  title: text('Find and replace', '찾아 바꾸기'),
  command: text('Find and replace…', '찾아 바꾸기…'),
  what: text('What to look for', '찾을 대상'),
  whats: { text: text('Text', '텍스트'), record: text('A record', '항목'), choice: text('A choice', '선택지') },
  find: text('Find', '찾을 내용'),
  replaceWith: text('Replace with', '바꿀 내용'),
  recordOf: text('A record of', '항목이 있는 표'),
  matchCase: text('Match case', '대소문자 구분'),
  wholeWord: text('Whole word', '단어 단위로'),
  table: text('In table', '찾을 표'),
  column: text('In column', '찾을 열'),
  allTables: text('All tables', '모든 표'),
  allColumns: text('All columns', '모든 열'),
  hints: {
    text: text(
      'Type what to find. Every table is searched, inside lists and nested records too.',
      '찾을 내용을 입력하세요. 모든 표에서, 목록과 묶음 안까지 찾습니다.',
    ),
    record: text(
      'Choose a record to see what refers to it, and another to take its place there.',
      '항목을 고르면 그 항목을 참조하는 곳이 나옵니다. 대신 넣을 항목도 골라 주세요.',
    ),
    choice: text(
      'Choose a table, one of its columns, and the choice to find.',
      '표와 열을 고른 다음, 찾을 선택지를 골라 주세요.',
    ),
  },
  none: text('Nothing matches.', '일치하는 내용이 없습니다.'),
  onlyText: text(
    'For a choice or a reference, pick “A choice” or “A record” above.',
    '선택지나 참조를 찾으려면 위에서 “선택지” 또는 “항목”을 고르세요.',
  ),
  matches: text('Matches', '찾은 곳'),
  tickAll: text('Replace all of them', '모두 선택'),
  tick: (where: string) => text(`Replace in ${where}`, `바꾸기: ${where}`),
  goTo: (name: string) => text(`Go to ${name}`, `이동: ${name}`),
  found: (count: number, records: number) =>
    text(`${matches(count)} in ${countOf(records, 'record')}`, `항목 ${inKorean(records)}개에서 ${inKorean(count)}곳`),
  refused: (count: number) =>
    text(`${count.toLocaleString('en')} cannot be replaced`, `${inKorean(count)}곳은 바꿀 수 없음`),
  locked: text(
    'It is locked. Edit it in its own cell, and propose the change.',
    '잠긴 값입니다. 해당 셀에서 고친 뒤 제안해 주세요.',
  ),
  close: text('Close', '닫기'),
  replace: (count: number) => text(`Replace ${matches(count)}`, `${inKorean(count)}곳 바꾸기`),
  remove: (count: number) => text(`Delete ${matches(count)}`, `${inKorean(count)}곳 지우기`),
  replaced: (count: number) => text(`Replaced ${matches(count)}`, `${inKorean(count)}곳을 바꿨습니다`),
};
