// A locked field and its value, as a person reads them.
import { printInline } from '../base/json/print';
import type { Json } from '../base/json/value';
import { inEachLanguage, text, verbatim, type Text } from '../base/text';
import { builtIn } from '../schema/built-in';
import { choiceNameIn } from '../schema/table';
import { measureUnits } from '../schema/tables/skills';
import { vectorText } from '../schema/types/numbers';
import { skillMessages } from '../stage/messages';
import { coveredBy, coveredName, coveredValue } from './game-code';
import { pathOfField } from './locked';
import { describedField, faultOfValue } from './values';

const none = text('none', '없음');

/** "Cooldown". A team's own field goes by its name. */
export function fieldLabel(field: string): Text {
  const [described, covered] = [describedField(field), coveredBy(field)];
  if (covered) return verbatim(coveredName(covered));
  return described ? described.name : verbatim(pathOfField(field).at(-1) ?? field);
}

/** "1.5 s", "Homing", "unset". A value that the field cannot have is shown as its JSON, so that "12" is not taken for 12. */
export function shownValue(field: string, value: Json | undefined): Text {
  const covered = coveredBy(field);
  if (covered) return coveredValue(covered, value);
  if (value === undefined) return skillMessages.unset;
  const described = describedField(field);
  if (!described) return verbatim(vectorText(value));
  if (faultOfValue({ [field]: value }, field)) return verbatim(printInline(value));
  if (value === null) return none;
  const plain = typeof value === 'string' && value !== '' ? value : vectorText(value);
  if ('choices' in described) return choiceNameIn(builtIn.skills, described.key, plain);
  const unit = 'unit' in described ? described.unit : undefined;
  if (!unit) return verbatim(plain);
  return inEachLanguage((language) => {
    const name = unit[language];
    const counted =
      value === 1 && (unit === measureUnits.frames || unit === measureUnits.units) ? name.replace(/s$/, '') : name;
    return /^[a-z]/i.test(name) ? `${plain} ${counted}` : plain + name;
  });
}
