// What to do next, where a window and a terminal do it differently. A message that can reach the window ends in one of
// these sentences, and the terminal prints its own in their place (see cli.ts).
import { text } from './text';

export const advice = {
  propose: text('Propose the change instead.', '대신 변경을 제안하세요.'),
  mapColumn: text('Choose which column holds the names.', '이름이 들어 있는 열을 골라 주세요.'),
  chooseColumn: text(
    'Choose one, and the other is kept in a column of its own.',
    '하나를 고르면 나머지는 별도의 열에 담습니다.',
  ),
  chooseIds: text('Choose how the ids are to be read.', 'ID를 어떻게 읽을지 골라 주세요.'),
  setDuration: text('You can set it before importing.', '가져오기 전에 바꿀 수 있습니다.'),
  openGame: text(
    'To edit its own files as tables, choose “Open a game” on the Welcome screen.',
    '게임의 파일을 그대로 표로 편집하려면 시작 화면에서 “게임 열기”를 선택하세요.',
  ),
  confirmGame: text('Confirm the game’s folder at the top of the window.', '창 위쪽에서 게임 폴더를 확인하세요.'),
  seeProblems: text('Problems says what is wrong.', '자세한 내용은 문제 목록에서 확인하세요.'),
  fetchLfs: text(
    'Download the project’s LFS files with your git program.',
    '사용하는 git 프로그램으로 프로젝트의 LFS 파일을 내려받으세요.',
  ),
};
