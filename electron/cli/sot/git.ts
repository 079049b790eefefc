import { Failure } from '#shared/base/failure';
import type { Stamps } from '#shared/lock/document/derive';
import { indexLockOf, removeIndexLock } from '../../services/git/index-lock';
import { consented, findRepository, requireRepository, type Repository } from '../../services/git/repository';
import { warn } from '../../services/locale';
import { commitPlan, type CommittedPlan, type Planner } from '../../services/lock/commit-plan';
import { stampsOf } from '../../services/lock/stamps';
import type { Store } from '../../services/workspace/store';
import { canAsk, confirm } from '../terminal';
import { promptText } from './messages';

export async function repositoryIfAny({ root }: Store): Promise<Repository | undefined> {
  const found = await findRepository(root, consented);
  return typeof found === 'string' ? undefined : found;
}

export async function stampsIfAny(store: Store): Promise<Stamps> {
  const repository = await repositoryIfAny(store);
  return repository ? stampsOf(repository) : {};
}

/** Runs an action of the lock. On a terminal it offers to remove a leftover index lock, and then tries again. */
export async function inRepository(
  { root }: Store,
  action: (repository: Repository) => Promise<CommittedPlan>,
): Promise<CommittedPlan> {
  const repository = await requireRepository(root, consented);
  const performed = await action(repository).catch(async (error: unknown) => {
    const isLocked = error instanceof Failure && error.remedy === 'removeIndexLock';
    if (!isLocked || !canAsk() || !(await confirm(promptText.removeIndexLock(indexLockOf(repository))))) throw error;
    await removeIndexLock(repository);
    return action(repository);
  });
  if (performed.notice) warn(performed.notice);
  return performed;
}

export const commit = (store: Store, planner: Planner): Promise<CommittedPlan> =>
  inRepository(store, (repository) => commitPlan(repository, store, planner));
