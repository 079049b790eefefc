// The calls about a linked Unity project.
import { z } from 'zod';
import { findingSchema } from '../game/findings';
import { progressSchema } from '../game/progress';
import { linkSchema } from '../links/links';
import { skillEditSchema } from '../sot/entries';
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
