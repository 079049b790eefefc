// The lock's words that the editor, the command line and the report share.
import { text } from '../base/text';

export const statusNames = {
  pending: text('Waiting', '대기 중'),
  unsent: text('Not sent', '아직 안 보냄'),
  replaced: text('Brought up to date', '새로 올림'),
  stale: text('Out of date', '기준 값 바뀜'),
  unchecked: text('Cannot be checked', '확인할 수 없음'),
  altered: text('Altered', '변조됨'),
  withdrawn: text('Withdrawn', '철회됨'),
  rejected: text('Rejected', '반려됨'),
  approved: text('Approved', '승인됨'),
};

export const stepText = {
  add: text('new skill', '새 스킬'),
  retire: text('retired', '폐기'),
  unchanged: text('values kept', '값 유지'),
  importedFrom: (source: string) => text(`Imported from ${source}`, `${source}에서 가져옴`),
};

export const gameCodeText = {
  badCode: text(
    "The game's scripts can only be given hashes, field types and settings.",
    '게임 스크립트에는 해시, 필드 형식, 설정 값만 지정할 수 있습니다.',
  ),
  fieldsOf: (script: string) => text(`Fields of ${script}`, `${script}의 필드`),
};
