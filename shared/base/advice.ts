// What to do next, where a window and a terminal do it differently. A message that can reach the window ends in one of
// these sentences, and the terminal prints its own in their place (see cli.ts).
import { text } from './text';

export const advice = {
  propose: text('Propose the change instead.', '대신 변경을 제안하세요.'),
  mapColumn: text('Choose which column holds the names.', '이름이 들어 있는 열을 골라 주세요.'),
  describeClass: text(
    'Describe the class under mappings.godot in cardwright.json.',
    'cardwright.json의 mappings.godot에 이 클래스의 매핑을 적으세요.',
  ),
  confirmGame: text('Confirm the game’s folder at the top of the window.', '창 위쪽에서 게임 폴더를 확인하세요.'),
  seeProblems: text('Problems says what is wrong.', '자세한 내용은 문제 목록에서 확인하세요.'),
  fetchLfs: text(
    'Download the project’s LFS files with your git program.',
    '사용하는 git 프로그램으로 프로젝트의 LFS 파일을 내려받으세요.',
  ),
};
