import { countOf, text, type Text } from '#shared/base/text';
import type { Measure } from '#shared/rules/words/word';
import type { Table } from '#shared/schema/table';
import { changeWords } from '#shared/workspace/changes/messages';
import { measureTitles } from '#shared/workspace/measures';

const { count } = changeWords;

export const measureNames: Record<Measure, { mean: Text; perEnergy: Text; meanHelp: Text; perEnergyHelp: Text }> = {
  damage: {
    mean: measureTitles.damage,
    perEnergy: text('Dmg/E', '피해/E'),
    meanHelp: text(
      'Mean damage to one unit, before bonuses and statuses',
      '한 대상에게 주는 평균 피해 (보너스와 상태 효과 제외)',
    ),
    perEnergyHelp: text('Mean damage per energy', '에너지 1당 평균 피해'),
  },
  shield: {
    mean: measureTitles.shield,
    perEnergy: text('Shield/E', '방어도/E'),
    meanHelp: text('Mean shield for one unit, before bonuses', '한 유닛이 얻는 평균 방어도 (보너스 제외)'),
    perEnergyHelp: text('Mean shield per energy', '에너지 1당 평균 방어도'),
  },
  healing: {
    mean: measureTitles.healing,
    perEnergy: text('Heal/E', '회복/E'),
    meanHelp: text('Mean healing, without Regen', '평균 회복량 (재생 제외)'),
    perEnergyHelp: text('Mean healing per energy', '에너지 1당 평균 회복량'),
  },
};

export const recordMessages = {
  add: (table: Table) => text(`Add ${table.one.en}`, `${table.one.ko} 추가`),
  addNow: text('Add', '추가'),
  duplicate: text('Duplicate', '복제'),
  delete: text('Delete', '삭제'),
  deleteTitle: (what: Text) => text(`Delete ${what.en}?`, `${what.ko} 삭제`),
  deleted: (what: Text) => text(`Deleted ${what.en}`, `${what.ko} 삭제됨`),
  inUse: text('These still use it:', '아직 여기에서 쓰이고 있습니다.'),
  notInUse: text('Nothing uses them. Undo brings them back.', '쓰이는 곳이 없습니다. 실행 취소로 되돌릴 수 있습니다.'),
  removeUses: text('Take it out of them too', '위 항목에서도 함께 제거'),
  leftDangling: text('What still names it will be listed under Problems.', '남는 참조는 문제 패널에 표시됩니다.'),
  idHelp: text(
    'Made from the name, once. You can rename it later.',
    '이름으로 처음 한 번 만들어집니다. 나중에 바꿀 수 있습니다.',
  ),
  classHelp: text(
    'A pool of the same name is added for its cards.',
    '이 클래스의 카드를 담을 같은 이름의 카드 풀도 함께 추가됩니다.',
  ),

  search: text('Search', '검색'),
  clearSearch: text('Clear the search', '검색어 지우기'),
  filter: text('Filter', '필터'),
  all: text('All', '전체'),
  filled: text('Filled in', '값 있음'),
  from: text('From', '최소'),
  upTo: text('To', '최대'),
  findAmong: (count: number) => text(`Search ${count}…`, `${count}개에서 검색…`),
  nothingToFilter: text(
    'The rows do not differ in anything to filter by.',
    '필터로 나눌 만큼 다른 값이 아직 없습니다.',
  ),
  clearFilters: text('Clear filters', '필터 지우기'),
  columns: text('Columns', '열'),
  resetColumns: text('Reset columns', '열 초기화'),
  table: text('Table', '표'),
  gallery: text('Gallery', '갤러리'),
  shownOf: (shown: number, total: number) => text(`${shown} of ${total}`, `${total}개 중 ${shown}개`),
  nothingMatches: text('Nothing matches', '조건에 맞는 항목이 없습니다'),
  noneYet: (table: Table) => text(`No ${table.name.en.toLowerCase()} yet`, `아직 ${table.name.ko} 항목이 없습니다`),
  noneYetDetail: text(
    'Type a name in the row above, or paste rows from a spreadsheet.',
    '위의 빈 행에 이름을 입력하거나, 스프레드시트에서 복사한 행을 붙여 넣으세요.',
  ),
  unreadable: (file: string) => text(`${file} cannot be read`, `${file} 파일을 읽을 수 없습니다`),
  openFile: text('Open the file', '파일 열기'),
  meaning: text('What it does', '동작'),
  standard: text('Default', '기본값'),
  standardHelp: text('The value when rules.json does not give one', 'rules.json에 값이 없을 때 쓰이는 값'),
  uses: text('Uses', '사용처'),
  usesHelp: text('How many records name it', '이 항목을 참조하는 항목 수'),
};

export const tableMessages = {
  newRow: text('Type or paste to add…', '입력하거나 붙여 넣어 추가…'),
  titleFirst: (title: Text) => text(`Fill in ${title.en} first.`, `${title.ko} 칸부터 입력하세요.`),
  computed: text('This column cannot be edited.', '이 열은 편집할 수 없습니다.'),
  copy: text('Copy', '복사'),
  copyWithHeaders: text('Copy with headers', '머리글과 함께 복사'),
  fillDown: text('Fill down', '아래로 채우기'),
  clear: text('Clear', '내용 지우기'),
  revertCell: text('Revert to the committed value', '커밋된 값으로 되돌리기'),
  discardText: text('Discard the unsaved text', '저장되지 않은 입력 버리기'),
  inHead: (value: string) => text(`Committed: ${value}`, `커밋된 값: ${value}`),
  notCommitted: text('New since the last commit', '마지막 커밋 이후에 추가됨'),
  notSaved: (cause: Text) => text(`Not saved. ${cause.en}`, `저장되지 않음. ${cause.ko}`),
  pasted: (table: Table, rows: number, added: number, rejected: number, dropped: number) =>
    text(
      [
        `Pasted ${countOf(rows, 'row')}.`,
        added > 0 && `${count(table, added).en} added.`,
        rejected > 0 && `${countOf(rejected, 'cell')} could not be read, and kept the text.`,
        dropped > 0 && `${countOf(dropped, 'cell')} fell outside the table.`,
      ]
        .filter(Boolean)
        .join(' '),
      [
        `${rows}행을 붙여 넣었습니다.`,
        added > 0 && `${count(table, added).ko} 추가.`,
        rejected > 0 && `읽지 못한 셀 ${rejected}개에는 입력 내용을 남겨 두었습니다.`,
        dropped > 0 && `셀 ${dropped}개는 표 밖이어서 넣지 못했습니다.`,
      ]
        .filter(Boolean)
        .join(' '),
    ),

  needsValue: (field: Text) => text(`${field.en} cannot be empty.`, `${field.ko} 칸은 비워 둘 수 없습니다.`),

  bulkEdit: text('Bulk edit', '일괄 편집'),
  bulkTitle: (table: Table, rows: number) =>
    text(`Edit ${count(table, rows).en}`, `${count(table, rows).ko} 일괄 편집`),
  field: text('Field', '필드'),
  how: text('Change', '방식'),
  operations: {
    set: text('Set to', '값 지정'),
    plus: text('Add or subtract', '더하기/빼기'),
    append: text('Add to the list', '목록에 추가'),
    remove: text('Remove from the list', '목록에서 제거'),
  },
  value: text('Value', '값'),
  apply: text('Apply', '적용'),
  willChange: (changed: number) => text(`${changed} will change`, `${changed}개가 바뀝니다`),
};
