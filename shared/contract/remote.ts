// The calls that reach another PC through git.
import { z } from 'zod';
import { exemptionSchema } from '../base/failure';
import { textSchema } from '../base/text';
import { adjustmentSchema, updateChoicesSchema, updateConflictSchema } from '../transfer/git/merge-report';
import { folder, inWorkspace, nothing } from './parts';

const url = z.string().trim().min(1).max(4096);

const remoteStateSchema = z.object({
  /** Null without a trusted repository, a branch or a remote. */
  upstream: z
    .object({
      /** As in `origin/main`. */
      name: z.string(),
      /** Without any password. */
      url: z.string(),
      ahead: z.int(),
      behind: z.int(),
    })
    .nullable(),
  /** Why the last fetch failed, or an update cannot be finished. */
  trouble: z
    .object({
      kind: z.enum(['offline', 'signIn', 'otherOwner', 'noLfs', 'insecure', 'unfinished', 'other']),
      reason: textSchema,
    })
    .nullable(),
  checkEveryMs: z.number(),
});
export type RemoteState = z.infer<typeof remoteStateSchema>;
export type Trouble = NonNullable<RemoteState['trouble']>;

export const remoteCalls = {
  /** Clones into a new folder in `parent`, and returns the workspace in it. */
  'remote.clone': { input: z.strictObject({ url, parent: folder }), output: z.object({ root: folder }) },
  /** Adds a remote, or changes its address, once that address has answered. A password in it goes to git's helpers. */
  'remote.connect': { input: inWorkspace({ url }), output: nothing },
  /** Reads this PC only. */
  'remote.state': { input: inWorkspace({}), output: remoteStateSchema },
  /** Starts a fetch that asks the user nothing. What it finds is announced with `gitChanged`. */
  'remote.check': { input: inWorkspace({}), output: nothing },
  'remote.fetch': { input: inWorkspace({}), output: nothing },
  /** Brings in the commits that have been fetched. If any `conflicts` come back, nothing was changed. */
  'remote.update': {
    input: inWorkspace({ choices: updateChoicesSchema }),
    output: z.object({
      commits: z.int(),
      conflicts: z.array(updateConflictSchema),
      adjustments: z.array(adjustmentSchema).optional(),
    }),
  },
  /** `behind` means that someone else sent first, so nothing was sent. */
  'remote.push': { input: inWorkspace({}), output: z.object({ behind: z.boolean(), commits: z.int() }) },
  /** Takes only the remedy of an earlier failure. */
  'git.exempt': { input: exemptionSchema, output: nothing },
  /** Stops waiting for a workspace's server or, with null, for a clone. */
  'remote.cancel': { input: z.strictObject({ root: folder.nullable() }), output: nothing },
} as const;
