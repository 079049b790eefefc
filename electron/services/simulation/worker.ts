// A worker thread's whole program. It is bundled on its own, beside the command line.
import { parentPort } from 'node:worker_threads';
import { newRequestHandler, type WorkRequest } from '#shared/lab/worker-requests';

const work = newRequestHandler();
parentPort?.on('message', (order: WorkRequest) => parentPort?.postMessage(work(order)));
