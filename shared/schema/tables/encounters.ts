// Encounters, ready decks and runs: what battles are made from.
import { limits } from '../../base/limits';
import { text } from '../../base/text';
import { choicesOf } from '../types/choice';
import {
  commonColumns,
  count,
  listOf,
  named,
  nameSpans,
  role,
  sections,
  stored,
  type Columns,
  type RowOf,
} from './role';

export const tierNames = { easy: text('Easy', '쉬움'), elite: text('Elite', '엘리트'), boss: text('Boss', '보스') };
export type Tier = keyof typeof tierNames;
export const tiers = choicesOf(tierNames).map(({ value }) => value);

export const modeNames = { grid: text('Grid', '그리드'), lane: text('Lane', '레인') };
export type Mode = keyof typeof modeNames;
export const modes = choicesOf(modeNames).map(({ value }) => value);

export const boardSide = { type: 'whole', min: 1, max: limits.boardSide } as const;
const { notes, hero, archetype, deck } = commonColumns;

export const encounterColumns = {
  id: named.id,
  name: { ...named.name, unique: true },
  nameKo: { ...named.nameKo, unique: true },
  tier: { name: text('Tier', '난이도'), type: 'choice', choices: choicesOf(tierNames), default: 'easy', ...stored },
  mode: {
    name: text('Mode', '모드'),
    type: 'choice',
    choices: choicesOf(modeNames),
    default: 'grid',
    part: 'grid',
    whenOff: 'lane',
    ...stored,
  },
  width: { name: text('Width', '가로'), ...boardSide, part: 'grid' },
  height: { name: text('Height', '세로'), ...boardSide, part: 'grid' },
  notes,
  party: {
    name: text('Party', '파티'),
    help: text(
      'Units by name. A ready deck goes in brackets: Hero [Deck].',
      '유닛 이름을 적습니다. 완성 덱은 대괄호에 넣습니다. 예: 영웅 [덱]',
    ),
    type: 'lineup',
    ...stored,
  },
  enemies: {
    name: text('Enemies', '적'),
    help: text('Units by name, such as Wolf ×2, Bandit.', '유닛 이름을 적습니다. 예: 늑대 ×2, 산적'),
    type: 'lineup',
    ...stored,
  },
  walls: { name: text('Walls', '벽'), type: 'tiles', part: 'grid' },
  pits: { name: text('Pits', '구덩이'), type: 'tiles', part: 'grid' },
  hazards: { name: text('Hazards', '위험 지대'), type: 'tiles', part: 'grid' },
} as const satisfies Columns;

const deckColumns = { ...named, hero, archetype, notes, deck };

export const runColumns = {
  ...named,
  hero,
  gold: { name: text('Starting gold', '시작 골드'), ...count, default: 0 },
  pools: {
    name: text('Extra card pools', '추가 카드 풀'),
    help: text(
      "Offered as well as the cards of the hero's class.",
      '영웅의 클래스 카드와 함께 보상과 상점에 나옵니다.',
    ),
    ...listOf('pools'),
    part: 'classes',
    whenOff: ['shared'],
  },
  notes,
  map: {
    name: text('Map', '지도'),
    help: text(
      'Floors in order, such as Combat > Shop | Rest > Boss (an encounter).',
      '층을 순서대로 적습니다. 예: 전투 > 상점 | 휴식 > 보스 (인카운터 이름)',
    ),
    type: 'map',
    ...stored,
  },
} as const satisfies Columns;

export type Encounter = RowOf<typeof encounterColumns>;
export type ReadyDeck = RowOf<typeof deckColumns>;
export type RunRecord = RowOf<typeof runColumns>;

const boardSpans = { width: 6, height: 6, walls: 12, pits: 12, hazards: 12 };

export const encounters = role({
  name: text('Encounters', '인카운터'),
  one: text('encounter', '인카운터'),
  part: 'battles',
  columns: encounterColumns,
  storage: { in: 'files', folder: 'encounters' },
  grid: { name: 210, mode: 70, tier: 70, enemies: 290, party: 240, id: 150 },
  form: [
    [sections.general, { ...nameSpans, tier: 6, mode: 6, party: 12, enemies: 12 }],
    [text('Board', '전장'), boardSpans],
  ],
  sortBy: ['mode', 'tier'],
  applies: (key, { mode }) => mode === 'grid' || !(key in boardSpans),
});

export const decks = role({
  name: text('Ready decks', '완성 덱'),
  one: text('ready deck', '완성 덱'),
  part: 'battles',
  columns: deckColumns,
  storage: { in: 'files', folder: 'decks' },
  grid: { name: 190, hero: 90, archetype: 120, deck: 900, id: 150 },
  form: [
    [sections.general, { ...nameSpans, hero: 6, archetype: 6 }],
    [deck.name, { deck: 12 }],
  ],
});

export const runs = role({
  name: text('Runs', '런'),
  one: text('run', '런'),
  part: 'runs',
  columns: runColumns,
  storage: { in: 'files', folder: 'runs' },
  grid: { name: 190, hero: 90, gold: 96, pools: 120, map: 700, id: 150 },
  form: [[sections.general, { ...nameSpans, hero: 6, gold: 6, pools: 12, map: 12 }]],
});
