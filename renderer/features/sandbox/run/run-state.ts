// The run that is being played. Its plan is made afresh from the workspace, so edits reach it at once.
import { z } from 'zod';
import { planRun, type RunOptions, type RunPlan } from '#shared/battle/run/run-plan';
import type { Run } from '#shared/battle/run/run-state';
import { replanned } from '#shared/battle/run/run-steps';
import { presets } from '#shared/battle/setup';
import { entriesOf, findEntry, type Workspace } from '#shared/workspace/workspace';
import { createKept } from '../../../session/kept';
import { onRenames } from '../on-renames';
import { keptRunSchema, renamedRun } from './kept-run';

export interface RunState extends RunOptions {
  /** Of a record among the runs. */
  key?: string;
  /** As it was at the last choice. `runInProgress` has it as it is now. */
  run?: Run;
}

export const useRun = createKept<RunState>(
  'run',
  {},
  { key: z.string(), hero: z.string(), readyDeck: z.string(), preset: z.enum(presets), run: keptRunSchema },
);

onRenames((newId) =>
  useRun.setState(({ key, hero, readyDeck, run }) => ({
    key: key && newId('runs', key),
    hero: hero && newId('units', hero),
    readyDeck: readyDeck && newId('decks', readyDeck),
    run: run && renamedRun(run, newId),
  })),
);

export const recordOfRun = (workspace: Workspace, key = '') =>
  findEntry(workspace, 'runs', key) ?? entriesOf(workspace, 'runs')[0];

export function planOf(workspace: Workspace, { key, ...options }: RunState): RunPlan | undefined {
  const record = recordOfRun(workspace, key)?.value;
  // The hero may have been deleted since it was chosen.
  return (
    record &&
    (planRun(workspace, record, options) ??
      planRun(workspace, { ...record, hero: undefined }, { preset: options.preset }))
  );
}

export function runInProgress(workspace: Workspace, state: RunState): { plan: RunPlan; run: Run } | undefined {
  const plan = state.run && planOf(workspace, state);
  return plan && state.run && { plan, run: replanned(plan, state.run) };
}
