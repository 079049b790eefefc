import { text } from '#shared/base/text';

export const welcomeMessages = {
  tagline: text(
    'Edit your game’s cards, skills and tables visually. Everything is saved as plain files in your git repository.',
    '카드, 스킬과 게임의 여러 표를 눈으로 보며 편집하세요. 모든 데이터는 팀의 git 저장소에 일반 파일로 저장됩니다.',
  ),
  trySample: text('Try the sample', '샘플 사용해 보기'),
  trySampleDetail: (folder: string) =>
    text(
      `Your own copy of the GridSpire card set, in ${folder}`,
      `GridSpire 카드 세트를 ${folder} 폴더에 복사해서 엽니다`,
    ),
  openDetail: text(
    "A workspace on this PC, such as your team's repository",
    '팀 저장소처럼 이 PC에 있는 작업 공간을 엽니다',
  ),
  gameDetail: text(
    'Edit your Godot or Unity game’s own files as tables',
    '내 Godot, Unity 게임의 파일을 그대로 표로 편집합니다',
  ),
  spreadsheet: text('Bring a spreadsheet', '스프레드시트 가져오기'),
  spreadsheetDetail: text('Excel or CSV, with your own columns', 'Excel, CSV 파일을 쓰던 열 그대로 가져옵니다'),
  template: text('Start from a template', '템플릿으로 시작'),
  templateDetail: text('A deck-builder, an action game or a blank page', '덱 빌더, 액션 게임 또는 빈 작업 공간'),
  clone: text('Open from a git URL', 'git 주소로 열기'),
  cloneDetail: text("Download your team's workspace to this PC", '팀의 작업 공간을 이 PC로 내려받아 엽니다'),
  recent: text('Recent', '최근 작업 공간'),
  missing: text('not found', '찾을 수 없음'),
  forget: text('Remove from the list', '목록에서 지우기'),

  name: text('Name', '이름'),
  create: text('Create', '만들기'),
  addressHelp: text(
    'An https or ssh address from your team, or the path of a shared folder',
    '팀에서 받은 https 또는 ssh 주소, 또는 공유 폴더의 경로',
  ),
  cloneLocation: text('A new folder is made here', '이 위치에 새 폴더를 만듭니다'),
  download: text('Download and open', '내려받아 열기'),
  downloading: text(
    'Downloading… A large game takes a few minutes. Sign in if a window asks you to.',
    '내려받는 중… 큰 게임은 몇 분 걸립니다. 로그인 창이 뜨면 로그인하세요.',
  ),
};
