import { countOf, text, type Text } from '#shared/base/text';

export const poolMessages = {
  noCards: text('No cards yet', '아직 카드가 없습니다'),
  noCardsDetail: text(
    "Each pool's cost curve, rarities and value per energy appear here once it has cards.",
    '카드를 만들면 풀마다 비용 분포, 레어리티, 에너지당 가치가 여기에 나옵니다.',
  ),
  showCards: text('Go to the cards', '카드 보러 가기'),
  poolsHint: text(
    'Choose one to chart it. Cut cards do not count.',
    '고른 풀을 차트로 보여 줍니다. 제외한 카드는 세지 않습니다.',
  ),
  meanCost: text('Mean cost', '평균 비용'),
  medianValue: text('Value per energy', '에너지당 가치'),
  costCurve: text('Cost curve', '비용 분포'),
  curveHint: (pool: Text) => text(`${pool.en}: cards by cost and rarity`, `${pool.ko}: 비용과 레어리티별 카드 수`),
  valuePerEnergy: text('Value per energy', '에너지당 가치'),
  valueHint: (pool: Text) =>
    text(
      `${pool.en}: a rough estimate in HP, without simulation. Outliers are red. Click a bar to open its card.`,
      `${pool.ko}: 시뮬레이션 없이 HP로 어림한 값입니다. 튀는 카드는 빨간색이고, 막대를 누르면 카드를 엽니다.`,
    ),
  median: (value: number) => text(`Median ${value.toFixed(1)}`, `중앙값 ${value.toFixed(1)}`),
  valueOf: (perEnergy: number, value: number, cost: number, isOutlier: boolean) =>
    text(
      `${perEnergy.toFixed(1)} (${value.toFixed(1)} HP at cost ${cost})${isOutlier ? ', an outlier' : ''}`,
      `${perEnergy.toFixed(1)} (비용 ${cost}에 ${value.toFixed(1)} HP)${isOutlier ? ', 튀는 값' : ''}`,
    ),
  onlyEnds: (each: number, all: number) =>
    text(
      `These are the best and the worst ${each} of ${countOf(all, 'card')}.`,
      `카드 ${all}장 중 위아래 ${each}장씩만 보여 줍니다.`,
    ),
  leftOut: (count: number) =>
    text(
      `${countOf(count, 'card')} not estimated: ultimates, unfinished cards, and those that summon, hit with shield or spend stacks.`,
      `궁극기, 덜 만든 카드, 소환하거나 방어도로 공격하거나 스택을 소모하는 카드 ${count}장은 계산하지 않았습니다.`,
    ),
};
