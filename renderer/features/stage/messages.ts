import { countOf, text, type Text } from '#shared/base/text';
import type { Layers } from './paint/shot';
import type { Layout, StageTab } from './stage-state';

export const stageMessages = {
  canvas: (what: string) => text(`Stage: ${what}`, `스테이지: ${what}`),
  skills: text('Skills on the stage', '스테이지의 스킬'),
  open: text('Open on the stage', '스테이지에서 열기'),
  bench: text('Test bench', '테스트 벤치'),
  hasDraft: text('Has a draft', '초안 있음'),
  range: (range: number) => text(`range ${range}`, `사거리 ${range}`),

  facingRight: text('Facing right', '오른쪽 방향'),
  facingLeft: text('Facing left', '왼쪽 방향'),
  flip: text('Flip the facing', '방향 뒤집기'),
  bothFacings: text('Both facings', '양쪽 방향 함께'),
  withClone: text('With the clone', '분신과 함께'),
  castWith: (skill: string) => text(`with ${skill}`, `함께 시전: ${skill}`),
  handles: text('Handles on', '핸들 대상'),
  box: text('Box', '박스'),
  effect: text('Effect', '이펙트'),
  snap: text('Snap to the grid; Ctrl inverts it', '격자에 맞추기 (Ctrl을 누르면 반대로)'),
  layers: text('Layers', '레이어'),
  scene: text('Dummies', '허수아비'),
  addDummy: text('Add a dummy', '허수아비 추가'),
  addWall: text('Add a wall', '벽 추가'),
  addCrowd: (count: number) => text(`A crowd of ${count} dummies`, `허수아비 ${count}개 무리`),
  selectNext: text('Select the next; Shift+arrows move it', '다음 것 선택 (Shift+방향키로 이동)'),
  remove: text('Remove the selected one', '선택한 것 삭제'),
  resetScene: text('Put everything back', '처음 배치로 되돌리기'),
  zoomIn: text('Zoom in', '확대'),
  zoomOut: text('Zoom out', '축소'),
  frameAll: text('Show everything', '전체 보기'),
  dropArt: (slot: Text) => text(`Drop to use as: ${slot.en}`, `여기에 놓으면 ${slot.ko} 아트로 씁니다`),
  standIn: text('Stand-in art', '임시 아트'),
  noArt: text('No art yet: drop a PNG here', '아트가 없습니다. PNG를 여기에 놓으세요'),
  artNotHere: text(
    'New art came with this proposal. Get updates to see it here.',
    '이 제안과 함께 새 아트가 왔습니다. 업데이트를 받으면 여기에 보입니다.',
  ),
  handleKeys: text(
    'Shift+arrows pull it · G: the next · Esc: let go',
    'Shift+방향키로 조절 · G: 다음 핸들 · Esc: 해제',
  ),
  selectHandle: text('Select the next handle', '다음 핸들 선택'),
  noBox: text('No box yet: give it a size under Values', '박스가 없습니다. 값 탭에서 크기를 정하세요'),
  nothingHappens: text('No dummy is in range, so nothing happens', '사거리 안에 허수아비가 없어 발동하지 않습니다'),
  isCut: (seconds: number) => text(`Stopped after ${seconds} s`, `${seconds}초에서 중단됨`),
  proposalIsFixed: text('A proposal cannot be edited', '제안은 편집할 수 없습니다'),
  notTheProposals: text(
    'The stage shows a proposal. The values below are your own.',
    '스테이지에는 제안이 보이고, 아래 값은 내 값입니다.',
  ),
  showOwn: text('Show mine', '내 값 보기'),

  export: text('Export', '내보내기'),
  exportFrame: text('This frame as PNG', '이 프레임을 PNG로'),
  exportSheet: text('All skills as a contact sheet', '모든 스킬을 한 장으로'),
  frame: (frame: number) => text(`frame ${frame}`, `${frame}프레임`),

  compare: text('Compare', '비교'),
  ownVersion: text('Locked, or my draft', '잠긴 값 또는 내 초안'),
  locked: text('Locked', '잠긴 값'),
  unlocked: text('Current', '현재 값'),
  draft: text('Draft', '초안'),
  proposalBy: (author: string, id: string) => text(`${author}'s proposal ${id}`, `${author} 님의 제안 ${id}`),
  before: text('Before', '변경 전'),
  beforeOfSeveral: (number: number) => text(`Before (${number})`, `변경 전 (${number})`),
  after: text('After', '변경 후'),
  dashed: (version: Text) => text(`dashed: ${version.en}`, `점선: ${version.ko}`),
};

