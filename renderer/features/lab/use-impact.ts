import { useEffect, useMemo, useState } from 'react';
import { gameDataOf } from '#shared/battle/data';
import type { ChangeInPlay } from '#shared/lab/change-in-play';
import {
  armBefore,
  battleFieldsOf,
  closestFight,
  impactArms,
  impactReach,
  impactRuns,
  impactStep,
  impactSubjectOf,
  isCloseFight,
  trialsFor,
} from '#shared/lab/impact';
import { studyOf, type Study } from '#shared/lab/study';
import { afterPause } from '../../session/background';
import { useSavedWorkspace } from '../../session/session-state';
import { useLab } from './lab-state';
import type { RunsWanted } from './simulation';
import { useMethod } from './use-matchup';
import { useStudy, type StudyState } from './use-study';
import { warmUp } from './workers';

/** Typing starts nothing until it pauses for this long. */
const pause = 450;
/** Choosing the battle comes first and reads only the record as it was, so it need not wait as long. */
const firstPause = 60;
/** An unclear result is worth more battles only to someone who stays with it this long. */
const lingering = 2500;
const scoutRuns = 12;

/** When any record last changed. Someone who is going down a column has not stopped to look. */
let lastChangeAt = -Infinity;

const inFull: RunsWanted = ({ sums }) => impactReach(sums);
const atAGlance: RunsWanted = ({ sums, done }) => (done < impactStep ? impactReach(sums) : done);

/** The arm to measure on, or -1 while that is not known. The first and hardest will often do, and spares the rest. */
function useClosestFight(study: Study | undefined, isHeld: boolean) {
  const effort = { workers: 1, isHeld };
  const sumsOf = ({ isStale, answer }: StudyState) => (!isStale && answer?.isFinal ? answer.sums : undefined);
  const hardest = useStudy(
    useMemo(() => study && { study: { ...study, arms: study.arms.slice(0, 1) } }, [study]),
    scoutRuns,
    effort,
  );
  const isEnough = sumsOf(hardest)?.every(isCloseFight);
  const all = useStudy(
    useMemo(() => (study && isEnough === false ? { study } : undefined), [study, isEnough]),
    scoutRuns,
    effort,
  );
  const sums = sumsOf(all);
  return { closest: isEnough ? 0 : sums ? closestFight(sums) : -1, failure: hardest.failure ?? all.failure };
}

/** First a few battles of each trial as it was, to find the closest fight; then that one before and after, on one worker. */
export function useImpact(change: ChangeInPlay) {
  const [workspace, method] = [useSavedWorkspace(), useMethod()];
  const preset = useLab((lab) => lab.preset);
  const [settled, settle] = useState<{ change: ChangeInPlay; workspace: typeof workspace }>();
  const [lingeredOn, linger] = useState<ChangeInPlay>();
  useEffect(warmUp, []);
  useEffect(() => {
    const isFirst = performance.now() - lastChangeAt > lingering;
    lastChangeAt = performance.now();
    const waits = [
      afterPause(isFirst ? firstPause : pause, () => settle({ change, workspace })),
      afterPause(lingering, () => linger(change)),
    ];
    return () => waits.forEach((cancel) => cancel());
  }, [change, workspace]);
  const isHeld = settled?.change !== change;

  const scouting = useMemo(() => {
    const subject = settled && impactSubjectOf(settled.workspace, settled.change);
    const trials = subject
      ? trialsFor(settled.workspace, subject, preset, battleFieldsOf(settled.workspace, settled.change))
      : [];
    if (!subject || trials.length === 0) return undefined;
    const data = gameDataOf(settled.workspace);
    const arms = trials.map(({ setup }) => armBefore(data, setup, subject, settled.change));
    return { study: studyOf(method, arms), trials, subject, data, change: settled.change };
  }, [settled, method, preset]);
  const { closest, failure } = useClosestFight(scouting?.study, isHeld);

  const question = useMemo(() => {
    const trial = scouting?.trials[closest];
    if (!scouting || !trial) return undefined;
    const { data, subject, change: shown } = scouting;
    return { study: studyOf(method, impactArms(data, trial, subject, shown)), trial, subject, change: shown };
  }, [scouting, closest, method]);
  const studying = useStudy(question, impactRuns, {
    workers: 1,
    isHeld,
    reach: lingeredOn === change ? inFull : atAGlance,
  });
  return {
    ...studying,
    failure: failure ?? studying.failure,
    isStale: studying.isStale || isHeld,
    isOver: !!studying.answer && impactReach(studying.answer.sums) === studying.done,
    hasNoBattle: !!settled && !scouting,
  };
}
