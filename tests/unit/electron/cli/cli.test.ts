import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { findElectron } from '../../../../electron/cli/desktop';
import { version } from '../../../../package.json';
import { connect, enterSandbox, strike } from '../../../support/host';

function sample() {
  const sandbox = enterSandbox({});
  expect(sandbox.cli('init', '.')).toMatchObject({ status: 0, stderr: '' });
  return sandbox;
}

const recordsIn = (json: string) => JSON.parse(json) as Record<string, unknown>[];

describe('usage', () => {
  test('help and the version need no workspace', () => {
    const { cli } = enterSandbox({});
    expect(cli('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
    expect(cli('set', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('set TABLE ID') });
  });

  test.for([
    ['lsit cards', 'neither a command nor a folder'],
    ['list', 'Usage: cardwright list TABLE'],
    ['list cards relics', '"relics" was not expected'],
    ['check --fast', '--fast is not an option'],
    ['serve --port 70000', '0 to 65535'],
    ['serve --port', 'needs a value'],
    ['-C nowhere check', 'no folder'],
    ['check', 'no cardwright.json'],
    ['.', 'no cardwright.json'],
  ] as const)('`%s` exits 2 with one line', ([args, words]) => {
    const result = enterSandbox({}).cli(...args.split(' '));
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^cardwright: .+\n$/) });
    expect(result.stderr).toContain(words);
  });

  test('an unknown table is answered with those of the workspace', () => {
    expect(enterSandbox().cli('list', 'dragons')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Choose from: cards, relics'),
    });
  });

  test('an error follows the locale, and with --json is one JSON value', () => {
    const sandbox = enterSandbox({ 'cardwright.json': '{ "format": 99 }' });
    const { status, stdout } = sandbox.cliWith(
      { LC_ALL: '', LC_MESSAGES: 'ko_KR.UTF-8', LANG: 'en_US' },
      'check',
      '--json',
    );
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toEqual({
      error: { code: 'newerFormat', message: expect.stringContaining('업데이트') },
    });
  });
});

describe('init', () => {
  test.for([[[]], [['--empty']]] as const)('%j makes a committed workspace without problems', ([options]) => {
    const { cli, git, root } = enterSandbox({});
    cli('init', '새 게임', ...options);
    expect(git('-C', '새 게임', 'status', '--short', '--branch')).toBe('## main');
    const { status, stdout, stderr } = cli('-C', '새 게임', 'check', '--json');
    const problems = recordsIn(stdout).filter(({ severity }) => options.length > 0 || severity === 'error');
    expect({ status, problems, stderr }).toEqual({ status: 0, problems: [], stderr: '' });
    expect(existsSync(join(root, '새 게임/sot/.gitattributes'))).toBe(options.length === 0);
  });

  test('--template makes that template, and names the others for one that it lacks', () => {
    const { cli, git } = enterSandbox({});
    cli('init', 'a', '--template', 'action');
    expect(git('-C', 'a', 'status', '--short', '--branch')).toBe('## main');
    expect(cli('-C', 'a', 'sot', 'verify').status).toBe(0);
    expect(cli('init', 'b', '--template', '../blank')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('blank, deckbuilder'),
    });
  });

  test('overwrites nothing', () => {
    const { cli, read, root } = enterSandbox({ 'relics.json': 'mine' });
    expect(cli('init', '.')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('relics.json already exists'),
    });
    expect(readdirSync(root)).toEqual(['relics.json']);
    expect(read('relics.json')).toBe('mine');
  });

  test('succeeds without an identity, and says what is missing', () => {
    const { cli, gitConfigFile, root } = enterSandbox({});
    writeFileSync(gitConfigFile, '');
    expect(cli('init', '.', '--empty')).toMatchObject({ status: 0, stderr: expect.stringContaining('user.name') });
    expect(existsSync(join(root, 'cardwright.json'))).toBe(true);
  });
});

