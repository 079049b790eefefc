import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { withMutex } from '../../../../electron/services/disk/mutex';
import { enterSandbox } from '../../../support/host';

function lockWithTicketOf(pid: number) {
  const folder = join(enterSandbox().folder, 'lock');
  const ticket = join(folder, `${pid}-abc`);
  mkdirSync(folder);
  writeFileSync(ticket, '');
  return { folder, ticket };
}

const ticketsWhileHeld = (folder: string) => withMutex(folder, () => Promise.resolve(readdirSync(folder)));
const ownTicketAlone = [expect.stringMatching(`^${process.pid}-[0-9a-f]{16}$`)];

test('holders never overlap, and a failure frees the lock', async () => {
  const folder = join(enterSandbox().folder, 'lock');
  let count = 0;
  const increment = async () => {
    const seen = count;
    await sleep(2);
    count = seen + 1;
    throw new Error('after the work');
  };
  await Promise.allSettled(Array.from({ length: 10 }, () => withMutex(folder, increment)));
  expect(count).toBe(10);
  expect(readdirSync(folder)).toEqual([]);
});

test('a running process’s ticket is waited for', async () => {
  const { folder, ticket } = lockWithTicketOf(process.ppid);
  const held = ticketsWhileHeld(folder);
  expect(await Promise.race([held, sleep(100, 'waiting')])).toBe('waiting');
  rmSync(ticket);
  expect(await held).toEqual(ownTicketAlone);
});

test('a dead process’s ticket is swept', async () => {
  const { folder } = lockWithTicketOf(spawnSync(process.execPath, ['--version']).pid);
  expect(await ticketsWhileHeld(folder)).toEqual(ownTicketAlone);
});

test('a ticket without a heartbeat is swept, though its process id is in use again', async () => {
  const { folder, ticket } = lockWithTicketOf(process.ppid);
  utimesSync(ticket, new Date(0), new Date(0));
  expect(await ticketsWhileHeld(folder)).toEqual(ownTicketAlone);
});
