import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cliFile } from '../../../../build/project.js';
import { damage, enrolledSample, fireball, Locked, lockedSample, passphrase } from './support';

/** A proposal awaits its approval, and the user has work of their own staged. */
async function proposed() {
  const locked = await enrolledSample();
  const id = await locked.propose(damage(20));
  locked.write('game.cs', 'code 2');
  locked.git('add', 'game.cs');
  const status = () => locked.git('status', '--porcelain=v2', '--branch');
  return { locked, id, status, before: status() };
}

async function expectApproved(locked: Locked): Promise<void> {
  expect(locked.committed()).toEqual([fireball, 'sot/SOT.md', ...locked.entriesIn('decisions')]);
  expect(locked.read(fireball)).toContain('"BaseDamage": 20');
  expect([locked.git('status', '--short'), await locked.errors()]).toEqual(['M  game.cs', '']);
}

const obstacles: [name: string, words: string, arrange: (locked: Locked) => unknown, remedy?: string][] = [
  ['no identity', 'user.name', ({ sandbox }) => writeFileSync(sandbox.gitConfigFile, ''), 'setIdentity'],
  ['a rejecting hook', '오늘은 안 됩니다', ({ setHook }) => setHook('echo 오늘은 안 됩니다; exit 1')],
  [
    'a hook that reformats and rejects',
    'refused',
    ({ setHook }) => setHook('echo >> sot/decisions/$(ls sot/decisions); exit 1'),
  ],
  ['a leftover index lock', 'index.lock', ({ write }) => write('.git/index.lock', ''), 'removeIndexLock'],
  ['a read-only skill', 'read-only', ({ root }) => chmodSync(join(root, fireball), 0o444)],
];

test.for(obstacles)('%s leaves the earlier state', async ([, words, arrange, remedy]) => {
  const { locked, id, status, before } = await proposed();
  arrange(locked);
  await expect(locked.decide(id)).rejects.toMatchObject({ message: expect.stringContaining(words), remedy });
  expect(status()).toBe(before);
  expect((await locked.log()).items).toMatchObject([{ status: 'pending' }]);
});

test('an index lock is removed only on confirmation', async () => {
  const { locked, id } = await proposed();
  const { root } = locked;
  locked.write('.git/index.lock', '');
  const refused = locked.cli('sot', 'approve', id, '--key', locked.keyFile);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining(join(root, '.git', 'index.lock')) });
  const { client } = await locked.openEditor();
  const committing = client.call('git.commit', { root, message: 'Notes', paths: [fireball] });
  await expect(committing).rejects.toMatchObject({ remedy: 'removeIndexLock' });
  await client.call('git.removeIndexLock', { root });
  await locked.decide(id);
  await expectApproved(locked);
});

test('an index lock that appears after the commit is waited out by the next start', async () => {
  const { locked, id } = await proposed();
  locked.setHook(': > .git/index.lock', 'post-commit');
  expect((await locked.decide(id)).notice?.en).toContain('index.lock');
  locked.remove('.git/index.lock');
  const { client } = await locked.openEditor();
  expect((await client.call('sot.state', { root: locked.root })).notice?.en).toContain('completed');
  await expectApproved(locked);
});

test('a hook may run cardwright, and its edit of the notes outlives the rejection', async () => {
  const { locked, id } = await proposed();
  locked.setHook(
    `"${process.execPath}" "${cliFile}" set skills A02 notes=메모 && grep '"BaseDamage"' ${fireball}; exit 1`,
  );
  await expect(locked.decide(id)).rejects.toThrow('"BaseDamage": 20');
  expect(locked.read(fireball)).toMatch(/"BaseDamage": 12[^]*메모/);
  expect(await locked.errors()).toBe('');
});

test('of two simultaneous approvals of one skill, one is stale', async () => {
  const { locked, id } = await proposed();
  const other = await locked.propose(damage(30));
  const approve = (which: string) =>
    locked.sandbox.start(['-C', locked.root, 'sot', 'approve', which, '--key', locked.keyFile], {
      CARDWRIGHT_PASSPHRASE: passphrase,
    });
  const children = [id, other].map(approve);
  await Promise.all(children.map((child) => once(child, 'exit')));
  expect(new Set(children.map(({ exitCode }) => exitCode))).toEqual(new Set([0, 1]));
  expect((await locked.log()).items.map(({ status }) => status).sort()).toEqual(['approved', 'stale']);
});

