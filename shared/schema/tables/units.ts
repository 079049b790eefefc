import { text } from '../../base/text';
import { choicesOf } from '../types/choice';
import { commonColumns, count, isNew, named, nameSpans, role, ruleColumns, sections, stored } from './role';
import type { Columns, FormGroup, RowOf } from './role';

export const sideNames = { hero: text('Hero', '영웅'), enemy: text('Enemy', '적') };
export type Side = keyof typeof sideNames;
export const sides = choicesOf(sideNames).map(({ value }) => value);

export const rankNames = { normal: text('Normal', '일반'), elite: text('Elite', '엘리트'), boss: text('Boss', '보스') };

const { notes, deck } = commonColumns;
const { abilities } = ruleColumns;

const stats = {
  hp: { name: text('HP', 'HP'), ...count, min: 1, default: 50, ...stored },
  speed: {
    name: text('Speed', '속도'),
    help: text('The delay between turns: lower is faster.', '턴 사이의 대기 시간입니다. 낮을수록 빠릅니다.'),
    ...count,
    min: 1,
    default: 100,
    part: 'grid',
    ...stored,
  },
  energy: { name: text('Energy', '에너지'), ...count, default: 3, ...stored },
  move: { name: text('Move', '이동력'), ...count, default: 3, part: 'grid', ...stored },
} as const;

const summonColumns = { ...named, ...stats, notes, deck, abilities };

export const unitColumns = {
  ...named,
  side: { name: text('Side', '진영'), type: 'choice', choices: choicesOf(sideNames), default: 'enemy', ...stored },
  rank: { name: text('Rank', '등급'), type: 'choice', choices: choicesOf(rankNames), default: 'normal' },
  class: { ...commonColumns.class, nullable: true },
  ...stats,
  hpUpTo: {
    name: text('HP up to', 'HP 상한'),
    help: text('Each battle rolls its HP between HP and this.', '전투마다 HP와 이 값 사이에서 무작위로 정합니다.'),
    ...count,
    min: 1,
    ...isNew,
  },
  notes,
  intents: {
    name: text('Intents', '의도'),
    help: text('What it does in a lane battle, in a cycle.', '레인 전투에서 순서대로 반복하는 행동입니다.'),
    type: 'intents',
  },
  moves: {
    name: text('Moves', '행동 패턴'),
    help: text(
      'One a round, in place of intents: "SHIELD 5 → loop (DAMAGE 6 → DAMAGE 9)".',
      '의도 대신 라운드마다 하나씩 합니다(예: "SHIELD 5 → loop (DAMAGE 6 → DAMAGE 9)").',
    ),
    type: 'moves',
    ...isNew,
  },
  deck,
  abilities,
} as const satisfies Columns;

export type Summon = RowOf<typeof summonColumns>;
export type Unit = RowOf<typeof unitColumns>;

const statWidths = { hp: 56, speed: 64, energy: 66, move: 62 };
const statsAndDeck: FormGroup[] = [
  [sections.stats, { hp: 3, speed: 3, energy: 3, move: 3 }],
  [deck.name, { deck: 12 }],
];

export const summons = role({
  name: text('Summons', '소환수'),
  one: text('summon', '소환수'),
  part: 'grid',
  columns: summonColumns,
  storage: { in: 'files', folder: 'summons' },
  grid: { name: 170, ...statWidths, deck: 280, id: 160 },
  form: [[sections.general, nameSpans], ...statsAndDeck, [sections.behaviour, { abilities: 12 }]],
});

export const units = role({
  name: text('Units', '유닛'),
  one: text('unit', '유닛'),
  part: 'battles',
  columns: unitColumns,
  storage: { in: 'files', folder: 'units' },
  grid: { name: 190, side: 66, rank: 70, class: 90, ...statWidths, moves: 380, intents: 230, deck: 520, id: 150 },
  form: [
    [sections.general, { ...nameSpans, side: 4, rank: 4, class: 4 }],
    ...statsAndDeck,
    [unitColumns.intents.name, { intents: 12 }],
    [sections.behaviour, { moves: 12, abilities: 12, hpUpTo: 4 }],
  ],
  sortBy: ['side', 'rank'],
});
