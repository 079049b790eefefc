import { text } from '#shared/i18n/text';

export const welcomeMessages = {
  tagline: text(
    'Edit cards, relics and summons visually. Everything is saved as plain files in your git repository.',
    '카드, 유물, 소환수를 눈으로 보며 편집하세요. 모든 데이터는 팀의 git 저장소에 일반 파일로 저장됩니다.',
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
  newDetail: text('The rules of GridSpire, and no cards yet', 'GridSpire 규칙만 들어 있는 빈 작업 공간을 만듭니다'),
  recent: text('Recent', '최근 작업 공간'),
  missing: text('not found', '찾을 수 없음'),
  forget: text('Remove from the list', '목록에서 지우기'),

  name: text('Name', '이름'),
  location: text('Location', '위치'),
  browse: text('Browse…', '찾아보기…'),
  create: text('Create', '만들기'),
  chooseFolder: text('Choose a folder', '폴더 선택'),
  choose: text('Choose this folder', '이 폴더 선택'),
  folderPath: text('Folder', '폴더'),
  up: text('Up one folder', '상위 폴더로'),
  workspace: text('Workspace', '작업 공간'),
  noFolders: text('No folders inside', '하위 폴더가 없습니다'),
};
