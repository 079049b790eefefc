import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits';
import { enterSandbox } from '../../../support/host';
import { damage, enrolledSample, fireball, Locked, lockedSample, newSigner } from './support';

const exits = (status: number, words: string) => ({ status, stderr: expect.stringContaining(words) });

test('propose and approve change the value, the log and the document in one commit, which is the stamp', () => {
  const locked = lockedSample();
  const { cli, git, sandbox } = locked;
  const key = join(sandbox.folder, '새 폴더', 'pd.pem');
  const root = /[0-9a-f]{64}$/m.exec(cli('sot', 'enroll', '--name', '박PD', '--key', key).stdout)?.[0] ?? '';
  const proposed = cli('sot', 'propose', 'a02', 'BaseDamage=30', 'HitboxSize=2,1', '--reason', '약해서\x1b[2J');
  expect(proposed).toEqual({ status: 0, stdout: expect.stringMatching(/^[0-9a-f]{16}\n$/), stderr: '' });
  const id = proposed.stdout.trim();
  expect(cli('sot', 'approve', id, 'BaseDamage=25', '--key', key, '--comment', '25로').status).toBe(0);

  expect(locked.committed()).toEqual([fireball, 'sot/SOT.md', ...locked.entriesIn('decisions')]);
  expect(JSON.parse(locked.read(fireball))).toMatchObject({ fields: { BaseDamage: 25, HitboxSize: [2, 1] } });
  expect(locked.read('sot/SOT.md')).toContain('BaseDamage 12 → 25');
  const stamp = git('rev-parse', '--short', 'HEAD');
  expect(JSON.parse(cli('sot', 'log', '--json').stdout)).toMatchObject([
    {
      id,
      stamp,
      status: 'approved',
      author: '김디자이너',
      approver: '박PD',
      comment: '25로',
      changes: [{ skill: 'A02', field: 'BaseDamage', old: 12, new: 25 }, { field: 'HitboxSize' }],
      proposed: [{ new: 30 }, {}],
    },
  ]);
  const { stdout } = cli('sot', 'log');
  expect(stdout).toMatch(new RegExp(`1a1de0c[^]*${stamp}  Approved  ${id}`));
  expect(stdout + git('log')).not.toContain('\x1b');
  const verified = cli('sot', 'verify', '--since', 'HEAD~3', '--root', root, '--no-game', '--json');
  expect(JSON.parse(verified.stdout)).toEqual({ ok: true, root, problems: [] });
  expect(existsSync(join(sandbox.configFolder, 'trusted.json'))).toBe(false);
});

test('wrong usage exits 2 and a refusal 1, and neither changes anything', async () => {
  const locked = await enrolledSample();
  const { cli, git, sandbox, keyFile } = locked;
  const id = await locked.propose(damage(20), damage(20, 'A04'));
  const head = git('rev-parse', 'HEAD');
  const newKey = join(sandbox.folder, 'new.pem');
  for (const [status, words, line] of [
    [1, 'A02: BaseDamage is locked', 'set skills A02 BaseDamage=20'],
    [1, 'A02: BaseDamage is locked', 'set skills A02 fields.BaseDamage=20'],
    [2, 'A99', 'sot propose A99 BaseDamage=1 --reason r'],
    [2, 'BaseDamge', 'sot propose A02 BaseDamge=1 --reason r'],
    [2, '--reason is needed', 'sot propose A02 BaseDamage=1'],
    [2, 'SKILL.FIELD=VALUE', `sot approve ${id} BaseDamage=1 --key KEY`],
    [1, '--new-root', 'sot enroll --name 나 --key NEW'],
    [1, 'must be kept outside', 'sot enroll --name 나 --key my.pem --request'],
    [2, 'no commit "nowhere"', 'sot verify --since nowhere'],
    [2, '--root is empty', 'sot verify --root '],
    [1, "workspace's own data", 'export sot --out sot/SOT.md --overwrite'],
  ] as const) {
    const args = line.split(' ').map((word) => ({ KEY: keyFile, NEW: newKey })[word] ?? word);
    expect(cli(...args), line).toMatchObject(exits(status, words));
  }
  const approve = ['sot', 'approve', id, '--key', keyFile];
  expect(sandbox.cliWith({ CARDWRIGHT_PASSPHRASE: 'guess' }, ...approve)).toMatchObject(exits(1, 'is wrong'));
  expect(sandbox.cli(...approve)).toMatchObject(exits(2, 'CARDWRIGHT_PASSPHRASE'));
  expect([git('rev-parse', 'HEAD'), git('status', '--short'), existsSync(newKey)]).toEqual([head, '', false]);

  expect(cli(...approve, 'A04.BaseDamage=7').stdout).toMatch(/A02 .* → 20; A04 .* → 7\n$/);
});

