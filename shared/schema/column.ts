import { z } from 'zod';
import { asList, asObject, isList, type Json, type JsonObject, type JsonPath } from '../base/json/value';
import { limits } from '../base/limits';
import { verbatim, type Text } from '../base/text';
import { valueMessages as messages } from '../base/value-messages';
import type { GamePart } from '../rules/game-parts';
import { labelSchema, saying, type ColumnType } from './column-type';
import type { Kind } from './kind';
import { anyType } from './types/any';
import { booleanType, choicesType, choiceType, enumType } from './types/choice';
import { formulaType, notNestable } from './types/formula';
import { fileType, rgbaType, spriteType } from './types/game-values';
import { intentsType } from './types/intents';
import { lineupType } from './types/lineup';
import { nestedTypes, type ListOptions, type RecordOptions } from './types/nested';
import { decimalType, diceType, rangeType, vectorType, wholeType } from './types/numbers';
import { columnsOfObject, type DictionaryOptions, type ObjectOptions } from './types/objects';
import { opaqueType } from './types/opaque';
import { referenceType } from './types/reference';
import { abilitiesType, conditionType, effectsType, movesType } from './types/rule-trees';
import { mapType } from './types/run-map';
import { colorType, idType, imageType, longTextType, prefabType, textType } from './types/text';
import { tilesType } from './types/tiles';

/** The types that a team chooses from, besides lists and nested records. */
const offeredTypes = {
  text: textType,
  longText: longTextType,
  whole: wholeType,
  decimal: decimalType,
  boolean: booleanType,
  choice: choiceType,
  choices: choicesType,
  dice: diceType,
  range: rangeType,
  vector: vectorType,
  color: colorType,
  image: imageType,
  reference: referenceType,
  formula: formulaType,
  effects: effectsType,
  abilities: abilitiesType,
  condition: conditionType,
  moves: movesType,
};

/** With those that only built-in columns have. */
const plainTypes = {
  ...offeredTypes,
  id: idType,
  intents: intentsType,
  lineup: lineupType,
  tiles: tilesType,
  map: mapType,
  enum: enumType,
  prefab: prefabType,
  file: fileType,
  sprite: spriteType,
  rgba: rgbaType,
  opaque: opaqueType,
  any: anyType,
};
export type PlainTypes = typeof plainTypes;

/** A type with its options. */
export type Shape =
  | { [Type in keyof PlainTypes]: { type: Type } & z.output<PlainTypes[Type]['options']> }[keyof PlainTypes]
  | ({ type: 'list' } & ListOptions)
  | ({ type: 'record' } & RecordOptions)
  | ({ type: 'object' } & ObjectOptions)
  | ({ type: 'dictionary' } & DictionaryOptions);

export interface ColumnTraits {
  name: Text;
  help?: Text;
  /** The value of a record whose file has none. */
  default?: Json;
  required?: boolean;
  /** No two records may have the same value. */
  unique?: boolean;
  /** A team's own column of the cards is on their faces, and so in exported pictures. */
  onFace?: boolean;
  /** The keys that it had before, by which a teammate's older values find it. */
  was?: readonly string[];

  // Only built-in columns have the rest.
  /** Written even when it holds its default. Other keys leave the file when they go back to their default. */
  alwaysStored?: boolean;
  /** Left out of a new record, so that it follows the other fields until someone sets it. */
  inferred?: boolean;
  readOnly?: boolean;
  /** Format 1 has no such column, so a value in it raises the format. */
  isNew?: boolean;
  /** The key of the yes-or-no column that is set by typing X in this one. */
  xKey?: string;
  /** Why, where a game's script or file is the cause. */
  whyReadOnly?: Text;
  /** The heading under which a game's script puts it. */
  group?: string;
  /** A file may hold null for "none". */
  nullable?: boolean;
  /** A team may add choices of its own. */
  open?: boolean;
  /** The file's shape or a signature depends on it, so it keeps its type and stays. */
  fixed?: boolean;
  /** A game that does not use this part does not have the column. */
  part?: GamePart;
  /** What the sandbox then reads, where that is not its default. */
  whenOff?: Json;
}

export type Column = Shape & ColumnTraits & { key: string };

/** `constructor` and its like are on every object, so a record that lacks one would seem to have it. */
export const isUsableKey = (key: string): boolean =>
  key !== '' && key === key.trim() && key.length <= limits.idLength && !(key in Object.prototype);

export const traitsSchema = z.object({
  key: z.string().refine(isUsableKey, saying(messages.unusableKey)),
  name: labelSchema.optional(),
  help: labelSchema.optional(),
  default: z.json().optional(),
  required: z.boolean().optional(),
  unique: z.boolean().optional(),
  onFace: z.boolean().optional(),
  was: z.array(z.string()).optional(),
});

/** Reads `input` with another schema, whose faults become this one's. */
export function readWith<Value>(schema: z.ZodType<Value>, input: unknown, context: z.RefinementCtx): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  for (const issue of result.error.issues) context.addIssue({ ...issue });
  return z.NEVER;
}

export const ownTypes = [...Object.keys(offeredTypes), 'list', 'record'] as Shape['type'][];

const shapeSchema: z.ZodType<Shape> = z
  .looseObject({ type: z.enum(ownTypes) })
  .transform(
    (stored, context) => ({ ...readWith(typeOf(stored).options, stored, context), type: stored.type }) as Shape,
  );

