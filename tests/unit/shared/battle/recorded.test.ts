// Seeded battles as the first release (59c6780) played them: the sample's encounters, and random parties, decks and boards.
// Teams' scenarios and seeds depend on these outcomes, so a difference is a fault in the engine. Never record them again.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { playOut, type Policy } from '#shared/battle/ai/policies';
import { gameDataOf } from '#shared/battle/data';
import { planBattle } from '#shared/battle/plan';
import { replay } from '#shared/battle/replay';
import { setupSchema } from '#shared/battle/setup';
import { startBattle } from '#shared/battle/start';
import type { Step } from '#shared/battle/steps';
import { openWorkspace } from '#shared/workspace/workspace';
import { filesIn } from '../support';
import { asFirstRelease } from './first-release';

interface Recording {
  name: string;
  /** How the heroes chose their steps. */
  policy: Policy;
  setup: unknown;
  steps: Step[];
  /** The opening's, then each step's. */
  events: unknown[][];
  /** Each unit's, at the end. */
  hp: Record<string, number>;
}

// The data is a frozen copy, so that the sample stays free to change.
const data = gameDataOf(openWorkspace(filesIn('tests/fixtures/recorded-battles/workspace')));
const recordings = gunzipSync(readFileSync('tests/fixtures/recorded-battles/battles.jsonl.gz'))
  .toString()
  .split('\n')
  .map((line) => JSON.parse(line) as Recording);

test('400 recorded battles replay, without the AI, to the same events', () => {
  expect(recordings).toHaveLength(400);
  for (const { name, setup, steps, events, hp } of recordings) {
    const { opening, taken, stopped } = replay(data, setupSchema.parse(setup), steps);
    expect(stopped, name).toBeUndefined();
    for (const [at, { frames }] of [opening, ...taken].entries())
      expect(
        asFirstRelease(
          data,
          frames.map(({ event }) => event),
        ),
        `${name}, after ${at} steps`,
      ).toEqual(events[at]);
    const { units } = (taken.at(-1) ?? opening).view;
    expect(Object.fromEntries(units.map((unit) => [unit.id, unit.hp])), name).toEqual(hp);
  }
});

test('the AI chooses the recorded steps', () => {
  for (const { name, policy, setup, steps } of recordings) {
    const chosen: Step[] = [];
    playOut(startBattle(planBattle(data, setupSchema.parse(setup))), policy, 'greedy', chosen);
    expect(chosen, name).toEqual(steps);
  }
});
