import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { ExchangeResult } from '#shared/contract/calls';
import { openWorkspace, textOf, withChanges, withFiles } from '#shared/workspace/workspace';
import { Autosaver } from '../../../../renderer/session/autosaver';
import { change, enterSandbox, guard, startHost, startingFiles, strike } from '../../../support/host';

const card = (cost: number, name = 'A') => `{\n  "cost": ${cost},\n  "pad": 0,\n  "name": "${name}"\n}\n`;
const gitVersion = Number(/ 2\.(\d+)/.exec(execFileSync('git', ['--version']).toString())?.[1] ?? Infinity);
const hasReftable = gitVersion >= 45;

/** Not trusted. `main` and `other` have each changed Guard's cost. */
function divergedRepository(...initOptions: string[]) {
  const sandbox = enterSandbox({ ...startingFiles, [strike]: card(1), [guard]: card(1) });
  const { git, write } = sandbox;
  git('init', ...initOptions);
  git('add', '.');
  git('commit', '-m', 'Start');
  git('switch', '-c', 'other');
  write(guard, card(2));
  git('commit', '-am', 'Two');
  git('switch', 'main');
  write(guard, card(3));
  git('commit', '-am', 'Three');
  return sandbox;
}

test('what is typed or entered during a slow checkout stays with the branch that was on screen', async () => {
  const sandbox = divergedRepository();
  const { root } = sandbox;
  const { client } = startHost(root);
  const window = { workspace: openWorkspace([]), waits: 0, last: undefined as ExchangeResult | undefined };
  function enter(path: string, to: string) {
    const changes = [change(path, textOf(window.workspace, path), to)];
    window.workspace = withChanges(window.workspace, changes);
    autosaver.edited(changes);
  }
  const leavingBranch = vi.fn().mockImplementationOnce(() => enter(guard, card(3, 'half typed')));
  const autosaver = new Autosaver({
    send: (request) => client.call('workspace.exchange', { root, ...request }),
    workspace: () => window.workspace,
    isPaused: () => false,
    leavingBranch,
    waitingForGit: () => window.waits++,
    receive: (last, incoming) => Object.assign(window, { last, workspace: withFiles(window.workspace, incoming) }),
    report() {},
  });
  onTestFinished(() => autosaver.stop());
  await autosaver.exchange();

  const go = join(sandbox.folder, 'go').replaceAll('\\', '/');
  onTestFinished(() => writeFileSync(go, ''));
  sandbox.write('.git/info/attributes', '*.json filter=slow\n');
  sandbox.git('config', 'filter.slow.smudge', `until [ -e '${go}' ]; do sleep 0.05; done; cat`);
  const switched = promisify(execFile)('git', ['switch', 'other'], { cwd: root });
  await vi.waitUntil(() => !existsSync(sandbox.inRoot(guard)), 20_000);
  const synced = autosaver.exchange(true);
  await vi.waitUntil(() => window.waits > 0, 20_000);
  expect(textOf(window.workspace, guard)).toBe(card(3));
  enter(strike, card(9));
  await vi.waitUntil(() => window.waits > 1, 20_000);
  writeFileSync(go, '');
  await Promise.all([switched, synced]);

  expect(window.last).toMatchObject({ branch: 'other', held: [{ branch: 'main' }, { branch: 'main' }] });
  expect([textOf(window.workspace, strike), sandbox.git('status', '--short')]).toEqual([card(1), '']);
  sandbox.git('switch', 'main');
  await autosaver.exchange();
  expect([sandbox.read(strike), sandbox.read(guard)]).toEqual([card(9), card(3, 'half typed')]);
});

