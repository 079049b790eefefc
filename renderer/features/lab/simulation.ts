// A study in the window. It runs only while something shows it, and goes on from there when it is shown again.
import type { Text } from '#shared/base/text';
import type { Study } from '#shared/lab/study';
import { StudyRunner } from '#shared/lab/study-runner';
import { explain } from '../../kit/app-state';
import { withWorkers } from './workers';

export interface SimulationStatus {
  done: number;
  isPaused: boolean;
  failure?: Text;
}

/** How many runs are wanted, given those so far. It is asked again whenever that many are done. */
export type RunsWanted = (progress: StudyRunner) => number;

const repaintTime = 250;
const mostKept = 16;

export class Simulation {
  readonly progress: StudyRunner;
  private standing: SimulationStatus = { done: 0, isPaused: false };
  private readonly listeners = new Map<() => void, RunsWanted | undefined>();
  private isBusy = false;
  private shownAt = 0;

  constructor(
    study: Study,
    readonly runs: number,
    private readonly workers: number,
  ) {
    this.progress = new StudyRunner(study);
  }

  readonly read = (): SimulationStatus => this.standing;

  subscribe(listener: () => void, reach?: RunsWanted): () => void {
    this.listeners.set(listener, reach);
    void this.work();
    return () => this.listeners.delete(listener);
  }

  setPaused(isPaused: boolean): void {
    this.publish({ isPaused });
    void this.work();
  }

  private publish(patch: Partial<SimulationStatus> = {}): void {
    this.standing = { ...this.standing, done: this.progress.done, ...patch };
    this.shownAt = performance.now();
    for (const listener of this.listeners.keys()) listener();
  }

  private goal(): number {
    const wanted = [...this.listeners.values()].map((reach) => reach?.(this.progress) ?? this.runs);
    return Math.min(this.runs, Math.max(0, ...wanted));
  }

  private async work(): Promise<void> {
    if (this.isBusy) return;
    const isStopped = (): boolean => this.listeners.size === 0 || this.standing.isPaused;
    const onProgress = (): void => {
      if (!isStopped() && performance.now() - this.shownAt > repaintTime) this.publish();
    };
    this.isBusy = true;
    try {
      while (this.progress.done < this.goal() && !isStopped() && !this.standing.failure) {
        // The first few battles say little, so the first picture waits for half the usual time.
        this.shownAt = performance.now() - repaintTime / 2;
        await withWorkers(this.workers, (lines) =>
          this.progress.runOn(lines, this.goal(), { slice: 40, isStopped, onProgress }),
        );
        this.publish();
      }
    } catch (error) {
      for (const [key, simulation] of kept) if (simulation === this) kept.delete(key);
      this.publish({ failure: explain(error) });
    }
    this.isBusy = false;
  }
}

const kept = new Map<string, Simulation>();

/** An equal study is not played twice: undoing an edit brings its result back at once. */
export function simulationOf(study: Study, runs: number, workers: number): Simulation {
  const key = JSON.stringify([study, runs, workers]);
  const simulation = kept.get(key) ?? new Simulation(study, runs, workers);
  kept.delete(key);
  kept.set(key, simulation);
  for (const oldest of [...kept.keys()].slice(0, -mostKept)) kept.delete(oldest);
  return simulation;
}
