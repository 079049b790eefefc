import { countOf, text, type Text } from '#shared/base/text';
import type { RoleAim, RoleField, RoleKind } from '#shared/schema/table-role';

export const roleTabNames: Record<RoleKind | 'battle', Text> = {
  cards: text('Cards', '카드'),
  units: text('Heroes and enemies', '영웅과 적'),
  statuses: text('Statuses', '상태 효과'),
  relics: text('Relics', '유물'),
  battle: text('First battles', '첫 전투'),
};

export const roleFieldNames: Record<Exclude<RoleField, 'does'>, Text> = {
  name: text('Name', '이름'),
  cost: text('Cost', '비용'),
  text: text('Text', '설명'),
  art: text('Art', '그림'),
  rarity: text('Rarity', '레어리티'),
  exhaust: text('Exhausts', '소멸 여부'),
  aim: text('Target', '대상'),
  hp: text('HP', 'HP'),
  energy: text('Energy', '에너지'),
  draw: text('Cards drawn a turn', '턴마다 뽑는 카드'),
  deck: text('Deck', '덱'),
  side: text('Hero or enemy', '영웅과 적 구분'),
};

export const aimNames: Record<RoleAim | '', Text> = {
  '': text('As usual', '기본 대상'),
  allEnemies: text('All enemies', '모든 적'),
  randomEnemy: text('A random enemy', '무작위 적'),
  self: text('Its player', '자신'),
  allAllies: text('All allies', '모든 아군'),
};

export const roleMessages = {
  command: text('Set up battles…', '전투 설정…'),
  title: text('From your tables to a battle', '내 표로 전투하기'),
  suggested: text(
    'These are suggestions, from names and texts. Check them against your game.',
    '이름과 설명을 보고 제안한 내용입니다. 실제 게임과 맞는지 확인하세요.',
  ),
  invite: text(
    'These look like cards. Say what they do, and get a win rate.',
    '카드로 보이는 표입니다. 카드의 동작을 정하면 승률을 볼 수 있습니다.',
  ),
  playing: (count: number, all: number) => text(`${count} of ${all} play`, `${all}개 중 ${count}개 동작`),
  plays: text('Plays', '동작함'),
  notYet: text('Does not play yet', '아직 동작하지 않음'),
  more: (count: number) => text(`and ${count} more`, `외 ${count}개`),
  table: text('Table', '표'),
  addTable: text('Add a table', '표 추가'),
  none: text('None', '없음'),
  noTable: {
    cards: text('Choose the table that holds your cards.', '카드가 들어 있는 표를 고르세요.'),
    units: text(
      'Without a table of them, you get a plain hero and an enemy to edit.',
      '표가 없으면 고쳐 쓸 수 있는 임시 영웅과 적을 만듭니다.',
    ),
    statuses: text(
      'Choose a table only if your game keeps its statuses in one.',
      '상태 효과가 표로 있을 때만 고르세요.',
    ),
    relics: text('Choose a table only if your game has relics.', '유물이 있는 게임일 때만 고르세요.'),
  },
  statusOf: (word: string) => text(`${word} is the status`, `${word}에 해당하는 상태 효과`),
  nothingPlays: text(
    'No card plays yet. Say what the cards do under "Cards".',
    '아직 동작하는 카드가 없습니다. "카드" 탭에서 동작을 정해 주세요.',
  ),
  allHeroes: text('All are heroes', '모두 영웅'),
  allEnemies: text('All are enemies', '모두 적'),
  isHero: (word: string) => text(`${word} is a hero`, `${word}: 영웅`),
  does: {
    cards: text('What a card does', '카드의 동작'),
    units: text('What an enemy does, one move a turn', '적이 턴마다 하는 행동'),
    statuses: text(
      'What each does: the name of a usual status, or an ability',
      '각 상태 효과의 동작: 기본 상태 효과의 이름 또는 능력',
    ),
    relics: text('What each does', '각 유물의 동작'),
  },
  effects: text('Its effects are in', '효과가 들어 있는 열'),
  theRow: text('The row itself', '행 자체'),
  by: text('One line for each', '줄을 나누는 기준'),
  byRow: text('Row', '행'),
  byClass: text('Class', '클래스'),
  everyRow: text('Every row', '모든 행'),
  otherwise: text('Without moves', '행동이 없으면'),
  noLine: text('Not said yet', '아직 없음'),
  lineHelp: (values: string) =>
    text(`[key] is the row's value: ${values}`, `[키]는 그 행의 값으로 바뀝니다: ${values}`),
  ownNotation: text(
    'A row can also have notation of its own, in the column "In battle".',
    '행마다 "전투 동작" 열에 표기를 따로 적을 수도 있습니다.',
  ),
  usual: (names: string) =>
    text(
      `Add the usual statuses, which you can edit under Rules: ${names}`,
      `기본 상태 효과 추가(규칙 화면에서 고칠 수 있습니다): ${names}`,
    ),
  next: text('Next', '다음'),
  apply: text('Apply', '적용'),
  winRate: text('Apply and get a win rate', '적용하고 승률 보기'),
  hero: (hp: number, energy: number) => text(`${hp} HP, ${energy} energy`, `HP ${hp}, 에너지 ${energy}`),
  standIn: text('Stand-in', '임시'),
  standInMoves: (line: string) =>
    text(
      `No table says what the enemies do, so each turn they do "${line}". Change that under "Heroes and enemies".`,
      `적의 행동이 적힌 표가 없어 매 턴 "${line}" 행동을 합니다. "영웅과 적" 탭에서 바꿀 수 있습니다.`,
    ),
  idleInDeck: (count: number) =>
    text(
      `${countOf(count, 'card')} of the deck will do less than in your game, or nothing.`,
      `덱의 카드 ${count}장은 실제 게임보다 효과가 적거나 없습니다.`,
    ),
  encounters: text('Encounters, which you can edit afterwards', '인카운터(나중에 고칠 수 있습니다)'),
};
