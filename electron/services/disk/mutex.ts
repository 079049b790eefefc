// A mutex between processes. Each contender puts a ticket in a folder, and holds the mutex if it sees no other.
// A ticket names its process, so a kill frees the mutex at once.
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '#shared/base/failure';
import { diskText } from './messages';
import { makeFolder } from './durable';
import { ignoreError, writeFailure } from './errors';
import { isRunning } from './processes';

const heartbeatMs = 2000;

/** A ticket this old has lost its heartbeat: its process id now belongs to some other program. */
const abandonedMs = 30_000;

const patienceMs = 40_000;

const ownTickets = new Set<string>();

const isTicket = (name: string): boolean => /^[1-9]\d*-[0-9a-f]+$/.test(name);

const pidOf = (ticket: string): number => Number.parseInt(ticket, 10);

function isLive(folder: string, ticket: string): boolean {
  if (pidOf(ticket) === process.pid) return ownTickets.has(ticket);
  const stats = statSync(join(folder, ticket), { throwIfNoEntry: false });
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < abandonedMs && isRunning(pidOf(ticket));
}

function discard(folder: string, ticket: string): void {
  ownTickets.delete(ticket);
  try {
    rmSync(join(folder, ticket), { force: true });
  } catch {
    // Without a heartbeat it soon counts as abandoned.
  }
}

/** Puts `ticket` in the folder, sweeps dead ones, and returns a live rival if there is one. */
function contend(folder: string, ticket: string): string | undefined {
  try {
    makeFolder(folder, 0o700);
    writeFileSync(join(folder, ticket), '');
    ownTickets.add(ticket);
    for (const other of readdirSync(folder)) {
      if (other === ticket || !isTicket(other)) continue;
      if (isLive(folder, other)) return other;
      discard(folder, other);
    }
    return undefined;
  } catch (error) {
    discard(folder, ticket);
    throw writeFailure(folder, error);
  }
}

/** Whether anyone holds the mutex, or is about to. */
export const isMutexHeld = (folder: string): boolean =>
  existsSync(folder) && readdirSync(folder).some((ticket) => isTicket(ticket) && isLive(folder, ticket));

/** Waits for the mutex, and returns the function that gives it up. */
export async function acquireMutex(folder: string): Promise<() => void> {
  const deadline = performance.now() + patienceMs;
  for (let attempt = 1; ; attempt++) {
    // A new name each time, so that a rival sweeping the last ticket cannot remove this one.
    const ticket = `${process.pid}-${randomBytes(8).toString('hex')}`;
    const rival = contend(folder, ticket);
    if (rival === undefined) {
      const beat = () => void utimes(join(folder, ticket), new Date(), new Date()).catch(ignoreError);
      const heartbeat = setInterval(beat, heartbeatMs).unref();
      return () => {
        clearInterval(heartbeat);
        discard(folder, ticket);
      };
    }
    discard(folder, ticket);
    if (performance.now() > deadline) throw new Failure('io', diskText.lockBusy(pidOf(rival)));
    await sleep(Math.random() * Math.min(5 * attempt, 100));
  }
}

export async function withMutex<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  const release = await acquireMutex(folder);
  try {
    return await work();
  } finally {
    release();
  }
}
