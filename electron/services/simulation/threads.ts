import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Failure } from '#shared/base/failure';
import { balanceText } from '#shared/lab/messages';
import { WorkerChannel } from '#shared/lab/study-runner';
import type { WorkResult } from '#shared/lab/worker-requests';
import { productFolder } from '../product';

const workerFile = join(productFolder, 'dist', 'cli', 'simulation-worker.js');

export interface Threads {
  lines: WorkerChannel[];
  /** Whatever was still asked of them fails with `reason`. */
  end(reason?: unknown): Promise<void>;
}

export function startThreads(count: number): Threads {
  const threads = Array.from({ length: count }, () => {
    const worker = new Worker(workerFile);
    const line = new WorkerChannel((order) => worker.postMessage(order));
    worker.on('message', (delivery: WorkResult) => line.receive(delivery));
    worker.on('error', ({ message }) => line.fail(new Failure('io', balanceText.workerFailed(message))));
    return { worker, line };
  });
  return {
    lines: threads.map(({ line }) => line),
    async end(reason) {
      for (const { line } of threads) line.fail(reason);
      await Promise.all(threads.map(({ worker }) => worker.terminate()));
    },
  };
}
