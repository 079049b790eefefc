import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exemptionSchema, Failure } from '#shared/base/failure';
import { findProgram } from '../../../../../electron/services/programs';
import { troubleIn } from '../../../../../electron/services/remote/trouble';
import { loopback, writeScript } from '../../../../support/git-server';
import { openedRepository } from '../../../../support/host';
import { commitAll, edit, share, stateOf, strike, team } from '../../../../support/team';

const onWindows = process.platform === 'win32';
const hasLfs = spawnSync('git', ['lfs', 'version']).status === 0;
const remedyOf = (error: unknown) => exemptionSchema.parse(error instanceof Failure && error.remedy);

test.runIf(process.getuid?.() === 0)('another account’s folder is named, and works once it is trusted', async () => {
  const { me, client, root } = await team();
  vi.stubEnv('SUDO_UID', undefined);
  await expect(client.call('git.exempt', { from: 'ownerCheck', place: '*' })).rejects.toThrow('has not asked');
  execFileSync('chown', ['-R', '4321', me.remote]);
  edit(me, strike, { cost: 2 });
  commitAll(me);
  // Newer gits fetch from such a folder, and refuse only to push to it.
  const refusal: unknown = await client.call('remote.push', { root }).catch((error: unknown) => error);
  expect(String(refusal)).toContain('belongs to another account');
  for (let clicks = 0; clicks < 2; clicks++) await client.call('git.exempt', remedyOf(refusal));
  expect(me.git('config', '--global', '--get-all', 'safe.directory')).toBe(me.remote);
  expect(await client.call('remote.push', { root })).toEqual({ behind: false, commits: 1 });

  execFileSync('chown', ['-R', '4321', me.root]);
  const remedy = { from: 'ownerCheck', place: me.root } as const;
  expect(await client.call('git.state', { root })).toMatchObject({ status: 'failed', remedy });
  await client.call('git.exempt', remedy);
  expect(await client.call('git.state', { root })).toMatchObject({ status: 'ready' });
});

test.runIf(hasLfs && !onWindows)('a missing Git LFS is named by a clone, an update and a push', async () => {
  const { me, mate, client, root, getUpdates } = await team();
  mate.git('lfs', 'install');
  mate.git('lfs', 'track', '*.png');
  mate.write('design/art/a.png', 'pixels');
  edit(mate, strike, { cost: 2 });
  mate.git('remote', 'set-url', 'origin', pathToFileURL(me.remote).href);
  share(mate);
  const { defaultParent: parent } = await client.call('app.info', {});
  const clone = () => client.call('remote.clone', { url: pathToFileURL(me.remote).href, parent });
  const cloned = await clone();
  expect(readFileSync(join(cloned.root, 'art/a.png'), 'utf8'), 'where LFS was never set up').toBe('pixels');

  const bin = join(me.folder, 'bin');
  mkdirSync(bin);
  for (const name of ['git', 'sh']) symlinkSync(findProgram(name) ?? name, join(bin, name));
  async function withoutLfs(work: () => Promise<unknown>) {
    const { PATH } = process.env;
    vi.stubEnv('PATH', bin);
    await expect(work()).rejects.toThrow('Git LFS, which is not installed');
    vi.stubEnv('PATH', PATH);
  }
  await withoutLfs(clone);
  me.git('lfs', 'install');
  await withoutLfs(clone);
  expect(readdirSync(parent)).toHaveLength(1);
  const before = stateOf(me);
  await withoutLfs(getUpdates);
  expect(stateOf(me)).toEqual(before);
  await getUpdates();
  expect(me.read('design/art/a.png')).toBe('pixels');
  edit(me, strike, { cost: 3 });
  commitAll(me);
  await withoutLfs(() => client.call('remote.push', { root }));
});

test.for([
  ['schannel: next InitializeSecurityContext failed: Unknown error (0x80092012) - 해지 함수가', 'withdrawn'],
  ['schannel: next InitializeSecurityContext failed: CRYPT_E_REVOCATION_OFFLINE (0x80092013)', 'withdrawn'],
  ['schannel: SEC_E_UNTRUSTED_ROOT (0x80090325) - 신뢰되지 않은 기관에서', 'does not trust its certificate'],
  ['SSL certificate problem: self-signed certificate in certificate chain', 'does not trust its certificate'],
  ['server certificate verification failed. CAfile: none CRLfile: none', 'does not trust its certificate'],
  ['schannel: failed to receive handshake, SSL/TLS connection failed', 'No secure connection'],
] as const)('“%s” is not taken for being offline', ([words, cause]) => {
  const address = 'https://example.com/game.git';
  const complaint = `fatal: unable to access '${address}/': ${words}`;
  const { kind, failure } = troubleIn(address, { ok: false, stalled: false, stdout: '', complaint });
  expect([kind, failure.message]).toEqual(['insecure', expect.stringContaining(cause)]);
  expect(failure.remedy).toEqual(
    cause === 'withdrawn' ? { from: 'revocationCheck', place: 'https://example.com' } : undefined,
  );
});

test('the check for a withdrawn certificate is skipped for its one server', async () => {
  const { sandbox, client } = await openedRepository();
  const answer = { ok: false, stalled: false, stdout: '', complaint: 'schannel: CRYPT_E_NO_REVOCATION_CHECK' };
  await client.call('git.exempt', remedyOf(troubleIn('https://example.com/game.git', answer).failure));
  const settingFor = (url: string) => sandbox.git('config', '--get-urlmatch', 'http.schannelCheckRevoke', url);
  expect(settingFor('https://example.com/game.git')).toBe('false');
  expect(() => settingFor('https://example.org/game.git')).toThrow();
});

test('the user’s own errand outlasts any silence, as of an LFS upload, and a check does not', async () => {
  const { me, client, root } = await team();
  let requests = 0;
  const { place } = await loopback(() => requests++);
  me.git('remote', 'set-url', 'origin', `http://${place}`);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const anHourAfterRequest = async (count: number) => {
    await expect.poll(() => requests).toBe(count);
    vi.advanceTimersByTime(3_600_000);
  };

  await client.call('remote.check', { root });
  await anHourAfterRequest(1);
  await expect.poll(() => client.call('remote.state', { root })).toMatchObject({ trouble: { kind: 'offline' } });
  const push = client.call('remote.push', { root }).catch(String);
  await anHourAfterRequest(2);
  await client.call('git.state', { root });
  await client.call('remote.cancel', { root });
  expect(await push).toContain('Cancelled');
});

test.skipIf(onWindows)('a git that is too old is named, and an upgrade counts at once', async () => {
  const { sandbox, client, root } = await openedRepository();
  const [real, bin] = [findProgram('git'), join(sandbox.folder, 'bin')];
  mkdirSync(bin);
  writeScript(join(bin, 'git'), 'echo "git version 2.24.3 (Apple Git-128)"');
  vi.stubEnv('PATH', bin + delimiter + process.env.PATH);
  expect(await client.call('git.state', { root })).toMatchObject({
    status: 'failed',
    reason: { en: expect.stringMatching(/^Git 2\.24\.3 .* needs 2\.30 or later/) },
  });
  writeScript(join(bin, 'git'), `exec '${real}' "$@"`);
  expect(await client.call('git.state', { root })).toMatchObject({ status: 'ready' });
});
