import { ignoreError } from './errors';

/** Runs tasks one at a time, in the order given. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(task);
    this.last = result.catch(ignoreError);
    return result;
  }
}
