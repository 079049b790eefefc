// The window's simulation workers. None exists until a study needs one, and they go after a minute without work.
import { Failure } from '#shared/base/failure';
import { WorkerChannel } from '#shared/lab/conduct';
import { balanceText } from '#shared/lab/messages';
import type { WorkResult } from '#shared/lab/work';
import { inBackground } from '../../kit/app-state';
import { whenConnected } from '../../kit/host/connection';
// oxlint-disable-next-line import/default -- Vite makes this export
import SimulationWorker from './simulation.worker?worker';

/** One core is left to the window. */
export const mostWorkers = Math.max(1, Math.min(8, navigator.hardwareConcurrency - 1));
const idleTime = 60_000;

let crew: { worker: Worker; line: WorkerChannel }[] = [];
let tasks = 0;
let dismissal: ReturnType<typeof setTimeout> | undefined;

function hire(): void {
  const worker = new SimulationWorker();
  const line = new WorkerChannel((order) => worker.postMessage(order));
  worker.addEventListener('message', ({ data }: MessageEvent<WorkResult>) => line.receive(data));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    worker.terminate();
    crew = crew.filter((member) => member.worker !== worker);
    line.fail(new Failure('io', balanceText.workerFailed(event.message || event.type)));
  });
  crew.push({ worker, line });
}

export async function withWorkers(count: number, task: (lines: WorkerChannel[]) => Promise<void>): Promise<void> {
  clearTimeout(dismissal);
  tasks++;
  try {
    await whenConnected(async () => {
      while (crew.length < count) hire();
    });
    await task(crew.slice(0, count).map(({ line }) => line));
  } finally {
    if (--tasks === 0)
      dismissal = setTimeout(() => crew.splice(0).forEach(({ worker }) => worker.terminate()), idleTime);
  }
}

/** Loads a worker ahead of its first study. */
export const warmUp = (): void => inBackground(withWorkers(1, () => Promise.resolve()));
