// Importing and exporting. The host reads and writes the formats; the window plans an import and applies it as an edit.
import { z } from 'zod';
import { languages, textSchema } from '../base/text';
import { gameParts } from '../rules/game-parts';
import { kindSchema } from '../schema/kind';
import { questionSchema } from '../transfer/export/outcome';
import { readingSchema } from '../transfer/import/reading';
import { correctionsSchema } from '../transfer/import/sheet-reading';
import { mostFolderFiles } from '../transfer/import/source';
import { folder, inWorkspace, nothing } from './parts';
import { importSummarySchema } from './sot';

const name = z.string().min(1).max(4096);
const texts = z.array(textSchema);

const sentSourceSchema = z.union([
  z.strictObject({ name, base64: z.string() }),
  /** A dropped folder. Only the files that some format may read come with their content. */
  z.strictObject({
    name,
    files: z.array(z.strictObject({ name, base64: z.string().nullable() })).max(mostFolderFiles),
  }),
  /** From `folders.choose`. */
  z.strictObject({ name, folder }),
]);
export type SentSource = z.infer<typeof sentSourceSchema>;

/** What Electron tells the page about its download of `url`. There is no `file` if the user cancelled, or it failed. */
export const saveEndedSchema = z.object({
  type: z.literal('saveEnded'),
  url: z.string(),
  file: z.string().nullable(),
  failure: textSchema.optional(),
});
export type SaveEnded = z.infer<typeof saveEndedSchema>;

export const addressesSchema = z.array(z.object({ address: z.string(), name: z.string() }));

const exportRequest = { format: z.string().max(100), language: z.enum(languages) };
const ticket = z.string().max(100);

export const transferCalls = {
  'transfer.formats': {
    input: z.strictObject({}),
    output: z.object({
      /** `names` is the source of a regular expression, to be matched in any case. */
      imports: z.array(z.object({ name: textSchema, names: z.string() })),
      /** Without a `fileName` it updates a folder. */
      exports: z.array(
        z.object({
          id: z.string(),
          name: textSchema,
          about: textSchema,
          part: z.enum(gameParts).optional(),
          fileName: z.string().nullable(),
          takesTable: z.enum(['one', 'oneOrAll']).optional(),
        }),
      ),
    }),
  },
  /** The addresses that were last fetched for this workspace, latest first. */
  'transfer.addresses': { input: inWorkspace({}), output: addressesSchema },
  /** The spreadsheet at an address, as a file to send to `transfer.read`. */
  'transfer.fetch': { input: inWorkspace({ address: name }), output: z.object({ name, base64: z.string() }) },
  /** Changes nothing. The ticket stands for this reading in the next two calls. */
  'transfer.read': {
    input: inWorkspace({
      sources: z.array(sentSourceSchema).min(1),
      corrections: correctionsSchema.optional(),
      pool: z.string().optional(),
      encoding: z.string().max(40).optional(),
      takes: z.enum(['edits', 'whole']).optional(),
      /** Which side wins, for each value that a linked game or a returning sheet differs in. */
      answers: z.record(z.string(), z.enum(['game', 'here'])).optional(),
    }),
    output: z.object({
      ticket,
      reading: readingSchema,
      encodings: z.array(z.object({ file: z.string(), encoding: z.string() })),
      skills: z.array(importSummarySchema),
    }),
  },
  'transfer.takeSkills': { input: inWorkspace({ ticket }), output: nothing },
  /** The window has saved the import. */
  'transfer.imported': { input: inWorkspace({ ticket }), output: nothing },

  'transfer.exportFile': {
    input: inWorkspace({ ...exportRequest, table: kindSchema.optional() }),
    output: z.object({ base64: z.string(), skipped: texts, notes: texts }),
  },
  'transfer.previewFolder': {
    input: inWorkspace({ ...exportRequest, folder }),
    output: z.object({
      digest: z.string(),
      files: z.array(
        z.object({
          path: z.string(),
          change: z.enum(['created', 'updated', 'removed']),
          details: texts,
          needs: z.string().optional(),
        }),
      ),
      questions: z.array(questionSchema),
      skipped: texts,
      notes: texts,
    }),
  },
  /** Refused if the preview with that digest no longer holds. Returns how many files changed. */
  'transfer.updateFolder': {
    input: inWorkspace({ ...exportRequest, folder, digest: z.string(), agreed: z.array(z.string()) }),
    output: z.int(),
  },
} as const;
