import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cliFile } from '../../../../build/project.js';
import { stage } from '../../../../electron/services/git/staging';
import { change, failure, guard, openedRepository, png, startingFiles, strike } from '../../../support/host';

async function repository() {
  const opened = await openedRepository({ ...startingFiles, 'game.cs': 'code 1' });
  const { client, root, sandbox } = opened;
  return {
    ...opened,
    git: sandbox.git,
    commit: (paths: string[], message = 'Edit') => client.call('git.commit', { root, message, paths }),
    committed: () => sandbox.git('show', '--format=', '--name-status', '--no-renames').split('\n'),
    setHook: (script: string) =>
      writeFileSync(join(root, '.git/hooks/pre-commit'), `#!/bin/sh\n${script}\n`, { mode: 0o755 }),
  };
}

test('a commit holds the given files as they are on the disk, and leaves the rest staged', async () => {
  const { sandbox, git, commit, committed, root } = await repository();
  sandbox.write('game.cs', 'code 2');
  sandbox.write('units/other.json', 'staged, not chosen');
  sandbox.write(strike, 'staged');
  git('add', '.');
  sandbox.write(strike, 'newer than staged');
  sandbox.write('cards/마법사/[화염구].json', 'new');
  sandbox.write('cards/마법사/화.json', 'matches that name as a pattern');
  sandbox.write('art/불.png', png(1, 1));
  rmSync(join(root, guard));

  const message = '#12 --amend "화염구" $(비용)\n\n본문';
  const { stamp } = await commit(
    [strike, guard, 'cards/마법사/[화염구].json', 'art/불.png', 'units/never.json'],
    message,
  );
  expect(git('log', '-1', '--format=%h %an %B')).toBe(`${stamp} 김디자이너 ${message}`);
  expect(committed()).toEqual(['A\tart/불.png', `D\t${guard}`, `M\t${strike}`, 'A\tcards/마법사/[화염구].json']);
  expect(git('show', `HEAD:${strike}`)).toBe('newer than staged');
  expect(git('status', '--short').split('\n')).toEqual([
    'M  game.cs',
    'A  units/other.json',
    '?? cards/마법사/화.json',
  ]);
});

test('a part of a file is committed without touching the file, and only on the commit that it was made for', async () => {
  const { sandbox, client, root, git } = await repository();
  sandbox.write(strike, 'both edits\n');
  const commitPart = (to: string) =>
    client.call('git.commit', { root, message: 'Part', paths: [], parts: [change(strike, 'strike 1\n', to)] });
  await commitPart('one edit\n');
  await expect(commitPart('the other edit\n')).rejects.toMatchObject({ code: 'io' });
  expect([git('show', `HEAD:${strike}`), sandbox.read(strike)]).toEqual(['one edit', 'both edits\n']);
  expect(git('status', '--porcelain')).toBe(` M ${strike}`);
});

test('a rename by case is committed as one', async () => {
  const { client, commit, committed, git } = await repository();
  git('config', 'core.ignoreCase', 'true');
  await client.exchange([change(strike, 'strike 1\n', null), change('cards/shared/Strike.json', null, 'strike 1\n')]);
  await commit(['cards/shared/Strike.json', strike]);
  expect(committed()).toEqual(['A\tcards/shared/Strike.json', `D\t${strike}`]);
});

test('thousands of paths, more than a command line holds, go into one commit', async () => {
  const { sandbox, commit, committed } = await repository();
  const paths = Array.from({ length: 3000 }, (_, index) => `cards/many/a_card_with_a_long_name_${index}.json`);
  for (const path of paths) sandbox.write(path, 'same');
  await commit(paths);
  expect(committed()).toHaveLength(paths.length);
});

test('a hook sees the commit’s files alone, and may run cardwright', async () => {
  const { sandbox, git, commit, setHook } = await repository();
  sandbox.write('units/other.json', 'staged');
  git('add', '.');
  sandbox.write(strike, 'strike 2\n');
  setHook(`git diff --cached --name-only -- '*.json' > seen && "${process.execPath}" "${cliFile}" list tags`);
  await commit([strike]);
  expect(sandbox.read('seen')).toBe(`${strike}\n`);
});

describe('a commit that fails leaves HEAD and the index as they were', () => {
  type Opened = Awaited<ReturnType<typeof repository>>;
  const obstacles: [name: string, words: string, arrange: (opened: Opened) => unknown][] = [
    ['a refusing hook', '비용이 너무 큽니다', ({ setHook }) => setHook('echo 비용이 너무 큽니다; exit 1')],
    ['a leftover index lock', 'index.lock', ({ sandbox }) => sandbox.write('.git/index.lock', '')],
    ['a merge', 'merge', ({ sandbox, git }) => sandbox.write('.git/MERGE_HEAD', git('rev-parse', 'HEAD'))],
    ['no identity', 'user.name', ({ sandbox }) => writeFileSync(sandbox.gitConfigFile, '')],
    [
      'an edit that is only in the journal',
      'read-only',
      ({ client, root }) => {
        chmodSync(join(root, strike), 0o444);
        return client.exchange([change(strike, 'on the disk', 'in the journal')]);
      },
    ],
  ];

  test.for(obstacles)('%s', async ([, words, arrange]) => {
    const opened = await repository();
    const { sandbox, git, commit, root } = opened;
    sandbox.write(strike, 'staged');
    git('add', strike);
    for (const path of [strike, 'units/new.json', 'units/intended.json']) sandbox.write(path, 'on the disk');
    git('add', '--intent-to-add', 'units/intended.json');
    rmSync(join(root, guard));
    await arrange(opened);

    const status = () => git('status', '--porcelain=v2', '--branch');
    const before = status();
    await expect(commit([strike, guard, 'units/new.json', 'units/intended.json'])).rejects.toThrow(words);
    expect(status()).toBe(before);
  });
});

test('files without a difference, and files that are not the workspace’s, are refused', async () => {
  const { commit } = await repository();
  await expect(commit([strike])).rejects.toMatchObject(failure('refused', 'do not differ'));
  await expect(commit(['game.cs'])).rejects.toMatchObject(failure('invalid', 'not a workspace file'));
});

test("staging waits for another program's brief hold on the index", async () => {
  const { sandbox, git, root } = await repository();
  sandbox.write(strike, 'edited');
  sandbox.write('.git/index.lock', '');
  setTimeout(() => rmSync(join(root, '.git/index.lock')), 300);
  await stage(root, [strike], []);
  expect(git('status', '--porcelain')).toBe(`M  ${strike}`);
});
