import { chmodSync, existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commitFiles } from '../../../../../electron/services/git/commit';
import { requireRepository } from '../../../../../electron/services/git/repository';
import { landingFile } from '../../../../../electron/services/remote/pending-update';
import { Store } from '../../../../../electron/services/workspace/store';
import { connect } from '../../../../support/host';
import { kill } from '../../../../support/sandbox';
import { edit, guard, script, share, stateOf, strike, team, valuesIn } from '../../../../support/team';

/** Git runs each hook at a step of the landing. It waits there until the test lets it go, and then fails. */
const steps = {
  'after git has written its files': ['post-index-change', '[ "$1" = 1 ]'],
  'before the branch moves': ['reference-transaction', '[ "$1" = prepared ]'],
} as const;

test.for(Object.entries(steps))('a kill %s is finished by the next start', async ([, [hook, condition]]) => {
  const { me, mate, root, client } = await team();
  edit(mate, strike, { cost: 2 });
  edit(mate, guard, { cost: 2 });
  mate.write(script, 'new\n');
  share(mate);
  edit(me, strike, { rarity: 'rare' });
  me.git('fetch');
  const wait = 'touch .git/waiting; while [ -e .git/waiting ]; do sleep 0.05; done; exit 1';
  me.write(`.git/hooks/${hook}`, `#!/bin/sh\nif ${condition}; then rm "$0"; ${wait}; fi\n`);
  chmodSync(me.inRoot(`.git/hooks/${hook}`), 0o755);

  const { url, child } = await me.serve(root);
  const cutShort = expect(connect(url, root).call('remote.update', { root, choices: {} })).rejects.toThrow();
  await expect.poll(() => existsSync(me.inRoot('.git/waiting'))).toBe(true);
  await kill(child);
  await cutShort;
  rmSync(me.inRoot('.git/waiting'));
  await expect.poll(() => existsSync(me.inRoot('.git/refs/heads/main.lock'))).toBe(false);
  expect(me.git('rev-parse', 'HEAD')).not.toBe(mate.git('rev-parse', 'HEAD'));
  edit(me, strike, { name: 'Edited since' });

  await client.call('remote.check', { root });
  expect(me.git('rev-parse', 'HEAD')).toBe(mate.git('rev-parse', 'HEAD'));
  expect(valuesIn(me, strike)).toMatchObject({ cost: 2, rarity: 'rare', name: 'Edited since' });
  expect(me.git('status', '--porcelain')).toBe(` M ${strike}`);
});

test('an update whose files git could only partly write is taken back, and comes with the next try', async () => {
  const { me, mate, root, client, getUpdates } = await team();
  edit(mate, strike, { cost: 2 });
  edit(mate, guard, { cost: 2 });
  mate.write(script, 'new\n');
  share(mate);
  edit(me, strike, { rarity: 'rare' });
  me.write('.git/info/attributes', '*.gd filter=download\n');
  const filter = { clean: 'cat', smudge: 'grep -v new', required: 'true' };
  for (const [key, value] of Object.entries(filter)) me.git('config', `filter.download.${key}`, value);
  const before = stateOf(me);
  await expect(getUpdates()).rejects.toThrow('could not write the updated files');
  expect(stateOf(me)).toEqual(before);

  // Now the old file cannot be written either.
  me.git('config', 'filter.download.smudge', 'false');
  await expect(getUpdates()).rejects.toThrow('could not write the updated files');
  await client.call('remote.check', { root });
  expect(await client.call('remote.state', { root })).toMatchObject({ trouble: { kind: 'unfinished' } });

  me.git('config', 'filter.download.smudge', 'cat');
  expect(await getUpdates()).toEqual({ commits: 1, conflicts: [] });
  expect(valuesIn(me, strike)).toMatchObject({ cost: 2, rarity: 'rare' });
  expect(me.git('status', '--porcelain')).toBe(` M ${strike}`);
});

test('after a kill, a file that git had only begun is replaced, an edit made since is kept, and a stranger’s lock is named', async () => {
  const { me, mate, root, client, getUpdates } = await team();
  edit(mate, strike, { cost: 2 });
  edit(mate, guard, { cost: 2 });
  share(mate);
  me.git('fetch');
  const [from, to] = [me.git('rev-parse', 'HEAD'), mate.git('rev-parse', 'HEAD')];
  await client.exchange();
  await landingFile(root).write({ branch: 'main', from, to, changes: [], staged: [] });
  me.write(guard, mate.read(guard).slice(0, 20));
  edit(me, strike, { cost: 2, name: 'Edited since' });

  me.write('.git/index.lock', '');
  await client.call('remote.check', { root });
  expect(await client.call('remote.state', { root })).toMatchObject({
    trouble: { kind: 'unfinished', reason: { en: expect.stringContaining('index.lock') } },
  });
  rmSync(me.inRoot('.git/index.lock'));
  const committing = commitFiles(await requireRepository(root), new Store(root), 'Mine', ['cards/shared/guard.json']);
  await expect(committing).rejects.toThrow('Get updates, then commit');
  expect(await getUpdates()).toMatchObject({ commits: 1, conflicts: [] });
  expect(valuesIn(me, strike)).toMatchObject({ cost: 2, name: 'Edited since' });
  expect(me.git('status', '--porcelain')).toBe(` M ${strike}`);
});
