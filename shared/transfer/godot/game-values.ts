// A workspace's record as the game's file should have it.
import { asObject, type JsonObject } from '../../base/json/value';
import { remembering } from '../../base/remember';
import { languages, type Language, type Text } from '../../base/text';
import { rulesOf } from '../../checks/parts/records';
import { fromDice, toDice } from '../../rules/dice';
import { effectSchema, plainEffects, radiusOf, type AnyEffect } from '../../rules/effects';
import type { Action } from '../../rules/tree';
import { cardSchema } from '../../schema/standalone';
import type { Card } from '../../schema/tables/cards';
import { rulesText } from '../../workspace/card-text';
import { nameOf } from '../../workspace/entry';
import { vocabularyOf } from '../../workspace/vocabulary';
import { rowsOf, type Workspace } from '../../workspace/workspace';
import { languageAmong } from './language';
import type { GameEntry } from './pair';
import type { MappedRecord } from './read-record';

export const textFields = { en: 'text', ko: 'textKo' } as const;

const known = {
  effects: remembering<Action[]>(),
  faces: remembering<Text>(),
  inFile: remembering<Text>(),
  languages: remembering<Language | undefined>(),
};

/** In the one spelling that reading a file gives. */
export const gameEffects = ({ effects, target }: Card): Action[] =>
  known.effects(
    effects,
    [target],
    () =>
      plainEffects(effects)?.map((effect: AnyEffect) =>
        effectSchema.parse({
          ...effect,
          amount: effect.amount === undefined ? undefined : fromDice(toDice(effect.amount)),
          radius: radiusOf(effect, effects),
          self: effect.self === true && target !== 'self',
        }),
      ) ?? effects,
  );

/** Where the names on a card's face come from. */
const namesOf = (workspace: Workspace): unknown[] => [rulesOf(workspace), rowsOf(workspace, 'summons')];

const faceText = (workspace: Workspace, card: Card): Text =>
  known.faces(card, namesOf(workspace), () => rulesText(card, vocabularyOf(workspace)));

/** The text that is generated from a file's values, with the card's for what the file has no place for. */
function textFor(workspace: Workspace, card: Card, values: JsonObject): Text {
  const all = Object.entries({ ...asObject(card), ...values, text: '', textKo: '' });
  const held = cardSchema.safeParse(Object.fromEntries(all.filter(([, value]) => value !== null))).data;
  return faceText(workspace, held ?? card);
}

/** The language of a description that is generated here and in the file. It is then no value of its own. */
function followingLanguage(workspace: Workspace, card: Card, { values }: MappedRecord): Language | undefined {
  const generated = languages.filter((language) => !card[textFields[language]]);
  if (generated.length === 0) return undefined;
  const text = known.inFile(values, [card, ...namesOf(workspace)], () => textFor(workspace, card, values));
  return generated.find((language) => text[language] === values.description);
}

/** `changes` to a file, with the description that they call for if it follows the card's values. */
export function withFollowingText(workspace: Workspace, entry: GameEntry, record: MappedRecord, changes: JsonObject) {
  if (entry.kind !== 'cards' || changes.description !== undefined) return changes;
  const language = followingLanguage(workspace, entry.value, record);
  const description = language && textFor(workspace, entry.value, { ...record.values, ...changes })[language];
  return description === undefined || description === record.values.description ? changes : { ...changes, description };
}

/** Which of the card's two texts the game's description is a version of. */
export const languageOfDescription = (workspace: Workspace, card: Card, description: string): Language =>
  languageAmong(description, faceText(workspace, card));

/** The language in which the file's description is the text generated from the file's own values, if it is. */
export function generatedLanguage(workspace: Workspace, { values }: MappedRecord): Language | undefined {
  return known.languages(values, namesOf(workspace), () => {
    const stored = Object.entries(values).filter(([, value]) => value !== null);
    const generated = faceText(workspace, cardSchema.parse(Object.fromEntries(stored)));
    return languages.find((language) => generated[language] === values.description);
  });
}

export interface GameWording {
  /** Of new text. */
  language: Language;
  /** Whether text in another language is turned into this one. */
  translates: boolean;
}

/** A description stays in its language, so that who happens to export does not change what players read. */
function descriptionOf(
  workspace: Workspace,
  card: Card,
  record: MappedRecord | undefined,
  wording: GameWording,
): string {
  const face = faceText(workspace, card);
  const current = record?.values.description;
  if (!record || typeof current !== 'string') return face[wording.language];
  // A game that leaves a description empty may well build it in code.
  if (current === '') return card[textFields[wording.language]] || card.text || card.textKo;
  const wanted = wording.translates ? wording.language : undefined;
  if (wanted && card[textFields[wanted]]) return face[wanted];
  if (current === card.text || current === card.textKo) return current;
  const following = followingLanguage(workspace, card, record);
  if (following && following === (wanted ?? following)) return current;
  const written = card[textFields[languageAmong(current, face)]];
  return written || face[wanted ?? generatedLanguage(workspace, record) ?? wording.language];
}

function nameFor(entry: GameEntry, record: MappedRecord | undefined, language: Language): string {
  const { name, nameKo } = entry.value;
  const current = record?.values.name;
  if (typeof current !== 'string') return nameOf(entry)[language];
  if (current === name || (current !== '' && current === nameKo)) return current;
  return (languageAmong(current, nameOf(entry)) === 'ko' && nameKo) || name || nameKo;
}

/** In the shape of `MappedRecord.values`, without a unit's deck and a card's id. `record` is its file, if it has one. */
export function gameValuesOf(
  workspace: Workspace,
  entry: GameEntry,
  record: MappedRecord | undefined,
  wording: GameWording,
): JsonObject {
  const { id: _, ...values } = {
    ...asObject(entry.value),
    name: nameFor(entry, record, wording.language),
  } as JsonObject;
  if (entry.kind === 'units') return { ...values, deck: undefined };
  const { element = null, requires = null } = entry.value;
  const description = descriptionOf(workspace, entry.value, record, wording);
  return { ...values, element, requires, description, effects: gameEffects(entry.value) };
}
