import { joinTexts, verbatim, type Text } from '#shared/base/text';
import { codeChangesText } from '#shared/lock/code-changes';
import { gameCode } from '#shared/lock/game-code';
import { stepText } from '#shared/lock/messages';
import { fieldLabel, shownValue } from '#shared/lock/shown-value';
import { titleOf } from '#shared/lock/summary';
import type { SkillStep } from '#shared/lock/versions';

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