test('two workspaces of one repository commit at once without undoing each other', async () => {
  const one = lockedSample('one/');
  const other = new Locked(one.sandbox, 'other/').copySample();
  one.commitAll();
  await Promise.all([one.propose(damage(20)), other.propose(damage(30))]);
  expect([one.git('status', '--short'), one.git('rev-list', '--count', 'HEAD')]).toEqual(['', '4']);
});

// Process groups and shell signals are POSIX's.
describe.skipIf(process.platform === 'win32')('a kill', () => {
  /** In a process group of its own, all of which a hook's `kill -9 0` ends. */
  function start({ sandbox, root }: Locked, ...args: string[]) {
    const env = sandbox.childEnv({ CARDWRIGHT_PASSPHRASE: passphrase });
    return spawn(process.execPath, [cliFile, ...args], { cwd: root, env, detached: true, stdio: 'ignore' });
  }
  const startApproval = (locked: Locked, id: string) => start(locked, 'sot', 'approve', id, '--key', locked.keyFile);
  const killOnce = 'rm "$0"; kill -9 0';
  const waitFor = (file: string) => `while [ ! -e "${file}" ] && [ -d "$PWD" ]; do sleep 0.05; done`;

  test.for(['post-index-change', 'pre-commit', 'commit-msg'])(
    'in %s is taken back by the next command',
    async (hook) => {
      const { locked, id, status, before } = await proposed();
      locked.setHook(killOnce, hook);
      expect(await once(startApproval(locked, id), 'exit')).toEqual([null, 'SIGKILL']);
      expect(locked.cli('list', 'skills').stderr).toMatch(/Approve A02 .*BaseDamage.* taken back/);
      expect(status()).toBe(before);
      await locked.decide(id);
      await expectApproved(locked);
    },
  );

  test('while the files are being written is taken back', async () => {
    const { locked, id, status, before } = await proposed();
    mkdirSync(join(locked.root, 'sot/decisions'));
    locked.setHook(waitFor('never'));
    const child = startApproval(locked, id);
    const watcher = watch(join(locked.root, 'sot/decisions')).once('change', () => process.kill(-Number(child.pid), 9));
    onTestFinished(() => watcher.close());
    await once(child, 'exit');
    expect(locked.cli('sot', 'verify').status).toBe(0);
    expect(status()).toBe(before);
  });

  test('after the commit is completed by the next command', async () => {
    const { locked, id } = await proposed();
    locked.setHook(killOnce, 'post-commit');
    expect(await once(startApproval(locked, id), 'exit')).toEqual([null, 'SIGKILL']);
    expect(locked.cli('sot', 'verify')).toMatchObject({ status: 0, stderr: expect.stringContaining('completed') });
    await expectApproved(locked);
  });

  test('of git alone, after its commit, is no failure', async () => {
    const { locked, id } = await proposed();
    locked.setHook('kill -9 $PPID', 'post-commit');
    await locked.decide(id);
    await expectApproved(locked);
  });

  test.for([
    ['pre-commit', 'stopped'],
    ['commit-msg', 'completed'],
  ])('that leaves git waiting in %s has that commit %s', async ([hook, outcome]) => {
    const { locked, id, status, before } = await proposed();
    const marker = (name: string) => join(locked.sandbox.folder, name);
    locked.setHook(`rm "$0"; : > "${marker('waiting')}"; ${waitFor(marker('go'))}`, hook);
    // Git's own trace shows when it has ended, although nobody is left to wait for it.
    locked.git('config', '--global', 'trace2.normalTarget', marker('trace'));
    const child = startApproval(locked, id);
    await expect.poll(() => existsSync(marker('waiting'))).toBe(true);
    locked.git('config', '--global', '--unset', 'trace2.normalTarget');
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(locked.cli('list', 'skills').stderr).toContain('taken back');

    writeFileSync(marker('trace'), '');
    writeFileSync(marker('go'), '');
    await expect.poll(() => readFileSync(marker('trace'), 'utf8')).toMatch(/atexit|signal/);
    locked.cli('list', 'skills');
    if (outcome === 'stopped') expect(status()).toBe(before);
    else await expectApproved(locked);
  });

  test('during an enrolment never loses the key', async () => {
    const locked = lockedSample();
    rmSync(locked.keyFile);
    locked.setHook(killOnce, 'post-commit');
    await once(start(locked, 'sot', 'enroll', '--name', '박PD', '--key', locked.keyFile), 'exit');
    const args = ['sot', 'change', 'A02', 'BaseDamage=20', '--reason', '조정', '--key', locked.keyFile];
    expect(locked.cli(...args)).toMatchObject({ status: 0, stderr: expect.stringContaining('completed') });
    expect(locked.git('status', '--short')).toBe('');
  });
});
