import { z } from 'zod';

export const folder = z.string().min(1).max(4096);
export const nothing = z.null();

/** A call about a workspace names its folder, exactly as `workspace.open` returned it. */
export const inWorkspace = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject({ root: folder, ...shape });

/** Of a table with more rows than this, `workspace.firstFiles` sends only a screenful. */
export const mostSentWhole = 500;
export const screenful = 60;
