import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openedRepository } from '../../../../support/host';
import { director, Sandbox } from '../../../../support/sandbox';
import { commitAll } from '../../../../support/team';

/** A workspace on `branch`, and a new repository whose default is `main`, with the files that its site put there. */
async function connected(branch: string, files: Record<string, string> = {}) {
  const { sandbox, client, root } = await openedRepository();
  sandbox.git('branch', '-M', branch);
  const site = new Sandbox(director);
  onTestFinished(() => site.dispose());
  site.git('init', '--bare', site.remote);
  if (Object.keys(files).length > 0) {
    site.git('init');
    for (const [path, text] of Object.entries(files)) site.write(path, text);
    commitAll(site);
    site.git('push', site.remote, 'main');
  }
  await client.call('remote.connect', { root, url: site.remote });
  async function send() {
    await client.call('remote.fetch', { root });
    expect(await client.call('remote.update', { root, choices: {} })).toMatchObject({ conflicts: [] });
    expect(await client.call('remote.push', { root })).toMatchObject({ behind: false });
    return site.git('-C', site.remote, 'for-each-ref', '--format=%(refname:short)');
  }
  return { sandbox, client, root, site, send };
}

test('master goes to a server’s main, joined with its README, so that a plain clone holds the workspace', async () => {
  const { sandbox, client, root, site, send } = await connected('master', { 'README.md': '# Game\n' });
  expect(await send()).toBe('main');
  expect(sandbox.read('README.md')).toBe('# Game\n');
  expect(await client.call('remote.state', { root })).toMatchObject({
    upstream: { name: 'origin/main', ahead: 0, behind: 0 },
  });
  site.git('clone', site.remote, 'teammate');
  expect(existsSync(site.inRoot('teammate/cardwright.json'))).toBe(true);
});

test('an empty server’s default is followed too, and a branch with a name of its own keeps it', async () => {
  expect(await (await connected('master')).send()).toBe('main');
  expect(await (await connected('balance', { 'README.md': '# Game\n' })).send()).toBe('balance\nmain');
});

test('a team that already works on master stays there, and a clone finds it, with long paths allowed', async () => {
  const { sandbox, client, send } = await connected('master', { 'README.md': '# Game\n' });
  sandbox.git('push', 'origin', 'master');
  expect(await send()).toBe('main\nmaster');

  const { defaultParent: parent } = await client.call('app.info', {});
  const { root } = await client.call('remote.clone', { url: sandbox.git('remote', 'get-url', 'origin'), parent });
  expect(root).toBe(join(parent, 'grid spire'));
  expect(await client.call('remote.state', { root })).toMatchObject({ upstream: { name: 'origin/master', behind: 0 } });
  expect(sandbox.git('-C', root, 'status', '--porcelain')).toBe('');
  expect(sandbox.git('-C', root, 'config', '--local', 'core.longpaths')).toBe('true');
});
