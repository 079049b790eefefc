import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { enterSandbox } from '../../../support/host';
import { laneStarter } from '../../../support/lane-starter';

function sample() {
  const sandbox = enterSandbox({});
  cpSync('data/gridspire', sandbox.root, { recursive: true });
  const simulate = (words: string) => sandbox.cli('simulate', ...words.split(' '));
  return {
    sandbox,
    simulate,
    json: (words: string) => JSON.parse(simulate(`${words} --json`).stdout) as Record<string, never>,
  };
}

const starterFile = resolve('../shared/bench/lane-starter.json');

test.skipIf(!existsSync(starterFile))("the teams' starter fight agrees with its hard-coded figures", () => {
  const { stdout } = sample().sandbox.cli('simulate', starterFile, '--policy', 'random', '--json');
  const { intervals } = JSON.parse(stdout) as { intervals: Record<string, [number, number]> };
  for (const [key, mean] of Object.entries({ meanPlays: 14.41, meanTurns: 5.43, meanHpLeft: 67.6 }))
    expect([intervals[key]![0] < mean, mean < intervals[key]![1]], key).toEqual([true, true]);
});

test('the result depends on the seed, and not on the number of threads or on how the file was saved', () => {
  const { sandbox, json } = sample();
  sandbox.write('../fight.json', JSON.stringify(laneStarter));
  sandbox.write('../saved.json', `\ufeff// 메모\r\n${JSON.stringify(laneStarter)}\r\n`);
  const one = json('../fight.json --runs 1000 --policy random --seed 5 --jobs 1');
  expect(one).toMatchObject({ runs: 1000, winRate: 1, preset: 'designed', policy: 'random', seed: 5, needsCode: [] });
  expect(json('../saved.json --runs 1000 --policy random --seed 5 --jobs 3')).toEqual(one);
  expect(json('../fight.json --runs 1000 --policy random --seed 6').meanHpLeft).not.toBe(one.meanHpLeft);
});

test('--against finds no difference in an unchanged workspace, and finds a buff, as JSON, text and CSV', () => {
  const { sandbox, simulate, json } = sample();
  sandbox.git('init');
  sandbox.git('add', '.');
  sandbox.git('commit', '-m', 'Start');
  const command = 'dragons_peak --runs 300 --jobs 1 --against HEAD';
  const unchanged = json(command);
  expect(unchanged.against).toMatchObject({ detectable: false, identical: true, verdict: 'no detectable difference' });

  sandbox.write('units/twin.json', sandbox.read('units/mage.json').replace('"id": "mage"', '"id": "twin"'));
  expect(JSON.parse(simulate(`${command} --deck twin --json`).stdout)).toMatchObject({
    against: { before: { winRate: unchanged.winRate, meanTurns: unchanged.meanTurns } },
  });

  const newRun = simulate('the_spire --runs 10 --jobs 1 --against HEAD --deck twin --json');
  expect(JSON.parse(newRun.stdout)).toMatchObject({ against: { identical: true } });

  const file = 'cards/warrior/warrior_strike.json';
  sandbox.write(file, sandbox.read(file).replace('"1d6+2" }', '"3d6" }, { "type": "NEEDS_CODE", "text": "Bleed" }'));
  expect(json(command)).toMatchObject({
    needsCode: ['warrior_strike'],
    against: { detectable: true, before: { winRate: unchanged.winRate, needsCode: [] } },
  });
  expect(simulate(command)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/As designed · Greedy policy[^]*Against HEAD: win rate \d+% → \d+% \(±\d\)/),
    stderr: 'cardwright: Needs code, and is played without that effect: Strike.\n',
  });
  expect(simulate(`${command} --csv`).stdout).toMatch(
    /\nDragon's Peak,winRateChange,,,,0\.\d+,.*,300,designed,greedy,1,warrior_strike\r\n/,
  );
  expect(simulate('dragons_peak --against HEAD~9')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"HEAD~9" is not a commit'),
  });
});

test('a run gives its clear rate, and where it is lost', () => {
  expect(sample().json('the_spire --deck mage --runs 40 --jobs 1')).toMatchObject({
    runs: 40,
    meanFloor: expect.any(Number),
    losses: expect.arrayContaining([expect.objectContaining({ encounter: 'dragons_peak', floor: 9 })]),
  });
});

test('wrong usage and unplayable input exit 2, and say where and why', () => {
  const { sandbox, simulate } = sample();
  sandbox.write('../typo.json', '{\n  "party": [{ "unit": "warrior" }],\n  "enemies": [{ "unit": "gobiln" }]\n}');
  sandbox.write('../empty.json', '{}');
  for (const [words, message] of Object.entries({
    'dragons_peak --runs 0': '--runs takes a whole number from 1 to 1,000,000,000, not "0".',
    'dragons_peak --policy best': '--policy is one of greedy, random, not "best".',
    dragon_peak: 'dragons_peak',
    '../typo.json': 'typo.json:3:',
    '../empty.json': 'at least one hero and one enemy',
  }))
    expect(simulate(words), words).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test.skipIf(process.platform === 'win32')('Ctrl+C ends the threads, and says how far they came', async () => {
  const { sandbox } = sample();
  sandbox.write('../fixed.json', JSON.stringify({ ...laneStarter, dice: 'max' }));
  const child = sandbox.start([
    '-C',
    sandbox.root,
    'simulate',
    '../fixed.json',
    '--runs',
    '1000000000',
    '--jobs',
    '1',
    '--json',
  ]);
  let output = '';
  child.stdout.on('data', (chunk: Buffer) => (output += chunk.toString()));
  // The note on the dice comes once the command listens for the signal.
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([1, null]);
  expect(JSON.parse(output)).toMatchObject({
    error: { message: expect.stringMatching(/^Interrupted after [\d,]+ of 1,000,000,000/) },
  });
});

test('it needs only the files of an installed package, and plays a file outside any workspace on the sample', () => {
  const sandbox = enterSandbox({});
  const installed = join(sandbox.folder, 'node_modules', 'cardwright');
  mkdirSync(installed, { recursive: true });
  for (const path of ['package.json', 'dist/cli', 'data']) cpSync(path, join(installed, path), { recursive: true });
  const file = join(sandbox.folder, 'fight.json');
  sandbox.write('../../fight.json', JSON.stringify(laneStarter));
  const args = [join(installed, 'dist/cli/cardwright.js'), 'simulate', file, '--runs', '10', '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: sandbox.folder,
    env: sandbox.childEnv(),
    encoding: 'utf8',
  });
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    { runs: 10, winRate: 1 },
    expect.stringContaining("the sample's data"),
  ]);
});
