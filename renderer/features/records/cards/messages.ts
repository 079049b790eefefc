import { type Target } from '#shared/rules/targets';
import { text } from '#shared/base/text';

export const cardMessages = {
  face: (name: string) => text(`Card face: ${name}`, `카드 앞면: ${name}`),
  range: (range: string) => text(`Range ${range}`, `사거리 ${range}`),
  radius: (radius: number) => text(`radius ${radius}`, `반경 ${radius}`),
  reachOf: {
    self: text('The caster', '자기 자신'),
    allEnemies: text('Every enemy', '모든 적'),
    allAllies: text('Every ally', '모든 아군'),
    none: text('No target', '대상 없음'),
  } satisfies Partial<Record<Target, unknown>>,
  perEnergy: (value: string) => text(`${value} per energy`, `에너지당 ${value}`),
  chance: text('Chance', '확률'),
  spread: (least: number, most: number, mean: string) =>
    text(`${least} to ${most}, mean ${mean}`, `${least}~${most}, 평균 ${mean}`),
  atLeast: (chance: string, orMore: string) =>
    text(`${chance} (this or more: ${orMore})`, `${chance} (이 값 이상: ${orMore})`),
  tooManyOutcomes: text('There are too many dice here to draw.', '주사위가 너무 많아 분포를 그릴 수 없습니다.'),
  emblem: text(
    'A generated emblem. Drop an image here to replace it.',
    '자동 생성된 문양입니다. 그림을 끌어다 놓으면 바뀝니다.',
  ),
};
