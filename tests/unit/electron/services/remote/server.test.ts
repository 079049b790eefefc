import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readAddress, withoutSecrets } from '../../../../../electron/services/remote/address';
import { loopback, writeScript } from '../../../../support/git-server';
import { failure, openedRepository } from '../../../../support/host';
import { commitAll, edit, guard, share, strike, team } from '../../../../support/team';

test('an address is a place, and never an option or a program', () => {
  const places = [
    'ssh://git@example.com:22/a.git',
    'git@example.com:팀/내 게임.git',
    'nas:/a',
    'file:///srv/a b',
    '/srv/팀 a',
  ];
  expect(places.map(readAddress)).toEqual(places.map((url) => ({ url })));
  expect(readAddress('git clone https://me:p@ss@example.com/a b')).toEqual({
    url: 'https://example.com/a%20b',
    user: { username: 'me', password: 'p@ss' },
  });
  for (const password of ['a/b', '12#3', '?x', '비밀 100%'])
    expect(readAddress(`https://me:${password}@example.com/a`), password).toEqual({
      url: 'https://example.com/a',
      user: { username: 'me', password },
    });
  for (const typed of ['ssh://me:secret@example.com/a', 'me:secret@example.com:a'])
    expect(() => readAddress(typed), typed).toThrow('Leave the password out');
  for (const typed of ['--upload-pack=x', '-u:x', 'ext::x', 'fd::1', 'ssh://-oX/a', 'ftp://a/b', '../a', '/a\nb']) {
    expect(() => readAddress(typed), typed).toThrow('not a repository’s address');
  }
  expect(withoutSecrets("for 'https://me:p@ss@example.com/a'")).toBe("for 'https://example.com/a'");
});

test('a clone finds the workspace in a subfolder and is trusted, even if the server names no default branch', async () => {
  const { me, client } = await team();
  me.git('-C', me.remote, 'symbolic-ref', 'HEAD', 'refs/heads/master');
  const { defaultParent: parent } = await client.call('app.info', {});
  const { root } = await client.call('remote.clone', { url: me.remote, parent });
  expect(root).toBe(join(parent, 'grid spire', 'design'));
  expect(await client.call('git.state', { root })).toMatchObject({ status: 'ready', branch: 'main' });
  expect(await client.call('remote.state', { root })).toMatchObject({ upstream: { name: 'origin/main', behind: 0 } });
});

test('a clone that fails, has no workspace or is cancelled leaves nothing, and shows no password', async () => {
  const { me, mate, client } = await team();
  const { defaultParent: parent } = await client.call('app.info', {});
  const clone = (url: string) => client.call('remote.clone', { url, parent }).then(String, String);
  mate.git('rm', 'design/cardwright.json');
  share(mate);
  expect(await clone(me.remote)).toContain('holds no Cardwright workspace');
  expect(await clone(join(me.folder, 'absent'))).toContain('no repository at that address');

  const locked = await loopback((_, response) => response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end());
  const refusal = await clone(`http://me:hunter2@${locked.place}`);
  expect(refusal).toContain('did not accept your sign-in');
  expect(refusal).not.toContain('hunter2');
  locked.stop();
  expect(await clone(`http://${locked.place}`)).toContain('cannot be reached');

  const silent = await loopback(() => void client.call('remote.cancel', { root: null }));
  expect(await clone(`http://${silent.place}`)).toContain('Cancelled');
  expect(readdirSync(parent)).toEqual([]);
});

test('a check announces what it fetched, and is quiet about being offline', async () => {
  const { me, mate, client, root, events } = await team();
  const checked = async () => {
    await client.call('remote.check', { root });
    return client.call('remote.state', { root });
  };
  edit(mate, strike, { cost: 2 });
  share(mate);
  events.length = 0;
  await expect.poll(checked).toMatchObject({ upstream: { ahead: 0, behind: 1 }, trouble: null });
  await expect.poll(() => events).toContain('gitChanged');

  renameSync(me.remote, `${me.remote} away`);
  await expect.poll(checked).toMatchObject({ upstream: { behind: 1 }, trouble: { kind: 'offline' } });
  await expect(client.call('remote.push', { root })).rejects.toMatchObject(failure('io', 'cannot be reached'));
  renameSync(`${me.remote} away`, me.remote);
  await expect.poll(checked).toMatchObject({ trouble: null });
});

