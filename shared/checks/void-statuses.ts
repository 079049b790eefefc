import { joinTexts } from '../base/text';
import type { AnyEffect, Effect } from '../rules/effects';
import { statusCheckText as messages } from '../transfer/godot/messages';
import { setFields } from '../workspace/commands/set-fields';
import { nameOfId } from '../workspace/workspace';
import { findingText } from './finding-messages';
import { landingsOf } from './parts/landings';
import { eachCard } from './parts/scope';
import { inRecord } from './problem';

const isVoid = ({ stacks, turns }: AnyEffect): boolean => stacks === 0 || turns === 0;

const mended = (effect: Effect): Effect => ({
  ...effect,
  ...('stacks' in effect && { stacks: effect.stacks || 1 }),
  ...('turns' in effect && { turns: effect.turns || 1 }),
});

/** A status with no stacks, no turns or no unit to land on is never there, whatever the card's text promises. */
export const voidStatuses = eachCard((workspace, card) => {
  const { effects } = card.value;
  const lost = landingsOf(workspace, card.value).filter(
    ({ effect, whom }) => isVoid(effect) || ('status' in effect && whom === 'nobody'),
  );
  if (!lost[0]) return undefined;
  const sentences = lost.map(({ effect }) => {
    const { status = 'SHIELD', stacks, turns }: AnyEffect = effect;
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
