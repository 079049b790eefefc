// What follows from the workspace: its problems, and its changes against HEAD. Each is worked out once per edit.
import { useDeferredValue } from 'react';
import { changesAgainst, type Committed, type WorkingChanges } from '#shared/changes/against-head';
import { checkWorkspace } from '#shared/check/check';
import { severities, type Problem } from '#shared/check/problem';
import type { Draft } from '#shared/contract';
import type { Workspace } from '#shared/workspace/workspace';
import { draftProblems } from '../problems/draft-problems';
import { useSession, useWorkspace } from './session-state';

function lastResult<Inputs extends unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (!last?.inputs.every((input, index) => input === inputs[index])) last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}

const checked = lastResult(checkWorkspace);
const problemsOf = lastResult((workspace: Workspace, drafts: ReadonlyMap<string, Draft>): Problem[] =>
  [...draftProblems(workspace, drafts), ...checked(workspace)].sort(
    (a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity),
  ),
);
const changesOf = lastResult(
  (head: Committed | undefined, workspace: Workspace) => head && changesAgainst(head, workspace),
);

/** Deferred, so that the edited cell is painted before the checks run. */
export function useProblems(): Problem[] {
  const drafts = useSession((session) => session.drafts);
  return problemsOf(useDeferredValue(useWorkspace()), useDeferredValue(drafts));
}

/** Undefined without git. */
export function useChanges(): WorkingChanges | undefined {
  const head = useSession((session) => session.head?.files);
  return changesOf(head, useWorkspace());
}

export function useChangeCount(): number {
  const changes = useChanges();
  const art = useSession(({ git }) => (git?.status === 'ready' ? git.artChanges.length : 0));
  return changes ? changes.records.length + changes.otherFiles.length + art : 0;
}
