import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gameDataOf } from '#shared/battle/data';
import { setupSchema } from '#shared/battle/setup';
import { studyOf, type Study } from '#shared/lab/study';
import { StudyRunner, type WorkerChannel } from '#shared/lab/study-runner';
import { studyFiguresOf } from '#shared/lab/summary';
import { openWorkspace } from '#shared/workspace/workspace';
import { cliFile } from '../../build/project.js';
import { startThreads } from '../../electron/services/simulation/threads';
import { expect, test, type Editor } from '../support/editor';
import { laneStarter } from '../support/lane-starter';
import { referenceFight, referenceOutcome } from '../support/reference-fight';
import { cell, inspector, jump, press } from '../support/screen';
import { percentile, report } from './figures';
import { playFloor } from './lane-floor';

const rounds = 5;
const median = (values: number[]): number => percentile(values, 0.5);

const filesOf = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.json'))
    .map((path) => ({ path: path.replaceAll(sep, '/'), text: readFileSync(join(folder, path), 'utf8') }));

/** As `simulate` plays them: with the counts by card. */
function studiesOf(editor: Editor) {
  const paths = editor.git('ls-files', '*.json').split('\n');
  const workspace = openWorkspace(paths.map((path) => ({ path, text: editor.read(path) })));
  const data = gameDataOf(workspace);
  const setup = setupSchema.parse({
    units: ['warrior', 'mage', 'rogue', 'orc_warchief', 'slime', 'skeleton_archer'].map((id) => ({ id, unit: id })),
  });
  const second = {
    data: gameDataOf(openWorkspace(filesOf('tests/fixtures/reference'))),
    setup: setupSchema.parse(referenceFight),
  };
  return {
    reference: studyOf({ policy: 'random', seed: 1 }, [{ ...second, detailed: true }]),
    lane: studyOf({ policy: 'random', seed: 1 }, [{ data, setup: setupSchema.parse(laneStarter), detailed: true }]),
    grid: studyOf({ policy: 'greedy', seed: 1 }, [{ data, setup, detailed: true }]),
  };
}

async function play(lines: WorkerChannel[], study: Study, runs: number) {
  const progress = new StudyRunner(study);
  await progress.runOn(lines, runs);
  return studyFiguresOf(progress.sums[0]!);
}

/** Battles a second: of the whole process's CPU time, and of the clock. */
async function rateOf(runs: number, work: (runs: number) => unknown) {
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  await work(runs);
  const { user, system } = process.cpuUsage(cpu);
  return { cpu: (runs * 1e6) / (user + system), clock: (runs * 1000) / (performance.now() - clock) };
}

test('battles a second, against the floor', async ({ editor }) => {
  const { lane, grid } = studiesOf(editor);
  const [forLane, forGrid] = [startThreads(1), startThreads(1)];
  const [floor, figures] = [playFloor(2_000_000), await play(forLane.lines, lane, 100_000)];
  await play(forGrid.lines, grid, 3000);
  for (const measure of ['turns', 'plays', 'hpLeft'] as const)
    expect(Math.abs(figures[measure].value - floor[measure]), measure).toBeLessThan(
      figures[measure].high - figures[measure].low,
    );

  const rates: Record<'floor' | 'lane' | 'grid', number>[] = [];
  for (let round = 0; round < rounds; round++) {
    rates.push({
      floor: (await rateOf(1_000_000, playFloor)).cpu,
      lane: (await rateOf(100_000, (runs) => play(forLane.lines, lane, runs))).cpu,
      grid: (await rateOf(3000, (runs) => play(forGrid.lines, grid, runs))).cpu,
    });
  }
  await Promise.all([forLane.end(), forGrid.end()]);
  report('Floor: the starter fight, hard-coded', median(rates.map((rate) => rate.floor)), '/s');
  report('Engine: the starter fight, random', median(rates.map((rate) => rate.lane)), '/s');
  report('  the floor is faster by', median(rates.map((rate) => rate.floor / rate.lane)), '×', { most: 15 });
  report('Engine: 3 against 3 on the grid, greedy', median(rates.map((rate) => rate.grid)), '/s');
  report('  the floor is faster by', median(rates.map((rate) => rate.floor / rate.grid)), '×', { most: 1000 });
});

