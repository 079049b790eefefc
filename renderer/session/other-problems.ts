// The problems that the workspace's text does not show: they take an image's pixels, or the game, to find.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { Problem } from '#shared/checks/problem';
import { useProblems } from './derived';
import { mergedIn } from './problem-index';

type Source = 'art' | 'game';

const useReported = create<Record<Source, readonly Problem[]>>(() => ({ art: [], game: [] }));

/** In place of those that `source` reported before. */
export function reportProblems(source: Source, problems: readonly Problem[]): void {
  if (problems.length + useReported.getState()[source].length > 0) useReported.setState({ [source]: problems });
}

export function useOtherProblems(): Problem[] {
  const reported = useReported();
  return useMemo(() => Object.values(reported).flat(), [reported]);
}

export function useAllProblems(): Problem[] {
  const [problems, others] = [useProblems(), useOtherProblems()];
  return useMemo(() => mergedIn(problems, others), [problems, others]);
}