/** A column as the manifest declares it. */
export const columnSchema: z.ZodType<Column> = z
  .unknown()
  .transform((stored, context): Column => {
    const { name, ...traits } = readWith(traitsSchema, stored, context);
    const shape = readWith(shapeSchema, stored, context);
    const { key, help, was } = traits;
    const isComputed = context.issues.length === 0 && typeOf(shape).isComputed;
    return { ...(isComputed ? { key, help, was, readOnly: true } : traits), name: name ?? verbatim(key), ...shape };
  })
  .superRefine(checkDefault);

export function checkDefault(column: Column, context: z.RefinementCtx): void {
  if (column.default === undefined) return;
  for (const issue of typeOf(column).values(column).safeParse(column.default).error?.issues ?? [])
    context.addIssue({ ...issue, path: ['default', ...issue.path] });
}

export const hasDistinctKeys = (columns: readonly { key: string }[]): boolean =>
  new Set(columns.map(({ key }) => key)).size === columns.length;

const columnsSchema = z.array(columnSchema).max(limits.columns).refine(hasDistinctKeys, saying(messages.repeatedKey));

/** A list or a nested record holds only what is stored. */
const isStored = (shape: Shape): boolean => !typeOf(shape).isComputed;

const columnTypes = {
  ...plainTypes,
  ...nestedTypes({
    typeOf,
    validatorOf,
    shapeSchema: shapeSchema.refine(isStored, saying(notNestable)),
    columnsSchema: columnsSchema.refine((columns) => columns.every(isStored), saying(notNestable)),
  }),
};

export function typeOf({ type }: Pick<Shape, 'type'>): ColumnType<Shape, Json> {
  // Each is only ever given its own options and the values that it has checked.
  return columnTypes[type] as unknown as ColumnType<Shape, Json>;
}

/** What an empty cell means. */
export const blankValueOf = (shape: Shape): Json | undefined =>
  shape.type === 'boolean' && shape.keepsEmpty ? undefined : typeOf(shape).blank;

/** What a record holds where its file says nothing. */
export const defaultOf = (column: Column): Json | undefined => column.default ?? blankValueOf(column);

export const isEmpty = (value: Json | undefined): boolean =>
  value === undefined || value === '' || (isList(value) && value.length === 0);

function fieldValidator(column: Column): z.ZodType<Json | undefined> {
  const values = typeOf(column).values(column);
  const fallback = defaultOf(column);
  if (column.nullable) return values.nullish().transform((value) => value ?? undefined);
  // A nested record's default has defaults of its own to fill in. A game's script may start a value out of its range.
  return fallback === undefined ? values.optional() : values.default(values.safeParse(fallback).data ?? fallback);
}

export function validatorOf(columns: readonly Column[]): z.ZodType<JsonObject> {
  const stored = columns.filter(isStored);
  return z.object(Object.fromEntries(stored.map((column) => [column.key, fieldValidator(column)])));
}

export interface Part {
  shape: Shape & Partial<ColumnTraits>;
  value: Json | undefined;
  path: JsonPath;
}

/** The shape of what stands one step inside a value. */
export function shapeInside(shape: Shape, value: Json | undefined, step: string | number): Part['shape'] | undefined {
  if (shape.type === 'any') return { type: 'any' };
  if (shape.type === 'dictionary' || (shape.type === 'list' && typeof step === 'number')) return shape.of;
  const columns =
    shape.type === 'record' ? shape.columns : shape.type === 'object' ? columnsOfObject(shape, value) : [];
  return columns.find(({ key }) => key === step);
}

/** A value, and then all that stands inside its lists and nested records. */
export function partsOf(shape: Part['shape'], value: Json | undefined, path: JsonPath): Part[] {
  const isRecord = shape.type === 'record' && value !== undefined;
  const columns = isRecord ? shape.columns : shape.type === 'object' ? columnsOfObject(shape, value) : [];
  const inner =
    shape.type === 'list'
      ? asList(value).flatMap((item, at) => partsOf(shape.of, item, [...path, at]))
      : shape.type === 'dictionary'
        ? Object.entries(asObject(value)).flatMap(([key, item]) => partsOf(shape.of, item, [...path, key]))
        : columns.flatMap((column) => partsOf(column, asObject(value)[column.key], [...path, column.key]));
  return [{ shape, value, path }, ...inner];
}

/** Whether the shape, or one inside it, is as `isWanted` says. */
export const hasPart = (shape: Part['shape'], isWanted: (shape: Part['shape']) => unknown): boolean =>
  Boolean(isWanted(shape)) ||
  ((shape.type === 'list' || shape.type === 'dictionary') && hasPart(shape.of, isWanted)) ||
  (shape.type === 'record' && shape.columns.some((column) => hasPart(column, isWanted)));

/** Text and lists may be empty, and an optional field goes back to its default. The rest always have a value. */
export const needsValue = (column: Column): boolean =>
  column.required === true || (column.alwaysStored === true && typeOf(column).blank === undefined);

/** The table of a reference, or of a list of them. */
export function targetOfColumn(shape: Shape): Kind | undefined {
  if (shape.type === 'list') return shape.of.type === 'reference' ? shape.of.to : undefined;
  return shape.type === 'reference' ? shape.to : undefined;
}

export const holdsRules = (shape: Pick<Shape, 'type'>): boolean => typeOf(shape).sort !== undefined;
export const isNumeric = ({ type }: Shape): boolean => type === 'whole' || type === 'decimal';
export const isText = ({ type }: Shape): boolean => type === 'text' || type === 'longText';
/** A list of records, of which it may hold several copies. */
export const isDeck = (shape: Shape): boolean =>
  shape.type === 'list' && shape.counted === true && shape.of.type === 'reference';
