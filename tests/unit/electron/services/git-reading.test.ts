import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findGit } from '../../../../electron/services/git/program';
import {
  enterSandbox,
  failure,
  guard,
  openedRepository,
  openedWorkspace,
  png,
  startHost,
  startingFiles,
  strike,
  textsOf,
} from '../../../support/host';

describe('trust', () => {
  test('a copied repository runs nothing until it is trusted', async () => {
    const { client, sandbox, root } = await openedWorkspace();
    sandbox.git('init');
    sandbox.git('add', '.');
    sandbox.git('config', 'core.fsmonitor', 'echo > ran #');
    await client.call('workspace.open', { root });
    expect(await client.call('git.state', { root })).toEqual({ status: 'untrusted' });
    await expect(client.call('git.history', { root, path: strike })).rejects.toMatchObject(failure('refused', 'trust'));
    await expect(client.call('git.commit', { root, message: 'a', paths: [strike] })).rejects.toMatchObject({
      code: 'refused',
    });
    await expect(client.call('git.init', { root })).rejects.toMatchObject({ code: 'refused' });
    expect(existsSync(join(root, 'ran'))).toBe(false);

    await client.call('git.trust', { root });
    expect(await client.call('git.state', { root })).toMatchObject({ status: 'ready' });
    expect(existsSync(join(root, 'ran'))).toBe(true);
  });

  test('it does not pass through a hollow .git to the repository above', async () => {
    const { client, sandbox, root } = await openedWorkspace();
    sandbox.git('init', '..');
    mkdirSync(join(root, '.git'));
    await client.call('git.trust', { root });
    expect(await client.call('git.state', { root })).toMatchObject({ status: 'failed' });
  });

  test('a git in the working folder is not picked up', () => {
    const { root, write } = enterSandbox();
    const real = findGit();
    const previous = process.cwd();
    for (const name of ['git', 'git.exe']) write(name, '');
    process.chdir(root);
    onTestFinished(() => process.chdir(previous));
    vi.stubEnv('PATH', ['', '.', process.env.PATH].join(delimiter));
    expect(findGit()).toBe(real);
  });
});

test('a plain folder gets a repository, an identity and a first commit', async () => {
  const { client, sandbox, root } = await openedWorkspace();
  const state = () => client.call('git.state', { root });
  writeFileSync(sandbox.gitConfigFile, '');
  expect(await state()).toEqual({ status: 'noRepository' });
  await client.call('git.init', { root });
  expect(await state()).toMatchObject({ status: 'ready', head: null, identity: null });
  expect(await client.call('git.history', { root, path: strike })).toEqual([]);

  const identity = { name: '--global 박', email: 'park@example.com' };
  await client.call('git.setIdentity', { root, ...identity });
  const { stamp } = await client.call('git.commit', { root, message: 'First', paths: [strike] });
  expect(await state()).toMatchObject({ identity, head: { stamp }, merging: false });
  sandbox.git('switch', '--detach');
  expect(await state()).toMatchObject({ branch: null, head: { stamp } });
});

test.for(['a subfolder', 'a subfolder of a linked worktree'])('the workspace may be in %s', async (place) => {
  const sandbox = enterSandbox({ ...startingFiles, '../rules.json': 'another project’s' });
  sandbox.git('init', '..');
  sandbox.git('add', '..');
  sandbox.git('commit', '-m', 'Start');
  const worktree = join(sandbox.folder, '작업 트리');
  sandbox.git('worktree', 'add', '-b', '실험', worktree);
  const root = place === 'a subfolder' ? sandbox.root : join(worktree, 'Grid Spire');
  const { client } = startHost(root);
  await client.call('git.trust', { root });

  writeFileSync(join(root, strike), 'strike 2\n');
  await client.call('git.commit', { root, message: 'Edit', paths: [strike] });
  const commit = sandbox.git('-C', root, 'rev-parse', 'HEAD');
  expect(await client.call('git.state', { root })).toMatchObject({
    branch: root === sandbox.root ? 'main' : '실험',
    head: { commit },
  });
  expect(textsOf({ files: await client.call('git.files', { root, commit }) })).toEqual({
    ...startingFiles,
    [strike]: 'strike 2\n',
  });
  expect(await client.call('git.history', { root, path: strike })).toMatchObject([
    { after: { path: strike } },
    { before: null },
  ]);
  expect(sandbox.git('-C', dirname(root), 'status', '--short')).toBe('');
});

test('under autocrlf, a file is committed and read back with LF', async () => {
  const { client, sandbox, root } = await openedRepository();
  sandbox.git('config', 'core.autocrlf', 'true');
  sandbox.write(strike, '한 줄\r\n두 줄\r\n');
  sandbox.write(guard, Buffer.from([0xff, 0x00]));
  await client.call('git.commit', { root, message: 'Edit', paths: [strike, guard] });
  const files = await client.call('git.files', { root, commit: sandbox.git('rev-parse', 'HEAD') });
  expect(files).toMatchObject([
    { path: guard, fault: {} },
    { path: strike, text: '한 줄\n두 줄\n' },
    { path: 'cardwright.json' },
  ]);
});

test('images are compared with HEAD, staged or not', async () => {
  const { client, sandbox, root } = await openedRepository({
    ...startingFiles,
    'art/a.png': png(1, 1),
    'art/b.png': png(1, 1),
  });
  sandbox.write('art/a.png', png(2, 2));
  rmSync(join(root, 'art/b.png'));
  sandbox.write('art/c.png', png(3, 3));
  sandbox.git('add', 'art/c.png');
  sandbox.write('art/새 폴더/d.png', png(4, 4));
  sandbox.write('art/source.psd', '');
  expect(await client.call('git.state', { root })).toMatchObject({
    artChanges: [
      { path: 'art/a.png', change: 'changed' },
      { path: 'art/b.png', change: 'removed' },
      { path: 'art/c.png', change: 'added' },
      { path: 'art/새 폴더/d.png', change: 'added' },
    ],
  });
});

test('history follows a move, and stops at a copy', async () => {
  const card = (last: string) => `${'a line that stays the same\n'.repeat(10)}${last}\n`;
  const { client, sandbox, root } = await openedRepository({ ...startingFiles, [strike]: card('1') });
  const commit = (message: string) => {
    sandbox.git('add', '.');
    sandbox.git('commit', '-m', message);
    return sandbox.git('rev-parse', '--short', 'HEAD');
  };
  const [moved, copy] = ['cards/shared/강타.json', 'cards/shared/copy.json'];
  sandbox.write(strike, card('2'));
  const edited = commit('비용 올림');
  sandbox.git('mv', strike, moved);
  commit('Move');
  sandbox.write(copy, card('3'));
  commit('Copy');

  expect(await client.call('git.history', { root, path: moved })).toMatchObject([
    { subject: 'Move', before: { path: strike }, after: { path: moved } },
    {
      subject: '비용 올림',
      stamp: edited,
      author: '김디자이너',
      before: { text: card('1') },
      after: { text: card('2') },
    },
    { subject: 'Start', before: null, date: expect.stringMatching(/^\d{4}-\d\d-\d\dT/) },
  ]);
  expect(await client.call('git.history', { root, path: copy })).toMatchObject([{ subject: 'Copy', before: null }]);
});
