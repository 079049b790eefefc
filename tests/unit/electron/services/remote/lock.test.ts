import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verifyLock } from '#shared/checks/verify-lock';
import { openWorkspace } from '#shared/workspace/workspace';
import { sampleFolder } from '../../../../../electron/services/product';
import { failure, startHost } from '../../../../support/host';
import { commitAll, edit, share, team, valuesIn } from '../../../../support/team';

const [skill, document, prose] = ['design/skills/A02.json', 'design/sot/SOT.md', 'design/sot/document.json'];

const skills = readdirSync(join(sampleFolder, 'skills')).map((name) => `design/skills/${name}`);

const lockedTeam = () =>
  team(
    Object.fromEntries(
      [...skills, document, prose, 'design/sot/baseline.json'].map((path) => [
        path,
        readFileSync(join(sampleFolder, path.replace('design/', ''))),
      ]),
    ),
  );

test('a locked value goes to the incoming side unasked, notes are a choice, and the document is derived', async () => {
  const { me, mate, getUpdates } = await lockedTeam();
  for (const [side, damage, words] of [
    [mate, 20, { title: 'Their title' }],
    [me, 30, { preface: 'My preface' }],
  ] as const) {
    side.write(skill, side.read(skill).replace('"BaseDamage": 12', `"BaseDamage": ${damage}`));
    edit(side, skill, { notes: `About ${damage}` });
    edit(side, prose, words);
    side.write(document, `As of ${damage}\n`);
    commitAll(side);
  }
  mate.git('push');

  const { conflicts } = await getUpdates();
  expect(conflicts).toMatchObject([{ path: 'skills/A02.json' }]);
  await getUpdates({ [conflicts[0]?.id ?? '']: { '': 'mine' } });
  expect(valuesIn(me, skill)).toMatchObject({ fields: { BaseDamage: 20 }, notes: 'About 30' });
  expect(me.read(document)).toMatch(/Their title[^]*My preface[^]*파이어볼/);
  expect(me.git('status', '--porcelain')).toBe('');
});

test('uncommitted notes ride on an incoming locked value, and are not dropped with a retired skill', async () => {
  const { me, mate, getUpdates } = await lockedTeam();
  mate.write(skill, mate.read(skill).replace('"BaseDamage": 12', '"BaseDamage": 20'));
  share(mate);
  edit(me, skill, { notes: 'Mine' });
  await getUpdates();
  expect(valuesIn(me, skill)).toMatchObject({ fields: { BaseDamage: 20 }, notes: 'Mine' });

  rmSync(mate.inRoot(skill));
  share(mate);
  await expect(getUpdates()).rejects.toMatchObject(failure('refused', skill));
  commitAll(me);
  expect(await getUpdates()).toEqual({ commits: 1, conflicts: [] });
  expect(me.git('ls-files', skill)).toBe('');
});

test('approvals made on two PCs merge and verify, and two on one parent merge into a fork', async () => {
  const { me, mate, client, newWindow, getUpdates } = await lockedTeam();
  const passphrase = 'open sesame';
  await client.call('sot.enroll', { root: client.root, name: 'PD', passphrase, as: 'first' });
  me.git('push');
  mate.git('pull');
  const other = startHost(mate.inRoot('design')).client;
  await other.call('git.trust', { root: other.root });
  await other.call('sot.unlock', { root: other.root, passphrase });
  const approve = (by: typeof client, id: string, damage: number) =>
    by.call('sot.change', {
      root: by.root,
      edits: [{ skill: id, changes: [{ field: 'BaseDamage', new: damage }] }],
      reason: 'Balance',
    });
  const rulesBroken = async () => {
    mate.git('push');
    expect((await getUpdates()).conflicts).toEqual([]);
    expect(me.git('status', '--porcelain')).toBe('');
    return verifyLock(openWorkspace((await newWindow().exchange()).files)).problems.map(({ rule }) => rule);
  };

  await approve(other, 'A02', 21);
  await approve(client, 'A05', 22);
  expect(await rulesBroken()).toEqual([]);
  await approve(other, 'A02', 23);
  await approve(client, 'A02', 24);
  expect(await rulesBroken()).toEqual([expect.stringContaining('fork')]);
  expect(valuesIn(me, skill)).toMatchObject({ fields: { BaseDamage: 23 } });
});
