// The image and the colour that stand for a record wherever it is named.
import type { Column, Shape } from '#shared/schema/column';
import type { Choice } from '#shared/schema/types/choice';
import { asList } from '#shared/base/json/value';
import { findColumn } from '#shared/schema/table';
import { folderColumnOf } from '#shared/storage/records';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import type { Workspace } from '#shared/workspace/workspace';
import { colorOf } from './cards/colors';
import { holdsPicture, pictureIn } from './game-pictures';

/** A background on which the page's own text stays readable, in either theme. */
export const tint = (color: string): string => `color-mix(in srgb, ${color} 24%, transparent)`;

const firstOf = (entry: Entry, type: Shape['type']): string | undefined =>
  entry.table.columns
    .filter((column) => column.type === type)
    .map(({ key }) => fieldValue(entry, key))
    .find((value) => typeof value === 'string');

export function imageOf(entry: Entry): string | undefined {
  const pictures = entry.table.columns.flatMap((column) => {
    // An animation is a list of sprites, and goes by its first.
    const shape = column.type === 'list' ? column.of : column;
    const value = holdsPicture(shape) ? fieldValue(entry, column.key) : undefined;
    return pictureIn(shape, shape === column ? value : asList(value)[0]) ?? [];
  });
  return firstOf(entry, 'image') ?? pictures[0];
}

/** What the record holds in these columns, of those that have choices. */
export const choicesHeld = (entry: Entry, columns: readonly Column[]): { column: Column; choice: Choice }[] =>
  columns.flatMap((column) => {
    if (column.type !== 'choice' && column.type !== 'choices') return [];
    const value = fieldValue(entry, column.key);
    const held = column.type === 'choice' ? [value] : asList(value);
    return column.choices.filter((choice) => held.includes(choice.value)).map((choice) => ({ column, choice }));
  });

/** Its own, or that of the record that it is filed under, or that of its first choice that has one. */
export function colorOfEntry(workspace: Workspace, entry: Entry): string | undefined {
  const folder = findColumn(entry.table, folderColumnOf(entry.table)?.key ?? '');
  const filedUnder = folder && fieldValue(entry, folder.key);
  return (
    colorOf(workspace, entry.kind, entry.id) ??
    firstOf(entry, 'color') ??
    (folder?.type === 'reference' && typeof filedUnder === 'string'
      ? colorOf(workspace, folder.to, filedUnder)
      : undefined) ??
    choicesHeld(entry, entry.table.columns).find(({ choice }) => choice.color)?.choice.color
  );
}

/** The first long text among these columns that says something. */
export const firstLongText = (entry: Entry, columns: readonly Column[]): string | undefined =>
  columns
    .map(({ key, type }) => (type === 'longText' ? fieldValue(entry, key) : undefined))
    .find((value): value is string => typeof value === 'string' && value.trim() !== '');
