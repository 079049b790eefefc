import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { admit, askToJoin, enrolAfresh, enrolFirst } from '#shared/lock/actions/enrol';
import { refuse, type Signer } from '#shared/lock/actions/plan';
import { refusalText } from '#shared/lock/refusals';
import type { Repository } from '../git/repository';
import type { Store } from '../workspace/store';
import { commitPlan, type CommittedPlan, type Planner } from './commit-plan';
import { recoveryFromHistory } from './history';
import { assertOutside, writeKeyFile } from './key-files';
import { actionFile } from './pending-action';
import { stampsOf } from './stamps';

export interface Enrolment {
  name: string;
  signer: Signer;
  /** With `by`, that approver admits the key at once. */
  as: 'first' | 'request' | 'newRoot' | { by: Signer };
  /** A key that has just been made, and where it is to be kept. */
  fresh?: { file: string; pem: string };
}

async function plannerOf(repository: Repository, store: Store, { name, signer, as }: Enrolment): Promise<Planner> {
  const [person, lock] = [{ name, key: signer.key }, randomBytes(16).toString('hex')];
  if (as === 'first') {
    // Another root would end all that was signed under the lost one.
    if ((await recoveryFromHistory(repository, await store.skillsAndLog())).isRootLost) refuse(refusalText.rootLost);
    return (workspace, authorship) => enrolFirst(workspace, name, lock, authorship, signer);
  }
  if (as === 'request') return (workspace, authorship) => askToJoin(workspace, person, authorship);
  if (as !== 'newRoot') return (workspace, authorship) => admit(workspace, person, authorship, as.by);
  const stamps = await stampsOf(repository);
  return (workspace, authorship) => enrolAfresh(workspace, name, lock, stamps, authorship, signer);
}

/** A new key is on the disk before any entry names it, and is removed only when no commit can name it any more. */
export async function enrol(repository: Repository, store: Store, enrolment: Enrolment): Promise<CommittedPlan> {
  const { fresh, signer } = enrolment;
  if (fresh) assertOutside(store.root, fresh.file);
  const planner = await plannerOf(repository, store, enrolment);
  let written: string | undefined;
  try {
    return await commitPlan(repository, store, (...given) => {
      const plan = planner(...given);
      if (fresh) writeKeyFile(fresh.file, fresh.pem);
      written = fresh?.file;
      return plan;
    });
  } catch (error) {
    const unfinished = actionFile(store.root).peek();
    const mayComplete = unfinished?.changes.some(({ to }) => to?.includes(signer.key));
    if (written !== undefined && !mayComplete) rmSync(written, { force: true });
    throw error;
  }
}
