import { isLockFile, isLogFile, lockFolder } from '#shared/base/paths';
import { mendLog, sameText, type Repair } from '#shared/lock/actions/mend';
import { refuse } from '#shared/lock/actions/plan';
import { isLogFileIntact } from '#shared/lock/history';
import { refusalText } from '#shared/lock/refusals';
import { withMutex } from '../disk/mutex';
import { commitMutexOf } from '../git/commit';
import { filesAt } from '../git/files';
import { headCommit, isMerging, type Repository } from '../git/repository';
import { gitText } from '../git/messages';
import type { Store } from '../workspace/store';
import { commitPlan, type CommittedPlan } from './commit-plan';
import { shallowEdge } from './commits';
import { clearGarbled, goneSkills, recoveryFromHistory } from './history';
import { saveWhole } from './save';

/**
 * Brings back all that history has and the log lacks. Each of `paths` also goes back to what HEAD has, and is taken out
 * if it counts for nothing even then. Damage that was committed is mended in a commit.
 */
export async function mend(
  repository: Repository,
  store: Store,
  paths: readonly string[],
): Promise<CommittedPlan | null> {
  const outsider = paths.find((path) => !isLockFile(path));
  if (outsider !== undefined) refuse(refusalText.notMendable(outsider));
  if (isMerging(repository)) refuse(gitText.merging);
  store.snapshot.suspectAll();
  const [head, workspace] = [await headCommit(repository), await store.skillsAndLog()];
  const atHead = (head === null ? [] : await filesAt(repository, head, [lockFolder])).filter(({ fault }) => !fault);
  const committed = new Map(atHead.map(({ path, text }) => [path, text]));
  const recovery = await recoveryFromHistory(repository, workspace);
  // An entry that is sound here stays so, even where HEAD still has it damaged.
  const named = atHead.filter(({ path }) => paths.includes(path) && !isLogFileIntact(workspace, path));
  const repair: Repair = {
    files: [...named, ...recovery.files],
    goneSkills: await goneSkills(repository, workspace),
    discard: [...new Set(paths)],
  };
  const isShallow = (await shallowEdge(repository)) !== '';
  await clearGarbled(store, recovery);

  const isMended = await withMutex(commitMutexOf(store.root), () =>
    store.write(async ({ skillsAndLog, saveForLock }) => {
      const { changes } = mendLog(skillsAndLog(), repair);
      const toCommit = changes.filter(({ path, to }) => isLogFile(path) && !sameText(to, committed.get(path) ?? null));
      // Its true version, or the entry that makes it count, may lie beyond the edge.
      const doubtful = isShallow ? toCommit.find(({ to }) => to === null) : undefined;
      if (doubtful) refuse(refusalText.beyondShallowClone(doubtful.path));
      if (toCommit.length === 0) await saveWhole(saveForLock, changes);
      return toCommit.length === 0;
    }),
  );
  return isMended ? null : commitPlan(repository, store, (current) => mendLog(current, repair));
}
