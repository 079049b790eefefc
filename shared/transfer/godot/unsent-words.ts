// A game's file holds one name and one description, so what was written in the other language stays behind.
import type { JsonObject } from '../../base/json/value';
import { joinTexts, languages, type Text } from '../../base/text';
import { nameOf } from '../../workspace/entry';
import { syncText } from '../sync/messages';
import { textFields } from './game-values';
import type { GodotMapping } from './mapping';
import type { GameEntry } from './pair';

/** A record, and what its file gets. */
export interface Sent {
  entry: GameEntry;
  values: JsonObject;
}

const mostNamed = 8;
const nameFields = { en: 'name', ko: 'nameKo' } as const;

function listOf(records: readonly Sent[]): Text {
  const names = records.slice(0, mostNamed).map(({ entry }) => nameOf(entry));
  return syncText.andMore(joinTexts(names, ', '), records.length - names.length);
}

export const unsentWords = (sent: readonly Sent[], mapping: GodotMapping): Text[] =>
  languages.flatMap((language) => {
    const texts = sent.filter(({ entry, values }) => {
      const written = entry.kind === 'cards' && mapping.cards?.fields.description && entry.value[textFields[language]];
      return written && written !== values.description;
    });
    const names = sent.filter(({ entry, values }) => {
      const name = mapping[entry.kind]?.fields.name && entry.value[nameFields[language]];
      return name && name !== values.name;
    });
    return [
      ...(texts.length > 0 ? [syncText.unsentText(language, listOf(texts))] : []),
      ...(names.length > 0 ? [syncText.unsentName(language, listOf(names))] : []),
    ];
  });
