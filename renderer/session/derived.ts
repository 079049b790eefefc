// What follows from the workspace: its problems, and its changes against HEAD. Each is worked out once per edit.
import { create } from 'zustand';
import { reviewInSteps, type Review } from '#shared/checks/check';
import type { Dismissed } from '#shared/checks/dismissal';
import type { Problem } from '#shared/checks/problem';
import type { Committed, WorkingChanges } from '#shared/workspace/changes/against-head';
import type { RecordChange } from '#shared/workspace/changes/compare';
import type { Entry } from '#shared/workspace/entry';
import type { Workspace } from '#shared/workspace/workspace';
import { readingRecords } from './arrival';
import { BackgroundJob, ranks, type BackgroundSteps } from './background';
import { changeItems } from './change-items';
import { draftProblems } from './draft-problems';
import { lastResult } from './last-result';
import { emptyIndex, indexProblems, mergedIn, type ProblemIndex } from './problem-index';
import { currentWorkspace, useSavedWorkspace, useSession } from './session-state';
import { workingChanges } from './working-changes';

const checkDelay = 150;
const mostCountedAtOnce = 100;
const none: Problem[] = [];

/** A moment behind the workspace, so that the edited cell is painted first and typing is not checked key by key. */
export const useProblems = create<Problem[]>(() => none);
export const useProblemIndex = create<ProblemIndex>(() => emptyIndex);
export const useDismissed = create<Dismissed[]>(() => []);

const reviewOf = lastResult((_workspace: Workspace): { review?: Review } => ({}));

let isRead = false;

function* check(workspace: Workspace): BackgroundSteps {
  if (!isRead) yield* readingRecords(workspace);
  isRead = true;
  const { open, dismissed } = (reviewOf(workspace).review ??= yield* reviewInSteps(workspace));
  const found = mergedIn(open, draftProblems(currentWorkspace(), useSession.getState().drafts));
  const index = yield* indexProblems(found);
  useProblems.setState(found.length > 0 ? found : none, true);
  useProblemIndex.setState(index, true);
  useDismissed.setState(dismissed, true);
}

const changesOf = lastResult(
  (head: Committed | undefined, workspace: Workspace) => head && workingChanges(head, workspace),
);

/** Undefined without git. With many changes it is slow, so what is on screen during typing uses `useChangeOf`. */
export function useChanges(): WorkingChanges | undefined {
  const head = useSession((session) => session.head?.files);
  return changesOf(head, useSavedWorkspace());
}

const useCount = create(() => 0);

/** The rows of the Changes screen, a moment behind the workspace. */
export const useChangeCount = (): number => useCount();

function* countChanges(): BackgroundSteps {
  const { head, workspace, git } = useSession.getState();
  const changes = changesOf(head?.files, workspace);
  yield;
  useCount.setState(
    changes && git?.status === 'ready' ? changeItems(changes, git, { head, workspace }).length : 0,
    true,
  );
  const byRecord = new Map(
    changes?.records.flatMap((change) => (change.after ? [[placeOf(change.after), change]] : [])),
  );
  useLatestChanges.setState(byRecord, true);
  useLatestRecords.setState(changes?.records ?? noRecords, true);
}

const placeOf = ({ kind, file, id }: Entry): string => `${kind}\n${file}\n${id}`;
export const useLatestChanges = create<ReadonlyMap<string, RecordChange>>(() => new Map());
const noRecords: readonly RecordChange[] = [];
/** The same as a list, with the deleted records too. */
export const useLatestRecords = create(() => noRecords);
export const changeIn = (changes: ReadonlyMap<string, RecordChange>, entry: Entry) => changes.get(placeOf(entry));

/** A moment behind the workspace. */
export const useChangeOf = (entry: Entry): RecordChange | undefined =>
  useLatestChanges((changes) => changeIn(changes, entry));

const [checking, counting] = [new BackgroundJob(ranks.checks), new BackgroundJob(ranks.changes)];

useSession.subscribe(({ root, workspace, drafts, head, git }, before) => {
  const isOpening = root !== before.root;
  if (isOpening) {
    isRead = false;
    useProblems.setState(none, true);
    useProblemIndex.setState(emptyIndex, true);
    useCount.setState(0, true);
    useLatestChanges.setState(new Map(), true);
    useLatestRecords.setState(noRecords, true);
  }
  if (root === '') {
    checking.stop();
    return counting.stop();
  }
  const isEdited = isOpening || workspace !== before.workspace;
  if (isEdited || drafts !== before.drafts) checking.start(check(workspace), isOpening ? 0 : checkDelay);
  if (isEdited || head !== before.head || git !== before.git)
    counting.start(countChanges(), useCount.getState() > mostCountedAtOnce ? 2 * checkDelay : 0);
});
