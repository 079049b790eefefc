import { asKoreanTopic } from '../../base/korean';
import { countOf, text, type Text } from '../../base/text';
import type { Table } from '../../schema/table';

export const columnMessages = {
  default: text('Default', '기본값'),
  noSuchColumn: (table: Table, key: string) =>
    text(`${table.name.en} has no column "${key}".`, `${table.name.ko} 표에 "${key}" 열이 없습니다.`),
  keepsKey: (name: Text) =>
    text(
      `${name.en} is built in, so it keeps its key. Its name can change.`,
      `${name.ko} 열은 기본 제공 열이라 키를 바꿀 수 없습니다. 이름은 바꿀 수 있습니다.`,
    ),
  builtInKey: (key: string, name: Text) =>
    text(
      `The key "${key}" belongs to the built-in column ${name.en}. Bring that back, or choose another key.`,
      `"${key}" 키는 기본 제공 열(${name.ko})의 것입니다. 그 열을 되살리거나 다른 키를 고르세요.`,
    ),
  keyInFiles: (key: string, file: string) =>
    text(
      `${file} already holds a key "${key}". Choose another key, or add that one as a column of its own.`,
      `${file} 파일에 이미 "${key}" 키가 있습니다. 다른 키를 고르거나, 그 키를 별도의 열로 추가하세요.`,
    ),
  labelsOnly: (name: Text) =>
    text(`Only the name and the help of ${name.en} can change.`, `${name.ko} 열은 이름과 도움말만 바꿀 수 있습니다.`),
  keepsBounds: (name: Text) =>
    text(
      `${name.en} is built in, so its default and its limits can change, but cannot be left empty.`,
      `${name.ko} 열은 기본 제공 열이라 기본값과 최솟값, 최댓값을 바꿀 수는 있지만 비워 둘 수는 없습니다.`,
    ),
  keepsChoice: (name: Text) =>
    text(`${name.en} needs at least one choice.`, `${name.ko} 열에는 선택지가 하나 이상 있어야 합니다.`),
  defaultMoves: (old: Text, next: Text) =>
    text(
      `${old.en} was the default. ${next.en} is the default from now on.`,
      `기본값이던 ‘${old.ko}’ 선택지가 없어져서 이제 ‘${next.ko}’ 선택지가 기본값입니다.`,
    ),
  backwardLimits: text('The lowest value is above the highest.', '최솟값이 최댓값보다 큽니다.'),
  sandboxLoses: (name: Text) =>
    text(
      `The sandbox and the checks read ${name.en}. Without it, they take its built-in default for every record. You can bring it back from “Add column”.`,
      `샌드박스와 검사는 ${name.ko} 열을 읽습니다. 이 열이 없으면 모든 항목에 원래 기본값을 씁니다. ‘열 추가’에서 되살릴 수 있습니다.`,
    ),
  sandboxMisreads: (name: Text, type: Text) =>
    text(
      `The sandbox and the checks read ${name.en} as “${type.en}”. Where they cannot use a value, they take the built-in default. You can return to the built-in column at any time.`,
      `샌드박스와 검사는 ${name.ko} 열을 ‘${type.ko}’ 형식으로 읽고, 쓸 수 없는 값에는 원래 기본값을 씁니다. 언제든 기본 제공 열로 되돌릴 수 있습니다.`,
    ),
  adopted: (count: number, key: string) =>
    text(
      `The column takes over what ${countOf(count, 'record')} already ${count === 1 ? 'holds' : 'hold'} under "${key}".`,
      `항목 ${count}개가 "${key}" 키에 이미 가진 값을 이 열이 이어받습니다.`,
    ),
  pinned: (count: number, value: string) =>
    text(
      `${countOf(count, 'record')} at the old default will keep ${value === '' ? 'an empty cell' : value}. The new one is for new records.`,
      `이전 기본값${value && `(${value})`}을 쓰던 항목 ${count}개는 그대로 둡니다. 새 기본값은 새 항목에 적용됩니다.`,
    ),
  filled: (count: number, value: string) =>
    text(
      `${countOf(count, 'empty cell')} will take the default, ${value}.`,
      `빈 칸 ${count}개가 기본값(${value})으로 채워집니다.`,
    ),
  partsFilled: (part: Text, value: string) =>
    text(
      `Wherever ${part.en} is empty, it will take the default, ${value}.`,
      `비어 있는 ${part.ko} 값은 기본값(${value})으로 채워집니다.`,
    ),
  becomes: (cause: Text, value: string) =>
    text(`${cause.en} It becomes ${value}.`, `${cause.ko} 기본값(${value})이 됩니다.`),
  repeated: text('Another record has the same value.', '다른 항목에도 같은 값이 있습니다.'),
  dangling: (table: Table, id: string) =>
    text(`There is no ${table.one.en} "${id}" yet.`, `${table.name.ko} 표에 아직 없습니다: "${id}"`),
};

export const schemaEditMessages = {
  builtIn: (table: Table) =>
    text(
      `${table.name.en} is built in, so it keeps its id and cannot be removed.`,
      `${asKoreanTopic(table.name.ko)} 기본 제공 표라서 ID를 바꾸거나 삭제할 수 없습니다.`,
    ),
  onlyCase: text(
    'Windows and macOS cannot tell the new id from the old. Change more than its case.',
    'Windows와 macOS는 대소문자만 다른 ID를 구별하지 못합니다. 다른 글자도 바꿔 주세요.',
  ),
  recordDeleted: text('Its file is deleted.', '파일이 삭제됩니다.'),
  becomesText: (table: Table, column: Text) =>
    text(
      `${column.en} in ${table.name.en} refers to this table. Those references become plain text, with the names in it.`,
      `${table.name.ko} 표의 ${column.ko} 열이 이 표를 참조합니다. 그 참조는 이름을 담은 텍스트로 바뀝니다.`,
    ),
};
