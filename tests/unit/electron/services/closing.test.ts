import { createHook } from 'node:async_hooks';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { absenceMs, Host } from '../../../../electron/services/host';
import { Client, enterSandbox, startingFiles } from '../../../support/host';

/** A host with a workspace that has a repository and a linked game, and a count of its live watches and polls. */
async function watchedHost() {
  const sandbox = enterSandbox({
    ...startingFiles,
    'cardwright.json': '{ "format": 1, "links": { "unity": "Game" } }',
    'Game/Assets/a.txt': '',
    '../other/cardwright.json': '{ "format": 1 }',
  });
  const { root } = sandbox;
  sandbox.git('init');
  const watches = new Set<number>();
  const hook = createHook({
    init: (id, type) => type === 'FSEVENTWRAP' && watches.add(id),
    destroy: (id) => void watches.delete(id),
  }).enable();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const host = new Host({ startFolder: root });
  onTestFinished(async () => {
    hook.disable();
    vi.useRealTimers();
    await host.close();
  });
  const lookAround = (tab: Client) =>
    Promise.all((['git.state', 'game.state'] as const).map((name) => tab.call(name, { root })));
  async function openTab(name: string) {
    const tab = new Client((call, input) => host.call(call, input, name), root);
    await tab.call('workspace.open', { root });
    await tab.exchange();
    await tab.call('git.trust', { root });
    await lookAround(tab);
    return tab;
  }
  const running = () => ({ watches: watches.size, polls: vi.getTimerCount() });
  const expectRunning = (expected: object) => vi.waitFor(() => expect(running()).toEqual(expected), 20_000);
  return { sandbox, host, openTab, lookAround, running, expectRunning };
}

test('a workspace is watched until its last window closes it, and a late call starts nothing', async () => {
  const { openTab, lookAround, running, expectRunning } = await watchedHost();
  const [first, second] = [await openTab('first'), await openTab('second')];
  await first.call('workspace.close', {});
  expect((await second.exchange()).complete, 'the other tab’s session goes on').toBe(false);
  expect(running().watches).toBeGreaterThan(0);
  expect(running().polls).toBeGreaterThan(0);

  await second.call('workspace.close', {});
  await lookAround(second);
  await expectRunning({ watches: 0, polls: 0 });

  await openTab('first');
  expect(running().polls).toBeGreaterThan(0);
});

test('opening another workspace closes the first, and so does a tab that goes away, but not one that reloads', async () => {
  const { sandbox, host, openTab, expectRunning } = await watchedHost();
  const tab = await openTab('tab');
  const other = join(sandbox.root, '..', 'other');
  host.grant(other);
  await tab.call('workspace.open', { root: other });
  await expectRunning({ watches: 0, polls: 0 });

  function goAway(name: string, meanwhile = () => {}) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    host.subscribe(() => undefined, name)();
    meanwhile();
    vi.advanceTimersByTime(absenceMs);
    vi.useRealTimers();
  }
  vi.useRealTimers();
  await tab.exchange();
  goAway('tab', () => host.subscribe(() => undefined, 'tab'));
  expect((await tab.exchange()).complete).toBe(false);
  await tab.call('workspace.close', {});

  const closed = await openTab('closed');
  goAway('closed');
  expect((await closed.exchange()).complete, 'a new session').toBe(true);
});
