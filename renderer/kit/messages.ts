import { countOf, text, type Text } from '#shared/base/text';

export const shellMessages = {
  screens: text('Screens', '화면'),
  loading: text('Loading', '불러오는 중'),
  cancel: text('Cancel', '취소'),
  close: text('Close', '닫기'),
  notNow: text('Not now', '나중에'),
  tryAgain: text('Try again', '다시 시도'),
  suggestions: text('Suggestions', '추천'),
  crashed: text(
    'This part ran into an error. Your edits are safe.',
    '이 화면에서 오류가 났습니다. 편집 내용은 안전합니다.',
  ),

  jumpTo: text('Jump to a record or command', '항목이나 명령으로 이동'),
  noMatches: text('Nothing matches.', '일치하는 것이 없습니다.'),
  goTo: (place: Text) => text(`Go to ${place.en}`, `${place.ko} 보기`),
  toggleProblems: text('Show or hide Problems', '문제 패널 열기/닫기'),
  newWorkspace: text('New workspace', '새 작업 공간'),
  openFolder: text('Open a folder', '폴더 열기'),
  closeWorkspace: text('Close workspace', '작업 공간 닫기'),
  language: text('Language', '언어'),
  useKorean: text('Language: 한국어 (Korean)', '언어: 한국어'),
  useEnglish: text('Language: English', '언어: English (영어)'),
  themes: {
    light: text('Light theme', '밝은 테마'),
    dark: text('Dark theme', '어두운 테마'),
    system: text("Follow the system's theme", '시스템 테마 따르기'),
  },

  undo: text('Undo', '실행 취소'),
  redo: text('Redo', '다시 실행'),
  undone: (what: Text) => text(`Undone: ${what.en}`, `실행 취소: ${what.ko}`),
  redone: (what: Text) => text(`Redone: ${what.en}`, `다시 실행: ${what.ko}`),
  typing: text('typing', '입력'),
  editOf: (count: number) => text(`an edit of ${countOf(count, 'item')}`, `${count}개 항목 편집`),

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
  stillUnsaved: text(
    'Some edits could not be saved yet. Settle that first.',
    '아직 저장하지 못한 편집이 있습니다. 그것부터 해결하세요.',
  ),
  hostUnreachable: text(
    'This window is disconnected from Cardwright. Start it again, and the window carries on by itself.',
    'Cardwright와 연결이 끊어졌습니다. 다시 실행하면 이 창에서 그대로 이어서 작업할 수 있습니다.',
  ),
};

export const fileMessages = {
  tooLarge: (name: string, megabytes: number) =>
    text(`${name} is over the limit of ${megabytes} MB.`, `${name}: 한도인 ${megabytes}MB를 넘습니다.`),
  unreadable: (name: string) => text(`${name} could not be read.`, `${name} 파일을 읽을 수 없습니다.`),
};