test('approvers come and go, and proposals are added, retired, rejected and withdrawn', async () => {
  const locked = await enrolledSample();
  const { cli, sandbox, keyFile } = locked;
  const [deputy = '', third = ''] = ['deputy.pem', 'third.pem'].map((name) => join(sandbox.folder, name));
  for (const file of [deputy, third]) writeFileSync(file, newSigner().pem);
  const [rejected, withdrawn] = [await locked.propose(damage(20)), await locked.propose(damage(30))];
  for (const args of [
    ['enroll', '--name', '이부장', '--key', deputy, '--request'],
    ['admit', '이부장', '--key', keyFile],
    ['enroll', '--name', '최실장', '--key', third, '--by', deputy],
    ['revoke', '박PD', '--key', third],
    ['reject', rejected, '--key', deputy, '--reason', '과합니다'],
    ['withdraw', withdrawn],
    ['change', 'A16', 'name=돌진', 'kind=melee', '--add', '--key', third, '--reason', '새 스킬'],
    ['propose', 'A02', '--retire', '--reason', '안 씀'],
    ['report', rejected, '--out', '../report.html'],
  ]) {
    expect(cli('sot', ...args), args[0]).toMatchObject({ status: 0, stderr: '' });
  }
  const { items, trust } = await locked.log();
  expect(items.map(({ status }) => status)).toEqual(['rejected', 'withdrawn', 'approved', 'pending']);
  expect(trust.approvers.map(({ name, removed }) => `${name} ${removed}`)).toEqual([
    '박PD true',
    '이부장 false',
    '최실장 false',
  ]);
  expect(locked.read('../report.html')).toContain('과합니다');
  expect(await locked.errors()).toBe('');
});

test('verify and check name drift, and restore ends it', () => {
  const locked = new Locked(enterSandbox({}));
  const { cli, git } = locked;
  cli('init', '.');
  locked.replace(fireball, '"BaseDamage": 12', '"BaseDamage": 99');
  for (const path of ['skills/A10.json', 'sot/SOT.md']) locked.remove(path);
  const found = { status: 1, stdout: expect.stringMatching(/A02.json:8:\d+: error: A02 파이어볼: BaseDamage is 99/) };
  expect([cli('sot', 'verify'), cli('check')]).toMatchObject([found, found]);
  expect(cli('sot', 'restore', 'A10').status).toBe(0);
  expect(git('status', '--short')).toBe(` M ${fireball}`);
  cli('sot', 'restore');
  expect(git('status', '--short')).toBe('');

  const beforeTheWorkspace = git('commit-tree', '-m', 'Empty', git('mktree'));
  const passed = { status: 0, stdout: expect.stringContaining('no root of trust') };
  expect(cli('sot', 'verify', '--since', beforeTheWorkspace)).toMatchObject(passed);
  expect(locked.sandbox.cliWith({ PATH: '' }, 'sot', 'verify')).toMatchObject(passed);
});

test('an export is imported as the same skills, in the encodings that people save it in', async () => {
  const source = await enrolledSample('source/');
  const { sandbox } = source;
  const { stamp } = await source.change(damage(20));
  const file = join(sandbox.folder, '스킬 SOT.md');
  source.cli('export', 'sot', '--out', file);
  const document = readFileSync(file, 'utf8');
  expect(document).toContain(stamp);

  const target = new Locked(sandbox, 'target/');
  target.write('cardwright.json', '{ "format": 1 }');
  writeFileSync(file, `\ufeff${document}`, 'utf16le');
  expect(target.cli('import', sandbox.folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('14 skills'),
  });
  expect(target.cli('list', 'skills', '--json').stdout).toBe(source.cli('list', 'skills', '--json').stdout);

  writeFileSync(file, iconv.encode(document.replace('BaseDamage=20', 'BaseDamage=21'), 'cp949'));
  const { status, stdout } = target.cli('import', file);
  expect([status, stdout]).toEqual([0, expect.stringContaining('A02 파이어볼: BaseDamage 20 → 21')]);
  expect(stdout).toContain((await target.log()).items[0]?.id);
  truncateSync(file, limits.fileBytes + 1);
  expect(target.cli('import', file)).toMatchObject(exits(2, '32 MB'));
});
