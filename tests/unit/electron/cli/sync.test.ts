import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cardAt, cardText, LinkedGame, relicsAt } from '../../../support/linked-games';
import { Sandbox } from '../../../support/sandbox';
import { assetOf, assetText, UnityProject } from '../../../support/unity';

function start(...template: string[]) {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.dispose());
  sandbox.cli('init', '.', ...template);
  const edit = (path: string, from: string, to: string) => {
    expect(sandbox.read(path)).toContain(from);
    sandbox.write(path, sandbox.read(path).replace(from, to));
  };
  return { sandbox, cli: sandbox.cli, edit, game: new LinkedGame(join(sandbox.folder, '게임')) };
}

test('export godot sends what changed here, and replaces or restores the game’s changes only with --overwrite', () => {
  const { sandbox, cli, edit, game } = start('--empty');
  const send = (...flags: string[]) => cli('export', 'godot', '--out', game.folder, ...flags);
  expect(cli('import', game.folder).status).toBe(0);
  expect(readdirSync(sandbox.configFolder, { recursive: true }).join()).toContain('sync-godot.json');

  edit('cards/shared/jab.json', '"Jab"', '"Quick Jab"');
  game.replace(cardAt('jab'), 'energy_cost = 1', 'energy_cost = 4');
  game.remove(cardAt('hook'));
  game.write(cardAt('kick'), cardText('kick', 'Kick'));
  // The refusal holds: the first export does not take the game's change for agreed.
  for (const { status, stderr } of [send(), send()]) {
    expect(status).toBe(1);
    expect(stderr).toMatch(/Quick Jab \(jab\).*\n\s*Cost: 4 → 1/);
    expect(stderr).toContain('hook.tres, which was deleted in the game');
  }
  expect([game.read(cardAt('jab')), game.has(cardAt('hook'))]).toEqual([cardText('jab', 'Quick Jab', 4, 3), false]);

  expect(send('--overwrite').status).toBe(0);
  expect(game.read(cardAt('jab'))).toBe(cardText('jab', 'Quick Jab', 1));
  expect([game.has(cardAt('hook')), game.has(cardAt('kick'))]).toEqual([true, true]);

  // The export moved the baseline, so the name that it replaced is now a change in the game.
  game.replace(cardAt('jab'), 'Quick Jab', 'Jab');
  expect(send().status).toBe(1);
  cli('import', join(game.folder, 'resources', 'cards'));
  edit('cards/shared/jab.json', '"cost": 1', '"cost": 2');
  expect([send().status, game.read(cardAt('jab'))]).toEqual([0, cardText('jab', 'Jab', 2)]);
});

test('a copy of the imported game takes an export, and a PC without a baseline asks', () => {
  const { sandbox, cli, edit, game } = start('--empty');
  cli('import', game.folder);
  edit('cards/shared/jab.json', '"cost": 1', '"cost": 2');
  const otherPc = { CARDWRIGHT_CONFIG_DIR: join(sandbox.folder, 'other') };
  const first = sandbox.cliWith(otherPc, 'export', 'godot', '--out', game.folder);
  expect([first.status, game.read(cardAt('jab'))]).toEqual([1, cardText('jab', 'Jab')]);
  expect(first.stdout + first.stderr).toContain('not known which side changed');

  const copy = new LinkedGame(join(sandbox.folder, 'copy'));
  cpSync(game.folder, copy.folder, { recursive: true });
  expect(cli('export', 'godot', '--out', copy.folder).status).toBe(0);
  expect(copy.read(cardAt('jab'))).toBe(cardText('jab', 'Jab', 2));
});

