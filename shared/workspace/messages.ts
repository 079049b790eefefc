import { asKoreanSubject, asKoreanTopic } from '../base/korean';
import { countOf, text, type Text } from '../base/text';
import type { Table } from '../schema/table';

export const problemMessages = {
  inRecord: (name: Text, cause: Text) => text(`${name.en}: ${cause.en}`, `${name.ko}: ${cause.ko}`),
  inField: (field: Text, cause: Text) => text(`${field.en}: ${cause.en}`, `${field.ko}: ${cause.ko}`),
  missingFile: (file: string) => text(`${file} is missing.`, `${file} 파일이 없습니다.`),
  sharedName: (name: string, other: string) =>
    text(`"${other}" is also called "${name}". Rename one.`, `"${other}"의 이름도 "${name}"입니다. 하나를 바꾸세요.`),
  duplicateId: (id: string, other: string) =>
    text(`the id "${id}" is also used in ${other}.`, `ID ${asKoreanSubject(`"${id}"`)} ${other}에서도 쓰입니다.`),
  repeatedId: (id: string) =>
    text(
      `The id "${id}" is in this file twice, and only the later record counts.`,
      `ID ${asKoreanSubject(`"${id}"`)} 이 파일에 두 번 나옵니다. 뒤의 것만 적용됩니다.`,
    ),
  repeatedKey: (key: string) =>
    text(
      `"${key}" is set twice, and only the later value counts.`,
      `"${key}" 키가 두 번 나옵니다. 뒤의 값만 적용됩니다.`,
    ),
  dangling: (field: Text, table: Table, id: string) =>
    text(
      `${field.en}: there is no ${table.one.en} "${id}".`,
      `${field.ko}: "${id}" ${asKoreanSubject(table.one.ko)} 없습니다.`,
    ),
  relicPool: text('The relic pool', '유물 풀'),
  missingArt: (path: string) => text(`its art ${path} does not exist.`, `그림 파일이 없습니다: ${path}`),
  misplaced: (expected: string) =>
    text(
      `by its id and pool, its file should be ${expected}.`,
      `ID와 카드 풀에 따르면 이 파일의 위치는 ${expected}입니다.`,
    ),
  backwardRange: (min: number, max: number) =>
    text(
      `its range starts at ${min} but ends at ${max}, so nothing is in range.`,
      `최소 사거리(${min})가 최대 사거리(${max})보다 커서 닿는 칸이 없습니다.`,
    ),
  unreadyCard: (card: Text, state: Text) =>
    text(
      `its deck has ${card.en}, which is marked ${state.en} and will not go to the game.`,
      `덱의 ${asKoreanSubject(card.ko)} ${state.ko} 상태여서 게임에 들어가지 않습니다.`,
    ),
  noName: text('it is marked Ready, but has no name.', '완성 상태인데 이름이 없습니다.'),
  noEffects: text('it is marked Ready, but does nothing.', '완성 상태인데 아무 효과가 없습니다.'),
  needsCode: (what: string) => text(`an effect needs code: ${what}`, `구현이 필요한 효과가 있습니다: ${what}`),
};

