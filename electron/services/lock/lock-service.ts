import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import type { Authorship, Plan, Signer } from '#shared/lock/actions/plan';
import { logOf, type Log } from '#shared/lock/log';
import type { Workspace } from '#shared/workspace/workspace';
import { requireRepository, type Repository } from '../git/repository';
import type { Session } from '../workspace/session';
import type { Store } from '../workspace/store';
import { commitPlan, type CommittedPlan, type Planner } from './commit-plan';
import { isApprover } from './keyring';
import { keyText } from './messages';
import { settleInterrupted } from './pending-action';
import { SignerInMemory } from './signer-in-memory';

/** What a host keeps for the lock of one open workspace. */
export class LockService {
  readonly store: Store;
  readonly signer = new SignerInMemory(() => this.session.announce('gitChanged'));
  notice: Text | undefined;

  constructor(private readonly session: Session) {
    this.store = session.store;
    session.closed.addEventListener('abort', () => this.signer.end());
  }

  async log(): Promise<Log> {
    return logOf(await this.store.skillsAndLog());
  }

  async settle(): Promise<void> {
    const notice = await settleInterrupted(this.store);
    if (!notice) return;
    this.notice = notice;
    await this.session.look();
  }

  /** Whether or not `work` succeeds, the windows learn of what it did. */
  async announcing<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } finally {
      await this.session.look();
      this.session.announce('gitChanged');
    }
  }

  inRepository<Result extends CommittedPlan | null>(
    work: (repository: Repository) => Promise<Result>,
  ): Promise<Result> {
    return this.announcing(async () => {
      const result = await work(await requireRepository(this.store.root));
      this.notice = result?.notice;
      return result;
    });
  }

  commit(planner: Planner): Promise<CommittedPlan> {
    return this.inRepository((repository) => commitPlan(repository, this.store, planner));
  }

  async sign(planner: (workspace: Workspace, authorship: Authorship, signer: Signer) => Plan): Promise<CommittedPlan> {
    const signer = this.signer.current();
    if (!signer || !isApprover(await this.log(), signer.key)) {
      throw new Failure('refused', keyText.locked, 'givePassphrase');
    }
    this.signer.begin(signer);
    return this.commit((workspace, authorship) => planner(workspace, authorship, signer));
  }
}
