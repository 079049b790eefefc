import { printInline } from '../../base/json/print';
import { asList, type Json, type JsonObject } from '../../base/json/value';
import { inEachLanguage, type Language, type Text } from '../../base/text';
import { clip } from '../../base/value-messages';
import { printNotation } from '../../rules/notation/parse';
import { vocabularyOf } from '../../workspace/vocabulary';
import type { Workspace } from '../../workspace/workspace';
import type { MappedRecord } from './read-record';
import { parsedEffects } from './set-field';
import { gameFieldName } from './write-record';

function shown(workspace: Workspace, key: string, value: Json | undefined, language: Language): string {
  if (key === 'effects') return printNotation(parsedEffects(value), vocabularyOf(workspace), language) || '–';
  if (key === 'deck') return String(asList(value).length);
  return typeof value === 'string'
    ? clip(value.replace(/\s+/g, ' '))
    : value === null || value === undefined
      ? '–'
      : printInline(value);
}

/** "Cost: 1 → 2", for each of the fields. */
export const describeFields = (workspace: Workspace, record: MappedRecord, values: JsonObject): Text[] =>
  Object.entries(values).map(([key, value]) =>
    inEachLanguage((language) => {
      const [from, to] = [record.values[key], value].map((each) => shown(workspace, key, each, language));
      return `${gameFieldName(record.kind, key)[language]}: ${from} → ${to}`;
    }),
  );