export const layerNames: Record<keyof Layers, Text> = {
  boxes: text('Boxes', '박스'),
  effects: text('Effects', '이펙트'),
  reach: text('Path and range', '궤적과 사거리'),
  damage: text('Damage numbers', '피해 숫자'),
  fit: text('Fit shading', '일치도 음영'),
  onion: text('Onion skin', '어니언 스킨'),
};

export const layoutNames: Record<Layout, Text> = {
  single: text('Alone', '하나만'),
  beside: text('Side by side', '나란히'),
  overlaid: text('Overlaid', '겹쳐서'),
};

export const tabNames: Record<StageTab, Text> = {
  values: text('Values', '값'),
  art: text('Art', '아트'),
  fit: text('Fit', '일치도'),
  assumptions: text('Assumptions', '가정'),
};

export const timelineMessages = {
  frame: text('Frame', '프레임'),
  play: text('Play', '재생'),
  pause: text('Pause', '일시 정지'),
  back: text('Previous frame', '이전 프레임'),
  forward: text('Next frame', '다음 프레임'),
  nextHit: text('Next hit', '다음 타격'),
  loop: text('Loop', '반복'),
  slow: text('Quarter speed', '1/4 속도'),
  seconds: (seconds: string) => text(`${seconds} s`, `${seconds}초`),
  numbers: text('Against these dummies', '배치된 허수아비 기준'),
  hits: text('Hits', '타격'),
  ticks: text('Ticks', '지속 피해'),
  total: text('Damage', '총 피해'),
  perSecond: text('Per second', '초당 피해'),
  perSecondHelp: text('The damage of one cast, divided by the cooldown', '한 번 시전한 피해를 쿨다운으로 나눈 값'),
  tracks: {
    box: text('Box', '박스'),
    hits: text('Hits', '타격'),
    ticks: text('Over time', '지속 피해'),
    effect: text('Effect', '이펙트'),
    cooldown: text('Cooldown', '쿨다운'),
    fit: text('Fit', '일치도'),
  },
};

export const fitMessages = {
  title: text('Box against effect', '박스와 이펙트 비교'),
  invisibleHit: text('Invisible hit', '보이지 않는 타격'),
  invisibleHitHelp: text('The share of the box that shows no effect.', '박스 중 이펙트가 보이지 않는 비율입니다.'),
  visibleMiss: text('Visible miss', '보이는데 빗나감'),
  visibleMissHelp: text('The share of the effect outside the box.', '이펙트 중 박스 밖에 있는 비율입니다.'),
  now: text('This frame', '현재 프레임'),
  onHits: text('Mean on hits', '타격 시 평균'),
  blindHits: (count: number) =>
    text(
      `Nothing is visible on ${countOf(count, 'frame')} that can hit.`,
      `타격 판정이 있는 프레임 ${count}개에서 아무것도 보이지 않습니다.`,
    ),
  showFrame: text('Show', '보기'),
  standIn: text(
    "This is stand-in art, so these figures say nothing about the game's own effect.",
    '임시 아트이므로 이 수치는 실제 게임 이펙트와 무관합니다.',
  ),
  noArt: text('Fit is measured from the art. Add some first.', '일치도는 아트로 잽니다. 먼저 아트를 넣으세요.'),
  noBox: text('This skill shows no box to measure.', '이 스킬에는 잴 박스가 없습니다.'),
  addArt: text('Add art', '아트 넣기'),
  adjust: text('Make them match', '서로 맞추기'),
  adjustHelp: text(
    'Both go by what is visible on the frames that hit, and make a draft.',
    '타격 프레임에 보이는 부분을 기준으로 하며, 초안을 만듭니다.',
  ),
  boxToEffect: text('Fit box to effect', '박스를 이펙트에 맞추기'),
  effectToBox: text('Fit effect to box', '이펙트를 박스에 맞추기'),
  nothingVisible: text('Nothing is visible on the frames that hit.', '타격 프레임에 보이는 이펙트가 없습니다.'),
  fitsAlready: text('They match as well as they can already.', '이미 최대한 맞춰져 있습니다.'),
};
