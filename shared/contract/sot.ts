// The calls of the PD's lock. Each one that changes the log makes one commit, or changes nothing.
import { z } from 'zod';
import { isArtFile } from '../base/paths';
import { textSchema } from '../base/text';
import { hashSchema, keySchema, proposalIdSchema, skillEditSchema } from '../lock/entries';
import { dataPathSchema, fileStateSchema } from '../storage/files';
import { inWorkspace, nothing } from './parts';

export const shortestPassphrase = 8;

const passphrase = z.string().max(1000);
const name = z.string().max(200);
const prose = z.string().max(20_000);
const request = { edits: z.array(skillEditSchema).min(1), reason: prose, replaces: proposalIdSchema.optional() };
const committed = z.object({ id: proposalIdSchema, stamp: z.string() });

const artPath = z.string().max(1024).refine(isArtFile, 'not an image under art/');
const commitHash = z.string().regex(/^[\da-f]{40,64}$/);

/** The skills' stage files and the images that fetched commits change. */
const incomingArtSchema = z.object({ commit: commitHash, stages: z.array(fileStateSchema), images: z.array(artPath) });
export type IncomingArt = z.infer<typeof incomingArtSchema>;

/** What the window cannot work out from the workspace's files. It asks again whenever git or the log changes. */
const lockStateSchema = z.object({
  /** By an entry's path, the commit that brought it in. One that is uncommitted, or beyond a shallow clone, has none. */
  stamps: z.record(z.string(), z.string()),
  /** New entries of the log that have been fetched from the upstream branch, but not merged yet. */
  incoming: z.array(fileStateSchema),
  /** What came with them. */
  incomingArt: incomingArtSchema.optional(),
  /** The entries that are committed here, and that the team's server lacks. */
  unsent: z.array(z.string()),
  /** The signed entries that this branch's history has, and its files do not. */
  losses: z.array(z.object({ file: z.string(), message: textSchema })),
  /** How much of that history could be read. */
  history: z.enum(['whole', 'shallow', 'none']),
  /** The files that `sot.mend` would bring back from history. */
  restorable: z.array(z.string()),
  /** The keys in this PC's configuration folder. An unlocked one signs without its passphrase while the host remembers it. */
  keys: z.array(z.object({ key: keySchema, file: z.string(), unlocked: z.boolean() })),
  /** The root that this PC knew the workspace by, where it has another now, or none. */
  formerRoot: hashSchema.nullable(),
  /** What became of an action that was cut short, or why it cannot be finished yet. It stays until the next action. */
  notice: textSchema.nullish(),
});
export type LockState = z.infer<typeof lockStateSchema>;

export const importSummarySchema = z.object({
  outcome: z.enum(['baseline', 'proposal', 'pending', 'unchanged']),
  /** One line for each skill that is added, changed or retired. */
  changes: z.array(textSchema),
  /** The skills whose notes are replaced. */
  notes: z.array(z.string()),
  id: proposalIdSchema.nullable(),
});
export type ImportSummary = z.infer<typeof importSummarySchema>;

export const sotCalls = {
  'sot.state': { input: inWorkspace({}), output: lockStateSchema },
  /** Makes the present root the one that this PC knows. */
  'sot.acceptRoot': { input: inWorkspace({}), output: nothing },

  /** With `restoresDrift`, what it asks for is taken out of the skills' files until the PD decides. */
  'sot.propose': { input: inWorkspace({ ...request, restoresDrift: z.boolean().optional() }), output: committed },
  'sot.withdraw': { input: inWorkspace({ id: proposalIdSchema }), output: nothing },
  /** Brings back what is `restorable`, and `paths` as they are at HEAD. Those of `paths` still void are taken out. */
  'sot.mend': { input: inWorkspace({ paths: z.array(dataPathSchema) }), output: nothing },

  /** Makes a key on this PC and unlocks it. It is the first approver's, asks to be admitted, or replaces the root. */
  'sot.enroll': {
    input: inWorkspace({ name, passphrase, as: z.enum(['first', 'request', 'newRoot']) }),
    output: nothing,
  },
  /** Keeps a copy of an approver's encrypted key file on this PC, and unlocks it. */
  'sot.addKey': { input: inWorkspace({ content: z.string().max(20_000), passphrase }), output: nothing },
  /** The encrypted key file, for a backup. */
  'sot.copyKey': { input: inWorkspace({ key: keySchema }), output: z.string() },
  /** Remembers, for signing, the key on this PC that is an approver's and has this passphrase. */
  'sot.unlock': { input: inWorkspace({ passphrase }), output: nothing },
  'sot.forgetSigner': { input: inWorkspace({}), output: nothing },

  // These sign. With no key remembered they fail with the remedy `givePassphrase`.
  'sot.decide': {
    input: inWorkspace({
      id: proposalIdSchema,
      /** The proposal's hash as the PD read it. */
      hash: hashSchema,
      verdict: z.enum(['approved', 'rejected']),
      comment: prose,
      overrides: z.array(skillEditSchema),
    }),
    output: committed,
  },
  'sot.change': { input: inWorkspace(request), output: committed },
  'sot.admit': { input: inWorkspace({ name, key: keySchema }), output: nothing },
  'sot.revoke': { input: inWorkspace({ key: keySchema }), output: nothing },

  'sot.declineRequest': { input: inWorkspace({ key: keySchema }), output: nothing },
  /** An image as a commit has it, as a data URL. */
  'git.readArt': { input: inWorkspace({ commit: commitHash, path: artPath }), output: z.string() },
  /** Puts an image back as it is at HEAD, or deletes one that is not there. */
  'git.revertArt': { input: inWorkspace({ path: artPath }), output: nothing },
  /** Only after the user has confirmed that no git is running. */
  'git.removeIndexLock': { input: inWorkspace({}), output: nothing },
} as const;
