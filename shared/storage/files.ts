import { z } from 'zod';
import { catalogFile, isDataFile, isGameFile } from '../base/paths';
import { textSchema } from '../base/text';

export const dataPathSchema = z
  .string()
  .max(1024)
  .refine((path) => isDataFile(path) || isGameFile(path), 'not a data file of a workspace');

/**
 * A data file as the host read it. `text` keeps the file's BOM and line ends, and is null when the file is gone.
 * A file that is there but has no readable text has an empty `text` and a `fault`, and is never overwritten.
 */
export const fileStateSchema = z.object({
  path: dataPathSchema.or(z.literal(catalogFile)),
  text: z.string().nullable(),
  /** What a game's file held before it was first edited here, so that a value can get its very bytes back. */
  original: z.string().optional(),
  fault: textSchema.optional(),
  /** The host found that the file's signature was made over it by the key that it names. */
  authentic: z.literal(true).optional(),
});
export type FileState = z.infer<typeof fileStateSchema>;

/**
 * What a command does to one file; null means that the file does not exist. The same shape is the request to save,
 * the journal's entry and, turned round, the undo step.
 */
export const fileChangeSchema = z.object({
  path: dataPathSchema,
  from: z.string().nullable(),
  to: z.string().nullable(),
});
export type FileChange = z.infer<typeof fileChangeSchema>;

export const invertChanges = (changes: readonly FileChange[]): FileChange[] =>
  changes.map(({ path, from, to }) => ({ path, from: to, to: from }));

/** Then the files that refer to it change in more than their values, and their earlier texts no longer hold. */
export const movesGameFile = (changes: readonly FileChange[]): boolean =>
  (['from', 'to'] as const).every((side) => changes.some((change) => isGameFile(change.path) && change[side] === null));

/** Text that was typed but cannot be saved yet. A whole file's has the text that it began from, for merging. */
export const draftSchema = z.object({ text: z.string(), base: z.string().optional() });

export type Draft = z.infer<typeof draftSchema>;

/** One commit's effect on one file. After a move, `before` has the old path. */
export const revisionSchema = z.object({
  stamp: z.string(),
  author: z.string(),
  /** ISO 8601. */
  date: z.string(),
  subject: z.string(),
  before: fileStateSchema.nullable(),
  after: fileStateSchema.nullable(),
});

export type Revision = z.infer<typeof revisionSchema>;

/** Some files as they stood on either side of a commit. One that did not exist is left out. */
export const surroundingsSchema = z.object({ before: z.array(fileStateSchema), after: z.array(fileStateSchema) });

export type Surroundings = z.infer<typeof surroundingsSchema>;
