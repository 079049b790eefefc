// The caller's side: shares a study's seeds among workers, and adds up what comes back.
import type { Study } from './study';
import { mergeSums, noSums, type Sums } from './sums';
import type { WorkRequest, WorkResult } from './worker-requests';

/** The line to one worker, which answers in the order asked. */
export class WorkerChannel {
  private readonly waiting: { resolve(delivery: WorkResult): void; reject(error: unknown): void }[] = [];
  private study: Study | undefined;
  private failure: { error: unknown } | undefined;

  constructor(private readonly post: (order: WorkRequest) => void) {}

  ask(study: Study, from: number, count: number): Promise<WorkResult> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure.error);
      this.waiting.push({ resolve, reject });
      this.post({ from, count, study: study === this.study ? undefined : study });
      this.study = study;
    });
  }

  receive(delivery: WorkResult): void {
    this.waiting.shift()?.resolve(delivery);
  }

  fail(error: unknown): void {
    this.failure ??= { error };
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }
}

/** A study under way. Its runs so far are always the first `done` once it rests, so it can be stopped and taken up again. */
export class StudyRunner {
  readonly sums: Sums[];
  done = 0;
  private next = 0;

  constructor(readonly study: Study) {
    this.sums = study.arms.map(noSums);
  }

  /** Each worker is given about `slice` milliseconds of work at a time, and a stop takes two of them. */
  async runOn(
    lines: readonly WorkerChannel[],
    runs: number,
    {
      slice = 100,
      isStopped = () => false,
      onProgress,
    }: { slice?: number; isStopped?(): boolean; onProgress?(): void } = {},
  ): Promise<void> {
    const keepBusy = async (line: WorkerChannel): Promise<void> => {
      for (let size = 1; this.next < runs && !isStopped();) {
        const from = this.next;
        const count = Math.min(size, Math.ceil((runs - from) / (2 * lines.length)));
        this.next += count;
        const { sums, milliseconds } = await line.ask(this.study, from, count);
        sums.forEach((part, arm) => mergeSums(this.sums[arm] as Sums, part));
        this.done += count;
        size = Math.ceil(count * Math.min(4, slice / Math.max(1, milliseconds)));
        onProgress?.();
      }
    };
    // Two orders at a time each, so that no worker waits for a busy caller.
    await Promise.all([...lines, ...lines].map(keepBusy));
  }
}
