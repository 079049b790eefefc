import { z } from 'zod';
import { fileChangeSchema } from '../workspace/files';

/** An edit that was not yet in its files when another branch was checked out. It waits for its own. */
export const heldEditSchema = z.object({ branch: z.string(), changes: z.array(fileChangeSchema) });
export type HeldEdit = z.infer<typeof heldEditSchema>;
