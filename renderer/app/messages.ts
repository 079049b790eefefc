import { text, type Text } from '#shared/base/text';

export const windowMessages = {
  screens: text('Screens', '화면'),
  allTables: text('All tables', '모든 표'),
  notNow: text('Not now', '나중에'),
  jumpTo: text('Jump to a record or command', '항목이나 명령으로 이동'),
  noMatches: text('Nothing matches.', '일치하는 것이 없습니다.'),
  toggleProblems: text('Show or hide Problems', '문제 패널 열기/닫기'),
  closeWorkspace: text('Close workspace', '작업 공간 닫기'),
  useKorean: text('Language: 한국어 (Korean)', '언어: 한국어'),
  useEnglish: text('Language: English', '언어: English (영어)'),
  redo: text('Redo', '다시 실행'),
  saved: text('Saved', '저장됨'),
  saving: text('Saving…', '저장 중…'),
  savedExceptText: text('Some typed text is not saved', '저장되지 않은 입력 있음'),
  notSaved: text('Not saved', '저장 안 됨'),
  saveFailed: (cause: Text) =>
    text(
      `${cause.en} Your edits are kept in this window, and saving is retried.`,
      `${cause.ko} 편집 내용은 이 창에 남아 있으며 저장을 계속 다시 시도합니다.`,
    ),
  writeFailed: (cause: Text) =>
    text(
      `${cause.en} Your edit is kept, even if you quit, and writing is retried.`,
      `${cause.ko} 편집 내용은 프로그램을 종료해도 보관되며 쓰기를 계속 다시 시도합니다.`,
    ),
};
