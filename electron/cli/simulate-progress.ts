import { Failure } from '#shared/base/failure';
import { measureNamesOf, simulateText } from '#shared/lab/messages';
import type { Study } from '#shared/lab/study';
import { StudyRunner } from '#shared/lab/study-runner';
import { studyFiguresOf } from '#shared/lab/summary';
import type { Sums } from '#shared/lab/sums';
import { estimateText } from '#shared/lab/wording';
import { startThreads } from '../services/simulation/threads';
import { localized } from './output';

const barWidth = 20;

function lineOf({ done, sums }: StudyRunner, runs: number): string {
  const bar = '#'.repeat(Math.floor((barWidth * done) / runs)).padEnd(barWidth, '.');
  const now = sums.at(-1) as Sums;
  const winRate = estimateText('winRate', studyFiguresOf(now).winRate);
  return `[${bar}] ${Math.floor((100 * done) / runs)}%  ${localized(measureNamesOf(now).winRate.inSentence)} ${winRate}`;
}

/** Progress goes to standard error, and only if that is a terminal. Ctrl+C ends the threads and throws. */
export async function playWithProgress(study: Study, runs: number, jobs: number): Promise<Sums[]> {
  const progress = new StudyRunner(study);
  const threads = startThreads(Math.min(jobs, runs));
  const show = (line: string): boolean => process.stderr.isTTY && process.stderr.write(`\r${line}\x1b[K`);
  const interrupt = (): void => void threads.end(new Failure('refused', simulateText.interrupted(progress.done, runs)));
  const ticker = setInterval(() => progress.done > 0 && show(lineOf(progress, runs)), 200);
  process.once('SIGINT', interrupt);
  try {
    await progress.runOn(threads.lines, runs);
    return progress.sums;
  } finally {
    clearInterval(ticker);
    show('');
    process.off('SIGINT', interrupt);
    await threads.end();
  }
}
