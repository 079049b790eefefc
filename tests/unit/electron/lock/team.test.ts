// What an action commits, and what it makes of the team's server.
import { expect, test } from 'vitest';
import { propose } from '#shared/lock/actions/propose';
import { damage, enrolledSample, fireball } from './support';

const withNotes = (text: string): string => JSON.stringify({ ...(JSON.parse(text) as object), notes: '쓰다 만 메모' });

test("an approval leaves the PD's unfinished notes out of its commit, and in the file", async () => {
  const locked = await enrolledSample();
  const { git } = locked;
  const id = await locked.propose(damage(20));
  locked.write(fireball, withNotes(locked.read(fireball)));
  await locked.decide(id);
  expect(git('show', '--format=', '--numstat', '--', fireball)).toBe(`1\t1\t${fireball}`);
  expect(git('show', 'HEAD')).not.toContain('쓰다 만 메모');
  expect(JSON.parse(locked.read(fireball))).toMatchObject({ notes: '쓰다 만 메모', fields: { BaseDamage: 20 } });
  expect(git('status', '--short')).toBe(` M ${fireball}`);

  git('add', fireball);
  await locked.propose(damage(21));
  expect(git('status', '--short')).toBe(`M  ${fireball}`);
});

test.for(['committed', 'uncommitted'])('a hand edit (%s), proposed and approved, leaves no drift', async (how) => {
  const locked = await enrolledSample();
  const { git } = locked;
  locked.replace(fireball, '"BaseDamage": 12', '"BaseDamage": 99');
  if (how === 'committed') locked.commitAll();
  const request = { edits: [damage(99)], reason: '손으로 고침', restoresDrift: true };
  const { id } = await locked.act((workspace, authorship, head) => propose(workspace, request, authorship, head));
  // Anything left over here would be laid over the approved value when that arrives.
  expect([await locked.errors(), git('status', '--short')]).toEqual(['', '']);
  await locked.decide(id);
  expect([await locked.errors(), git('status', '--short')]).toEqual(['', '']);
  expect(locked.read(fireball)).toContain('"BaseDamage": 99');
});

test('what is not pushed is called unsent, and a fetched approval cannot be withdrawn', async () => {
  const locked = await enrolledSample();
  const { cli, git } = locked;
  const sent = await locked.propose(damage(20));
  await locked.decide(sent);
  locked.sandbox.publish();
  git('reset', '--hard', 'HEAD~');
  expect(cli('sot', 'withdraw', sent)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already approved'),
  });

  const unsent = await locked.propose(damage(9, 'A04'));
  expect(cli('sot', 'log').stdout).toMatch(new RegExp(`Waiting  ${sent}[^]*Not sent  ${unsent}`));
  expect(cli('sot', 'withdraw', unsent).stdout).toContain('on this PC only');
});
