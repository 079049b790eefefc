import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loopback } from '../../../../support/git-server';
import { hosting } from '../../../../support/hosting';
import { commitAll, edit, strike, team } from '../../../../support/team';

const filesHolding = (folder: string, secret: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(secret))
    .map(({ name }) => name);

async function hosted(login: string) {
  const pcs = await team();
  const server = { login };
  const { place } = await loopback(hosting(pcs.me.remote, () => server.login));
  const kept = join(pcs.me.folder, 'helper-store');
  const addHelper = () =>
    pcs.me.git('config', '--global', 'credential.helper', `store --file='${kept.replaceAll('\\', '/')}'`);
  return { ...pcs, server, place, addHelper, stored: () => decodeURIComponent(readFileSync(kept, 'utf8')) };
}

test('a password in an address goes to the credential helper once it has worked, and into no other file', async () => {
  const { me, client, root, place, addHelper, stored } = await hosted('me:hunter2 $(x)/#');
  addHelper();
  const connect = (password: string) => client.call('remote.connect', { root, url: `http://me:${password}@${place}` });
  me.git('remote', 'set-url', 'origin', `http://me:hunter2@${place}`);
  await connect('hunter2 $(x)/#');
  await expect(connect('mistyped')).rejects.toMatchObject({ remedy: 'signIn' });
  expect(stored()).toMatch(/^http:\/\/me:hunter2 \$\(x\)\/#@127[\d.:]+\n$/);

  edit(me, strike, { cost: 2 });
  commitAll(me);
  await client.call('remote.fetch', { root });
  expect(await client.call('remote.push', { root })).toEqual({ behind: false, commits: 1 });
  expect(me.git('config', 'remote.origin.url')).toBe(`http://${place}`);
  expect(filesHolding(me.folder, 'hunter2')).toEqual(['helper-store']);
});

test('with no helper, a clone’s token is in no file, and serves until the server refuses it', async () => {
  const { me, client, server, place } = await hosted('token123:');
  const { defaultParent: parent } = await client.call('app.info', {});
  const { root } = await client.call('remote.clone', { url: `http://token123@${place}`, parent });
  await client.call('remote.fetch', { root });
  expect(filesHolding(me.folder, 'token123')).toEqual([]);

  server.login = 'me:renewed';
  await expect(client.call('remote.fetch', { root })).rejects.toMatchObject({ remedy: 'signIn' });
  await client.call('remote.connect', { root, url: `http://me:renewed@${place}` });
  expect(await client.call('remote.state', { root })).toMatchObject({ upstream: { ahead: 0 }, trouble: null });
  await client.call('remote.fetch', { root });
});

test('a name in an address chooses among the helper’s accounts, and a refused token is not taken for one', async () => {
  const { client, root, me, server, place, addHelper } = await hosted('work:hunter2');
  addHelper();
  await client.call('remote.connect', { root, url: `http://work:hunter2@${place}` });
  server.login = 'home:other';
  await client.call('remote.connect', { root, url: `http://home:other@${place}` });
  await client.call('remote.connect', { root, url: `http://expired123@${place}` });
  expect(me.git('config', 'remote.origin.url')).toBe(`http://${place}`);

  server.login = 'work:hunter2';
  await client.call('remote.connect', { root, url: `http://work@${place}` });
  expect(me.git('config', 'remote.origin.url')).toBe(`http://work@${place}`);
  await client.call('remote.fetch', { root });
  const { defaultParent: parent } = await client.call('app.info', {});
  await client.call('remote.fetch', await client.call('remote.clone', { url: `http://work@${place}`, parent }));
});

test('a mere name in an address leaves the helper’s password in use, and another server gets neither', async () => {
  const { client, root, me, place, addHelper, stored } = await hosted('me:hunter2');
  addHelper();
  await client.call('remote.connect', { root, url: `http://me:hunter2@${place}` });
  await client.call('remote.connect', { root, url: `http://me@${place}` });
  expect(stored()).toContain('me:hunter2@');

  const offered = new Set<string | undefined>();
  const other = await loopback((request, response) => {
    offered.add(request.headers.authorization);
    response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end();
  });
  me.git('remote', 'set-url', 'origin', `http://${other.place}`);
  await expect(client.call('remote.fetch', { root })).rejects.toMatchObject({
    remedy: 'signIn',
    message: expect.stringContaining('asks you to sign in'),
  });
  expect([...offered]).toEqual([undefined]);
});
