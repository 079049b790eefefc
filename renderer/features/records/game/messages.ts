import { countOf, text } from '#shared/base/text';

export const gameWords = {
  file: text('File', '파일'),
  rename: text('Rename…', '이름 바꾸기…'),
  renameTitle: (file: string) => text(`Rename ${file}`, `${file} 이름 바꾸기`),
  renameNow: text('Rename', '이름 바꾸기'),
  newName: text('New name', '새 이름'),
  looking: text('Looking through the game for what refers to it…', '게임에서 이 파일을 쓰는 곳을 찾는 중…'),
  unused: text(
    'No file of the game refers to it by its path or its id.',
    '게임에서 이 파일을 경로나 ID로 참조하는 곳이 없습니다.',
  ),
  willFollow: (count: number) =>
    text(
      `It is used in ${countOf(count, 'file')}, which will go on finding it:`,
      `파일 ${count}개에서 쓰고 있으며, 이름을 바꿔도 연결은 유지됩니다.`,
    ),
  usedIn: (count: number) => text(`It is used in ${countOf(count, 'file')}:`, `파일 ${count}개에서 쓰고 있습니다.`),
  byName: text(
    'A script that puts its name together as the game runs cannot be found.',
    '실행 중에 이름을 조합해서 불러오는 스크립트는 찾을 수 없습니다.',
  ),
  leftToMend: (count: number) =>
    text(
      `${countOf(count, 'file')} will still refer to it. Mend that in the engine.`,
      `파일 ${count}개에 참조가 남습니다. 엔진에서 고쳐야 합니다.`,
    ),
  deletesFiles: text(
    'Its file is deleted from the game. Undo brings it back.',
    '게임에서 파일이 삭제됩니다. 실행 취소로 되돌릴 수 있습니다.',
  ),
  more: (count: number) => text(`and ${count} more`, `외 ${count}개`),
  unconfirmed: (folder: string) =>
    text(
      `These tables are the files of the game at ${folder}. You can edit them once you confirm that folder.`,
      `이 표들은 ${folder}에 있는 게임의 파일입니다. 폴더를 확인하면 편집할 수 있습니다.`,
    ),
  notFound: text(
    "This workspace's game is not where it was. Choose its folder.",
    '이 작업 공간의 게임을 찾을 수 없습니다. 게임 폴더를 골라 주세요.',
  ),
  confirm: text('That is my game', '이 게임이 맞습니다'),
  choose: text('Choose the folder…', '폴더 고르기…'),
  addTables: text('Add tables from the game…', '게임의 표 추가…'),
  addTitle: text('Add tables from the game', '게임의 표 추가'),
  addNow: text('Add', '추가'),
  allAdded: text('Every table of the game is here already.', '게임의 모든 표가 이미 열려 있습니다.'),
};
