// A worker's side: it is sent a study once, and then ranges of its seeds.
import { battlePlayer } from './battle-player';
import { runPlayer } from './run-player';
import { firstSeedOf, type Study } from './study';
import { addOutcome, noSums, type BattleOutcome, type Sums } from './sums';

/** The runs `from` to `from + count − 1`, counted from 0. Without a study, the last one sent goes on. */
export interface WorkRequest {
  study?: Study;
  from: number;
  count: number;
}

export interface WorkResult {
  /** By arm. */
  sums: Sums[];
  milliseconds: number;
}

export type Job = (from: number, count: number) => Sums[];

export function jobOf(posted: Study): Job {
  // Unlike posted strings, parsed ones are interned, so the engine compares them by address.
  const study = JSON.parse(JSON.stringify(posted)) as Study;
  const players = study.arms.map((arm) =>
    arm.run ? runPlayer(arm, arm.run, study.policy) : battlePlayer(arm, study.policy),
  );
  const first = firstSeedOf(study);
  return (from, count) => {
    const lanes = players.map((player, index) => ({ player, sums: noSums(), against: study.arms[index]?.against }));
    const outcomes: BattleOutcome[] = [];
    for (const { player, sums } of lanes) player.begin(sums);
    for (let seed = first + from; seed < first + from + count; seed++) {
      let index = 0;
      for (const { player, sums, against } of lanes) {
        const outcome = (outcomes[index++] = player.play(seed, sums));
        addOutcome(sums, outcome, seed, against === undefined ? undefined : outcomes[against]);
      }
    }
    return lanes.map(({ sums }) => sums);
  };
}

export function newRequestHandler(): (order: WorkRequest) => WorkResult {
  let job: Job = () => [];
  return ({ study, from, count }) => {
    if (study) job = jobOf(study);
    const start = Date.now();
    return { sums: job(from, count), milliseconds: Date.now() - start };
  };
}
