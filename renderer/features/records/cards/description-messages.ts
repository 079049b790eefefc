import { countOf, text } from '#shared/base/text';

export const descriptionMessages = {
  regenerate: text('Regenerate descriptions', '설명 다시 생성'),
  regenerateAll: text('Regenerate descriptions of all cards', '모든 카드의 설명 다시 생성'),
  regenerated: (count: number) =>
    text(
      `Replaced the hand-written text of ${countOf(count, 'card')} with text generated from the effects.`,
      `카드 ${count}장의 직접 쓴 설명을 효과에서 생성한 설명으로 바꿨습니다.`,
    ),
  alreadyGenerated: text(
    'These descriptions are already generated from the effects.',
    '이미 효과에서 생성한 설명을 쓰고 있습니다.',
  ),
};
