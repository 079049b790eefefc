import { expect } from 'vitest';
import type { Json, JsonObject } from '#shared/base/json/value';
import { gameDataOf } from '#shared/battle/data';
import { planBattle } from '#shared/battle/plan';
import { replay } from '#shared/battle/replay';
import { runScenario } from '#shared/battle/run-scenario';
import { readScenario } from '#shared/battle/scenario';
import { setupSchema } from '#shared/battle/setup';
import type { Step } from '#shared/battle/steps';
import { sample } from '../support';

export const data = gameDataOf(sample);
export const end = { endTurn: true } as const;

/** A free card for one battle, with a long range. */
export const made = (id: string, effects: Json[], more: JsonObject = {}) => ({
  id,
  cost: 0,
  range: [1, 9],
  effects,
  ...more,
});
export const status = (name: string, stacks = 1, turns = 3, by?: string) => ({ status: name, stacks, turns, by });

/** It acts first, at [2, 2]. */
export const hero = (unit: string, deck: string[], more: JsonObject = {}) => ({
  id: 'h',
  unit,
  at: [2, 2],
  speed: 100,
  deck,
  ...more,
});
/** With 40 HP. It acts between the hero's turns. */
export const foe = (id = 'a', at = [3, 2], more: JsonObject = {}) => ({ id, unit: 'slime', at, speed: 100, ...more });

/** Plays a scenario with the highest dice, and requires it to pass. */
export function fight(units: Json[], steps: Json[], more: JsonObject = {}, workspace = sample) {
  const { value, faults } = readScenario({ dice: 'max', units, steps, ...more });
  if (!value) throw new Error(JSON.stringify(faults));
  const result = runScenario(gameDataOf(workspace), value);
  expect([...result.faults, ...result.failures].map(({ message }) => message.en)).toEqual([]);
  return result.battle;
}

export const planOf = (setup: JsonObject, workspace = sample) =>
  planBattle(gameDataOf(workspace), setupSchema.parse(setup));

export const replayOf = (setup: JsonObject, steps: Step[] = [], workspace = sample) =>
  replay(gameDataOf(workspace), setupSchema.parse(setup), steps);
