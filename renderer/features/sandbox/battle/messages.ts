import { countOf, joinTexts, text, verbatim, type Text } from '#shared/base/text';
import type { BattleEvent } from '#shared/battle/events';
import { signed } from '#shared/rules/words/phrasing';

export const battleMessages = {
  toSetup: text('Back to the set-up', '전투 설정으로'),
  toMap: text('Back to the map', '지도로'),
  seed: (seed: number) => text(`seed ${seed}`, `시드 ${seed}`),
  stepBack: text('Step back', '한 단계 뒤로'),
  stepForward: text('Step forward', '한 단계 앞으로'),
  goToStep: (step: number) =>
    step === 0 ? text('Go to the start', '처음으로 이동') : text(`Go to step ${step}`, `${step} 단계로 이동`),
  allSteps: (count: number) => text(`Show all ${count} steps`, `${count}단계 모두 보기`),
  skip: text('Skip', '건너뛰기'),
  speed: (speed: number) => (speed === Infinity ? text('Instant', '즉시') : text(`Speed ×${speed}`, `속도 ×${speed}`)),
  ai: text('Autoplay', '자동 진행'),
  aiTurn: text('AI plays this turn', '이번 턴을 AI가 진행'),
  aiRest: text('AI plays the rest', '끝까지 AI가 진행'),
  restart: text('Start again', '처음부터 다시'),
  restarted: text('The battle was started again.', '전투를 처음부터 다시 시작했습니다.'),
  openBattles: text('Open battles', '열려 있는 전투'),
  closed: (title: Text) =>
    text(`Closed the unfinished battle “${title.en}”.`, `진행 중이던 “${title.ko}” 전투를 닫았습니다.`),
  watch: text('Watch', '재생'),
  pause: text('Pause', '일시 정지'),
  toEnd: text('Go to the end', '끝으로 이동'),
  ahead: (steps: number, result: Text | undefined) =>
    text(
      `${result ? `${result.en} in ` : ''}${countOf(steps, 'step')}. You can take over at any point.`,
      `${steps}단계${result ? ` 만에 ${result.ko}` : ''}. 어느 단계에서든 직접 이어서 플레이할 수 있습니다.`,
    ),
  newSeed: text('Play with a new seed', '새 시드로 시작'),
  save: text('Save as a scenario', '시나리오로 저장'),
  panel: text('Side panel', '옆 패널'),
  panels: { log: text('Log', '기록'), edit: text('Edit', '편집'), tools: text('Tools', '도구') },

  howToWalk: text('Click a blue tile to walk there.', '파란 칸을 누르면 그곳으로 이동합니다.'),
  howToPlay: text(
    'Drag a card onto its target, or press its number twice.\nRight-click a card to edit it: the battle replays with the change.',
    '카드를 대상에게 끌거나 번호 키를 두 번 누르세요.\n카드를 오른쪽 클릭해 고치면 바뀐 값으로 전투가 다시 진행됩니다.',
  ),

  board: text('Board', '전장'),
  sides: { hero: text('Party', '파티'), enemy: text('Enemies', '적') },
  turn: (turn: number) => text(`Turn ${turn}`, `${turn}턴`),
  turnOf: (unit: Text) => text(`${unit.en}’s turn`, `${unit.ko}의 턴`),
  order: text('Turn order', '행동 순서'),
  atTick: (unit: Text, tick: number) => text(`${unit.en}, at tick ${tick}`, `${unit.ko}, ${tick}틱`),
  relics: text('Relics', '유물'),
  gold: text('Gold', '골드'),
  gauge: {
    charging: text('Ultimate gauge', '궁극기 게이지'),
    ready: text('The ultimate is in the hand', '궁극기가 손에 있습니다'),
    spent: text('The ultimate has been used', '궁극기를 이미 사용했습니다'),
  },
  status(name: Text, stacks: number | undefined, turns: number | undefined) {
    const { en, ko } = stacks === undefined ? name : joinTexts([name, verbatim(String(stacks))], ' ');
    return turns === undefined ? text(en, ko) : text(`${en}, for ${countOf(turns, 'turn')}`, `${ko}, ${turns}턴 남음`);
  },
  heldBy: (item: Text, unit: Text) => text(`${item.en} (${unit.en})`, `${item.ko} (${unit.ko})`),
  setOffBy: (record: Text) => text(`From ${record.en}:`, `${record.ko}에서 발동:`),
  loopStopped: text('A loop of triggers had no end, and was stopped:', '발동이 끝없이 이어져 중단했습니다:'),
  potions: text('Potions', '포션'),
  aimPotion: text('Choose a target', '대상을 고르세요'),
  confirmPotion: text('Click again to use', '한 번 더 누르면 사용'),
  turns: (turns: number) => text(`${turns}t`, `${turns}턴`),
  intent: {
    other: (words: Text) => text(`Next, it ${words.en}`, `다음 행동: ${words.ko}`),
    attack: (value: string) => text(`Intends to attack for ${value}`, `다음 행동: 공격 ${value}`),
    defend: (value: string) => text(`Intends to defend for ${value}`, `다음 행동: 방어 ${value}`),
  },
  skipsTurn: text('Loses its next turn', '다음 턴을 건너뜀'),

  hand: text('Hand', '손패'),
  edit: (card: Text) => text(`Edit ${card.en}`, `${card.ko} 편집`),
  missingCard: (id: string) => text(`There is no card “${id}”`, `“${id}” 카드가 없습니다`),
  energy: (now: number, usual: number) => text(`Energy: ${now} of ${usual}`, `에너지: ${now}/${usual}`),
  freeAction: text('The next card is free', '다음 카드 비용 0'),
  tagsPlayed: text('Tags played', '사용한 태그'),
  piles: {
    drawPile: text('Draw pile', '뽑을 카드'),
    discards: text('Discards', '버린 카드'),
    exhausted: text('Exhausted', '소멸한 카드'),
    aside: text('Reserve', '보관함'),
  },
  notInOrder: text('They are not drawn in this order.', '뽑는 순서와는 다릅니다.'),
  endTurn: text('End turn', '턴 종료'),

  loses: (amount: string) => text(`${amount} damage`, `피해 ${amount}`),
  heals: (amount: string) => verbatim(`+${amount} HP`),
  shields: (amount: string, name: Text) => text(`+${amount} ${name.en}`, `${name.ko} +${amount}`),
  kills: (percent: number) => text(`${percent}% to kill`, `처치 ${percent}%`),
  gained: (status: Text, stacks: number) => joinTexts([status, verbatim(signed(stacks))], ' '),
  blocked: text('Blocked', '막음'),
  evaded: text('Evaded', '회피'),

  summary: (turns: number, plays: number) =>
    text(
      `${countOf(turns, 'hero turn')} · ${countOf(plays, 'card')} played`,
      `영웅 턴 ${turns}회 · 카드 ${plays}장 사용`,
    ),
  proceed: text('Continue', '계속'),
};

