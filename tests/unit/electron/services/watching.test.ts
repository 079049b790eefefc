import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Host } from '../../../../electron/services/host';
import {
  guard,
  openedRepository,
  openedWorkspace,
  png,
  startingFiles,
  strike,
  textsOf,
  type Client,
} from '../../../support/host';

/** What a window shows if, like the real one, it asks only when it is told to. */
function shownBy(host: Host, client: Client): Record<string, unknown> {
  const shown: Record<string, unknown> = {};
  const pull = () =>
    client.exchange().then(
      (result) => Object.assign(shown, textsOf(result), { failure: null }),
      (failure: unknown) => Object.assign(shown, { failure }),
    );
  onTestFinished(host.subscribe(({ type }) => void (type === 'workspaceChanged' && pull())));
  return shown;
}

test('outside edits, deletions and new folders appear', async () => {
  const { host, client, sandbox, root } = await openedWorkspace();
  const shown = shownBy(host, client);
  sandbox.write(strike, 'strike 2\n');
  rmSync(join(root, guard));
  sandbox.write('units/깊은/폴더/orc.json', 'orc 1');
  await expect
    .poll(() => shown)
    .toMatchObject({ [strike]: 'strike 2\n', [guard]: null, 'units/깊은/폴더/orc.json': 'orc 1' });
  sandbox.write('units/깊은/폴더/orc.json', 'orc 2');
  await expect.poll(() => shown).toMatchObject({ 'units/깊은/폴더/orc.json': 'orc 2' });
});

test('a folder that is moved, and one made in its place, are both followed', async () => {
  const { host, client, sandbox, root } = await openedWorkspace();
  const shown = shownBy(host, client);
  renameSync(join(root, 'cards/shared'), join(root, 'cards/moved'));
  sandbox.write(strike, 'again 1');
  await expect
    .poll(() => shown)
    .toMatchObject({ [strike]: 'again 1', [guard]: null, 'cards/moved/guard.json': 'guard 1\n' });
  sandbox.write(strike, 'again 2');
  sandbox.write('cards/moved/guard.json', 'guard 2\n');
  await expect.poll(() => shown).toMatchObject({ [strike]: 'again 2', 'cards/moved/guard.json': 'guard 2\n' });
});

test('a branch of a newer format is refused while it is checked out', async () => {
  const { host, client, sandbox } = await openedRepository();
  const shown = shownBy(host, client);
  sandbox.git('switch', '-c', 'future');
  sandbox.write('cardwright.json', '{ "format": 99 }');
  sandbox.git('commit', '-am', 'Upgrade');
  await expect.poll(() => shown).toMatchObject({ failure: { code: 'newerFormat' } });
  sandbox.git('switch', 'main');
  await expect.poll(() => shown).toMatchObject({ failure: null });
});

test('a commit made outside is announced, on a branch in a folder too', async () => {
  const { client, sandbox, events, root } = await openedRepository();
  sandbox.git('switch', '-c', 'feature/새-카드');
  await client.call('git.state', { root });
  events.length = 0;
  sandbox.git('commit', '--allow-empty', '-m', 'Outside');
  await expect.poll(() => events).toContain('gitChanged');
});

test('a changed image gets a new version', async () => {
  const { client, sandbox, events, first } = await openedWorkspace({ ...startingFiles, 'art/a.png': png(1, 1) });
  sandbox.write('art/a.png', Buffer.concat([png(2, 2), Buffer.alloc(1)]));
  await expect.poll(() => events).toEqual(expect.arrayContaining(['workspaceChanged', 'gitChanged']));
  const { art } = await client.exchange();
  expect(art).toMatchObject([{ path: 'art/a.png' }]);
  expect(art).not.toEqual(first.art);
});
