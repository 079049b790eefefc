// What was made of a sheet, as plain data: each guess, the correction that overrides it, and the fate of each cell.
import { z } from 'zod';
import { textSchema } from '../../base/text';
import { kindSchema } from '../../schema/kind';

/** `line` counts from 1. In a workbook it is the row of `sheet`. */
export const placeSchema = z.object({ file: z.string(), sheet: z.string().optional(), line: z.int().optional() });

/** Where a column's cells go. */
export const destinationSchema = z.discriminatedUnion('to', [
  /** A column of the table, or one end of a range. Several may go to a column of effects. */
  z.object({ to: z.literal('column'), key: z.string(), end: z.enum(['min', 'max']).optional() }),
  /** The amounts of one effect, named as notation names it: an effect's type or a status's id. */
  z.object({ to: z.literal('effect'), effect: z.string() }),
  /** The amounts, or the tag combos, of the effects that are written beside it. */
  z.object({ to: z.literal('dice') }),
  z.object({ to: z.literal('combo') }),
  /** How often the damage is dealt, and how long the row's statuses last, or one of them. */
  z.object({ to: z.literal('hits') }),
  z.object({ to: z.literal('turns'), effect: z.string().optional() }),
  /** Rules text: the effects where it can be read, and otherwise the hand-written text. */
  z.object({ to: z.literal('rules') }),
  /** A column that the table gains. Without a `type`, the cells decide. `table` is that of a reference. */
  z.object({ to: z.literal('new'), type: z.string().optional(), table: kindSchema.optional() }),
  z.object({ to: z.literal('ignore') }),
]);
export type Destination = z.infer<typeof destinationSchema>;

export const laidOutColumnSchema = z.object({ header: z.string(), destination: destinationSchema });
export type LaidOutColumn = z.infer<typeof laidOutColumnSchema>;

/** What a word of rules text stands for. An id that the workspace lacks is offered as a new record. */
const wordMeaningSchema = z.object({ kind: z.enum(['statuses', 'elements']), id: z.string() });
export type WordMeaning = z.infer<typeof wordMeaningSchema>;

/** Whatever it leaves out is guessed. Columns go by their number from 0, and rows by their line. */
export const correctionSchema = z.object({
  /** None, one or two. */
  headerLines: z.array(z.int()).max(2).optional(),
  /** An id or a name. A table that the workspace lacks is made, and null leaves the sheet out. */
  table: z.string().min(1).max(200).nullable().optional(),
  columns: z.record(z.string(), destinationSchema).optional(),
  /** By column: a value as it is written, and what to read in its place. */
  values: z.record(z.string(), z.record(z.string(), z.string())).optional(),
  /** Null leaves the word unread. */
  words: z.record(z.string(), wordMeaningSchema.nullable()).optional(),
  /** By status: how long it lasts where the text does not say. */
  turns: z.record(z.string(), z.int().min(0)).optional(),
  rows: z.record(z.string(), z.boolean()).optional(),
});
export type Correction = z.infer<typeof correctionSchema>;

/** By the `key` of a sheet's reading. */
export const correctionsSchema = z.record(z.string(), correctionSchema);
export type Corrections = z.infer<typeof correctionsSchema>;

/** A number is the place in `reasons` of why the cell was not taken in. */
const fateSchema = z.union([z.enum(['empty', 'header', 'taken']), z.int()]);
export type Fate = z.infer<typeof fateSchema>;

const rowReadingSchema = z.object({
  line: z.int(),
  cells: z.array(z.string()).readonly(),
  /** A row that `continues` adds to the record above it. One that is `passed` over can be ticked, and one that `failed` cannot. */
  use: z.enum(['header', 'record', 'continues', 'passed', 'failed']),
  /** One for each cell. */
  fates: z.array(fateSchema),
});
export type RowReading = z.infer<typeof rowReadingSchema>;

const columnReadingSchema = z.object({
  /** Two header rows are joined. */
  header: z.string(),
  /** A new column's has the type that it gets. */
  destination: destinationSchema,
  /** A person decided it, now or when this source was last imported. */
  isChosen: z.boolean(),
  /** Of a column of choices or references: each value in it, what it is read as, and whether that is added. */
  values: z.array(z.object({ written: z.string(), value: z.string().nullable(), isNew: z.boolean(), count: z.int() })),
});
export type ColumnReading = z.infer<typeof columnReadingSchema>;

const sheetQuestionSchema = z.object({
  text: textSchema,
  /** To answer, lay an option's correction over the sheet's with `corrected`. */
  options: z.array(z.object({ label: textSchema, correction: correctionSchema })),
  /** The option that holds meanwhile. Without one, no row of the sheet is taken in. */
  assumed: z.int().optional(),
});
export type SheetQuestion = z.infer<typeof sheetQuestionSchema>;

/** A sheet that holds several tables, one below another, has a reading for each. */
export const sheetReadingSchema = z.object({
  key: z.string(),
  place: placeSchema,
  /** Null where the sheet is left out. */
  table: z.object({ id: kindSchema, name: textSchema, isNew: z.boolean() }).nullable(),
  headerLines: z.array(z.int()),
  columns: z.array(columnReadingSchema),
  rows: z.array(rowReadingSchema),
  reasons: z.array(textSchema),
  /** The words of rules text that are not the workspace's own. */
  words: z.array(z.object({ written: z.string(), meaning: wordMeaningSchema.nullable(), isNew: z.boolean() })),
  /** The statuses whose duration the text does not give, what they get, and where. */
  durations: z.array(z.object({ status: z.string(), name: textSchema, turns: z.int(), lines: z.array(z.int()) })),
  questions: z.array(sheetQuestionSchema),
});
export type SheetReading = z.infer<typeof sheetReadingSchema>;

/** Another table or header row gives the columns another meaning, so what was said of them is dropped. */
export function corrected(old: Correction = {}, change: Correction): Correction {
  const kept = change.table !== undefined || change.headerLines ? { ...old, columns: {}, values: {} } : old;
  const values = Object.entries(change.values ?? {}).map(
    ([at, own]) => [at, { ...kept.values?.[at], ...own }] as const,
  );
  return {
    ...kept,
    ...change,
    columns: { ...kept.columns, ...change.columns },
    values: { ...kept.values, ...Object.fromEntries(values) },
    words: { ...kept.words, ...change.words },
    turns: { ...kept.turns, ...change.turns },
    rows: { ...kept.rows, ...change.rows },
  };
}

export const goesTo = (destination: Destination | undefined, key: string): boolean =>
  destination?.to === 'column' && destination.key === key;
