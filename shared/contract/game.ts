// The calls about a linked Unity project.
import { z } from 'zod';
import { skillEditSchema } from '../lock/entries';
import { linkSchema } from '../storage/links';
import { findingSchema } from '../transfer/unity/findings';
import { progressSchema } from '../transfer/unity/progress';
import { inWorkspace, nothing } from './parts';

const gameStateSchema = z.object({
  link: linkSchema.nullable(),
  findings: z.array(findingSchema),
  /** By proposal. */
  progress: z.record(z.string(), progressSchema),
  /** The game is in a repository where git may not be run yet, so no commit of it is known. */
  needsTrust: z.boolean(),
  /** What would make the game's values the approved ones. */
  edits: z.array(skillEditSchema),
  /** The scripts and settings that are approved, as `Assets/…/Name.cs` or `Assets/…/Name.cs#Setting`. */
  covered: z.array(z.string()),
});
export type GameState = z.infer<typeof gameStateSchema>;

export const gameCalls = {
  /** Also starts watching the files that it looked at, for the event `gameChanged`. */
  'game.state': { input: inWorkspace({}), output: gameStateSchema },
  /** The edit that puts a script or a setting under the lock, or with `retire` takes it out. */
  'game.cover': {
    input: inWorkspace({ target: z.string().max(1024), retire: z.boolean() }),
    output: z.array(skillEditSchema),
  },
  'game.trust': { input: inWorkspace({}), output: nothing },
} as const;
