// What a step does to the game's scripts, as a person reads it.
import { joinTexts, verbatim, type Text } from '../base/text';
import { coveredBy, coveredName, coveredValue, scriptName } from './game-code';
import { gameCodeText } from './messages';
import type { SkillStep } from './versions';

export interface CodeChange {
  name: Text;
  path: string;
  /** Absent for what comes under the lock in this step. */
  from?: Text;
  to: Text;
}

/** Settings come first. A class's newly locked fields share one row, since there may be dozens. */
export function codeChangesOf({ fields }: SkillStep): CodeChange[] {
  const rows: CodeChange[] = [];
  const newFields = new Map<string, string[]>();
  const pinsFirst = fields.toSorted((a, b) => Number(b.field.startsWith('pin:')) - Number(a.field.startsWith('pin:')));
  for (const { field, olds, new: value } of pinsFirst) {
    const covered = coveredBy(field) ?? { type: 'pin', path: field, member: '' };
    const { type, path, member } = covered;
    const isNew = olds.every((old) => old === undefined);
    if (isNew && type === 'field') newFields.set(path, [...(newFields.get(path) ?? []), member]);
    else {
      const from = isNew
        ? undefined
        : joinTexts(
            olds.map((old) => coveredValue(covered, old)),
            ' / ',
          );
      rows.push({ name: verbatim(coveredName(covered)), path, from, to: coveredValue(covered, value) });
    }
  }
  const classes = [...newFields].map(([path, names]) => ({
    name: gameCodeText.fieldsOf(scriptName(path)),
    path,
    to: verbatim(names.join(', ')),
  }));
  return [...rows, ...classes];
}

export const codeChangesText = (step: SkillStep): Text =>
  joinTexts(
    codeChangesOf(step).map(({ name, from, to }) =>
      joinTexts(from ? [name, from, verbatim('→'), to] : [name, verbatim('='), to], ' '),
    ),
    ', ',
  );