test('a relics.json is linked by its import, and updated in place under the same rule', () => {
  const { sandbox, cli, edit, game } = start('--empty');
  const send = (...flags: string[]) => cli('export', 'relics', '--out', game.path(relicsAt), ...flags);
  const original = game.read(relicsAt);
  expect(cli('import', game.path(relicsAt)).status).toBe(0);
  expect(JSON.parse(sandbox.read('cardwright.json'))).toMatchObject({ links: { relics: `../../게임/${relicsAt}` } });

  edit('relics.json', '"value": 6', '"value": 7');
  game.replace(relicsAt, '"value": 10', '"value": 25');
  game.replace(relicsAt, '["coin", "spark"]', '["spark", "coin"]');
  const theirs = game.read(relicsAt);
  const { status, stderr } = send();
  expect([status, game.read(relicsAt)]).toEqual([1, theirs.replace('"value": 6', '"value": 7')]);
  expect(stderr).toMatch(/동전 \(coin\): Value: 25 → 10\n.*Order/);
  expect([send('--overwrite').status, game.read(relicsAt)]).toEqual([0, original.replace('"value": 6', '"value": 7')]);

  game.write(relicsAt, original.slice(0, 200));
  expect([send().status, game.read(relicsAt)]).toEqual([1, original.slice(0, 200)]);
  expect(send('--overwrite').status).toBe(0);
  expect(JSON.parse(game.read(relicsAt))).toMatchObject({ relics: { shell: { value: 7 } } });
});

test('export unity sees that the game went back to the value before an approval, even without git', () => {
  const { sandbox, cli } = start();
  const game = new UnityProject(join(sandbox.folder, 'Unity'), sandbox.childEnv());
  const asPd = (...args: string[]) =>
    sandbox.cliWith(
      { CARDWRIGHT_PASSPHRASE: 'a long passphrase' },
      'sot',
      ...args,
      '--key',
      join(sandbox.folder, 'pd.key'),
    );
  const send = (...flags: string[]) => cli('export', 'unity', '--out', game.folder, ...flags);
  asPd('enroll', '--name', 'PD');
  expect(asPd('approve', cli('sot', 'propose', 'A02', 'BaseDamage=15', '--reason', 'x').stdout.trim()).status).toBe(0);
  expect(send().status).toBe(0);

  game.replace(assetOf('A02'), 'BaseDamage: 15', 'BaseDamage: 12');
  // Proposing the game's value does not make it ours to replace.
  cli('import', game.folder);
  expect(send()).toMatchObject({ status: 1, stderr: expect.stringMatching(/A02.*BaseDamage/) });
  expect(game.read(assetOf('A02'))).toContain('BaseDamage: 12');
  expect([send('--overwrite').status, game.read(assetOf('A02'))]).toEqual([
    0,
    expect.stringContaining('BaseDamage: 15'),
  ]);

  // An approved change goes, and is listed, though the game has changed another field of its asset.
  asPd('approve', cli('sot', 'propose', 'A02', 'BaseDamage=16', '--reason', 'x').stdout.trim());
  game.write(assetOf('A02'), game.read(assetOf('A02')).replace(/BaseCooldown: .*/, 'BaseCooldown: 77'));
  expect(send()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('BaseDamage: 15 → 16'),
    stderr: expect.stringContaining('BaseCooldown: 77'),
  });
  expect([/BaseDamage: 16/, /BaseCooldown: 77/].map((line) => line.test(game.read(assetOf('A02'))))).toEqual([
    true,
    true,
  ]);
});

test('Unity’s Infinity, -Infinity and NaN are imported, and stay in the asset', () => {
  const { sandbox, cli, game } = start('--empty');
  const fields = { BaseDamage: 1, MaxRange: 'Infinity', FxRotation: '-Infinity', DotDuration: 'NaN' };
  const asset = assetText('A01_Skill', { ...fields, HitboxSize: ['Infinity', 2] }).replace(/"(-?Infinity|NaN)"/g, '$1');
  game.write(assetOf('A01'), asset);
  expect(cli('import', game.path(assetOf('A01')))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/MaxRange is Infinity, which counts as 1000000[^]*DotDuration is NaN/),
  });
  expect(JSON.parse(sandbox.read('skills/A01.json'))).toHaveProperty('fields', {
    BaseDamage: 1,
    MaxRange: 1e6,
    FxRotation: -1e6,
    HitboxSize: [1e6, 2],
  });

  game.replace(assetOf('A01'), 'y: 2', 'y: 3');
  expect(cli('export', 'unity', '--out', game.folder, '--overwrite').status).toBe(0);
  expect(game.read(assetOf('A01'))).toBe(asset);
});

