import type { Kind } from '../model/kinds';
import { kindNames } from './fields';
import { countOf, text, type Text } from './text';

export const changeWords = {
  added: (kind: Kind, name: Text) =>
    text(`Add ${kindNames[kind].one.en} ${name.en}`, `${kindNames[kind].one.ko} 추가: ${name.ko}`),
  removed: (kind: Kind, name: Text) =>
    text(`Delete ${kindNames[kind].one.en} ${name.en}`, `${kindNames[kind].one.ko} 삭제: ${name.ko}`),
  editedFile: (file: string) => text(`Edit ${file}`, `${file} 수정`),
  count: (kind: Kind, count: number) =>
    text(
      countOf(count, kindNames[kind].one.en, kind === 'constants' ? kind : kindNames[kind].many.en.toLowerCase()),
      `${kindNames[kind].one.ko} ${count}개`,
    ),
  fileCount: (count: number) => text(countOf(count, 'file'), `파일 ${count}개`),
  update: (what: Text) => text(`Update ${what.en}`, `${what.ko} 수정`),
  add: (what: Text) => text(`Add ${what.en}`, `${what.ko} 추가`),
  delete: (what: Text) => text(`Delete ${what.en}`, `${what.ko} 삭제`),
  more: (count: number) => text(`… and ${count} more`, `… 외 ${count}건`),
};
