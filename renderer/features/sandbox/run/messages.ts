import { countOf, text, type Text } from '#shared/base/text';

export const runMessages = {
  none: text('No run yet', '아직 런이 없습니다'),
  noneDetail: text(
    'A run is a map of fights, shops and rests. Its fights are the lane encounters.',
    '런은 전투, 상점, 휴식으로 이루어진 지도입니다. 전투에는 레인 인카운터가 쓰입니다.',
  ),
  add: text('Add a run', '런 추가'),
  chooseHero: text('Choose your hero', '영웅을 선택하세요'),
  begin: text('Begin the run', '런 시작'),
  abandon: text('Abandon', '포기'),
  abandoned: text('The run was abandoned.', '런을 포기했습니다.'),
  assisted: text('Tools or retries were used', '도구·다시 하기 사용함'),
  aiStep: text('AI takes this step', 'AI가 이번 단계 진행'),
  aiRest: text('AI plays the rest of the run', 'AI가 런을 끝까지 진행'),
  floor: (floor: number, floors: number) => text(`Floor ${floor} of ${floors}`, `${floor} / ${floors}층`),
  node: (floor: number, name: Text) => text(`Floor ${floor}: ${name.en}`, `${floor}층: ${name.ko}`),
  gold: (amount: number) => text(`${amount} gold`, `${amount} 골드`),
  cards: (count: number) => text(countOf(count, 'card'), `카드 ${count}장`),
  chooseNode: text('Choose your way', '갈 길을 고르세요'),
  inBattle: text('A battle is waiting', '전투가 진행 중입니다'),
  victory: text('Victory', '승리'),
  chooseCard: text('Choose a card for your deck', '덱에 넣을 카드를 고르세요'),
  take: (name: Text) => text(`Take ${name.en}`, `${name.ko} 받기`),
  skip: text('Skip the card', '카드 받지 않기'),
  proceed: text('Continue', '계속'),
  buy: (name: Text, price: number) => text(`Buy ${name.en} for ${price} gold`, `${name.ko} 구매 (${price} 골드)`),
  shopDetail: text('Each ware can be bought once.', '물건은 하나씩만 살 수 있습니다.'),
  sold: text('Sold', '판매 완료'),
  leave: text('Leave the shop', '상점 나가기'),
  healed: (amount: number) =>
    amount > 0
      ? text(`You rest by the fire, and recover ${amount} HP.`, `모닥불 곁에서 쉬며 HP를 ${amount} 회복했습니다.`)
      : text(
          'You rest by the fire. Your HP was already full.',
          '모닥불 곁에서 쉬었습니다. HP는 이미 가득 차 있습니다.',
        ),
  clear: text('Run cleared', '런 클리어'),
  defeat: text('Defeat', '패배'),
  summary: (floor: number, victories: number, seed: number) =>
    text(
      `Floor ${floor} · ${countOf(victories, 'victory', 'victories')} · seed ${seed}`,
      `${floor}층 · ${victories}승 · 시드 ${seed}`,
    ),
  again: text('New run', '새 런'),
};