test('after the first import of a Unity project, a change made there is known to be the game’s', () => {
  const { cli, game } = start('--empty');
  for (const name of ['project.godot', 'resources']) game.remove(name);
  game.write(assetOf('A01'), assetText('A01_Skill', { BaseDamage: 1, BaseCooldown: 2 }));
  expect(cli('import', game.folder).status).toBe(0);
  game.replace(assetOf('A01'), 'BaseCooldown: 2', 'BaseCooldown: 4');
  const { status, stdout, stderr } = cli('export', 'unity', '--out', game.folder);
  expect([status, stderr]).toEqual([1, expect.stringContaining('BaseCooldown: 4 → 2')]);
  expect(stdout).not.toContain('not known which side changed');
});

test('importing a linked game keeps what changed here, and leaves and names what changed on both sides', () => {
  const { sandbox, cli, edit, game } = start('--empty');
  const costOf = (id: string) => Number(/"cost": (\d+)/.exec(sandbox.read(`cards/shared/${id}.json`))?.[1]);
  cli('import', game.folder);
  edit('cards/shared/jab.json', '"cost": 1', '"cost": 3');
  game.replace(cardAt('hook'), 'energy_cost = 2', 'energy_cost = 5');
  expect(cli('import', game.folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('kept: card Jab (jab), Cost: 3 here, 1 in the game'),
  });
  expect([costOf('jab'), costOf('hook')]).toEqual([3, 5]);

  // An imported value that is put back is not pushed unasked.
  edit('cards/shared/hook.json', '"cost": 5', '"cost": 2');
  game.replace(cardAt('jab'), 'energy_cost = 1', 'energy_cost = 4');
  expect(cli('export', 'godot', '--out', game.folder).status).toBe(1);
  expect(game.read(cardAt('hook'))).toContain('energy_cost = 5');

  // One of its files is the linked game too, and so is the game on a PC that has never synced.
  const { status, stdout } = cli('import', game.path(cardAt('jab')), '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { undecided: [{ id: 'jab', here: '3', game: '4' }] }]);
  expect(
    sandbox.cliWith({ CARDWRIGHT_CONFIG_DIR: join(sandbox.folder, 'other') }, 'import', game.folder),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Jab (jab), Cost: 3 here, 4 in the game'),
  });
  expect([costOf('jab'), costOf('hook')]).toEqual([3, 2]);
  expect([cli('import', game.folder, '--overwrite').status, costOf('jab'), costOf('hook')]).toEqual([0, 4, 5]);
});

test('importing a linked relics.json is a pull too', () => {
  const { sandbox, cli, edit, game } = start('--empty');
  cli('import', game.path(relicsAt));
  edit('relics.json', '"value": 6', '"value": 7');
  game.replace(relicsAt, '"value": 10', '"value": 20');
  expect(cli('import', game.path(relicsAt)).status).toBe(0);
  expect(JSON.parse(sandbox.read('relics.json'))).toMatchObject({
    relics: { shell: { value: 7 }, coin: { value: 20 } },
  });

  game.replace(relicsAt, '"value": 20', '"value": 30');
  game.write(
    'data/more-relics.json',
    '{ "relics": { "egg": { "name": "알", "desc": "", "hook": "combatStart", "effect": "block", "value": 2 } } }',
  );
  expect(cli('import', game.path(relicsAt), game.path('data/more-relics.json')).status).toBe(0);
  expect(JSON.parse(sandbox.read('relics.json'))).toMatchObject({
    relics: { shell: { value: 7 }, coin: { value: 30 }, egg: { value: 2 } },
  });

  const theirs = game.read(relicsAt);
  sandbox.write('relics.json', '{');
  const statuses = [
    cli('export', 'relics', '--out', game.path(relicsAt)),
    cli('export', 'lua', '--out', game.path('a.lua')),
  ];
  expect([statuses.map(({ status }) => status), game.read(relicsAt), game.has('a.lua')]).toEqual([
    [1, 1],
    theirs,
    false,
  ]);
});
