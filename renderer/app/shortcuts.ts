// The shortcut sheet's words. The keys that work everywhere are listed from the commands themselves.
import { text, type Text } from '#shared/base/text';
import type { GamePart } from '#shared/rules/game-parts';
import type { Screen } from '../session/navigation';

/** Any of the chords does it. A `Text` stands for a range of keys. */
export type Shortcut = [does: Text, ...chords: (string | Text)[]];

export interface ShortcutGroup {
  title: Text;
  /** On these screens it comes first. */
  screens?: readonly Screen[];
  /** It is listed only in a game that uses this. */
  part?: GamePart;
  shortcuts: readonly Shortcut[];
}

export const shortcutMessages = {
  title: text('Keyboard shortcuts', '단축키'),
  everywhere: text('Everywhere', '모든 화면'),
  toInspector: text('To the inspector, and back', '인스펙터로 이동, 돌아오기'),
  toRail: text('To the list of screens, and back', '화면 목록으로 이동, 돌아오기'),
  toastAction: text('Do what a message offers', '알림의 버튼 누르기'),
  submit: text('Submit a form', '입력 창 제출'),
  here: text('This screen', '현재 화면'),
};

const arrows = text('Arrows', '방향키');
const withArrows = (key: string): Text => text(`${key}+Arrows`, `${key}+방향키`);
const tables: readonly Screen[] = ['cards', 'relics', 'units', 'encounters', 'rules', 'skills'];

