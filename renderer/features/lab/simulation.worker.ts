// A Web Worker's whole program.
import '../../kit/host/no-eval';
import { newWorkbench, type Order } from '#shared/lab/work';

const work = newWorkbench();
addEventListener('message', ({ data }: MessageEvent<Order>) => postMessage(work(data)));
