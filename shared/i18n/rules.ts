import type { ConstantId, StatusId } from '../model/rules';
import { text, type Text } from './text';

export const constantNames: Record<ConstantId, Text> = {
  'gauge.max': text('Gauge needed for the ultimate', '궁극기에 필요한 게이지'),
  'gauge.perCard': text('Gauge per card played', '카드 1장당 게이지'),
  'gauge.perHpLost': text('Gauge per HP lost', '잃은 HP 1당 게이지'),
  'battle.heroDraw': text('Cards a hero draws each turn', '영웅이 턴마다 뽑는 카드'),
  'battle.otherDraw': text('Cards other units draw each turn', '다른 유닛이 턴마다 뽑는 카드'),
  'battle.maxSummons': text('Living summons per owner', '소환사당 최대 소환수'),
  'battle.hazardDamage': text('Damage for starting on a hazard', '위험 지형에서 턴 시작 시 피해'),
  'battle.boardWidth': text('Board width', '보드 가로 칸 수'),
  'battle.boardHeight': text('Board height', '보드 세로 칸 수'),
  'run.victoryGold': text('Gold for a victory', '승리 보상 골드'),
  'run.cardChoices': text('Cards offered after a victory', '승리 후 제시되는 카드'),
  'run.shopCards': text('Cards in a shop', '상점에 나오는 카드'),
  'run.shopCardPrice': text('Price of a card', '카드 가격'),
  'run.shopRelicPrice': text('Price of a relic', '유물 가격'),
  'run.restHeal': text('HP healed by resting', '휴식으로 회복하는 HP'),
};

/** What a status does, given its numbers. */
export const statusMeanings: Record<StatusId, (value: number, cap: number) => Text> = {
  STRENGTH: (value) => text(`+${value} damage per stack on each hit`, `타격마다 스택당 피해 +${value}`),
  WEAKNESS: (value) => text(`Its hits deal ×${value}`, `주는 피해 ×${value}`),
  HASTE: (value) => text(`Delay to its next turn ×${value}`, `다음 턴까지의 대기 시간 ×${value}`),
  SLOW: (value) => text(`Delay to its next turn ×${value}`, `다음 턴까지의 대기 시간 ×${value}`),
  SHIELD: (value) => text(`Absorbs ${value} damage per stack`, `스택당 피해 ${value} 흡수`),
  POISON: (value) => text(`${value} damage per stack at turn start`, `턴 시작 시 스택당 피해 ${value}`),
  REGEN: (value) => text(`Heals ${value} per stack at turn start`, `턴 시작 시 스택당 ${value} 회복`),
  STUN: () => text('Skips one turn per stack', '스택당 한 턴을 건너뜀'),
  ROOT: () => text('Cannot walk, but can be pushed', '걸을 수 없음 (밀려날 수는 있음)'),
  BERSERK: (value) => text(`+${value} damage per stack; cannot gain shield`, `스택당 피해 +${value}, 방어도 획득 불가`),
  EVASION: (value, cap) =>
    text(`${value}% per stack to evade a hit, at most ${cap}%`, `스택당 회피 확률 ${value}% (최대 ${cap}%)`),
  UNHEALABLE: () => text('Cannot be healed', '회복할 수 없음'),
};
