import { z } from 'zod';
import { textSchema } from '../../base/text';
import { kindSchema } from '../../schema/kind';

const side = z.enum(['mine', 'theirs']);

const version = z.string().nullable();

/** A file that needs the user's choice before updates can come in. */
export const updateConflictSchema = z.object({
  /** Stands for these very contents, so a choice is never applied to others. */
  id: z.string(),
  path: z.string(),
  /** A data file's versions. Any other file can only be taken whole. */
  texts: z.object({ base: version, mine: version, theirs: version, manifest: version.optional() }).nullable(),
  deletedBy: side.nullable(),
  uncommitted: z.boolean(),
  /** An image's versions as data URLs. Null is one that is deleted, or cannot be shown. */
  images: z.record(side, version).optional(),
  /** A choice that is about a record, and not about the text of one file. */
  question: z
    .object({ label: textSchema, edits: z.record(side, z.array(textSchema)), options: z.record(side, textSchema) })
    .optional(),
});

export type UpdateConflict = z.infer<typeof updateConflictSchema>;

/** By conflict, then by collision. The empty key stands for the whole file, and for any collision not named. */
export const updateChoicesSchema = z.record(z.string(), z.record(z.string(), side));

export type UpdateChoices = z.infer<typeof updateChoicesSchema>;

/** What a merge did to a record so that both sides' work could stay. With `newId`, the user's own record got that id. */
export const adjustmentSchema = z.object({
  kind: kindSchema,
  id: z.string(),
  name: textSchema,
  newId: z.string().optional(),
});

export type Adjustment = z.infer<typeof adjustmentSchema>;