test('a second game, against the floor', async ({ editor }) => {
  const { reference } = studiesOf(editor);
  const { lines, end } = startThreads(1);
  playFloor(2_000_000);
  const figures = await play(lines, reference, 100_000);
  for (const measure of ['winRate', 'turns', 'plays', 'hpLeft'] as const)
    expect(Math.abs(figures[measure].value - referenceOutcome[measure]), measure).toBeLessThan(
      figures[measure].high - figures[measure].low + 0.005,
    );
  const ratios = [];
  for (let round = 0; round < rounds; round++)
    ratios.push(
      (await rateOf(1_000_000, playFloor)).cpu / (await rateOf(40_000, (runs) => play(lines, reference, runs))).cpu,
    );
  await end();
  report("The reference game's fight, random: the floor is faster by", median(ratios), '×', { most: 60 });
});

test('two workers against one', async ({ editor }) => {
  const { lane } = studiesOf(editor);
  const { lines, end } = startThreads(2);
  await play(lines, lane, 200_000);
  const gains = [];
  for (let round = 0; round < rounds; round++) {
    const one = await rateOf(200_000, (runs) => play(lines.slice(0, 1), lane, runs));
    const two = await rateOf(200_000, (runs) => play(lines, lane, runs));
    gains.push({ clock: two.clock / one.clock, cpu: (2 * two.cpu) / one.cpu });
  }
  await end();
  report('Two workers against one, by the clock', median(gains.map(({ clock }) => clock)), '×', { least: 1.7 });
  report('  the most that their CPU time allows', median(gains.map(({ cpu }) => cpu)), '×');
});

test('memory, from 10,000 runs to 1,000,000', ({ editor }) => {
  editor.write('../starter.json', JSON.stringify(laneStarter));
  const tellPeak = "data:text/javascript,process.on('exit',()=>console.error(String(process.resourceUsage().maxRSS)))";
  const [few, many] = [10_000, 1_000_000].map((runs) => {
    const command = [
      'simulate',
      '../starter.json',
      '--policy',
      'random',
      '--jobs',
      '1',
      '--runs',
      String(runs),
      '--json',
    ];
    const options = { cwd: editor.root, env: editor.sandbox.childEnv(), encoding: 'utf8' } as const;
    const { stdout, stderr } = spawnSync(process.execPath, ['--import', tellPeak, cliFile, ...command], options);
    expect(JSON.parse(stdout)).toMatchObject({ runs });
    const megabytes = Number(stderr.trim().split('\n').at(-1)) / 1024;
    expect(megabytes, stderr).toBeGreaterThan(0);
    report(`Peak memory of simulate, ${runs.toLocaleString('en')} runs`, megabytes, 'MB');
    return megabytes;
  });
  report('  a hundred times the runs take', many! / few!, '×', { most: 1.25 });
});

test('from an edit to its first estimate', async ({ editor }) => {
  const page = await editor.open();
  const impact = inspector(page).getByRole('group', { name: 'What this change does' });
  await jump(page, 'Fireball');
  const times = [];
  for (const dice of ['2d6', '3d6', '4d6', '5d6', '6d6', '7d6']) {
    await cell(page, 'mage_fireball', 'effects').click();
    await page.keyboard.type(`AREA_DAMAGE ${dice} (radius 1)`);
    const start = performance.now();
    await press(page, 'Enter', 'ArrowUp');
    await page.waitForFunction(
      (words) => document.querySelector('aside [role=group][aria-busy]')?.textContent.includes(words),
      `→ ${dice}`,
    );
    times.push(performance.now() - start);
    await expect(impact).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
  }
  report('First estimate in the inspector, starting the worker', times[0]!, 'ms', { most: 1000 });
  report('First estimate in the inspector, later edits', median(times.slice(1)), 'ms', { most: 1000 });
});
