// Checks are plain functions, yet a window must be able to interrupt one. So a check that has just remembered some work
// may be thrown out of, and is later run again from the top, which costs little since it finds that work done.

const stepMs = 3;
const pause = new Error('paused');
let deadline = Infinity;

/** To be called only when all the work so far is remembered. */
export function pauseIfDue(): void {
  if (deadline !== Infinity && Date.now() > deadline) throw pause;
}

export type Steps<Result> = Generator<undefined, Result>;

export function* inSteps<Result>(work: () => Result): Steps<Result> {
  for (let tries = 0; ; tries++) {
    // The steps grow, so that even work that remembers nothing comes to an end.
    deadline = Date.now() + stepMs + tries / 100;
    try {
      return work();
    } catch (error) {
      if (error !== pause) throw error;
    } finally {
      deadline = Infinity;
    }
    yield;
  }
}

export function allAtOnce<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
