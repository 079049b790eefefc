import { own, sameJson } from '#shared/base/json/value';
import type { Language } from '#shared/base/text';
import { standardColumn } from '#shared/schema/built-in';
import type { Column, Shape } from '#shared/schema/column';
import type { Schema } from '#shared/schema/schema';
import { findColumn, type Table } from '#shared/schema/table';
import { fieldValue, type Entry } from '#shared/workspace/entry';

/** The team added it. */
export const isOwnColumn = (table: Table, { key, type }: Column): boolean =>
  type !== 'id' && !standardColumn(table, key);

/** A card's face has a place for values of this type. */
export const fitsFace = (shape: Shape): boolean =>
  shape.type === 'list' ? shape.of.type === 'reference' : ['choice', 'choices', 'longText'].includes(shape.type);

/** The table has this built-in column, and with the type that it came with. */
export function keepsColumn(table: Table, key: string): boolean {
  const standard = standardColumn(table, key);
  return standard !== undefined && findColumn(table, key)?.type === standard.type;
}

/** Statuses and constants have a Korean name in any game. Without Korean fields, it shows only in a Korean window, which calls them by it. */
export const isOnScreen = ({ uses }: Schema, table: Table, key: string, language: Language): boolean =>
  key !== 'nameKo' || language === 'ko' || uses.has('korean') || !keepsColumn(table, key);

/** The title first, then the team's order. The id goes last, unless they have moved it. */
export function inShownOrder({ columns, title }: Table): Column[] {
  const placeOf = ({ key, type }: Column, at: number): number =>
    key === title ? -1 : type === 'id' && at === 0 ? 1 : 0;
  return [-1, 0, 1].flatMap((place) => columns.filter((column, at) => placeOf(column, at) === place));
}

/** What the sandbox reads under this key is what the record says, and not a default in place of what it cannot use. */
export const isAsPlayed = (entry: Entry, key: string): boolean =>
  findColumn(entry.table, key) !== undefined &&
  standardColumn(entry.table, key) !== undefined &&
  sameJson(fieldValue(entry, key), own(entry.value, key));
