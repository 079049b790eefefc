import { text, type Text } from '#shared/base/text';

export const shellMessages = {
  loading: text('Loading', '불러오는 중'),
  cancel: text('Cancel', '취소'),
  close: text('Close', '닫기'),
  tryAgain: text('Try again', '다시 시도'),
  suggestions: text('Suggestions', '추천'),
  crashed: text(
    'This part ran into an error. Your edits are safe.',
    '이 화면에서 오류가 났습니다. 편집 내용은 안전합니다.',
  ),

  goTo: (place: Text) => text(`Go to ${place.en}`, `${place.ko} 보기`),
  openGame: text('Open a game', '게임 열기'),
  newWorkspace: text('New workspace', '새 작업 공간'),
  openFolder: text('Open a workspace', '작업 공간 열기'),
  language: text('Language', '언어'),
  themes: {
    light: text('Light theme', '밝은 테마'),
    dark: text('Dark theme', '어두운 테마'),
    system: text("Follow the system's theme", '시스템 테마 따르기'),
  },

  undo: text('Undo', '실행 취소'),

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
