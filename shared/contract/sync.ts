// The Sync screen. The host compares and writes to the game; the window applies a pull as an edit.
import { z } from 'zod';
import { languages, textSchema } from '../base/text';
import { skillEditSchema } from '../lock/entries';
import { fileChangeSchema } from '../storage/files';
import { linkKinds } from '../storage/links';
import { linkViewSchema, pickSchema } from '../transfer/sync/view';
import { folder, inWorkspace, nothing } from './parts';

const [kind, language, word] = [z.enum(linkKinds), z.enum(languages), z.string().max(100)];
/** `version` is that of the view in which the rows were picked. */
const picked = { kind, language, version: word, picks: z.array(pickSchema).min(1) };

export const syncCalls = {
  /** Moves the baseline to whatever both sides agree on, and watches the games for the event `gameChanged`. */
  'sync.state': { input: inWorkspace({ language }), output: z.array(linkViewSchema) },
  /** Changes nothing. `mark` is as from `sync.mark`, for the picked records. */
  'sync.pull': {
    input: inWorkspace(picked),
    output: z.object({ changes: z.array(fileChangeSchema), edits: z.array(skillEditSchema), mark: word }),
  },
  /** Unless `confirmed`, it replaces no change made in the game, removes nothing, and follows no one else's link. `id` undoes it. */
  'sync.push': {
    input: inWorkspace({ ...picked, confirmed: z.boolean() }),
    output: z.object({ written: z.array(z.string()), skipped: z.array(textSchema), id: word.optional() }),
  },
  /** `push` is the id of a view's `lastPush`. Refused if one of its files has changed since. Returns how many went back. */
  'sync.undoPush': { input: inWorkspace({ kind, push: word }), output: z.int() },
  /** Keeps the baselines as they are now, before an edit that takes values from a game. */
  'sync.mark': { input: inWorkspace({}), output: word },
  /** That edit was undone, so its values count as changed in the game again. */
  'sync.rewind': { input: inWorkspace({ mark: word }), output: nothing },
  /** `path` is from `folders.choose`. Returns the link for cardwright.json, which is the window's to save. */
  'sync.link': { input: inWorkspace({ kind, path: folder, forTeam: z.boolean() }), output: z.string().nullable() },
} as const;
