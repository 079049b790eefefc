import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Sandbox } from '../support/sandbox';
import { UnityProject } from '../support/unity';
import { percentile, report } from './figures';
import { approverKeyFile, copyGenerated, large, passphrase, small, type Size } from './generated-workspace';

/** No two have the same effects, so that each is parsed. */
const rows = (count: number) =>
  `Name,Pool,Cost,Range,Effects,Tags\n${Array.from(
    { length: count },
    (_, index) => `Card ${index},Mage,${index % 4},1-3,DAMAGE 1d6+${index} + SLOW 1턴,strike\n`,
  ).join('')}`;

function timed(sandbox: Sandbox, args: string[], status = 0) {
  const start = performance.now();
  const result = sandbox.cliWith({ CARDWRIGHT_PASSPHRASE: passphrase }, ...args);
  const seconds = (performance.now() - start) / 1000;
  expect(result.status, `${args.join(' ')}: ${result.stderr}${result.stdout.slice(-500)}`).toBe(status);
  return { seconds, stdout: result.stdout };
}

/** The commands in turn, with each one's seconds. Later ones read what earlier ones wrote. */
function timesIn(sandbox: Sandbox, size: Size): Map<string, number> {
  const times = new Map<string, number>();
  const run = (what: string, ...args: string[]): string => {
    const { seconds, stdout } = timed(sandbox, args);
    times.set(what, seconds);
    return stdout;
  };
  const out = (name: string) => join(sandbox.folder, name);
  copyGenerated(sandbox, size);
  run('check', 'check');
  run('sot verify', 'sot', 'verify');

  const files = { csv: 'a.csv', tsv: 'a.tsv', xlsx: 'a.xlsx', markdown: 'a.md', sot: 'SOT.md', relics: 'relics.json' };
  mkdirSync(out('godot'));
  writeFileSync(out('godot/project.godot'), 'config_version=5\n');
  const unity = new UnityProject(out('unity'), sandbox.childEnv());
  const games = { godot: 'godot', unity: basename(unity.folder) };
  for (const [format, name] of Object.entries({ ...files, lua: 'a.lua', ...games }))
    run(`export ${format}`, 'export', format, '--out', out(name), '--overwrite');
  for (const name of [files.xlsx, files.markdown, 'godot'])
    run(`import ${name}, dry run`, 'import', out(name), '--dry-run');

  run('sot log', 'sot', 'log');
  const proposed = run('sot propose', 'sot', 'propose', 'A02', 'BaseDamage=99', '--reason', 'To be timed');
  run('sot approve', 'sot', 'approve', /\b[0-9a-f]{16}\b/.exec(proposed)![0], '--key', approverKeyFile(size));

  writeFileSync(out('new.csv'), rows(size.cards));
  run('import as many new cards, dry run', 'import', out('new.csv'), '--dry-run');
  run('import as many new cards', 'import', out('new.csv'));
  return times;
}

async function inSandbox<Result>(work: (sandbox: Sandbox) => Result): Promise<Result> {
  const sandbox = new Sandbox();
  try {
    return work(sandbox);
  } finally {
    await sandbox.dispose();
  }
}

const median = (sandbox: Sandbox, args: string[], status = 0): number =>
  percentile(
    Array.from({ length: 5 }, () => timed(sandbox, args, status).seconds),
    0.5,
  );

test('commands on the sample', () =>
  inSandbox((sandbox) => {
    timed(sandbox, ['init', '.']);
    for (const args of [['--version'], ['list', 'cards'], ['check']])
      report(args.join(' '), median(sandbox, args), 's');
    const csv = join(sandbox.folder, 'many.csv');
    writeFileSync(csv, rows(100_001));
    report('import of 100,001 rows, refused', median(sandbox, ['import', csv], 2), 's', { most: 1 });
  }));

test('commands in the small and the large workspace', async () => {
  const startUp = await inSandbox((sandbox) => median(sandbox, ['--version']));
  const inSmall = await inSandbox((sandbox) => timesIn(sandbox, small));
  for (const [what, slow] of await inSandbox((sandbox) => timesIn(sandbox, large))) {
    const quick = inSmall.get(what)!;
    const net = (slow - startUp) / (quick - startUp);
    const times = `${quick.toFixed(2)} s, ${slow.toFixed(2)} s (${net.toFixed(1)}× net)`;
    report(`${what.padEnd(34)} ${times}`, slow / quick, '×', { most: 12 });
  }
});
