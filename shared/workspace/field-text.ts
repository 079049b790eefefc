// A field as the text of a cell, and what a person typed or pasted into one, or gave to `cardwright set`.
import { printInline } from '../base/json/print';
import type { Json, JsonObject } from '../base/json/value';
import type { Language } from '../base/text';
import { valueMessages as messages } from '../base/value-messages';
import { blankValueOf, typeOf, type Column, type Shape } from '../schema/column';
import { reject, type Words } from '../schema/column-type';
import type { Kind } from '../schema/kind';
import { isDash } from '../schema/types/items';
import { fieldContent, isUnreadable, type Entry } from './entry';
import { lookUp } from './lookup';
import { vocabularyOf } from './vocabulary';
import { findEntry, nameOfId, type Workspace } from './workspace';

/** The record's name where that leads back to it, and otherwise its id. */
export function referenceText(workspace: Workspace, kind: Kind, id: string, language: Language): string {
  const name = nameOfId(workspace, kind, id)[language];
  const [first, second] = lookUp(workspace, kind, name);
  return first?.id === id && !second && name === name.trim() && !isDash(name) ? name : id;
}

function findId(workspace: Workspace, kind: Kind, word: string): string {
  const ids = [...new Set(lookUp(workspace, kind, word).map(({ id }) => id))];
  return ids.length > 1 ? reject(messages.ambiguousName(word, ids)) : (ids[0] ?? word);
}

export const wordsOf = (workspace: Workspace, language: Language): Words => ({
  language,
  nameOf: (kind, id) => referenceText(workspace, kind, id, language),
  idOf: (kind, name) => findId(workspace, kind, name),
  has: (kind, id) => findEntry(workspace, kind, id) !== undefined,
  vocabulary: () => vocabularyOf(workspace),
});

/** `value` is valid for the shape. */
export const valueText = (workspace: Workspace, shape: Shape, value: Json, language: Language): string =>
  typeOf(shape).print(value, shape, wordsOf(workspace, language));

export function fieldText(workspace: Workspace, entry: Entry, column: Column, language: Language): string {
  const value = fieldContent(entry, column.key);
  if (column.xKey && entry.fields[column.xKey] === true) return 'X';
  if (value === undefined) return '';
  if (isUnreadable(entry, column.key)) return typeof value === 'string' ? value : printInline(value);
  return valueText(workspace, column, value, language);
}

/**
 * The fields that the text sets: usually one, but notation may also say "Exhaust". An empty cell clears a field that
 * can be empty, and says nothing about one that cannot. `over` is the value that it is typed over. Throws a `Failure`
 * with the reason.
 */
export function parseFieldText(workspace: Workspace, column: Column, typed: string, over?: Json): JsonObject {
  const [type, words] = [typeOf(column), wordsOf(workspace, 'en')];
  const { key } = column;
  if (type.keepsSpaces) return { [key]: type.parse(typed, column, words) };
  const trimmed = typed.normalize('NFC').trim();
  if (type.parseFields) return type.parseFields(trimmed, key, words);
  if (column.xKey && trimmed !== '')
    return /^x$/i.test(trimmed.normalize('NFKC'))
      ? { [key]: 0, [column.xKey]: true }
      : { [key]: type.parse(trimmed, column, words, over), [column.xKey]: undefined };
  const meansNone = column.type === 'reference' && isDash(trimmed) && !words.has(column.to, trimmed);
  if (trimmed !== '' && !meansNone) return { [key]: type.parse(trimmed, column, words, over) };
  const blank = blankValueOf(column);
  if (blank !== undefined) return { [key]: blank };
  return column.alwaysStored ? {} : { [key]: undefined };
}
