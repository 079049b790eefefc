// A worker thread's whole program. It is bundled on its own, beside the command line.
import { parentPort } from 'node:worker_threads';
import { newWorkbench, type Order } from '#shared/lab/work';

const work = newWorkbench();
parentPort?.on('message', (order: Order) => parentPort?.postMessage(work(order)));
