// The window's simulation workers. None exists until a study needs one, and they go after a minute without work.
/* oxlint-disable import/default -- Vite makes the export of a worker */
import { Failure } from '#shared/base/failure';
import { balanceText } from '#shared/lab/messages';
import { WorkerChannel } from '#shared/lab/study-runner';
import type { WorkResult } from '#shared/lab/worker-requests';
import { inBackground } from '../../kit/app-state';
import { whenConnected } from '../../kit/host/connection';
import SimulationWorker from './simulation.worker?worker';

/** One core is left to the window. */
export const mostWorkers = Math.max(1, Math.min(8, navigator.hardwareConcurrency - 1));

const idleTime = 60_000;

let workers: { worker: Worker; line: WorkerChannel }[] = [];

let tasks = 0;

let idleTimer: ReturnType<typeof setTimeout> | undefined;

function startWorker(): void {
  const worker = new SimulationWorker();
  const line = new WorkerChannel((order) => worker.postMessage(order));
  worker.addEventListener('message', ({ data }: MessageEvent<WorkResult>) => line.receive(data));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    worker.terminate();
    workers = workers.filter((member) => member.worker !== worker);
    line.fail(new Failure('io', balanceText.workerFailed(event.message || event.type)));
  });
  workers.push({ worker, line });
}

export async function withWorkers(count: number, task: (lines: WorkerChannel[]) => Promise<void>): Promise<void> {
  clearTimeout(idleTimer);
  tasks++;
  try {
    await whenConnected(async () => {
      while (workers.length < count) startWorker();
    });
    await task(workers.slice(0, count).map(({ line }) => line));
  } finally {
    if (--tasks === 0)
      idleTimer = setTimeout(() => workers.splice(0).forEach(({ worker }) => worker.terminate()), idleTime);
  }
}

/** Loads a worker ahead of its first study. */
export const warmUp = (): void => inBackground(withWorkers(1, () => Promise.resolve()));
