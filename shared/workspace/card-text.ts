// The text of a card, a status, a relic and whatever else has rules.
import { asList, own, type Json, type JsonObject } from '../base/json/value';
import { countOf, inEachLanguage, joinTexts, text, type Text } from '../base/text';
import { cardRadius } from '../rules/effects';
import { findById, type Vocabulary } from '../rules/notation/vocabulary';
import { linesOf, nameSaid, phraseOf, reworded, unmarked, type Voice } from '../rules/say';
import type { Action } from '../rules/tree';
import { withColumns } from '../rules/walk';
import { ifStem } from '../rules/words/phrasing';
import { allElements } from '../rules/words/slots';
import type { Sort } from '../rules/words/word';
import { typeOf } from '../schema/column';
import { storedColumnsOf } from '../schema/table';
import type { Card } from '../schema/tables/cards';
import type { Entry } from './entry';
import { vocabularyOf } from './vocabulary';
import type { Workspace } from './workspace';

/** `element` is undefined for all elements. */
const cardWords = {
  exhaust: text('Exhaust.', '소멸.'),
  consumes: text('Consumes all element stacks.', '원소 스택을 모두 소모합니다.'),
  requires: (status: Text) => text(`Requires ${status.en}.`, `${status.ko} 상태에서만 사용할 수 있습니다.`),
  playableIf: ({ en, ko }: Text) => text(`Can be played only if ${en}.`, `${ifStem(ko)} 사용할 수 있습니다.`),
  gainStacks: (count: number, element?: Text) =>
    element
      ? text(`Gain ${countOf(count, `${element.en} stack`)}.`, `${element.ko} 스택을 ${count} 얻습니다.`)
      : text(`Gain ${countOf(count, 'stack')} of every element.`, `모든 원소 스택을 ${count} 얻습니다.`),
  spendStacks: (count: number, element = text('element', '원소')) =>
    text(`Spends ${countOf(count, `${element.en} stack`)}.`, `${element.ko} 스택을 ${count} 소모합니다.`),
};

const isUnsaid = (action: Action, vocabulary: Vocabulary): boolean =>
  'stacks' in action && 'status' in action && findById(vocabulary.statuses, action.status)?.isUnsaid === true;

/** One line for each thing that the card does, in the order in which it happens. */
function cardLines(card: Card, vocabulary: Vocabulary): Text[] {
  const voice = { vocabulary, cardTarget: card.target, radius: cardRadius(card.effects) };
  const element =
    card.element && card.element !== allElements ? nameSaid(vocabulary, 'elements', card.element) : undefined;
  const keywords = card.keywords.map((id) => nameSaid(vocabulary, 'cardKeywords', id));
  return [
    card.requires !== undefined && cardWords.requires(nameSaid(vocabulary, 'statuses', card.requires)),
    card.playableIf !== undefined && cardWords.playableIf(phraseOf('condition', card.playableIf, voice)),
    card.element !== undefined && card.elementCount > 0 && cardWords.gainStacks(card.elementCount, element),
    ...linesOf(
      'action',
      card.effects.filter((action) => !isUnsaid(action, vocabulary)),
      voice,
    ),
    ...linesOf('ability', card.abilities, { vocabulary }),
    card.elementCost > 0 && !card.consumes && cardWords.spendStacks(card.elementCost, element),
    card.consumes && cardWords.consumes,
    keywords.length > 0 && inEachLanguage((language) => `${joinTexts(keywords, '. ')[language]}.`),
    card.exhaust && cardWords.exhaust,
  ].filter((line) => line !== false);
}

const absorbing = (each: number): Text =>
  text(`Each stack absorbs ${each} damage.`, `스택당 피해를 ${each} 흡수합니다.`);

const wordsIn = (value: Json | undefined): string | undefined =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;

/** In each language the hand-written text if there is one, in which `{damage}` is that column's value. */
const written = (byHand: Partial<Text>, fields: JsonObject, generated: readonly Text[]): Text =>
  inEachLanguage((language) => {
    const template = byHand[language];
    return template ? reworded(template, (key) => wordsIn(own(fields, key))) : joinTexts(generated, '\n')[language];
  });

const markedCardText = (card: Card, vocabulary: Vocabulary, fields: JsonObject): Text =>
  written({ en: card.text, ko: card.textKo }, fields, cardLines(card, vocabulary));

/** What the face shows. `fields` are the card's values by the team's columns. */
export const rulesText = (card: Card, vocabulary: Vocabulary, fields: JsonObject = card): Text =>
  unmarked(markedCardText(card, vocabulary, fields));

/** What some of a record's rules say, a line for each. */
export function markedLinesOf(
  workspace: Workspace,
  entry: Entry,
  sort: Sort,
  trees: readonly Json[],
  stacks?: number,
): Text[] {
  const played: JsonObject = entry.value;
  const voice: Voice = {
    vocabulary: vocabularyOf(workspace),
    stacks,
    isPlayer: played.side !== 'enemy',
    cardTarget: sort === 'action' ? wordsIn(played.target) : undefined,
  };
  const filled = withColumns(sort, trees, entry.fields);
  if (sort !== 'condition') return linesOf(sort, filled, voice);
  return filled.map((tree) => phraseOf(sort, tree, voice)).map(({ en, ko }) => text(`If ${en}.`, ifStem(ko)));
}

/** What any record's rules say, with names marked for `spansOf`. `stacks` are a status's, on the unit that has it. */
export function markedTextOf(workspace: Workspace, entry: Entry, stacks?: number): Text {
  const vocabulary = vocabularyOf(workspace);
  if (entry.kind === 'cards') return markedCardText(entry.value, vocabulary, entry.fields);
  const played: JsonObject = entry.value;
  const lines = storedColumnsOf(entry.table).flatMap((column) => {
    const { sort } = typeOf(column);
    if (!sort || sort === 'condition') return [];
    const said = markedLinesOf(workspace, entry, sort, asList(own(played, column.key)), stacks);
    return sort === 'step' && said.length > 0
      ? inEachLanguage((language) => `${joinTexts(said, ' → ')[language]}.`)
      : said;
  });
  if (entry.kind === 'statuses' && entry.value.absorbs) lines.unshift(absorbing(entry.value.value ?? 1));
  const byHand = entry.table.role ? { en: wordsIn(played.text), ko: wordsIn(played.textKo) } : {};
  return written(byHand, { stacks: stacks ?? 'X', ...entry.fields }, lines);
}

export const textOfRecord = (workspace: Workspace, entry: Entry, stacks?: number): Text =>
  unmarked(markedTextOf(workspace, entry, stacks));
