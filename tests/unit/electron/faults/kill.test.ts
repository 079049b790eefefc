import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildVictim } from './kill-build';
import { Trial, type Kill } from './kill-trial';
import { kinds } from './kill-work';
import { isThorough } from './thorough';

const folder = mkdtempSync(join(tmpdir(), 'cardwright-victim-'));
let victim: string[] = [];
beforeAll(async () => void (victim = await buildVictim(folder)));
afterAll(() => rmSync(folder, { recursive: true }));

const leastKills = isThorough ? 200 : 24;
const seed = Number(process.env.CARDWRIGHT_KILL_SEED ?? 20_240_607);
const kills: Kill[] = fc
  .sample(fc.noBias(fc.tuple(fc.constantFrom('begun', 'started to write'), fc.nat(1100), fc.boolean())), {
    seed,
    numRuns: 400,
  })
  .map(([from, thousandths, withGit], index) => ({
    kind: kinds[index % 3] ?? 'edit',
    from,
    share: thousandths / 1000,
    withGit,
  }));

test(
  `${leastKills} kills lose no acknowledged step and leave no half state`,
  { timeout: 900_000 },
  async ({ annotate }) => {
    const trial = await Trial.begin(victim);
    for (const kind of kinds) await trial.round(kind);
    const share = leastKills / kinds.length;
    const enoughHit = () =>
      Object.values(trial.counts).every(({ inside, unfinished }) => inside > share / 2 && unfinished > share / 5);
    // Where a kill lands also depends on the machine, so it goes on until enough have landed where it matters.
    for (const [count, kill] of kills.entries()) {
      if (count >= leastKills && enoughHit()) break;
      await trial.round(kill.kind, kill);
    }
    await trial.recovered();
    await annotate(JSON.stringify(trial.counts));
    expect(enoughHit(), JSON.stringify(trial.counts)).toBe(true);
  },
);

test.for([
  ['edit', 'journal.json'],
  ['approval', 'action.json'],
] as const)('the trial fails if an %s cannot be recovered from %s', { timeout: 300_000 }, async ([kind, record]) => {
  const trial = await Trial.begin(victim);
  await trial.round(kind);
  const sabotaged = async (): Promise<void> => {
    for (const kill of kills) {
      await trial.round(kind, { ...kill, from: 'started to write' });
      rmSync(join(trial.stateFolder, record), { force: true });
    }
  };
  await expect(sabotaged()).rejects.toThrow(/whole or absent|verification|what is staged|left in the way/);
});
