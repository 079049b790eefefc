import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stateFolderOf } from '../../../../electron/services/config/locations';
import { noteGit } from '../../../../electron/services/git/leftovers';
import { change, connect, guard, openedRepository, strike, textsOf, type Client } from '../../../support/host';
import { kill } from '../../../support/sandbox';

/** Adds `count` marks to one file, one save each, as a window does: on a mismatch it starts from the other side. */
async function addMarks(client: Client, mark: string, count: number): Promise<void> {
  let text = 'strike 1\n';
  for (let left = count; left > 0;) {
    const result = await client.exchange([change(strike, text, text + mark)]);
    if (result.accepted) left--;
    text = textsOf(result)[strike] ?? text + mark;
  }
}

test.skipIf(process.platform === 'win32')(
  'two processes lose none of each other’s edits, nor wait for a dead one',
  async () => {
    const { sandbox, root, client, events } = await openedRepository();
    const { url, child } = await sandbox.serve();
    const other = connect(url, root);
    await Promise.all([addMarks(client, 'a', 15), addMarks(other, 'b', 15)]);
    expect(sandbox.read(strike).slice('strike 1\n'.length).split('').sort().join('')).toBe(
      'a'.repeat(15) + 'b'.repeat(15),
    );

    events.length = 0;
    await other.exchange([change(guard, 'guard 1\n', 'guard 2\n')]);
    await expect.poll(() => events).toContain('workspaceChanged');

    // Git runs a clean filter while the other host stages, which it does under the workspace's lock.
    const marker = join(sandbox.folder, 'staging');
    sandbox.write('.git/info/attributes', '*.json filter=slow\n');
    const waitOnce = `[ -e "${marker}" ] || { echo $PPID > "${marker}.new"; mv "${marker}.new" "${marker}"; while kill -0 ${child.pid}; do sleep 0.05; done; }`;
    sandbox.git('config', 'filter.slow.clean', `if [ -e .git/index.lock ]; then ${waitOnce}; fi; cat`);
    const committing = other.call('git.commit', { root, message: 'Theirs', paths: [guard] }).catch(() => 'lost');
    await expect.poll(() => existsSync(marker)).toBe(true);
    expect(readdirSync(join(stateFolderOf(root), 'lock')).join()).toContain(`${child.pid}-`);

    const waiting = client.exchange([change(guard, 'guard 2\n', 'guard 3\n')]);
    process.kill(Number(readFileSync(marker, 'utf8')), 'SIGKILL');
    await kill(child);
    expect([await committing, (await waiting).accepted]).toEqual(['lost', true]);
    expect(existsSync(sandbox.inRoot('.git/index.lock'))).toBe(true);
    await client.call('git.commit', { root, message: 'Mine', paths: [guard] });
    expect(sandbox.git('show', `HEAD:${guard}`)).toBe('guard 3');
  },
);

test('an index lock that is older than our killed git is someone else’s, and stays', async () => {
  const { sandbox, root, client } = await openedRepository();
  const dead = sandbox.start(['--version']);
  sandbox.write('.git/index.lock', '');
  await once(dead, 'exit');
  noteGit(root, 'add')?.started(dead.pid);
  await expect(client.call('git.commit', { root, message: 'Mine', paths: [guard] })).rejects.toMatchObject({
    remedy: 'removeIndexLock',
  });
});
