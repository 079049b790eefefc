import { text } from '#shared/base/text';

export const desktopText = {
  help: text('Help', '도움말'),
  notices: text('Third-Party Licences', '오픈 소스 라이선스'),
  pageGone: (reason: string) => text(`The editor stopped (${reason}).`, `편집기가 멈췄습니다(${reason}).`),
  pageGoneDetail: text('Everything that was saved is safe.', '저장된 내용은 그대로 남아 있습니다.'),
  hostGone: (code: number) =>
    text(
      `The part of Cardwright that reads and writes files stopped (code ${code}). It starts again by itself.`,
      `Cardwright에서 파일을 읽고 쓰는 부분이 멈췄습니다(코드 ${code}). 자동으로 다시 시작합니다.`,
    ),
  reload: text('Reload', '다시 불러오기'),
  close: text('Close', '닫기'),
};

export const menuText = {
  file: text('&File', '파일(&F)'),
  openGame: text('Open a Game…', '게임 열기…'),
  newWorkspace: text('New Workspace…', '새 작업 공간…'),
  openWorkspace: text('Open Workspace…', '작업 공간 열기…'),
  closeWorkspace: text('Close Workspace', '작업 공간 닫기'),
  importFiles: text('Import…', '가져오기…'),
  exportFiles: text('Export…', '내보내기…'),
  quit: text('Quit', '종료'),
  edit: text('&Edit', '편집(&E)'),
  undo: text('Undo', '실행 취소'),
  redo: text('Redo', '다시 실행'),
  cut: text('Cut', '잘라내기'),
  copy: text('Copy', '복사'),
  paste: text('Paste', '붙여넣기'),
  selectAll: text('Select All', '모두 선택'),
  view: text('&View', '보기(&V)'),
  replace: text('Find and Replace…', '찾아 바꾸기…'),
  palette: text('Go to Anything…', '빠른 이동…'),
  showCards: text('Cards', '카드'),
  showRelics: text('Relics', '유물'),
  showUnits: text('Summons and Units', '소환수와 유닛'),
  showRules: text('Rules', '규칙'),
  showChanges: text('Changes', '변경 사항'),
  showSkills: text('Skills', '스킬'),
  showApprovals: text('Approvals', '승인'),
  showStage: text('Stage', '스테이지'),
  showSandbox: text('Sandbox', '샌드박스'),
  showBalance: text('Balance', '밸런스'),
  showEncounters: text('Encounters', '인카운터'),
  showSync: text('Sync', '동기화'),
  shortcuts: text('Keyboard Shortcuts', '단축키'),
  toggleProblems: text('Problems', '문제'),
  zoomIn: text('Zoom In', '확대'),
  zoomOut: text('Zoom Out', '축소'),
  resetZoom: text('Actual Size', '실제 크기'),
  togglefullscreen: text('Full Screen', '전체 화면'),
  toggleDevTools: text('Developer Tools', '개발자 도구'),
  window: text('Window', '윈도우'),
};

export const dialogText = {
  chooseFolder: text('Choose a folder', '폴더 선택'),
  unsaved: text('Some edits are not saved yet.', '아직 저장되지 않은 편집이 있습니다.'),
  unsavedDetail: text('If you close now, they will be lost.', '지금 닫으면 이 편집은 사라집니다.'),
  keepEditing: text('Keep Editing', '계속 편집'),
  closeAnyway: text('Close Anyway', '그래도 닫기'),
};
