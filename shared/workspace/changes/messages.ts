import { countOf, text, type Text } from '../../base/text';
import { pluralOf, type Table } from '../../schema/table';

export const changeWords = {
  added: (table: Table, name: Text) => text(`Add ${table.one.en} ${name.en}`, `${table.one.ko} 추가: ${name.ko}`),
  removed: (table: Table, name: Text) => text(`Delete ${table.one.en} ${name.en}`, `${table.one.ko} 삭제: ${name.ko}`),
  editedFile: (file: string) => text(`Edit ${file}`, `${file} 수정`),
  count: (table: Table, count: number) =>
    text(countOf(count, table.one.en, pluralOf(table)), `${table.one.ko} ${count}개`),
  fileCount: (count: number) => text(countOf(count, 'file'), `파일 ${count}개`),
  update: (what: Text) => text(`Update ${what.en}`, `${what.ko} 수정`),
  add: (what: Text) => text(`Add ${what.en}`, `${what.ko} 추가`),
  delete: (what: Text) => text(`Delete ${what.en}`, `${what.ko} 삭제`),
  more: (count: number) => text(`… and ${count} more`, `… 외 ${count}건`),
};

export const schemaWords = {
  newTable: (name: Text) => text(`New table ${name.en}`, `새 표: ${name.ko}`),
  removedTable: (name: Text) => text(`Removed the table ${name.en}`, `표 삭제: ${name.ko}`),
  renamedTable: (from: Text, to: Text) =>
    text(`Renamed the table ${from.en} to ${to.en}`, `표 이름 변경: ${from.ko} → ${to.ko}`),
  changedTable: (what: Text) => text(`changed the table (${what.en})`, `표 설정 변경(${what.ko})`),
  reordered: text('put the columns in another order', '열 순서 변경'),
  addedColumn: (name: Text) => text(`added the column ${name.en}`, `${name.ko} 열 추가`),
  removedColumn: (name: Text) => text(`removed the column ${name.en}`, `${name.ko} 열 삭제`),
  renamedColumn: (from: Text, to: Text) =>
    text(`renamed the column ${from.en} to ${to.en}`, `열 이름 변경(${from.ko} → ${to.ko})`),
  retyped: (name: Text, from: Text, to: Text) =>
    text(`changed ${name.en} from ${from.en} to ${to.en}`, `${name.ko} 열의 형식 변경(${from.ko} → ${to.ko})`),
  changedColumn: (name: Text, what: Text) =>
    text(`changed the column ${name.en} (${what.en})`, `${name.ko} 열 변경(${what.ko})`),
  table: (name: Text) => text(`the table ${name.en}`, `${name.ko} 표`),
  tables: (count: number) => text(countOf(count, 'table'), `표 ${count}개`),
  revertFirst: (other: Text) =>
    text(
      `Another change depends on this one, so revert that first. ${other.en}`,
      `이 변경에 기대고 있는 다른 변경을 먼저 되돌려 주세요. ${other.ko}`,
    ),
};

/** What the manifest can say of a table or a column. */
export const propertyNames = {
  id: text('Id', 'ID'),
  key: text('Key', '키'),
  value: text('Value', '값'),
  name: text('Name', '이름'),
  one: text('One record is called', '항목을 부르는 말'),
  role: text('Role in battles', '전투에서의 역할'),
  title: text('Title column', '제목 열'),
  type: text('Type', '형식'),
  help: text('Help', '도움말'),
  default: text('Default', '기본값'),
  required: text('Required', '필수'),
  unique: text('Unique', '중복 금지'),
  onFace: text("On the card's face", '카드 앞면에 표시'),
  min: text('Least', '최솟값'),
  max: text('Most', '최댓값'),
  maxLength: text('Longest', '최대 길이'),
  maxItems: text('Most items', '최대 개수'),
  unit: text('Unit', '단위'),
  size: text('Size', '크기'),
  color: text('Colour', '색상'),
  choices: text('Choices', '선택지'),
  columns: text('Columns', '열'),
  of: text('Items', '목록의 항목'),
  to: text('Refers to', '참조하는 표'),
  formula: text('Formula', '수식'),
  order: text('Order', '순서'),
};
