import { countOf, joinTexts, text, type Text } from '../../base/text';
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

export const mergeWords = {
  newId: (from: string, to: string) => text(`Id ${from} → ${to}`, `ID ${from} → ${to}`),
  idOf: (name: Text) => text(`${name.en}: Id`, `${name.ko}: ID`),
  usedBy(user: Text, name: Text) {
    return text(`${user.en} uses ${name.en}`, `${user.ko}에서 사용: ${name.ko}`);
  },
  deletedButUsed: (name: Text) => text(`${name.en} is deleted, but in use`, `${name.ko}: 삭제되었지만 사용 중`),
  keep: text('Keep it', '남기기'),
  takeOutOf(users: readonly Text[]) {
    const { en, ko } = joinTexts(users, ', ');
    return text(`Delete it, and take it out of ${en}`, `삭제하고 ${ko}에서도 빼기`);
  },
};
