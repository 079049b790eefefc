import { joinTexts, text, type Text } from '../base/text';
import { plainEffects, type AnyEffect, type Effect } from '../rules/effects';
import { setFields } from '../workspace/commands/set-fields';
import { effectsIn } from '../workspace/entry';
import { nameOfId } from '../workspace/workspace';
import { findingText } from './finding-messages';
import { landingsOf, lastsNoTurn, statusNamedBy } from './parts/landings';
import { eachCard } from './parts/scope';
import { inRecord } from './problem';

const mended = (effect: Effect): Effect => ({
  ...effect,
  ...('stacks' in effect && { stacks: effect.stacks || 1 }),
  ...('turns' in effect && { turns: effect.turns || 1 }),
});

/** A status with no stacks, no turns or no unit to land on is never there, whatever the card's text promises. */
export const voidStatuses = eachCard((workspace, card) => {
  const isVoid = (effect: Effect) => ('stacks' in effect && effect.stacks === 0) || lastsNoTurn(workspace, effect);
  // Not the numbers of its columns, which the fix would write in their place.
  const effects = plainEffects(effectsIn(card, 'effects')) ?? [];
  const lost = landingsOf(workspace, card.value).filter(
    ({ effect, whom }) => isVoid(effect) || ('status' in effect && whom === 'nobody'),
  );
  if (!lost[0]) return undefined;
  const sentences = lost.map(({ effect }) => {
    const { stacks, turns }: AnyEffect = effect;
    const status = statusNamedBy(workspace, effect) ?? effect.type;
    const sentence = stacks === 0 ? messages.noStacks : turns === 0 ? messages.noTurns : findingText.noHolder;
    return sentence(nameOfId(workspace, 'statuses', status));
  });
  const fix = { label: messages.fix, command: setFields([card], { effects: effects.map(mended) }) };
  return inRecord(workspace, card, ['effects', lost[0].index], {
    severity: 'error',
    rule: 'status-never-applies',
    message: joinTexts(sentences, ' '),
    fix: effects.some(isVoid) ? fix : undefined,
  });
});

const messages = {
  noStacks: (statuses: Text) =>
    text(
      `${statuses.en} never applies, because it has 0 stacks.`,
      `${statuses.ko} 상태가 0스택이라 적용되지 않습니다.`,
    ),
  noTurns: (statuses: Text) =>
    text(
      `${statuses.en} never applies, because it lasts 0 turns.`,
      `${statuses.ko} 상태의 지속 시간이 0턴이라 적용되지 않습니다.`,
    ),
  fix: text('Change 0 to 1', '0을 1로 바꾸기'),
};
