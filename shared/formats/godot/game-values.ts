// A workspace's record as the game's file should have it.
import { rulesOf } from '../../check/parts/records';
import { remembering } from '../../check/parts/remember';
import { languages, type Language, type Text } from '../../i18n/text';
import { asObject, type JsonObject } from '../../json/value';
import { cardSchema, type Card } from '../../model/card';
import { rulesText } from '../../model/card-text';
import { fromDice, toDice } from '../../model/dice';
import { effectSchema, radiusOf, type AnyEffect, type Effect } from '../../model/effects';
import { nameOf } from '../../workspace/entry';
import { nameOfId, tableOf, type Workspace } from '../../workspace/workspace';
import type { GameEntry } from './pair';
import type { GameRecord } from './read-record';

export const languageOfText = (words: string): Language => (/[가-힣]/.test(words) ? 'ko' : 'en');
export const textFields = { en: 'text', ko: 'textKo' } as const;

const known = {
  effects: remembering<Effect[]>(),
  faces: remembering<Text>(),
  languages: remembering<Language | undefined>(),
};

/** In the one spelling that reading a file gives. */
export const gameEffects = ({ effects, target }: Card): Effect[] =>
  known.effects(effects, [target], () =>
    effects.map((effect: AnyEffect) =>
      effectSchema.parse({
        ...effect,
        amount: effect.amount === undefined ? undefined : fromDice(toDice(effect.amount)),
        radius: radiusOf(effect, effects),
        self: effect.self === true && target !== 'self',
      }),
    ),
  );

/** Where the names on a card's face come from. */
const namesOf = (workspace: Workspace): unknown[] => [rulesOf(workspace), tableOf(workspace, 'summons')];

const faceText = (workspace: Workspace, card: Card): Text =>
  known.faces(card, namesOf(workspace), () => rulesText(card, (kind, id) => nameOfId(workspace, kind, id)));

/** The language in which the file's description is the text generated from the file's own values, if it is. */
export function generatedLanguage(workspace: Workspace, { values }: GameRecord): Language | undefined {
  return known.languages(values, namesOf(workspace), () => {
    const stored = Object.entries(values).filter(([, value]) => value !== null);
    const generated = faceText(workspace, cardSchema.parse(Object.fromEntries(stored)));
    return languages.find((language) => generated[language] === values.description);
  });
}

export interface Wording {
  /** Of new text. */
  language: Language;
  /** Whether generated text in another language is turned into this one. */
  translates: boolean;
}

/** A description stays in its language, so that who happens to export does not change what players read. */
function descriptionOf(workspace: Workspace, card: Card, record: GameRecord | undefined, wording: Wording): string {
  const face = faceText(workspace, card);
  const current = record?.values.description;
  if (!record || typeof current !== 'string') return face[wording.language];
  // A game that leaves a description empty may well build it in code.
  if (current === '') return card[textFields[wording.language]] || card.text || card.textKo;
  if (current === card.text || current === card.textKo) return current;
  const written = card[textFields[languageOfText(current)]];
  return written || face[(wording.translates ? undefined : generatedLanguage(workspace, record)) ?? wording.language];
}

function nameFor(entry: GameEntry, record: GameRecord | undefined, language: Language): string {
  const { name, nameKo } = entry.value;
  const current = record?.values.name;
  if (typeof current !== 'string') return nameOf(entry)[language];
  if (current === name || (current !== '' && current === nameKo)) return current;
  return (languageOfText(current) === 'ko' && nameKo) || name || nameKo;
}

/** In the shape of `GameRecord.values`, without a unit's deck and a card's id. `record` is its file, if it has one. */
export function gameValuesOf(
  workspace: Workspace,
  entry: GameEntry,
  record: GameRecord | undefined,
  wording: Wording,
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