export const screenShortcuts: readonly ShortcutGroup[] = [
  {
    title: text('Tables', '표'),
    screens: tables,
    shortcuts: [
      [text('Move', '이동'), arrows, 'Tab', 'Home', 'End'],
      [text('Go to the edge', '끝으로 이동'), withArrows('Ctrl')],
      [text('Select a range', '범위 선택'), withArrows('Shift')],
      [text('Select the rows', '행 선택'), 'Shift+Space'],
      [text('Select the columns', '열 선택'), 'Ctrl+Space'],
      [text('Select everything', '모두 선택'), 'Ctrl+A'],
      [text('Copy, cut, paste', '복사, 잘라내기, 붙여넣기'), 'Ctrl+C', 'Ctrl+X', 'Ctrl+V'],
      [text('Fill down', '아래로 채우기'), 'Ctrl+D'],
      [text('Clear cells, or delete rows', '셀 비우기, 행 삭제'), 'Delete'],
      [text('Add a record', '항목 추가'), 'Insert'],
      [text('Duplicate', '복제'), 'Ctrl+Shift+D'],
      [text('Search', '검색'), 'Ctrl+F'],
      [text('The row’s menu', '행 메뉴'), 'Shift+F10'],
    ],
  },
  {
    title: text('In a cell', '셀 편집'),
    screens: tables,
    shortcuts: [
      [text('Edit the text', '편집 시작'), 'Enter', 'F2'],
      [text('Enter it, and move on', '입력하고 이동'), 'Enter', 'Tab'],
      [text('Enter it in every selected cell', '선택한 모든 셀에 입력'), 'Ctrl+Enter'],
      [text('New line in notes', '메모에서 줄 바꿈'), 'Alt+Enter'],
      [text('Tick a box', '체크'), 'Space'],
      [text('Cancel', '취소'), 'Escape'],
    ],
  },
  {
    title: text('Inspector', '인스펙터'),
    screens: tables,
    shortcuts: [
      [text('Step a number', '숫자 올리기, 내리기'), 'ArrowUp', 'ArrowDown'],
      [text('Move an item of a list', '목록 항목 순서 바꾸기'), 'Alt+ArrowUp', 'Alt+ArrowDown'],
      [text('Take the typing back', '입력 되돌리기'), 'Escape'],
    ],
  },
  {
    title: text('Set-up board', '전투 준비 보드'),
    part: 'grid',
    screens: ['sandbox'],
    shortcuts: [
      [text('Choose a tile', '칸 고르기'), arrows],
      [text('Wall, pit, hazard, floor', '벽, 구덩이, 위험 지형, 바닥'), text('1 to 4', '1~4')],
      [text('Paint; pick up or put down a unit', '칠하기, 유닛 집기와 놓기'), 'Space', 'Enter'],
      [text('Paint while moving', '이동하며 칠하기'), withArrows('Shift')],
    ],
  },
  {
    title: text('Battle', '전투'),
    part: 'battles',
    screens: ['sandbox'],
    shortcuts: [
      [text('Try the selected record in the sandbox', '선택한 항목을 샌드박스에서 써 보기'), 'F9'],
      [text('Choose a card; again, play it', '카드 선택, 한 번 더 누르면 사용'), text('1 to 0', '1~0')],
      [text('Aim', '대상 고르기'), arrows],
      [text('Confirm', '확정'), 'Enter'],
      [text('Put the card back', '카드 내려놓기'), 'Escape'],
      [text('End the turn', '턴 종료'), 'E'],
      [text('Edit the card or the unit', '카드나 유닛 편집'), 'I'],
      [text('One step back, forward', '한 단계 뒤로, 앞으로'), '[', ']'],
      [text('The AI plays this turn, the rest', 'AI가 이번 턴, 끝까지 진행'), 'A', 'Shift+A'],
      [text('Skip what is playing', '연출 건너뛰기'), 'S'],
    ],
  },
  {
    title: text('Stage', '스테이지'),
    part: 'stage',
    screens: ['stage'],
    shortcuts: [
      [text('Play or pause', '재생, 일시 정지'), 'Space'],
      [text('One frame', '한 프레임씩'), 'ArrowLeft', 'ArrowRight'],
      [text('Ten frames', '열 프레임씩'), 'PageUp', 'PageDown'],
      [text('The next hit', '다음 타격'), 'H'],
      [text('Another skill', '다른 스킬'), 'ArrowUp', 'ArrowDown'],
      [text('Flip the facing', '방향 뒤집기'), 'F'],
      [text('Onion skin', '어니언 스킨'), 'O'],
      [text('Handles on the box, the effect', '박스, 이펙트에 핸들 표시'), 'B', 'E'],
      [text('Zoom in, out, to fit', '확대, 축소, 전체 보기'), '+', '-', '0'],
      [text('Add a dummy, a wall', '허수아비, 벽 추가'), 'Shift+D', 'Shift+W'],
      [text('Select the next dummy or wall', '다음 허수아비나 벽 선택'), 'N'],
      [text('Select the next handle, the one before', '다음, 이전 핸들 선택'), 'G', 'Shift+G'],
      [text('Move what is selected', '선택한 것 옮기기'), withArrows('Shift')],
      [text('Resize the wall', '벽 크기 조절'), withArrows('Ctrl+Shift')],
      [text('Remove the dummy or wall', '허수아비나 벽 삭제'), 'Delete'],
      [text('Propose the drafts', '초안 제안'), 'Ctrl+Enter'],
    ],
  },
  {
    title: text('Test bench', '테스트 벤치'),
    part: 'stage',
    screens: ['stage'],
    shortcuts: [
      [text('Walk', '걷기'), arrows, 'W', 'A', 'S', 'D'],
      [text('Fire a skill', '스킬 사용'), text('1 to 5', '1~5')],
      [text('The clone', '분신'), 'C'],
    ],
  },
  {
    title: text('Lists of changes', '변경 목록'),
    screens: ['approvals', 'changes'],
    shortcuts: [
      [text('Choose in the list', '목록에서 고르기'), 'ArrowUp', 'ArrowDown'],
      [text('Put a change in the commit, or not', '커밋에 넣기, 빼기'), 'Space'],
      [text('Commit', '커밋'), 'Ctrl+Enter'],
    ],
  },
];
