// What every import format yields. The road is the same for all of them:
//   a format (electron/services/transfer/import-formats.ts) reads sources into a `Reading`,
//   `planImport` compares that with the workspace, and `importReading` is the command that takes it in.
// A reader writes nothing. It says what the source says, and where.
import { z } from 'zod';
import { isObject, type Json, type JsonObject } from '../../base/json/value';
import { textSchema } from '../../base/text';
import { kindSchema } from '../../schema/kind';
import { rowSchema } from '../sync/view';
import { laidOutColumnSchema, placeSchema, sheetReadingSchema } from './sheet-reading';

const jsonObject = z.custom<JsonObject>(isObject);

export type SourcePlace = z.infer<typeof placeSchema>;

const importedRecordSchema = z.object({
  kind: kindSchema,
  id: z.string().optional(),
  /** It is added, even beside a record of its name. */
  isNew: z.boolean().optional(),
  /** Only the fields that the source has, as files store them. Null sets one back to its default. */
  values: jsonObject,
  /** Fields that a new record gets, and that one already in the workspace keeps as they are. */
  defaults: jsonObject.optional(),
  /** By header: the cells of its row that an export is to word as they are. */
  texts: z.record(z.string(), z.string()).optional(),
  place: placeSchema,
});
/** A source may mention a record more than once, as long as the mentions agree. */
export type ImportedRecord = z.infer<typeof importedRecordSchema>;

const remarkSchema = z.object({ place: placeSchema, cause: textSchema });
export type Remark = z.infer<typeof remarkSchema>;

/** A value of a linked game, or of an export that has come back, that an import takes only if it is told to, since it would replace a change made here. */
const heldValueSchema = z.object({
  id: z.string(),
  record: z.object({ kind: kindSchema, id: z.string(), name: textSchema }),
  row: rowSchema,
  /** Whose value the workspace is to have. Without one it keeps its own, and the question stays open. */
  answer: z.enum(['game', 'here']).optional(),
  /** Where it stands in a sheet, which then takes the game's part. A row that is gone has no line, and a whole row no column. */
  cell: z.object({ place: placeSchema, column: z.int().optional(), isRespelled: z.boolean() }).optional(),
});
export type HeldValue = z.infer<typeof heldValueSchema>;

/** What a table gains so that the source's cells have somewhere to go. */
const growthSchema = z.object({
  kind: kindSchema,
  /** For a table that is new. */
  made: z.object({ name: z.string(), title: z.string() }).optional(),
  /** As the manifest holds them. */
  columns: z.array(jsonObject),
  choices: z.array(z.object({ key: z.string(), values: z.array(z.string()) })),
});
export type Growth = z.infer<typeof growthSchema>;

export const readingSchema = z.object({
  growth: z.array(growthSchema),
  records: z.array(importedRecordSchema),
  /** What was left out because it could not be read. The command line exits 1. */
  notUnderstood: z.array(remarkSchema),
  /** What is worth knowing and is no failure: a column passed over, a range recovered from a date. */
  notes: z.array(remarkSchema),
  /** Values to keep in cardwright.json, such as a mapping or a link. */
  settings: z.array(z.object({ path: z.array(z.string()), value: z.custom<Json>() })),
  /** The columns of each sheet, for an export to give back. */
  layouts: z.array(
    z.object({
      kind: kindSchema,
      columns: z.array(laidOutColumnSchema),
      spellings: z.record(z.string(), z.array(z.string())),
    }),
  ),
  guesses: z.array(sheetReadingSchema),
  held: z.array(heldValueSchema),
  /** The sheets that are exports, whether of this workspace, and whether only their edits are read. */
  returns: z.array(z.object({ place: placeSchema, isOurs: z.boolean(), isThreeWay: z.boolean() })),
  /** The records whose rows such a sheet has lost, and that someone has agreed to delete. */
  deletions: z.array(z.object({ kind: kindSchema, id: z.string() })),
});
export type Reading = z.infer<typeof readingSchema>;

export const mergeReadings = (parts: readonly Partial<Reading>[]): Reading => ({
  growth: parts.flatMap(({ growth = [] }) => growth),
  records: parts.flatMap(({ records = [] }) => records),
  notUnderstood: parts.flatMap(({ notUnderstood = [] }) => notUnderstood),
  notes: parts.flatMap(({ notes = [] }) => notes),
  settings: parts.flatMap(({ settings = [] }) => settings),
  layouts: parts.flatMap(({ layouts = [] }) => layouts),
  guesses: parts.flatMap(({ guesses = [] }) => guesses),
  held: parts.flatMap(({ held = [] }) => held),
  returns: parts.flatMap(({ returns = [] }) => returns),
  deletions: parts.flatMap(({ deletions = [] }) => deletions),
});
