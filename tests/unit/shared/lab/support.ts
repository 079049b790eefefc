import type { Policy } from '#shared/battle/ai/policies';
import { gameDataOf } from '#shared/battle/data';
import { matchupOf, type MatchupChoice } from '#shared/lab/matchup';
import { studyOf, type Arm } from '#shared/lab/study';
import { jobOf } from '#shared/lab/worker-requests';
import { playScript } from '../../../../renderer/features/sandbox/battle/script';
import { sample } from '../support';

export const matchup = (encounter: string, choice: Partial<MatchupChoice> = {}, workspace = sample) =>
  matchupOf(workspace, { encounter, preset: 'designed', ...choice })!;

export const armOf = (encounter: string, workspace = sample, choice: Partial<MatchupChoice> = {}): Arm => ({
  data: gameDataOf(workspace),
  setup: matchup(encounter, choice, workspace).setup,
});

export const play = (arms: Arm[], runs: number, policy: Policy = 'greedy', seed = 1) =>
  jobOf(studyOf({ policy, seed }, arms))(0, runs);

/** As the sandbox plays a battle that is opened from the lab. */
export const openedBattle = ({ data, setup }: Arm, seed = setup.seed, policy: Policy = 'greedy') =>
  playScript(data, { ...setup, seed }, [{ playOut: policy }]).played.battle;