export const commandMessages = {
  brokenFile: (file: string, line: number, cause: Text) =>
    text(
      `${file}:${line}: ${cause.en} Nothing in this file can be edited until it is mended.`,
      `${file}:${line}: ${cause.ko} 이 파일을 고치기 전에는 편집할 수 없습니다.`,
    ),
  unreadableCommitted: (file: string, cause: Text) =>
    text(
      `The committed ${file} cannot be restored. ${cause.en}`,
      `커밋된 ${file} 파일을 복원할 수 없습니다. ${cause.ko}`,
    ),
  fileTaken: (file: string) => text(`There is already a file ${file}.`, `${file} 파일이 이미 있습니다.`),
  idTaken: (id: string, name: Text) =>
    text(`The id "${id}" is taken by ${name.en}.`, `ID ${asKoreanTopic(`"${id}"`)} 이미 ${name.ko}에서 쓰고 있습니다.`),
  idUnavailable: (id: string) =>
    text(`The id "${id}" is not available.`, `ID ${asKoreanTopic(`"${id}"`)} 쓸 수 없습니다.`),
  inherited: (id: string) =>
    text(
      `${id} is one of the sample game's rules. To delete or rename it, switch those off in "This game uses…".`,
      `${id}: 샘플 게임의 규칙입니다. 삭제하거나 ID를 바꾸려면 "이 게임에서 쓰는 기능…"에서 샘플 게임의 규칙을 꺼 주세요.`,
    ),
  fixedKind: (table: Table) =>
    text(
      `${table.name.en} can be edited, but not added, renamed or deleted.`,
      `${asKoreanTopic(table.name.ko)} 수정할 수는 있지만 추가, ID 변경, 삭제는 할 수 없습니다.`,
    ),
  readOnly: (field: Text) => text(`${field.en} cannot be changed.`, `${asKoreanTopic(field.ko)} 바꿀 수 없습니다.`),
  tooManyRecords: (most: number) =>
    text(
      `A workspace is limited to ${most.toLocaleString('en')} records of a kind.`,
      `한 종류의 항목은 ${most.toLocaleString('en')}개까지 만들 수 있습니다.`,
    ),
  noSuchRecord: (table: Table, id: string, guess?: string) =>
    text(
      `There is no ${table.one.en} "${id}".${guess ? ` Did you mean ${guess}?` : ''}`,
      `${table.one.ko} ${asKoreanSubject(`"${id}"`)} 없습니다.${guess ? ` 혹시 ${guess}인가요?` : ''}`,
    ),
  ambiguousId: (id: string, files: readonly string[]) =>
    text(
      `The id "${id}" is in several files: ${files.join(', ')}. Give each its own id first.`,
      `ID ${asKoreanSubject(`"${id}"`)} 여러 파일에 있습니다: ${files.join(', ')}. 먼저 ID를 서로 다르게 고치세요.`,
    ),
  notAssignment: (found: string) =>
    text(`"${found}" is not PATH=VALUE, such as cost=2.`, `"${found}": cost=2처럼 경로=값 형식으로 쓰세요.`),
  noSuchField: (known: readonly string[]) =>
    text(
      `There is no such field. There are: ${known.join(', ')}.`,
      `그런 필드가 없습니다. 쓸 수 있는 필드: ${known.join(', ')}`,
    ),
  noSuchItem: (length: number) =>
    text(
      `The list has only ${countOf(length, 'item')}, counted from 0.`,
      `목록에는 항목이 ${length}개뿐입니다(0부터 셉니다).`,
    ),
  wholeSection: (section: string) =>
    text(`Set its values one by one, as ${section}.NAME=VALUE.`, `${section}.이름=값 형식으로 하나씩 지정하세요.`),
  notInside: (path: string) => text(`${path} has no such part.`, `${path}에는 그런 하위 항목이 없습니다.`),
  because: (path: string, cause: Text) =>
    text(`That leaves ${path} wrong. ${cause.en}`, `그렇게 바꾸면 ${path} 값이 올바르지 않게 됩니다. ${cause.ko}`),
  onLine: (line: number, cause: Text) => text(`Line ${line}: ${cause.en}`, `${line}번째 줄: ${cause.ko}`),
  at: (file: string, path: string, cause: Text) =>
    text(`${file}: ${path}: ${cause.en}`, `${file}: ${path}: ${cause.ko}`),
  copyOf: (name: string, number = 1) =>
    number === 1 ? text(`${name} Copy`, `${name} 사본`) : text(`${name} Copy ${number}`, `${name} 사본 ${number}`),
  logFile: (path: string) =>
    text(`${path} belongs to the lock, and cannot be edited.`, `${path} 파일은 잠금의 일부여서 편집할 수 없습니다.`),
  noSuchTable: (id: string) => text(`There is no table "${id}".`, `"${id}" 표가 없습니다.`),
  valueTaken: (table: Table, column: Text, value: string) =>
    text(
      `Another ${table.one.en} already has "${value}" as its ${column.en}.`,
      `${column.ko} 값이 "${value}"인 ${asKoreanSubject(table.one.ko)} 이미 있습니다.`,
    ),
  nameTaken: (table: Table, name: string) =>
    text(
      `Another ${table.one.en.toLowerCase()} is already called "${name}".`,
      `이름이 "${name}"인 ${asKoreanSubject(table.one.ko)} 이미 있습니다.`,
    ),
};
