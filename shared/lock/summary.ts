// Locked values and their changes as one line of text, under Unity's names.
import type { Json } from '../base/json/value';
import { inEachLanguage, joinTexts, verbatim, type Text } from '../base/text';
import { vectorText } from '../schema/types/numbers';
import { skillMessages } from '../stage/messages';
import { codeChangesText } from './code-changes';
import { gameCode, gameCodeTitle } from './game-code';
import { stepText } from './messages';
import type { SkillStep } from './versions';

export const lockedValueText = (value: Json | undefined): Text =>
  value === undefined
    ? skillMessages.unset
    : verbatim(typeof value === 'string' && value !== '' ? value : vectorText(value));

/** "A02 파이어볼" */
export const titleOf = ({ skill, name }: { skill: string; name: string }): string =>
  skill === gameCode ? gameCodeTitle : `${skill} ${name}`.trim();

/** In a fork, each side's. */
export const oldText = (olds: readonly (Json | undefined)[]): Text =>
  inEachLanguage((language) => [...new Set(olds.map((old) => lockedValueText(old)[language]))].join(' / '));

/** "BaseDamage 12 → 15, HitboxSize (1.5, 1) → (2, 1)" */
export function changesText(step: SkillStep): Text {
  const { skill, action, fields } = step;
  if (skill === gameCode && fields.length > 0) return codeChangesText(step);
  if (action !== 'change') return stepText[action];
  const changes = fields.map((change) =>
    joinTexts([verbatim(change.field), oldText(change.olds), verbatim('→'), lockedValueText(change.new)], ' '),
  );
  return changes.length > 0 ? joinTexts(changes, ', ') : stepText.unchanged;
}

export const summaryOf = (steps: readonly SkillStep[]): Text =>
  joinTexts(
    steps.map((step) => joinTexts([verbatim(titleOf(step)), changesText(step)], ': ')),
    '; ',
  );

/** "A02 (BaseDamage, HitboxSize)": what a message about an entry is about. */
export const subjectOf = (steps: readonly SkillStep[]): string =>
  steps
    .map(({ skill, action, fields }) =>
      skill === gameCode
        ? gameCodeTitle
        : action === 'change' && fields.length > 0
          ? `${skill} (${fields.map(({ field }) => field).join(', ')})`
          : skill,
    )
    .join(', ');
