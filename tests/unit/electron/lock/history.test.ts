// The log against the repository's own history.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { revoke } from '#shared/lock/actions/enrol';
import { recoveryFromHistory } from '../../../../electron/services/lock/history';
import { mend } from '../../../../electron/services/lock/mend';
import { Store } from '../../../../electron/services/workspace/store';
import { enterSandbox } from '../../../support/host';
import { damage, enrolledSample, fireball, Locked, newSigner } from './support';

const baseline = 'sot/baseline.json';

/** A02's BaseDamage has been approved at 20, and a proposal for A04 waits. */
async function approved(prefix = '') {
  const locked = await enrolledSample(prefix);
  await locked.propose(damage(9, 'A04'));
  await locked.change(damage(20));
  return { locked, decision: locked.entriesIn('decisions').join(), sound: locked.git('rev-parse', 'HEAD^{tree}') };
}

type Approved = Awaited<ReturnType<typeof approved>>;

const recovery = async (locked: Locked) => recoveryFromHistory(await locked.repository(), await locked.workspace());
const lost = async (locked: Locked) => (await recovery(locked)).losses.map(({ file }) => file);
const mendIn = async (locked: Locked, ...paths: string[]) =>
  mend(await locked.repository(), new Store(locked.root), paths);
const deleteAll = ({ locked }: Approved) => ['skills', 'sot'].map(locked.remove);

const accidents: [name: string, damage: (state: Approved) => unknown][] = [
  ['an edited baseline', ({ locked }) => locked.replace(baseline, '파이어볼', '화염구')],
  ['an edited approval', ({ locked, decision }) => locked.replace(decision, '파이어볼', '화염구')],
  ['an approval filled with zeros', ({ locked, decision }) => locked.write(decision, '\0'.repeat(64))],
  ['an edited enrolment', ({ locked }) => locked.replace(locked.entriesIn('approvers').join(), '박PD', '박 PD')],
  ['a deleted log and skills', deleteAll],
];

test.for(accidents)('%s, committed, comes back in one commit that the hook lets in', async ([, harm]) => {
  const state = await approved();
  const { locked, decision, sound } = state;
  harm(state);
  locked.commitAll();
  locked.cli('sot', 'install-hook');
  expect(await lost(locked)).not.toEqual([]);

  // Even asked to take the approval out, it brings it back.
  await mendIn(locked, decision);
  expect(locked.git('diff', '--name-only', sound, 'HEAD')).toBe('');
  expect([locked.git('status', '--short'), await lost(locked)]).toEqual(['', []]);
});

test('verify fails on a dropped approval and on a deleted lock, and restore brings each back', async () => {
  const state = await approved('게임 데이터/');
  const { locked, sound } = state;
  const { cli, git } = locked;
  const failed = {
    status: 1,
    stdout: expect.stringMatching(/A02 \(BaseDamage\): a signed entry is gone[^]*sot restore/),
  };
  for (const harm of [() => git('revert', '--no-commit', 'HEAD'), () => deleteAll(state)]) {
    harm();
    locked.commitAll();
    expect(cli('sot', 'verify')).toMatchObject(failed);
    expect(cli('sot', 'restore')).toMatchObject({ status: 0, stderr: '' });
    locked.commitAll();
    expect(git('diff', '--name-only', sound, 'HEAD')).toBe('');
  }
  expect(cli('sot', 'verify')).toMatchObject({ status: 0, stdout: expect.stringContaining('The lock holds.') });
});

test('an approval is missed after a merge that drops it and after a move, but not while its branch is apart', async () => {
  const { locked, decision } = await approved('data/');
  const { git } = locked;
  git('switch', '-c', 'side', 'HEAD~');
  expect(await lost(locked)).toEqual([]);
  git('merge', '--no-ff', '--no-edit', '--strategy=ours', 'main');
  expect(await lost(locked)).toEqual([decision]);
  git('mv', 'data', 'moved');
  locked.commitAll();
  expect(await lost(new Locked(locked.sandbox, 'moved/'))).toEqual([decision]);
});

describe('what is rightly gone is not missed', () => {
  test('after a lost key, with or without the old log', async () => {
    const { locked } = await approved();
    await locked.enrol('newRoot', newSigner());
    expect(await lost(locked)).toEqual([]);
    locked.remove('sot');
    locked.commitAll();
    const next = newSigner();
    await locked.enrol('newRoot', next);
    await locked.change(damage(21), next);
    expect(locked.cli('sot', 'verify')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The lock holds.'),
    });
  });

  test("after a removed approver's late approval is taken out", async () => {
    const locked = await enrolledSample();
    const [{ git, pd }, deputy] = [locked, newSigner()];
    await locked.enrol({ by: pd }, deputy, '이부장');
    git('branch', 'unaware');
    await locked.act((workspace, authorship) => revoke(workspace, deputy.key, authorship, pd));
    git('switch', 'unaware');
    await locked.change(damage(30), deputy);
    git('merge', '--no-edit', 'main');
    await mendIn(locked, ...locked.entriesIn('decisions'));
    expect([(await locked.log()).faults, await lost(locked)]).toEqual([[], []]);
  });
});

test('a shallow clone says what it could not compare, and takes out nothing that older commits may have', async () => {
  const { locked, decision } = await approved();
  const clone = (name: string) => {
    locked.git('clone', '--depth=1', pathToFileURL(locked.root).href, join('..', name));
    return new Locked(locked.sandbox, `../${name}/`);
  };
  const partial = { status: 0, stdout: expect.stringMatching(/shallow clone[^]*as far as it could be compared/) };
  expect(clone('sound').cli('sot', 'verify')).toMatchObject(partial);
  locked.replace(decision, '파이어볼', '화염구');
  locked.commitAll();
  await expect(mendIn(clone('damaged'), decision)).rejects.toThrow('only the latest part of the history');
});

test('the released signatures verify without a repository, which is said, and against one', () => {
  const locked = new Locked(enterSandbox({}));
  cpSync(new URL('../../../fixtures/format-1-signed', import.meta.url), locked.root, { recursive: true });
  const verify = () => locked.cli('sot', 'verify', '--no-game');
  expect(verify()).toMatchObject({ status: 0, stdout: expect.stringContaining('in no git repository') });
  locked.git('init');
  locked.commitAll();
  expect(verify()).toMatchObject({ status: 0, stdout: expect.stringContaining('The lock holds.') });
});

test('a window is told what history has, and its repair leaves edited skills to be restored or proposed', async () => {
  const { locked } = await approved();
  const { root } = locked;
  for (const path of [baseline, fireball]) locked.replace(path, '파이어볼', '화염구');
  locked.commitAll();
  const { client } = await locked.openEditor();
  const found = { history: 'whole', losses: [{ file: baseline }], restorable: [baseline] };
  expect(await client.call('sot.state', { root })).toMatchObject(found);
  await client.call('sot.mend', { root, paths: [] });
  expect(locked.committed()).toEqual([baseline]);
  expect(await locked.errors()).toMatch(/^\[sot-drift\] A02 [^\n]*화염구[^\n]*$/);
});
