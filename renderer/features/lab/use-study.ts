import { useCallback, useMemo, useReducer, useState, useSyncExternalStore } from 'react';
import type { Study } from '#shared/lab/study';
import type { Sums } from '#shared/lab/sums';
import { simulationOf, type RunsWanted, type Simulation, type SimulationStatus } from './simulation';
import { mostWorkers } from './workers';

/** A study, with whatever its screen needs to read the answer. */
export interface StudyQuestion {
  study: Study;
}

export interface StudyAnswer<Asked extends StudyQuestion = StudyQuestion> {
  question: Asked;
  /** By arm. */
  sums: readonly Sums[];
  isFinal: boolean;
}

export interface StudyState<Asked extends StudyQuestion = StudyQuestion> extends SimulationStatus {
  simulation: Simulation | undefined;
  runs: number;
  /** The latest. Until a new question has its first estimate, it is the last question's, and `isStale`. */
  answer: StudyAnswer<Asked> | undefined;
  isStale: boolean;
  /** After a failure, starts afresh. */
  retry(this: void): void;
}

const resting: SimulationStatus = { done: 0, isPaused: false };

interface Effort {
  workers?: number;
  /** Memoised. Without it, all the runs are played. */
  reach?: RunsWanted;
  /** Nothing more is played for now. */
  isHeld?: boolean;
}

/** `question` has to be memoised. */
export function useStudy<Asked extends StudyQuestion>(
  question: Asked | undefined,
  runs: number,
  { workers = mostWorkers, reach, isHeld }: Effort = {},
): StudyState<Asked> {
  const [attempt, retry] = useReducer(() => ({}), {});
  const simulation = useMemo(
    () => attempt && question && simulationOf(question.study, runs, workers),
    [question, runs, workers, attempt],
  );
  const subscribe = useCallback(
    (listener: () => void) => (simulation && !isHeld ? simulation.subscribe(listener, reach) : () => undefined),
    [simulation, reach, isHeld],
  );
  const standing = useSyncExternalStore(subscribe, simulation?.read ?? (() => resting));
  const { done } = standing;
  const fresh = useMemo(
    () =>
      question && simulation && done > 0
        ? { question, sums: simulation.progress.sums, isFinal: done === runs }
        : undefined,
    [question, simulation, done, runs],
  );
  const [last, keep] = useState(fresh);
  if (fresh && fresh !== last) keep(fresh);
  return { ...standing, simulation, runs, answer: fresh ?? (question && last), isStale: !fresh, retry };
}
