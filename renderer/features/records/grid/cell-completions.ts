import type { Text } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import { completeRules, type Completion } from '#shared/rules/grammar/complete';
import { typeOf, type Column, type Shape } from '#shared/schema/column';
import type { Kind } from '#shared/schema/kind';
import { choiceName, choicesOf, type Choice } from '#shared/schema/types/choice';
import { intentNames } from '#shared/schema/types/intents';
import { asItem, asPart } from '#shared/schema/types/items';
import { linksFor } from '#shared/storage/game/links';
import { nameOf } from '#shared/workspace/entry';
import { referenceText } from '#shared/workspace/field-text';
import { shownEntries } from '#shared/workspace/shown-entries';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { bestMatches } from '../../../kit/matching';
import { gameLinkTo } from '../game-links';
import type { CellContext } from './column';
import { typingPlace } from './typing-place';

interface Offer {
  id: string;
  name: Text;
  kind?: Kind;
  /** The folder of a game's file, which is typed as its path. */
  place?: string;
}

const fromChoices = (choices: readonly Choice[] = []): Offer[] =>
  choices.map((choice) => ({ id: choice.value, name: choiceName(choice) }));

function offersFor(shape: Shape, { workspace }: CellContext): Offer[] {
  if ('choices' in shape) return fromChoices(shape.choices);
  if (shape.type === 'boolean') return fromChoices(choicesOf({ true: specialNames.yes, false: specialNames.no }));
  if (shape.type === 'intents') return fromChoices(choicesOf(intentNames));
  if (shape.type === 'record') return shape.columns.map(({ key, name }) => ({ id: key, name }));
  if (shape.type === 'file' || shape.type === 'sprite')
    return linksFor(workspace.schema.game, shape).map((id) => ({ id, ...gameLinkTo(workspace, id) }));
  if (shape.type !== 'reference') return [];
  const records = shownEntries(workspace, shape.to).map((entry) => ({
    id: entry.id,
    name: nameOf(entry),
    kind: shape.to,
  }));
  return [...records, ...fromChoices(shape.special)];
}

/** The cell holds one value from a list, so choosing one finishes the edit. */
export const takesOneChoice = ({ type }: Column): boolean =>
  ['choice', 'enum', 'boolean', 'reference', 'file', 'sprite'].includes(type);

/** `untouched` text is what the cell held, which should not narrow the choices. */
export function cellCompletions(
  field: Column,
  text: string,
  caret: number,
  untouched: boolean,
  reading: CellContext,
): Completion[] {
  const { workspace, language } = reading;
  const isWhole = takesOneChoice(field);
  if (untouched && !isWhole && text !== '') return [];
  const { sort } = typeOf(field);
  if (sort) return completeRules(sort, text, caret, vocabularyOf(workspace), language, workspace.schema.uses);

  const place = isWhole ? { shape: field, start: 0, isInBrackets: false } : typingPlace(field, text.slice(0, caret));
  if (!place) return [];
  const { shape, start, isInBrackets } = place;
  const end = isWhole ? text.length : caret;
  const typed = text.slice(start, end);
  const protect = isWhole ? String : isInBrackets ? asPart : asItem;
  return bestMatches(offersFor(shape, reading), untouched ? '' : typed, ({ id, name }) => [name.en, name.ko, id])
    .map(({ id, name, kind, place }) => {
      const word = protect(
        kind ? referenceText(workspace, kind, id, language) : place === undefined ? name[language] : id,
      );
      return {
        label: name[language],
        hint: kind ? id : (place ?? ''),
        insert: shape.type === 'record' ? `${word}: ` : word,
        start,
        end,
      };
    })
    .filter(({ insert }) => isWhole || insert !== typed);
}