export const choiceMessages = {
  option: text('Choose one', '하나를 고르세요'),
  cards(count: number, mayStop: boolean, action: Text | undefined) {
    const ask = mayStop
      ? text(`Choose up to ${countOf(count, 'card')}`, `카드를 ${count}장까지 고르세요`)
      : text(`Choose ${countOf(count, 'card')}`, `카드 ${count}장을 고르세요`);
    return action ? joinTexts([ask, action], ' · ') : ask;
  },
  enough: text('No more', '그만 고르기'),
  takeBack: text('Take back', '무르기'),
};

export const announcementTitles: Partial<Record<BattleEvent['type'], Text>> = {
  tagCombo: text('Combo!', '콤보!'),
  loopStopped: text('Endless loop', '무한 반복'),
  cardCreated: text('Ultimate!', '궁극기!'),
  needsCode: text('Needs code', '코드 필요'),
};

export const classComboTitle = text('Class combo!', '클래스 연계!');

export const battleEditMessages = {
  title: text('What the edit changed', '편집으로 달라진 점'),
  same: text('Replayed with the change: everything came out the same.', '바뀐 값으로 다시 진행했고, 결과는 같습니다.'),
  differs: text('Replayed with the change:', '바뀐 값으로 다시 진행한 결과:'),
  differsLater: (step: number) =>
    text(
      `Replayed with the change: it goes otherwise from step ${step} on.`,
      `바뀐 값으로 다시 진행하면 ${step}단계부터 달라집니다.`,
    ),
  adrift: text(
    'What this battle was set up from is gone or cannot be read, so it keeps the set-up that it had.',
    '이 전투의 원본이 없어졌거나 읽을 수 없어, 마지막 구성 그대로 진행합니다.',
  ),
  joins: (unit: Text) => text(`${unit.en} joins`, `${unit.ko} 추가됨`),
  leaves: (unit: Text) => text(`${unit.en} is gone`, `${unit.ko} 빠짐`),
  board: text('The board has changed', '전장 변경'),
  kit: {
    deck: (unit: Text) => text(`${unit.en} has another deck`, `${unit.ko} 덱 변경`),
    relics: (unit: Text) => text(`${unit.en} has other relics`, `${unit.ko} 유물 변경`),
    intents: (unit: Text) => text(`${unit.en} has other intents`, `${unit.ko} 행동 패턴 변경`),
  },
  stats: {
    maxHp: text('full HP', '최대 HP'),
    speed: text('speed', '속도'),
    move: text('move', '이동력'),
    energy: text('energy a turn', '턴당 에너지'),
  },
  stopped: (step: number, what: Text) =>
    text(`Stopped at step ${step} (${what.en}).`, `${step}단계(${what.ko})에서 멈췄습니다.`),
  goOn: text('Change it back, or play on from here.', '값을 되돌리거나 여기서부터 이어서 진행하세요.'),
  steps: {
    move: text('a move', '이동'),
    endTurn: text('the end of a turn', '턴 종료'),
    choose: text('a choice', '선택'),
    tool: text('a tool', '도구'),
  },
  cards: (count: number) => text(countOf(count, 'card'), `${count}장`),
  fields: {
    result: text('Result', '결과'),
    active: text('Turn of', '행동 중'),
    gold: text('Gold', '골드'),
    hp: text('HP', 'HP'),
    at: text('at', '위치'),
    energy: text('energy', '에너지'),
    gauge: text('gauge', '게이지'),
    hand: text('has another hand,', '손패 변경'),
    discard: text('has another discard pile,', '버린 더미 변경'),
    exhaust: text('has another exhaust pile,', '소멸 더미 변경'),
    status: text('stacks', '중첩'),
    turns: text('turns', '남은 턴'),
    element: text('stacks', '중첩'),
  },
};

export const toolMessages = {
  unit: text('Change a unit', '유닛 조작'),
  which: text('Unit', '유닛'),
  hp: text('HP', 'HP'),
  energy: text('Energy', '에너지'),
  gauge: text('Gauge', '게이지'),
  addCard: text('Put a card in the hand', '손패에 카드 넣기'),
  status: text('Status', '상태'),
  stacks: text('Stacks', '중첩'),
  turns: text('Turns', '턴'),
  setStatus: text('Set the status', '상태 적용'),
  dice: text('Dice', '주사위'),
  diceModes: { seeded: text('Rolled', '굴림'), min: text('Minimum', '최소'), max: text('Maximum', '최대') },
  ai: text('AI', 'AI'),
  othersPlay: text('Enemies and summons play by themselves', '적과 소환수는 스스로 행동'),
};
