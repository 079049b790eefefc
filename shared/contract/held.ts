import { z } from 'zod';
import { fileChangeSchema } from '../storage/files';

/** What git can stop in the middle of, and be told to abandon. */
const stoppableSchema = z.enum(['rebase', 'am', 'merge', 'cherry-pick', 'revert', 'bisect']);
export type Stoppable = z.infer<typeof stoppableSchema>;

/** A `checkout` is any git that is writing the folder's files at this moment. */
export const gitOperationSchema = z.enum([...stoppableSchema.options, 'checkout']);
export type GitOperation = z.infer<typeof gitOperationSchema>;

/** An edit that was not yet in its files when another branch was checked out. It waits for its own. */
export const heldEditSchema = z.object({
  branch: z.string(),
  changes: z.array(fileChangeSchema),
  /** Or it was saved during this, and was gone at the end. Then it waits for the user's choice. */
  during: stoppableSchema.optional(),
});
export type HeldEdit = z.infer<typeof heldEditSchema>;
