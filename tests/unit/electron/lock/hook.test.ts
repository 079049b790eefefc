import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installHook } from '../../../../electron/services/lock/hook';
import { damage, enrolledSample, fireball, Locked, lockedSample, newSigner } from './support';

const install = async (locked: Locked) => installHook(await locked.repository());
const drift = (locked: Locked, value = 99) => locked.replace(fireball, '"BaseDamage": 12', `"BaseDamage": ${value}`);
const named = /A02 파이어볼: BaseDamage is 99/;

test('the hook judges what is staged, and not the files', async () => {
  const locked = lockedSample();
  const { git } = locked;
  await install(locked);
  drift(locked);
  expect(() => git('commit', '--all', '-m', 'Drift')).toThrow(named);
  git('add', fireball);
  locked.replace(fireball, '"BaseDamage": 99', '"BaseDamage": 12');
  expect(() => git('commit', '-m', 'Drift')).toThrow(named);

  locked.replace(fireball, '"kind"', '"notes": "메모", "kind"');
  git('add', fireball);
  drift(locked);
  git('commit', '-m', 'Notes');
  expect(locked.committed()).toEqual([fireball]);
});

test("the lock's own commits pass, a dropped approval does not, and a committed fault blocks nobody", async () => {
  const locked = await enrolledSample();
  const { git } = locked;
  drift(locked);
  locked.commitAll();
  await install(locked);
  await locked.change(damage(20, 'A04'));
  git('revert', '--no-commit', 'HEAD');
  expect(() => git('commit', '--no-edit')).toThrow(/A04 \(BaseDamage\): a signed entry is gone/);
  git('revert', '--abort');
  await locked.enrol('newRoot', newSigner());
  expect(git('status', '--short')).toBe('');
  expect(await locked.errors()).toMatch(named);
});

test('several workspaces share a shell hook under core.hooksPath, in every worktree', async () => {
  const one = lockedSample(`김's "$게임" 1/`.replaceAll('"', process.platform === 'win32' ? '' : '"'));
  const { git, sandbox } = one;
  const other = new Locked(sandbox, 'other/').copySample();
  one.commitAll();
  const hook = join(sandbox.folder, 'pre-commit');
  writeFileSync(hook, '#!/usr/bin/env bash\n: > "ran-$(basename "$0")"\nexit 0\n', { mode: 0o755 });
  git('config', 'core.hooksPath', sandbox.folder);
  const results = [await install(one), await install(other), await install(one)];
  expect(results).toEqual([true, true, false].map((changed) => ({ file: hook, changed })));

  git('worktree', 'add', 'second');
  for (const { prefix } of [one, other]) {
    drift(new Locked(sandbox, `second/${prefix}`));
    expect(() => git('-C', 'second', 'commit', '--all', '-m', 'Drift')).toThrow(named);
    git('-C', 'second', 'checkout', '.');
  }
  git('commit', '--allow-empty', '-m', 'Unrelated');
  expect(existsSync(join(sandbox.root, 'ran-pre-commit'))).toBe(true);
});

test('a hook in another language is kept, and still decides', async () => {
  const locked = lockedSample();
  const script = '#!/usr/bin/env node\nconsole.error("팀의 훅"); process.exit(1);\n';
  writeFileSync(join(locked.root, '.git/hooks/pre-commit'), script, { mode: 0o755 });
  await install(locked);
  expect(await install(locked)).toMatchObject({ changed: false });
  expect(locked.read('.git/hooks/pre-commit.before-cardwright')).toBe(script);
  expect(() => locked.git('commit', '--allow-empty', '-m', 'Any')).toThrow('팀의 훅');
});