test('a check uses stored credentials and opens no window, while the user’s own fetch may', async () => {
  const { me, client, root } = await team();
  const offered = new Set<string | undefined>();
  const { place } = await loopback((request, response) => {
    offered.add(request.headers.authorization);
    response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end();
  });
  const [window, asked] = [join(me.folder, 'askpass'), join(me.folder, 'asked')];
  writeScript(window, `touch '${asked}'; echo typed`);
  me.git('config', 'core.askPass', window);
  me.git('remote', 'set-url', 'origin', `http://${place}`);

  await client.call('remote.check', { root });
  await expect.poll(() => client.call('remote.state', { root })).toMatchObject({ trouble: { kind: 'signIn' } });
  expect(existsSync(asked)).toBe(false);
  await expect(client.call('remote.fetch', { root })).rejects.toMatchObject(failure('refused', 'sign-in'));
  expect(existsSync(asked)).toBe(true);

  me.git('config', 'credential.helper', '!f() { echo username=me; echo password=stored; }; f');
  await client.call('remote.check', { root });
  await expect.poll(() => [...offered]).toContain(`Basic ${btoa('me:stored')}`);
});

test('checks never overlap or run in an untrusted repository, and give way to the user', async () => {
  const { me, client, root } = await team();
  let requests = 0;
  const { place } = await loopback(() => requests++);
  me.git('remote', 'set-url', 'origin', `http://${place}`);
  rmSync(join(me.configFolder, 'trusted.json'));
  await client.call('remote.check', { root });
  await expect(client.call('remote.fetch', { root })).rejects.toMatchObject(failure('refused', 'trust'));
  expect(requests).toBe(0);

  await client.call('git.trust', { root });
  for (let times = 0; times < 3; times++) await client.call('remote.check', { root });
  await expect.poll(() => requests).toBe(1);
  await client.call('remote.connect', { root, url: me.remote });
  await client.call('remote.fetch', { root });
  expect(requests).toBe(1);
});

test('a push is never forced, and a refusal says whose it is', async () => {
  const { me, mate, client, root, getUpdates } = await team();
  const push = () => client.call('remote.push', { root });
  const served = () => me.git('-C', me.remote, 'rev-parse', 'main');
  edit(mate, guard, { cost: 2 });
  share(mate);
  edit(me, strike, { cost: 2 });
  commitAll(me);
  me.git('config', 'remote.origin.push', '+refs/heads/*:refs/heads/*');
  expect(await push()).toMatchObject({ behind: true });
  expect(served()).toBe(mate.git('rev-parse', 'HEAD'));
  await getUpdates();

  for (const [hook, words] of [
    [join(me.remote, 'hooks', 'pre-receive'), /may be protected[^]*ask the PD/],
    [me.inRoot('.git/hooks/pre-push'), /pre-push hook[^]*ask the PD/],
  ] as const) {
    writeScript(hook, 'echo ask the PD; exit 1');
    await expect(push()).rejects.toThrow(words);
    rmSync(hook);
  }
  expect(await push()).toEqual({ behind: false, commits: 2 });
  expect(served()).toBe(me.git('rev-parse', 'HEAD'));
});

test('connecting tries the address first, another history is refused, and the first push sets the upstream', async () => {
  const other = await team();
  const { sandbox, client, root } = await openedRepository();
  await expect(client.call('remote.connect', { root, url: sandbox.remote })).rejects.toThrow('cannot be reached');
  expect(await client.call('remote.state', { root })).toMatchObject({ upstream: null });

  await client.call('remote.connect', { root, url: other.me.remote });
  await client.call('remote.fetch', { root });
  await expect(client.call('remote.update', { root, choices: {} })).rejects.toThrow('nothing in common');

  sandbox.git('init', '--bare', sandbox.remote);
  await client.call('remote.connect', { root, url: sandbox.remote });
  await client.call('remote.fetch', { root });
  expect(await client.call('remote.state', { root })).toMatchObject({ upstream: { ahead: 1, behind: 0 } });
  expect(await client.call('remote.push', { root })).toEqual({ behind: false, commits: 1 });
  expect(sandbox.git('rev-parse', '--abbrev-ref', '@{upstream}')).toBe('origin/main');
});
