import { setFields } from '../workspace/commands/set-fields';
import { findingFixes as fixes, findingText as messages } from './finding-messages';
import { landingsOf, simpleEffectsOf } from './parts/landings';
import { eachCard } from './parts/scope';
import { inRecord } from './problem';

/** The caster counts as an ally, but only a range that starts at 0 reaches it. */
export const allyOnlyCards = eachCard((workspace, card) => {
  const { target, range } = card.value;
  if (target !== 'ally' || range[0] === 0) return undefined;
  const isForCaster =
    simpleEffectsOf(workspace, card.value) !== undefined &&
    landingsOf(workspace, card.value).every(({ whom }) => whom === 'caster');
  // A card that was aimed at others on purpose is sound.
  if (card.raw.target !== undefined && !isForCaster) return undefined;
  return inRecord(workspace, card, ['target'], {
    severity: 'warning',
    rule: 'needs-ally',
    message: isForCaster ? messages.needsIdleAlly : messages.needsAlly,
    fix: isForCaster
      ? { label: fixes.aimAtCaster, command: setFields([card], { target: 'self' }) }
      : { label: fixes.reachCaster, command: setFields([card], { range: [0, range[1]] }) },
  });
});
