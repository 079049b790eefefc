import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { change, guard, openedRepository, startHost, strike, textsOf } from '../../../support/host';
import { damage, enrolledSample } from '../lock/support';

async function onMain() {
  const opened = await openedRepository();
  const { sandbox, client, root } = opened;
  sandbox.git('branch', 'other');
  const edit = (changes = [change(strike, 'strike 1\n', 'strike 2\n')]) =>
    client.call('workspace.exchange', { root, cursor: client.cursor, changes, rescan: false, branch: 'main' });
  return { ...opened, edit };
}

test('an edit that arrives after the switch waits for its own branch, though its file is the same on both', async () => {
  const { sandbox, client, edit } = await onMain();
  sandbox.git('switch', 'other');
  await edit();
  const result = await edit();
  expect(result).toMatchObject({ accepted: true, branch: 'other', held: [{ branch: 'main' }] });
  expect([textsOf(result), sandbox.git('status', '--short')]).toEqual([{ [strike]: 'strike 1\n' }, '']);

  sandbox.git('switch', 'main');
  expect((await client.exchange()).held).toEqual([]);
  expect(sandbox.read(strike)).toBe('strike 2\n');
});

test('a journal left on one branch is not written on the next', async () => {
  const { sandbox, host, root, edit } = await onMain();
  chmodSync(sandbox.inRoot(strike), 0o444);
  await edit();
  await host.close();
  chmodSync(sandbox.inRoot(strike), 0o644);
  sandbox.git('switch', 'other');
  expect(sandbox.cli('list', 'cards').stderr).toContain('An edit made on the branch main is kept');
  expect(sandbox.git('status', '--short')).toBe('');

  sandbox.git('switch', 'main');
  expect(await startHost(root).client.exchange()).toMatchObject({ held: [], rescued: [] });
  expect(sandbox.read(strike)).toBe('strike 2\n');
});

test('a held edit that no longer fits its branch is offered whole, and one can be dismissed', async () => {
  const { sandbox, client, root, edit } = await onMain();
  const both = [change(strike, 'strike 1\n', 'strike 2\n'), change(guard, 'guard 1\n', 'guard 2\n')];
  sandbox.git('switch', '--detach');
  const { held } = await edit();
  await edit(both);
  await client.call('workspace.dismissHeld', { root, edits: held });
  sandbox.write(guard, 'guard 9\n');
  sandbox.git('switch', 'main');
  expect(await client.exchange()).toMatchObject({ held: [], rescued: both });
  expect([sandbox.read(strike), sandbox.read(guard)]).toEqual(['strike 1\n', 'guard 9\n']);
});

test('holding is no way round the lock', async () => {
  const { sandbox, client, edit } = await onMain();
  const forged = [change('sot/decisions/a.json', null, '{}')];
  sandbox.git('switch', 'other');
  await edit(forged);
  sandbox.git('switch', 'main');
  await client.exchange();
  expect(sandbox.git('status', '--short')).toBe('');
});

test('a linked worktree has a branch of its own', async () => {
  const { sandbox } = await onMain();
  const root = `${sandbox.root} 2`;
  sandbox.git('worktree', 'add', root, 'other');
  const { client } = startHost(root);
  await client.call('git.trust', { root });
  expect((await client.exchange()).branch).toBe('other');
});

test('an approval that a switch overtakes is committed on neither branch', async () => {
  const locked = await enrolledSample();
  const id = await locked.propose(damage(20));
  locked.git('branch', 'other');
  locked.setHook('git symbolic-ref HEAD refs/heads/other', 'post-index-change');
  await expect(locked.decide(id)).rejects.toThrow('changed the branch meanwhile');
  expect([locked.git('status', '--short'), locked.git('rev-list', 'main...other')]).toEqual(['', '']);
});
