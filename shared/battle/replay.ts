// A set-up and its steps, played with every event kept: what a screen shows, steps back through and plays again.
import { applyStep } from './act';
import { playOut, playTurn, waitsForHero, type Policy } from './ai/policies';
import type { GameData } from './data';
import type { BattleEvent } from './events';
import { planBattle } from './plan';
import type { Refusal } from './refusals';
import type { Setup } from './setup';
import { copyBattle, newBattle, restart } from './start';
import type { Battle } from './state';
import type { Step } from './steps';
import { battleViewOf, type BattleView } from './view';

/** An event, and the battle just after it. */
export interface ReplayFrame {
  event: BattleEvent;
  view: BattleView;
}

/** What the opening, or one step, brought about. */
export interface StepResult {
  frames: readonly ReplayFrame[];
  /** When it is all over. */
  view: BattleView;
}

/** It never changes: taking a step makes a new one. */
export interface Replay {
  /** After the last step that was taken. It is for queries; to change it, copy it. */
  battle: Battle;
  opening: StepResult;
  taken: readonly (StepResult & { step: Step })[];
  /** The step that was illegal. It and those after it were not taken. */
  stopped?: { index: number; step: Step; refusal: Refusal };
}

function record(battle: Battle, work: () => void): StepResult {
  const frames: ReplayFrame[] = [];
  battle.emit = (event) =>
    frames.push({ event: battle.cause ? { ...event, trigger: battle.cause } : event, view: battleViewOf(battle) });
  work();
  battle.emit = undefined;
  return { frames, view: battleViewOf(battle) };
}

export function withSteps({ battle: before, opening, taken: earlier }: Replay, steps: readonly Step[]): Replay {
  const battle = copyBattle(before);
  const taken = [...earlier];
  for (const step of steps) {
    let refusal: Refusal | undefined;
    const stepResult = record(battle, () => (refusal = applyStep(battle, step)));
    if (refusal) return { battle, opening, taken, stopped: { index: taken.length, step, refusal } };
    taken.push({ ...stepResult, step });
  }
  return { battle, opening, taken };
}

export function replay(data: GameData, setup: Setup, steps: readonly Step[] = []): Replay {
  const battle = newBattle(planBattle(data, setup));
  return withSteps({ battle, opening: record(battle, () => restart(battle)), taken: [] }, steps);
}

/**
 * The steps that the AI would take from here: for the rest of this turn, for as long as no hero has to act, or to the
 * end. Heroes follow `policy`, and the others are greedy.
 */
export function aiSteps(battle: Battle, until: 'turn' | 'hero' | 'end', policy: Policy = 'greedy'): Step[] {
  const copy = copyBattle(battle);
  const steps: Step[] = [];
  // Steps do not advance the AI's stream, so without this a random policy would choose alike in every turn.
  for (const unit of copy.units) unit.choices.state = (unit.choices.state + copy.turns) | 0;
  if (until === 'end') playOut(copy, policy, 'greedy', steps);
  else if (until === 'turn') playTurn(copy, waitsForHero(copy) ? policy : 'greedy', steps);
  else while (copy.result === 'ongoing' && !waitsForHero(copy)) playTurn(copy, 'greedy', steps);
  return steps;
}
