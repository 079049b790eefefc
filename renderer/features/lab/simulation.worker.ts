// A Web Worker's whole program.
import '../../kit/host/no-eval';
import { newRequestHandler, type WorkRequest } from '#shared/lab/worker-requests';

const work = newRequestHandler();
addEventListener('message', ({ data }: MessageEvent<WorkRequest>) => postMessage(work(data)));
