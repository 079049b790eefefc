import type { Trouble } from '#shared/contract/remote';
import { ignoreError } from '../disk/errors';
import { Queue } from '../disk/queue';
import { clearLeftovers } from '../git/leftovers';
import type { Repository } from '../git/repository';
import { followDefaultBranch } from './default-branch';
import { askServer, type RemoteTask } from './network';
import { troubleIn } from './trouble';
import { addressOf, fetchedCommit, requireUpstream } from './upstream';

/** One workspace's line to its server. One task uses it at a time, and the user's own go first. */
export class RemoteConnection {
  /** Why the last fetch failed, or an update cannot be finished. */
  trouble: Trouble | null = null;
  private readonly queue = new Queue();
  private checking: AbortController | undefined;
  private readonly errands = new Set<AbortController>();
  private closed = false;

  constructor(private readonly onChange: () => void) {}

  /** Fetches in the background, unless the line is in use. */
  check(repositories: readonly Repository[]): void {
    if (this.checking || this.errands.size > 0 || this.closed) return;
    this.checking = new AbortController();
    const { signal } = this.checking;
    void this.queue
      .run(async () => {
        for (const repository of repositories) await this.fetchWith(repository, { signal, background: true });
      })
      .catch(ignoreError)
      .finally(() => (this.checking = undefined));
  }

  report(trouble: Trouble | null): void {
    const isNews = trouble?.kind !== this.trouble?.kind;
    this.trouble = trouble;
    if (isNews) this.onChange();
  }

  fetch(repository: Repository): Promise<void> {
    return this.run((task) => this.fetchWith(repository, task));
  }

  run<Result>(work: (task: RemoteTask) => Promise<Result>): Promise<Result> {
    const controller = new AbortController();
    this.checking?.abort();
    this.errands.add(controller);
    return this.queue.run(() => work({ signal: controller.signal })).finally(() => this.errands.delete(controller));
  }

  cancel(): void {
    for (const controller of this.errands) controller.abort();
  }

  close(): Promise<void> {
    this.closed = true;
    this.checking?.abort();
    this.cancel();
    return this.queue.run(() => Promise.resolve());
  }

  private async fetchWith(repository: Repository, task: RemoteTask): Promise<void> {
    const upstream = await requireUpstream(repository);
    const before = await fetchedCommit(repository, upstream);
    await clearLeftovers(repository);
    // Progress is asked for so that a long download is not taken for silence.
    const args = ['fetch', '--progress', '--no-recurse-submodules', '--', upstream.remote];
    const answer = await askServer(repository.top, args, task);
    const found = answer.ok ? null : troubleIn(await addressOf(repository, upstream), answer);
    this.report(found && { kind: found.kind, reason: found.failure.text });
    if (before !== (await fetchedCommit(repository, upstream))) this.onChange();
    if (found) throw found.failure;
    if (!task.background) await followDefaultBranch(repository, upstream, task);
  }
}
