// Work that nobody is waiting for. It is done in slices, between which the window answers the user.

/** It yields wherever it can be interrupted. */
export type BackgroundSteps = Generator<undefined, void>;

const slice = 6;
/** A timer rests 4 ms between slices, which is too much of the time that an opening workspace takes. */
const openingSlice = 20;
const running = new Set<BackgroundJob>();
let timer: ReturnType<typeof setTimeout> | undefined;
/** By then the frame that shows a key or a click should be done. */
const frameTime = 40;
let lastInputAt = -Infinity;

for (const type of ['keydown', 'pointerup'])
  addEventListener(type, () => (lastInputAt = performance.now()), { capture: true, passive: true });

function work(): void {
  const [start, quietUntil] = [performance.now(), lastInputAt + frameTime];
  try {
    const end = start + ([...running].some(({ rank }) => rank === ranks.opening) ? openingSlice : slice);
    while (start >= quietUntil && running.size > 0 && performance.now() < end)
      [...running].reduce((a, b) => (b.rank < a.rank ? b : a)).step();
  } finally {
    timer = running.size > 0 ? setTimeout(work, quietUntil - performance.now()) : undefined;
  }
}

/** Like `setTimeout`, but each key or click starts the wait again. Returns what cancels it. */
export function afterPause(pause: number, run: () => void): () => void {
  const look = (): void => {
    const left = lastInputAt + pause - performance.now();
    if (left > 0) wait = setTimeout(look, left);
    else run();
  };
  let wait = setTimeout(look, pause);
  return () => clearTimeout(wait);
}

export class BackgroundJob {
  private steps: BackgroundSteps | undefined;
  private delay: ReturnType<typeof setTimeout> | undefined;

  /** Of the jobs that are running, that of the lowest rank is done first. */
  constructor(readonly rank: number) {}

  /** Abandons whatever this job was doing. */
  start(steps: BackgroundSteps, delay = 0): void {
    this.stop();
    this.steps = steps;
    this.delay = setTimeout(() => {
      running.add(this);
      timer ??= setTimeout(work);
    }, delay);
  }

  stop(): void {
    clearTimeout(this.delay);
    running.delete(this);
    this.steps = undefined;
  }

  step(): void {
    const { steps } = this;
    // A generator that has thrown is done at the next step, and a step may itself have started the job afresh.
    if (steps?.next().done !== false && steps === this.steps) this.stop();
  }
}

/** Resolves when `steps` are over. Whoever needs what they failed at meets the same error. */
export const inSlices = (steps: BackgroundSteps): Promise<void> =>
  new Promise((resolve) => {
    function* all(): BackgroundSteps {
      try {
        yield* steps;
      } finally {
        resolve();
      }
    }
    new BackgroundJob(ranks.opening).start(all());
  });

export const ranks = { opening: -1, changes: 0, log: 1, searchTexts: 2, checks: 3, filterCounts: 4 };

export function* inBatches<Item>(items: readonly Item[], size: number, visit: (item: Item) => void): BackgroundSteps {
  for (let start = 0; start < items.length; start += size) {
    for (const item of items.slice(start, start + size)) visit(item);
    yield;
  }
}
