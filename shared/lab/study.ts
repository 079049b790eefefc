// Every question that the lab answers is a study: some variants of a battle, all played on the same seeds.
import type { Policy } from '../battle/ai/policies';
import type { GameData } from '../battle/data';
import type { RunPlan } from '../battle/run/run-plan';
import type { Setup } from '../battle/setup';
import { dataUsedBy } from './narrow';

export interface Arm {
  data: GameData;
  setup: Setup;
  /** With this, a whole run is played on each seed. */
  run?: Omit<RunPlan, 'data'>;
  /** An earlier arm, with which this one is compared seed by seed. */
  against?: number;
  /** Also count by card, combo, relic and ultimate. */
  detailed?: boolean;
}

export interface Method {
  policy: Policy;
  seed: number;
}

/** Plain JSON, and no more of it than its battles read: two studies with equal JSON have equal results. */
export interface Study extends Method {
  arms: readonly Arm[];
}

export const mostRuns = 1_000_000_000;
/** Beyond this a single seed would take too long to give a first estimate. */
export const mostArms = 400;
const seedCount = 9_000_000;

/** Studies with different seeds share no battle: seed 7 plays 7000000000, 7000000001 and so on. */
export const firstSeedOf = ({ seed }: Method): number => (((seed % seedCount) + seedCount) % seedCount) * mostRuns;

export const studyOf = ({ policy, seed }: Method, arms: readonly Arm[]): Study => ({
  policy,
  seed,
  arms: arms.map((arm) => ({ ...arm, data: dataUsedBy(arm.data, arm.setup) })),
});

export const pairOf = (before: Arm, after: Arm): Arm[] => [before, { ...after, against: 0 }];
