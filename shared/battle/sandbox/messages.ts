// What can be wrong with an encounter, a run or a saved scenario.
import { text, type Text } from '../../base/text';

export const encounterText = {
  nobody: {
    party: text('The party is empty.', '파티에 아무도 없습니다.'),
    enemies: text('There are no enemies.', '적이 없습니다.'),
  },
  noIntents: (unit: Text) =>
    text(
      `${unit.en} has no intents, so it does nothing in a lane.`,
      `${unit.ko}: 의도가 없어 레인에서 아무 행동도 하지 않습니다.`,
    ),
  noDeck: (unit: Text) =>
    text(`${unit.en} has no deck, so it never plays a card.`, `${unit.ko}: 덱이 없어 카드를 한 장도 쓰지 않습니다.`),
  idleEnemy: text(
    'it has no deck and no intents, so it does nothing in a battle.',
    '덱도 의도도 없어서 전투에서 아무 행동도 하지 않습니다.',
  ),
  noneOfTier: (floor: number, tier: Text) =>
    text(
      `Floor ${floor} needs a lane encounter of the tier ${tier.en}, and there is none.`,
      `${floor}층에 쓸 ${tier.ko} 난이도의 레인 인카운터가 없습니다.`,
    ),
  notForLane: (floor: number, encounter: Text) =>
    text(
      `Floor ${floor} has ${encounter.en}, which is not a lane encounter with enemies.`,
      `${floor}층의 ${encounter.ko}: 적이 있는 레인 인카운터가 아닙니다.`,
    ),
  noBoss: text('The map does not end with a boss.', '지도의 마지막 층이 보스가 아닙니다.'),
  brokenScenario: (name: string, first: Text, more: number) =>
    text(
      `Scenario "${name}": ${first.en}${more > 0 ? ` (and ${more} more)` : ''}`,
      `시나리오 "${name}": ${first.ko}${more > 0 ? ` (외 ${more}건)` : ''}`,
    ),
  acceptOutcome: text('Accept the new outcome', '새 결과 받아들이기'),
  noOutcome: (file: string) =>
    text(
      `${file} cannot be played, so it has no outcome to accept.`,
      `${file}: 실행할 수 없어 받아들일 결과가 없습니다.`,
    ),
};