describe('set', () => {
  test('changes one line, from any folder of the workspace', () => {
    const { cli, git } = sample();
    expect(cli('-C', 'cards', '-C', 'mage', 'set', 'cards', 'strike', 'cost=2').status).toBe(0);
    expect(git('diff', '--numstat')).toBe(`1\t1\t${strike}`);
    expect(cli('set', 'cards', 'strike', 'cost=3', 'rarity=shiny')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(strike),
    });
    expect(recordsIn(cli('list', 'cards', '--json').stdout)).toContainEqual(
      expect.objectContaining({ id: 'strike', cost: 2 }),
    );
  });

  test('simultaneous edits of one file all land', async () => {
    const sandbox = sample();
    const relics = () => recordsIn(sandbox.cli('list', 'relics', '--json').stdout);
    const edits = relics().flatMap(({ id }) => [
      [String(id), 'value=77'],
      [String(id), 'name=동시'],
    ]);
    const exits = await Promise.all(
      edits.map((edit) => once(sandbox.start(['-C', sandbox.root, 'set', 'relics', ...edit]), 'exit')),
    );
    expect(exits).toEqual(edits.map(() => [0, null]));
    expect(relics()).toMatchObject(Array.from({ length: 4 }, () => ({ value: 77, name: '동시' })));
  });

  test('on a locked file it exits 1, and the next command writes the edit', () => {
    const { cli, read, root } = sample();
    chmodSync(join(root, strike), 0o444);
    expect(cli('set', 'cards', 'strike', 'cost=2')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('read-only'),
    });
    chmodSync(join(root, strike), 0o644);
    cli('check');
    expect(read(strike)).toContain('"cost": 2');
  });
});

test('check leaves out what is dismissed, lists it on request, and writes an audit', () => {
  const { cli, read, write } = sample();
  const file = 'cards/rogue/rogue_feint.json';
  write(file, read(file).replace('"cost"', '"dismissed": { "free-loop": "One copy a run" }, "cost"'));
  const { status, stdout } = cli('check');
  expect(status).toBe(0);
  expect(stdout).toMatch(/warning: Iron Will: it is strictly worse than Defend[^]*\n1 dismissed\.\n$/);
  expect(stdout).not.toContain('[free-loop]');
  expect(recordsIn(cli('check', '--dismissed', '--json').stdout)).toMatchObject([{ file, reason: 'One copy a run' }]);
  expect(cli('check', '--out', 'audit.md', '--language', 'ko').status).toBe(0);
  expect(read('audit.md')).toMatch(/## 무시한 항목[^]*One copy a run/);
});

test('a broken file is an error to check, and a warning to list', () => {
  const { cli, write } = sample();
  write(strike, '{\n  "id": oops\n}');
  const checked = cli('check', '--json');
  expect(checked.status).toBe(1);
  expect(recordsIn(checked.stdout)).toContainEqual(
    expect.objectContaining({
      severity: 'error',
      kind: 'cards',
      id: 'strike',
      file: strike,
      line: 2,
      message: expect.any(String),
    }),
  );
  expect(cli('check').stdout).toContain(`${strike}:2:9: error: `);
  expect(cli('list', 'cards')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Fireball'),
    stderr: expect.stringContaining(strike),
  });
});

test('list warns of a value that is not valid', () => {
  const { cli, read, write } = sample();
  write(strike, read(strike).replace('"cost": 1', '"cost": "one"'));
  expect(cli('list', 'cards').stderr).toContain(`${strike}: cost is not valid`);
});

test('large output survives a pipe, and a reader may leave early', async () => {
  const sandbox = sample();
  const notes = '긴 메모 '.repeat(200_000);
  sandbox.write(strike, JSON.stringify({ ...(JSON.parse(sandbox.read(strike)) as object), notes }));
  const list = () => sandbox.start(['-C', sandbox.root, 'list', 'cards', '--json']);
  expect(recordsIn(await text(list().stdout)).some((card) => card.notes === notes)).toBe(true);

  const abandoned = list();
  abandoned.stdout.destroy();
  expect(await Promise.all([text(abandoned.stderr), once(abandoned, 'exit')])).toEqual(['', [0, null]]);
});

describe('the editor', () => {
  test('serve outside a workspace starts with none', async () => {
    const sandbox = enterSandbox();
    const { url } = await sandbox.serve(sandbox.folder);
    expect(await connect(url, '').call('app.info', {})).toMatchObject({ host: 'browser', startFolder: null });
  });

  test.skipIf('binary' in findElectron())('without Electron it says why, and serves', async () => {
    const sandbox = enterSandbox();
    const child = sandbox.start([sandbox.root]);
    const [reason, url] = await Promise.all(
      [child.stderr, child.stdout].map(async (stream) => String(await once(createInterface(stream), 'line'))),
    );
    expect(reason).toContain('so the editor opens in your browser');
    expect(await connect(url ?? '', '').call('app.info', {})).toMatchObject({ startFolder: sandbox.root });
  });
});
