// What the user did in a battle. Enemies' turns are not written down but left to the AI, so that they answer an edit.
import { z } from 'zod';
import { playOut, policies } from '#shared/battle/ai/policies';
import type { GameData } from '#shared/battle/data';
import { aiSteps, replay, withSteps, type Replay } from '#shared/battle/replay';
import type { Setup } from '#shared/battle/setup';
import { copyBattle } from '#shared/battle/start';
import type { Battle } from '#shared/battle/state';
import { stepSchema, type Step } from '#shared/battle/steps';

/** `others` lets enemies and summons play until a hero has to act. `playOut` is a whole battle, as the lab plays it. */
export const moveSchema = z.union([stepSchema, z.literal('others'), z.object({ playOut: z.enum(policies) })]);
export type Move = z.infer<typeof moveSchema>;

function stepsFor(battle: Battle, move: Move): Step[] {
  if (move === 'others') return aiSteps(battle, 'hero');
  if (!('playOut' in move)) return [move];
  const steps: Step[] = [];
  playOut(copyBattle(battle), move.playOut, 'greedy', steps);
  return steps;
}

export const isAction = (step: Step): boolean =>
  ['play', 'potion', 'move', 'endTurn', 'choose'].some((key) => key in step);

export interface PlayedScript {
  script: readonly Move[];
  played: Replay;
  /** For each step taken, and for one that was refused, its move's place in the script. */
  origins: readonly number[];
}

export function extended(from: PlayedScript, moves: readonly Move[]): PlayedScript {
  let { played } = from;
  const origins = [...from.origins];
  for (const [index, move] of moves.entries()) {
    if (played.stopped) break;
    const steps = stepsFor(played.battle, move);
    if (steps.length > 0) played = withSteps(played, steps);
    while (origins.length < played.taken.length + (played.stopped ? 1 : 0)) origins.push(from.script.length + index);
  }
  return { script: [...from.script, ...moves], played, origins };
}

export const playScript = (data: GameData, setup: Setup, script: readonly Move[]): PlayedScript =>
  extended({ script: [], played: replay(data, setup), origins: [] }, script);

export const stepsTaken = ({ taken }: Replay, from = 0, to = taken.length): Step[] =>
  taken.slice(from, to).map(({ step }) => step);

/** The script of only the first `count` steps. */
export function scriptUpTo({ script, played, origins }: PlayedScript, count: number): Move[] {
  const cut = origins[count];
  return cut === undefined
    ? [...script]
    : [...script.slice(0, cut), ...stepsTaken(played, origins.indexOf(cut), count)];
}
