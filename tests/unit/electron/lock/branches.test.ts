import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { withdraw } from '#shared/lock/actions/propose';
import { regenerateDocument } from '#shared/lock/document/derive';
import { stampsOf } from '../../../../electron/services/lock/stamps';
import { damage, edit, enrolledSample, fireball, Locked, newSkill } from './support';

/** Leaves `main` checked out, with `side` still to be merged. */
async function diverge(locked: Locked, side: () => Promise<unknown>, main: () => Promise<unknown>): Promise<void> {
  locked.git('switch', '-c', 'side');
  await side();
  locked.git('switch', 'main');
  await main();
}

const retired = (skill: string) => ({ skill, retire: true as const, changes: [] });

test.for([
  ['neighbouring skills', damage(20, 'A02'), damage(30, 'A03')],
  ['a retired skill and its neighbour', retired('A02'), edit('A03', { name: '새 이름' })],
  ['two added skills', newSkill('A16'), newSkill('A17')],
] as const)('branches that approve %s merge and verify', async ([, one, other]) => {
  const locked = await enrolledSample();
  await diverge(
    locked,
    () => locked.change(one),
    () => locked.change(other),
  );
  locked.git('merge', '--no-edit', 'side');
  expect(await locked.errors()).toBe('');
  expect((await locked.log()).items).toMatchObject([{ status: 'approved' }, { status: 'approved' }]);
  await locked.change(damage(1, 'A15'));
  expect(regenerateDocument(await locked.workspace())).toEqual([]);
});

test('two approvals of one skill are a fork, which passes the hook only in a merge, and which the PD settles', async () => {
  const locked = await enrolledSample();
  const { git, cli, keyFile } = locked;
  await diverge(
    locked,
    () => locked.change(damage(20)),
    () => locked.change(damage(30)),
  );
  cli('sot', 'install-hook');
  git('checkout', 'side', '--', 'sot/decisions', 'sot/proposals');
  expect(() => git('commit', '-m', 'No merge')).toThrow('sot-fork');
  git('reset', '--hard');

  expect(() => git('merge', 'side')).toThrow();
  await expect(locked.change(damage(5, 'A04'))).rejects.toThrow('A merge');
  git('checkout', '--theirs', fireball);
  git('add', '--all');
  expect(cli('sot', 'verify', '--staged').stdout).toMatch(/sot-fork[^]*may go ahead, but/);
  git('commit', '--all', '--no-edit');
  expect(await locked.errors()).toMatch(/^\[sot-fork\] A02 파이어볼: two approvals .*\(BaseDamage\)[^\n]*$/);

  const id = cli('sot', 'propose', 'A02', '--reason', '분기 정리').stdout.trim();
  expect(cli('sot', 'approve', id, '--key', keyFile).status).toBe(0);
  expect(locked.read(fireball)).toContain('"BaseDamage": 20');
  expect([await locked.errors(), git('status', '--short')]).toEqual(['', '']);
});

test('an approval beats a concurrent withdrawal', async () => {
  const locked = await enrolledSample();
  const id = await locked.propose(damage(20));
  await diverge(
    locked,
    () => locked.decide(id),
    () => locked.act((workspace, authorship) => withdraw(workspace, id, authorship)),
  );
  locked.git('merge', '--no-edit', 'side');
  expect(await locked.log()).toMatchObject({ faults: [], items: [{ status: 'approved' }] });
});

test('a checkout with CRLF line ends verifies, and can approve', async () => {
  const locked = await enrolledSample();
  await locked.change(damage(20));
  locked.git('clone', '--config', 'core.autocrlf=true', '.', 'windows');
  const clone = new Locked(locked.sandbox, 'windows/');
  expect(clone.read(clone.entriesIn('decisions').join())).toContain('\r\n');
  await clone.change(damage(30), locked.pd);
  expect([await clone.errors(), locked.git('-C', 'windows', 'status', '--short')]).toEqual(['', '']);
  expect(locked.git('-C', 'windows', 'show', '--format=', '--numstat', '--', fireball)).toBe(`1\t1\t${fireball}`);
});

describe('stamps', () => {
  const stampOfDecision = async (locked: Locked) =>
    (await stampsOf(await locked.repository()))[locked.entriesIn('decisions').join()];

  test('follow a rebase, and outlast a merge and a move of the workspace', async () => {
    const locked = await enrolledSample('게임 데이터/');
    const { git } = locked;
    await diverge(
      locked,
      () => locked.change(damage(20)),
      () => locked.propose(damage(9, 'A04')),
    );
    git('switch', 'side');
    expect(await stampOfDecision(locked)).toBe(git('rev-parse', '--short', 'HEAD'));
    git('rebase', 'main');
    const rebased = git('rev-parse', '--short', 'HEAD');
    expect(await stampOfDecision(locked)).toBe(rebased);
    git('switch', 'main');
    git('merge', '--no-ff', '--no-edit', 'side');
    expect(await stampOfDecision(locked)).toBe(rebased);
    git('mv', '게임 데이터', 'moved');
    locked.commitAll();
    expect(await stampOfDecision(new Locked(locked.sandbox, 'moved/'))).toBe(rebased);
  });

  test('are absent while uncommitted, and name a merge commit that itself brings the entry in', async () => {
    const locked = await enrolledSample();
    const { git } = locked;
    git('branch', 'side');
    await locked.change(damage(20));
    git('reset', 'HEAD~');
    expect(await stampOfDecision(locked)).toBeUndefined();
    git('update-ref', 'refs/heads/side', git('commit-tree', '-p', 'side', '-m', 'Empty', 'side^{tree}'));
    git('merge', '--no-ff', '--no-commit', 'side');
    locked.commitAll();
    expect(await stampOfDecision(locked)).toBe(git('rev-parse', '--short', 'HEAD'));
  });

  test('are absent beyond a shallow clone, until it is deepened', async () => {
    const locked = await enrolledSample();
    const { stamp } = await locked.change(damage(20));
    await locked.propose(damage(9, 'A04'));
    locked.git('clone', '--depth=1', pathToFileURL(locked.root).href, 'shallow');
    const clone = new Locked(locked.sandbox, 'shallow/');
    expect(await stampsOf(await clone.repository())).toEqual({});
    locked.git('-C', 'shallow', 'fetch', '--unshallow');
    expect(await stampOfDecision(clone)).toBe(stamp);
  });
});
