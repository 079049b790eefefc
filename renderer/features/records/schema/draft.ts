// A column while it is being edited in the dialog.
import { Failure } from '#shared/base/failure';
import { camelCase, freeId } from '#shared/base/ids';
import { asList, asObject, own, type Json } from '#shared/base/json/value';
import { limits } from '#shared/base/limits';
import { verbatim, type Language } from '#shared/base/text';
import {
  isUsableKey,
  ownTypes,
  traitsSchema,
  typeOf,
  type Column,
  type ColumnTraits,
  type Shape,
} from '#shared/schema/column';
import type { Table } from '#shared/schema/table';
import { itemsOf, unquoted } from '#shared/schema/types/items';
import { isBlank, itemShapeOf, cellTextOf, type Renamed } from '#shared/workspace/commands/convert-value';
import { asOwnColumn } from '#shared/workspace/commands/store-columns';
import type { Workspace } from '#shared/workspace/workspace';
import { fitsFace } from '../own-columns';
import { trimmed } from './labels';
import { columnWords as words } from './messages';

/** What the records hold now at the place that is being edited. Without a shape, no column describes it yet. */
export interface Held {
  shape?: Shape;
  values(): Json[];
}

export interface ColumnContext {
  workspace: Workspace;
  language: Language;
  table: Table;
  held?: Held;
}

export type Edited = Shape & Partial<ColumnTraits>;
export type ShapeOf<Of extends Shape['type']> = Extract<Shape, { type: Of }> & Partial<ColumnTraits>;

export interface EditorProps<Own = Edited> extends ColumnContext {
  shape: Own;
  /** It is a built-in column, with the type that the sandbox reads. */
  isBuiltIn?: boolean;
  onChange(shape: Edited): void;
}

export function heldItems(held: Held | undefined): Held | undefined {
  const shape = held?.shape && itemShapeOf(held.shape);
  return held && shape ? { shape, values: () => held.values().flatMap(asList) } : held;
}

export function heldPart(held: Held | undefined, key: string | undefined): Held | undefined {
  const items = heldItems(held);
  const shape = items?.shape?.type === 'record' ? items.shape.columns.find((part) => part.key === key) : undefined;
  return (
    items &&
    shape && { shape, values: () => items.values().flatMap((each) => [own(asObject(each), shape.key) ?? null]) }
  );
}

/** The different things that the cells say, in the order in which they come. */
export function heldTexts(setting: ColumnContext, areLists: boolean): string[] {
  const held = heldItems(setting.held);
  const values = new Set(
    held?.values().filter((value) => value !== null && !(held.shape && isBlank(held.shape, value))),
  );
  const texts = [...values].map((value) => cellTextOf(setting, held?.shape, value));
  const items = areLists && held === setting.held ? texts.flatMap((each) => itemsOf(each).map(unquoted)) : texts;
  return [...new Set(items.map((item) => item.normalize('NFC').trim()))].filter(Boolean).slice(0, limits.choices);
}

/** Each choice and part remembers what it was, so that its values can follow a rename. */
export function withOrigins<Edited extends Shape>(edited: Edited): Edited {
  const shape: Shape = edited;
  if (shape.type === 'list') return { ...edited, of: withOrigins(shape.of) };
  if (shape.type === 'record')
    return { ...edited, columns: shape.columns.map((part) => ({ ...withOrigins(part), from: part.key })) };
  return 'choices' in shape
    ? { ...edited, choices: shape.choices.map((each) => ({ ...each, from: each.value })) }
    : edited;
}

const traits = [...Object.keys(traitsSchema.shape), 'from', 'hiddenChoices'];

/** Only the type and its options, of what may be a whole column. */
export const plainShape = (shape: Shape): Shape =>
  Object.fromEntries(
    Object.entries(asOwnColumn({ ...blankColumn, ...shape })).filter(
      ([name, value]) => value !== undefined && !traits.includes(name),
    ),
  ) as Shape;

/** The column with another shape, and nothing left of the old one's options. */
export const withShape = (
  { key, name, help, required, unique, onFace, was, from }: Renamed<Column>,
  shape: Shape,
): Renamed<Column> => ({ ...shape, key, name, help, required, unique, onFace, was, from });

/** A list or a nested record holds only what is stored. */
export const storedTypes = ownTypes.filter((type) => !typeOf({ type }).isComputed);

export const blankColumn: Column = { key: '', name: verbatim(''), type: 'text' };

export const partKeyFor = (name: string, others: readonly Column[]): string =>
  freeId(camelCase(name) || 'part', (key) => !isUsableKey(key) || others.some((other) => other.key === key));

function finishedShape(shape: Shape, language: Language): object {
  if (shape.type === 'list') return { of: { ...shape.of, ...finishedShape(shape.of, language) } };
  if (shape.type === 'record') {
    if (shape.columns.some(({ name }) => name[language].trim() === '')) throw new Failure('invalid', words.unnamedPart);
    return { columns: shape.columns.map((part) => finished(part, language)) };
  }
  if (!('choices' in shape)) return {};
  // An empty row waits for the next choice.
  const choices = shape.choices.filter((choice) => 'from' in choice || choice.value.trim() !== '');
  if (choices.some(({ value, name }) => (name?.[language] ?? value).trim() === ''))
    throw new Failure('invalid', words.unnamedChoice);
  return { choices };
}

/** Without stray spaces and empty rows. Throws a `Failure` if something has no name yet. */
export const finished = (column: Column, language: Language): Column => ({
  ...column,
  ...finishedShape(column, language),
  key: column.key.normalize('NFC').trim(),
  name: trimmed(column.name),
  onFace: fitsFace(column) ? column.onFace : undefined,
  help: column.help && column.help.en + column.help.ko !== '' ? column.help : undefined,
});
