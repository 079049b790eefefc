import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { createServer, request, type IncomingMessage, type RequestOptions } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { keyLifeMs } from '../../../../electron/server/page-keys';
import { startServer, type RunningServer } from '../../../../electron/server/server';
import { askForToken, importPageKey } from '../../../../renderer/kit/host/resume';
import { change, connect, enterSandbox, startHost, strike } from '../../../support/host';

async function serving() {
  const sandbox = enterSandbox();
  sandbox.write('../renderer/index.html', '<title>page</title>');
  sandbox.write('../renderer/assets/app.js', 'script');
  sandbox.write('../outside.js', 'outside');
  const { host } = startHost(sandbox.root);
  let latest: RunningServer | undefined;
  const start = async (port?: number) => {
    const server = await startServer(host, join(sandbox.root, '../renderer'), port);
    latest = server;
    onTestFinished(() => server.close());
    return new URL(server.url);
  };
  const url = await start(0);
  const token = url.searchParams.get('token') ?? '';

  async function open(path: string, options: RequestOptions = {}, body?: string): Promise<IncomingMessage> {
    const sent = request(url, { path, agent: false, ...options }).end(body);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return response;
  }
  async function send(path: string, options?: RequestOptions, body?: string) {
    const response = await open(path, options, body);
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const post = (headers: Record<string, string>, body = '{}') =>
    send('/api/app.info', { method: 'POST', headers: { authorization: `Bearer ${token}`, ...headers } }, body);
  return { sandbox, stop: () => latest?.close(), root: sandbox.root, url, token, start, open, send, post };
}

test('the page needs the token, and comes with a strict policy', async () => {
  const { url, token, send } = await serving();
  expect(url.hostname).toBe('127.0.0.1');
  const page = await send(`/?token=${token}`);
  expect(page).toMatchObject({
    status: 200,
    body: '<title>page</title>',
    headers: { 'referrer-policy': 'no-referrer' },
  });
  expect(page.headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");

  for (const path of ['/', '/index.html', '/INDEX.HTML', '/events', `/?token=${'0'.repeat(token.length)}`]) {
    expect(await send(path), path).toMatchObject({ status: 403, body: expect.stringMatching(/address[^]+주소/) });
  }
});

test('assets need no token, and no path leaves their folder', async () => {
  const { send } = await serving();
  expect(await send('/assets/app.js')).toMatchObject({ status: 200, body: 'script' });
  for (const path of ['/../outside.js', '/..%2foutside.js', '/assets/..%5c..%5coutside.js', '/missing.js']) {
    expect((await send(path)).status, path).toBe(404);
  }
});

test('a call needs the token, our own host name and our own origin', async () => {
  const { url, post } = await serving();
  expect((await post({ origin: url.origin })).status).toBe(200);
  const forgeries: Record<string, string>[] = [
    { authorization: '' },
    { authorization: 'Bearer wrong' },
    { origin: 'https://other.example' },
    { origin: 'null' },
    { host: `other.example:${url.port}` },
  ];
  for (const headers of forgeries) {
    expect(await post(headers)).toMatchObject({ status: 403, body: expect.stringContaining('"refused"') });
  }
});

test('a malformed or oversized body is answered with the reason', async () => {
  const { post } = await serving();
  expect((await post({}, '{')).body).toContain('not JSON');
  expect((await post({ 'content-length': String(2 ** 30) })).body).toContain('256 MB');
});

test('events reach the page', async () => {
  const { url, token, root, open } = await serving();
  const lines: string[] = [];
  const stream = await open(`/events?token=${token}`);
  onTestFinished(() => void stream.destroy());
  createInterface(stream)
    .on('line', (line) => lines.push(line))
    .on('error', () => lines.push('closed'));
  const client = connect(url.href, root);
  await client.exchange();
  await client.exchange([change(strike, 'strike 1\n', 'strike 2\n')]);
  await expect.poll(() => lines).toContain(`data: ${JSON.stringify({ type: 'workspaceChanged', root })}`);
});

describe('a page whose host has restarted', () => {
  async function orphaned() {
    const { url, token, open, start, stop, sandbox } = await serving();
    const stream = await open(`/events?token=${token}`);
    const [first] = (await once(stream, 'data')) as [Buffer];
    stream.destroy();
    const hex = /^event: key\ndata: (\w+)/.exec(first.toString())?.[1] ?? '';
    await stop();
    const folder = join(sandbox.configFolder, 'pages');
    return { url, token, start, key: await importPageKey(hex), file: join(folder, readdirSync(folder).join()) };
  }

  test('finds it on the same port and gets its new token, which a stranger does not', async () => {
    const { url, token, start, key, file } = await orphaned();
    expect(await askForToken(url.origin, key)).toBe('lost');
    expect(readFileSync(file, 'utf8')).not.toContain(token);
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);

    const next = await start();
    const newToken = next.searchParams.get('token') ?? '';
    expect(await askForToken(url.origin, key)).toEqual({ token: newToken });
    expect((await fetch(url)).status).toBe(403);
    expect(await (await fetch(`${url.origin}/resume`)).text()).not.toContain(newToken);
    expect(await askForToken(url.origin, await importPageKey('0'.repeat(64)))).toBe('foreign');
  });

  test('is not deceived by a program on its port that passes on the real host’s answers', async () => {
    const { start, key } = await orphaned();
    let answer = (path: string): Promise<string> => Promise.resolve(path);
    const other = createServer(({ url: path = '' }, response) => void answer(path).then((body) => response.end(body)));
    onTestFinished(() => void other.close());

    const samePort = await start();
    const recorded = await (await fetch(`${samePort.origin}/resume?challenge=earlier`)).text();
    await once(other.listen(0, '127.0.0.1'), 'listening');
    const otherOrigin = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;
    answer = () => Promise.resolve(recorded);
    expect(await askForToken(otherOrigin, key)).toBe('foreign');
    const elsewhere = await start(0);
    answer = async (path) => (await fetch(elsewhere.origin + path)).text();
    expect(await askForToken(otherOrigin, key)).toBe('foreign');
  });

  test('is forgotten after some days', async () => {
    const { url, start, key, file } = await orphaned();
    const then = new Date(Date.now() - keyLifeMs - 1000);
    utimesSync(file, then, then);
    await start(Number(url.port));
    expect([await askForToken(url.origin, key), existsSync(file)]).toEqual(['foreign', false]);
  });
});

test('a port that was asked for must be free; otherwise any will do', async () => {
  const { url, start } = await serving();
  await expect(start(Number(url.port))).rejects.toThrow(`Port ${url.port} is in use`);
  const [first, second] = [await start(), await start()];
  expect(second.port).not.toBe(first.port);
  expect(second.search).not.toBe(first.search);
});
