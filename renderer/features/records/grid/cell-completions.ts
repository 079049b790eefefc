import type { Text } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import { completeNotation, type Completion } from '#shared/rules/notation/complete';
import { targetOfColumn, type Column } from '#shared/schema/column';
import type { Kind } from '#shared/schema/kind';
import { choiceName, choicesOf, type Choice } from '#shared/schema/types/choice';
import { intentNames } from '#shared/schema/types/intents';
import { nameOf } from '#shared/workspace/entry';
import { referenceText } from '#shared/workspace/field-text';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { entriesOf } from '#shared/workspace/workspace';
import { bestMatches } from '../../../kit/matching';
import type { Reading } from './column';

interface Offer {
  id: string;
  name: Text;
  kind?: Kind;
}

const fromChoices = (choices: readonly Choice[] = []): Offer[] =>
  choices.map((choice) => ({ id: choice.value, name: choiceName(choice) }));

function offersFor(field: Column, { workspace }: Reading): Offer[] {
  const records = (kind: Kind): Offer[] =>
    entriesOf(workspace, kind).map((entry) => ({ id: entry.id, name: nameOf(entry), kind }));
  if ('choices' in field) return fromChoices(field.choices);
  if (field.type === 'boolean') return fromChoices(choicesOf({ true: specialNames.yes, false: specialNames.no }));
  if (field.type === 'intents') return fromChoices(choicesOf(intentNames));
  if (field.type === 'reference') return [...records(field.to), ...fromChoices(field.special)];
  const to = targetOfColumn(field);
  return to ? records(to) : [];
}

/** The cell holds one value from a list, so choosing one finishes the edit. */
export const takesOneChoice = ({ type }: Column): boolean =>
  type === 'choice' || type === 'enum' || type === 'boolean' || type === 'reference';

/** `untouched` text is what the cell held, which should not narrow the choices. */
export function cellCompletions(
  field: Column,
  text: string,
  caret: number,
  untouched: boolean,
  reading: Reading,
): Completion[] {
  const { workspace, language } = reading;
  const isWhole = takesOneChoice(field);
  if (untouched && !isWhole && text !== '') return [];
  if (field.type === 'effects')
    return completeNotation(text, caret, vocabularyOf(workspace), language, workspace.schema.uses);

  const typed = isWhole ? text : (text.slice(0, caret).split(',').at(-1) ?? '').trimStart();
  const [start, end] = isWhole ? [0, text.length] : [caret - typed.length, caret];
  return bestMatches(offersFor(field, reading), untouched ? '' : typed, ({ id, name }) => [name.en, name.ko, id])
    .map(({ id, name, kind }) => {
      const insert = kind ? referenceText(workspace, kind, id, language) : name[language];
      return { label: name[language], hint: kind ? id : '', insert, start, end };
    })
    .filter(({ insert }) => isWhole || insert !== typed);
}
