import { text } from '#shared/base/text';

export const linkedGameMessages = {
  noLink: text('No Unity project is linked', '연결된 Unity 프로젝트가 없습니다'),
  noLinkDetail: text(
    "Import the project's folder, the one that holds Assets. The lock then also covers the game's skill assets, effector scripts and pinned settings.",
    'Assets가 들어 있는 프로젝트 폴더를 가져오세요. 그러면 게임의 스킬 에셋, 이펙터 스크립트, 고정 설정까지 잠금이 지켜 줍니다.',
  ),
  importProject: text('Import the project…', '프로젝트 가져오기…'),
  project: text('Unity project', 'Unity 프로젝트'),
  locate: text('Locate on this PC…', '이 PC에서 찾기…'),
  agrees: text('The game holds what is approved.', '게임이 승인된 내용과 일치합니다.'),
  needsTrust: text(
    "To show the commit at which each approval was applied, git must run in the game's repository. Its settings can start programs, so allow that only if you trust where it came from.",
    '승인이 반영된 커밋을 표시하려면 게임 저장소에서 git을 실행해야 합니다. 저장소 설정은 프로그램을 실행할 수 있으니 출처를 믿을 수 있을 때만 허용하세요.',
  ),
  trust: text('Allow git there', 'git 실행 허용'),
  groups: {
    changed: text('Changed without approval', '승인 없이 바뀜'),
    awaiting: text('Awaiting the game', '게임 반영 대기'),
    other: text('Worth a look', '확인할 항목'),
  },
  scriptsHint: text(
    "To undo a change to a script, revert it in the game's repository.",
    '스크립트 변경을 되돌리려면 게임 저장소에서 되돌리세요.',
  ),
  propose: text("Propose the game's changes", '게임의 변경 제안'),
  proposeNote: text(
    "The game's files stay as they are until the product director (PD) decides.",
    'PD가 결정할 때까지 게임 파일은 그대로 둡니다.',
  ),
  proposed: text('See the proposal', '제안 보기'),
  write: text('Write approved values…', '승인된 값 쓰기…'),
  covered: text('Scripts and settings under the lock', '잠긴 스크립트와 설정'),
  noneCovered: text('None is approved yet.', '아직 승인된 항목이 없습니다.'),
  coverMore: text('Lock another…', '잠금 추가…'),
  coverTitle: text('Lock a script or a setting', '스크립트나 설정 잠그기'),
  target: text('Script or setting', '스크립트 또는 설정'),
  targetHelp: text(
    'Assets/Scripts/Clone.cs locks the whole script, and Assets/Scripts/Clone.cs#Alpha one value in it.',
    'Assets/Scripts/Clone.cs는 스크립트 전체를, Assets/Scripts/Clone.cs#Alpha는 그 안의 값 하나를 잠급니다.',
  ),
  next: text('Next', '다음'),
  alreadyCovered: text('That is under the lock already.', '이미 잠겨 있습니다.'),
  release: (target: string) => text(`Propose to unlock ${target}`, `${target} 잠금 해제 제안`),
};