test('a command waits for a slow checkout, and says so', async () => {
  const sandbox = divergedRepository();
  const go = join(sandbox.folder, 'go').replaceAll('\\', '/');
  onTestFinished(() => writeFileSync(go, ''));
  sandbox.write('.git/info/attributes', '*.json filter=slow\n');
  sandbox.git('config', 'filter.slow.smudge', `until [ -e '${go}' ]; do sleep 0.05; done; cat`);
  const switched = promisify(execFile)('git', ['switch', 'other'], { cwd: sandbox.root });
  await vi.waitUntil(() => !existsSync(sandbox.inRoot(guard)), 20_000);
  const listing = sandbox.start(['-C', sandbox.root, 'list', 'cards', '--json']);
  const output = text(listing.stdout);
  expect(String(await Promise.race([once(listing.stderr, 'data'), output]))).toContain('Waiting');
  writeFileSync(go, '');
  await switched;
  expect(JSON.parse(await output)).toContainEqual(expect.objectContaining({ cost: 2 }));
});

test('an index.lock that no git has open holds nothing up', async () => {
  const sandbox = divergedRepository();
  const { client } = startHost(sandbox.root);
  await client.exchange();
  sandbox.write('.git/index.lock', '');
  expect((await client.exchange([change(strike, card(1), card(2))])).accepted).toBe(true);
  expect(sandbox.read(strike)).toBe(card(2));
});

describe.for([
  { format: 'files', options: [] },
  { format: 'reftable', options: ['--ref-format=reftable'] },
  { format: 'reftable and SHA-256', options: ['--ref-format=reftable', '--object-format=sha256'] },
])('with $format', ({ format, options }) => {
  const refTest = test.skipIf(format !== 'files' && !hasReftable);

  refTest('a switch is seen and announced, also in a linked worktree, without trust', async () => {
    const sandbox = divergedRepository(...options);
    const linked = `${sandbox.root} 2`;
    sandbox.git('worktree', 'add', linked, 'other');
    for (const [root, branch] of [
      [sandbox.root, 'main'],
      [linked, 'other'],
    ] as const) {
      const { client, events } = startHost(root);
      expect((await client.exchange()).branch).toBe(branch);
      sandbox.git('-C', root, 'switch', '-c', `기획/${branch}`);
      await vi.waitUntil(() => events.includes('workspaceChanged'), 20_000);
      const changes = [change(strike, card(1), card(2))];
      expect(
        await client.call('workspace.exchange', { root, cursor: null, changes, rescan: false, branch }),
      ).toMatchObject({
        branch: `기획/${branch}`,
        held: [{ branch, changes }],
      });
      sandbox.git('-C', root, 'switch', '--detach');
      expect((await client.exchange()).branch).toBe('HEAD');
    }
  });

  refTest('an edit that git wipes on abandoning its work is kept, and one that it spares is not offered', async () => {
    const sandbox = divergedRepository(...options);
    const { git, root } = sandbox;
    const { client } = startHost(root);
    const edits = [change(strike, card(1), card(5)), change(strike, card(5), card(6))];
    for (const [during, start, end] of [
      ['rebase', ['rebase', 'other'], ['rebase', '--abort']],
      ['rebase', ['rebase', '--apply', 'other'], ['rebase', '--skip']],
      ['merge', ['merge', 'other'], ['merge', '--abort']],
      ['cherry-pick', ['cherry-pick', 'other'], ['cherry-pick', '--abort']],
      ['revert', ['revert', 'other'], ['revert', '--abort']],
    ] as const) {
      const before = git('rev-parse', 'HEAD');
      expect(() => git(...start)).toThrow(/conflict|Command failed/i);
      for (const edit of edits)
        expect(await client.exchange([edit])).toMatchObject({ operation: during, branch: 'main', held: [] });
      git('add', strike);
      git(...end);
      expect(sandbox.read(strike)).toBe(card(1));
      const { held, operation } = await client.exchange();
      expect([held, operation]).toEqual([
        [{ branch: 'main', during, changes: [change(strike, card(1), card(6))] }],
        undefined,
      ]);
      await client.call('workspace.dismissHeld', { root, edits: held });
      git('reset', '--hard', before);
    }

    git('bisect', 'start');
    git('switch', '--detach');
    expect(await client.exchange(edits.slice(0, 1))).toMatchObject({ operation: 'bisect', branch: 'main' });
    sandbox.write(strike, card(5, 'renamed since'));
    git('bisect', 'reset');
    expect((await client.exchange()).held).toEqual([]);
  });
});
