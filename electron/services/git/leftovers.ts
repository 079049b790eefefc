// A git that is killed leaves its lock files, and they stop every later git. They do not say whose they are, so each
// git of ours that takes one is noted while it runs, and only a lock that fits the note of a dead git is removed.
import { randomBytes } from 'node:crypto';
import { appendFileSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stateFolderOf } from '../config/locations';
import { ifPossible } from '../disk/errors';
import { isRunning } from '../disk/processes';
import type { Repository } from './repository';

/** How long after its start a git may take each kind of lock. A commit's hooks run first, and a fetch's download. */
const takenWithinMs = { index: 3000, refs: 10 * 60_000, remote: 60 * 60_000 };
type Takes = keyof typeof takenWithinMs;

const takenBy: Partial<Record<string, Takes>> = {
  add: 'index',
  'read-tree': 'index',
  'update-index': 'index',
  commit: 'refs',
  'update-ref': 'refs',
  fetch: 'remote',
  push: 'remote',
};
/** A git that outlived its Cardwright is waited for until it is this old. */
const orphanMs = 2000;
/** Another program's git is done with a lock sooner than this. */
const passingMs = 200;

const notesOf = (top: string): string => join(stateFolderOf(top), 'git-running');

/** Called before git starts. Where the note cannot be written, a leftover lock is for the user to remove. */
export function noteGit(top: string, command: string, ownIndex?: string) {
  const takes = takenBy[command];
  if (takes === undefined || (takes === 'index' && ownIndex !== undefined)) return undefined;
  const file = join(notesOf(top), `${takes}-${process.pid}-${randomBytes(6).toString('hex')}`);
  ifPossible(() => {
    mkdirSync(notesOf(top), { recursive: true });
    writeFileSync(file, '');
  });
  return {
    started: (pid?: number) => ifPossible(() => appendFileSync(file, String(pid ?? ''))),
    ended: () => ifPossible(() => rmSync(file)),
  };
}

function bornAt(file: string): number | undefined {
  const stats = ifPossible(() => lstatSync(file));
  return stats && (stats.birthtimeMs || stats.mtimeMs);
}

function locksOf({ gitFolder, commonFolder }: Repository, takes: Takes): string[] {
  if (takes === 'index') return [join(gitFolder, 'index.lock')];
  if (takes === 'remote') {
    const refs = ifPossible(() => readdirSync(join(commonFolder, 'refs'), { recursive: true, encoding: 'utf8' })) ?? [];
    const fetched = refs.filter((name) => /^(remotes|tags)\b.*\.lock$/.test(name)).map((name) => `refs/${name}`);
    const common = ['config', 'shallow', 'packed-refs', 'reftable/tables.list', 'objects/maintenance'].map(
      (name) => `${name}.lock`,
    );
    return [...fetched, ...common].map((name) => join(commonFolder, name));
  }
  const branch = /^ref: (refs\/.+)/.exec(ifPossible(() => readFileSync(join(gitFolder, 'HEAD'), 'utf8')) ?? '')?.[1];
  const common = ['packed-refs', 'reftable/tables.list', 'objects/maintenance', ...(branch ? [branch] : [])];
  const own = ['HEAD', 'AUTO_MERGE'].map((name) => join(gitFolder, name));
  return [...own, ...common.map((name) => join(commonFolder, name))].map((file) => `${file}.lock`);
}

async function clearAfter(repository: Repository, name: string): Promise<void> {
  const note = join(notesOf(repository.top), name);
  const [takes, host] = [
    Object.values(takenBy).find((kind) => name.startsWith(`${kind}-`)),
    Number(name.split('-')[1]),
  ];
  const [since, git] = [bornAt(note), Number(ifPossible(() => readFileSync(note, 'utf8')))];
  if (takes === undefined || since === undefined) return;
  // After a restart of the PC, the ids are other programs'.
  const lives = (pid: number): boolean => Date.now() - since < uptime() * 1000 && isRunning(pid);
  if (!git && lives(host)) return;
  // Without an id, the kill came just as git was starting.
  const mayRun = (): boolean => (git ? lives(git) : Date.now() - since < passingMs);
  while (mayRun() && !lives(host) && Math.abs(Date.now() - since) < orphanMs) await sleep(10);
  if (mayRun()) return;

  const locks = locksOf(repository, takes)
    .map((file) => ({ file, born: bornAt(file) ?? -Infinity }))
    .filter(({ born }) => born >= since && born - since < takenWithinMs[takes]);
  if (locks.length > 0) await sleep(passingMs);
  // A note that has gone meanwhile was of a git that ended well.
  if (bornAt(note) === undefined) return;
  for (const { file, born } of locks) if (bornAt(file) === born) rmSync(file, { force: true });
  rmSync(note, { force: true });
}

/** Lets a git that outlived its Cardwright finish, and removes the locks of one that was killed. Never fails. */
export async function clearLeftovers(repository: Repository): Promise<void> {
  const names = ifPossible(() => readdirSync(notesOf(repository.top))) ?? [];
  await Promise.allSettled(names.map((name) => clearAfter(repository, name)));
}
