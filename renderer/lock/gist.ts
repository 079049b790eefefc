import { stepText } from '#shared/i18n/sot';
import { joinTexts, verbatim, type Text } from '#shared/i18n/text';
import { codeChangesText } from '#shared/sot/code-changes';
import { gameCode } from '#shared/sot/game-code';
import { fieldLabel, shownValue } from '#shared/sot/shown-value';
import { titleOf } from '#shared/sot/summary';
import type { SkillStep } from '#shared/sot/versions';

/** One line, with the fields named as the screens name them. */
export function gistOf(step: SkillStep): Text {
  const { skill, action, fields } = step;
  if (skill === gameCode) return codeChangesText(step);
  if (action !== 'change') return stepText[action];
  const changes = fields.map(({ field, olds, new: value }) =>
    joinTexts(
      [
        fieldLabel(field),
        shownValue(field, olds.find((old) => old !== value) ?? olds[0]),
        verbatim('→'),
        shownValue(field, value),
      ],
      ' ',
    ),
  );
  return changes.length > 0 ? joinTexts(changes, ', ') : stepText.unchanged;
}

export const titledGistOf = (step: SkillStep): Text => joinTexts([verbatim(titleOf(step)), gistOf(step)], ': ');
