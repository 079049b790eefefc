import { rulesFile } from '../../base/paths';
import { text } from '../../base/text';
import type { GamePart } from '../../rules/game-parts';
import { boardSide } from './encounters';
import { count, named, role, sections, stored } from './role';

/** By their place in rules.json. */
export const constantDefaults = {
  'gauge.max': { value: 100, name: text('Gauge needed for the ultimate', '궁극기에 필요한 게이지') },
  'gauge.perCard': { value: 10, name: text('Gauge per card played', '카드 1장당 게이지') },
  'gauge.perHpLost': { value: 1, name: text('Gauge per HP lost', '잃은 HP 1당 게이지') },
  'battle.heroDraw': { value: 5, name: text('Cards a hero draws each turn', '영웅이 턴마다 뽑는 카드') },
  'battle.otherDraw': { value: 3, name: text('Cards other units draw each turn', '다른 유닛이 턴마다 뽑는 카드') },
  'battle.maxSummons': { value: 2, name: text('Living summons per owner', '소환사당 최대 소환수') },
  'battle.hazardDamage': { value: 5, name: text('Damage for starting on a hazard', '위험 지형에서 턴 시작 시 피해') },
  'battle.boardWidth': { value: 10, name: text('Board width', '보드 가로 칸 수') },
  'battle.boardHeight': { value: 8, name: text('Board height', '보드 세로 칸 수') },
  'run.victoryGold': { value: 15, name: text('Gold for a victory', '승리 보상 골드') },
  'run.cardChoices': { value: 3, name: text('Cards offered after a victory', '승리 후 제시되는 카드') },
  'run.shopCards': { value: 3, name: text('Cards in a shop', '상점에 나오는 카드') },
  'run.shopCardPrice': { value: 30, name: text('Price of a card', '카드 가격') },
  'run.shopRelicPrice': { value: 60, name: text('Price of a relic', '유물 가격') },
  'run.restHeal': { value: 30, name: text('HP healed by resting', '휴식으로 회복하는 HP') },
};

export type ConstantId = keyof typeof constantDefaults;
export const isConstantId = (id: string): id is ConstantId => Object.hasOwn(constantDefaults, id);

const parts: [RegExp, GamePart][] = [
  [/^gauge\./, 'gauge'],
  [/^battle\.(?!heroDraw)/, 'grid'],
  [/Relic/, 'relics'],
  [/^run\.(?!victoryGold)/, 'runs'],
];

export const constants = role({
  name: text('Constants', '상수'),
  part: 'battles',
  partOfRecord: (id) => parts.find(([pattern]) => pattern.test(id))?.[1],
  one: text('constant', '상수'),
  columns: {
    id: { ...named.id, readOnly: true },
    name: { ...named.name, readOnly: true },
    nameKo: { ...named.nameKo, readOnly: true, fixed: true, part: undefined },
    value: { name: text('Value', '값'), ...count, default: 1, fixed: true, ...stored },
  },
  storage: { in: 'numbers', file: rulesFile },
  grid: { name: 300, value: 80, standard: 80, id: 310 },
  form: [[sections.general, { value: 12 }]],
  fixed: Object.fromEntries(
    Object.entries(constantDefaults).map(([id, { name, value }]) => [id, { name: name.en, nameKo: name.ko, value }]),
  ),
  narrow: (column, id) =>
    column.key === 'value' && id.startsWith('battle.board') ? { ...column, ...boardSide } : column,
});
