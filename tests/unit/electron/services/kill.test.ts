import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { FileChange } from '#shared/workspace/files';
import { stateFolderOf } from '../../../../electron/services/config/locations';
import { change, connect, enterSandbox, temporaryFilesIn, textsOf, type Client } from '../../../support/host';
import { kill } from '../../../support/sandbox';

const leastKills = 25;
const leastKillsInMidSave = 8;
const killDelays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 120 })), { seed: 20_240_607, numRuns: 200 });

/** Each save rewrites forty files, and moves ten more to a new folder. */
function stateAfter(saves: number): Record<string, string> {
  const paths = Array.from(
    { length: 50 },
    (_, index) => `cards/${index < 40 ? 'fixed' : `pool${saves}`}/${index}.json`,
  );
  const cards = paths.map((path) => [path, `${path} after save ${saves}\n`.repeat(20)] as const);
  return { 'cardwright.json': '{ "format": 1 }', ...Object.fromEntries(cards) };
}

function nextSave(saves: number): FileChange[] {
  const [before, after] = [stateAfter(saves), stateAfter(saves + 1)];
  return Object.keys({ ...before, ...after }).map((path) => change(path, before[path] ?? null, after[path] ?? null));
}

/** Returns how many saves had been acknowledged when the host died. */
async function saveUntilKilled(client: Client, saves: number): Promise<number> {
  const result = await client.sync(nextSave(saves)).catch((error: unknown) => {
    // `fetch` reports a lost connection so.
    if (!(error instanceof TypeError)) throw error;
  });
  if (!result) return saves;
  expect(result).toMatchObject({ accepted: true, unwritten: null });
  return saveUntilKilled(client, saves + 1);
}

test(
  'a kill at any moment leaves the old state or the new, and loses no acknowledged save',
  { timeout: 300_000 },
  async () => {
    const sandbox = enterSandbox(stateAfter(0));
    const { root } = sandbox;
    let acknowledged = 0;
    let killsInMidSave = 0;

    for (const [kills, delay] of killDelays.entries()) {
      const { url, child } = await sandbox.serve();
      const client = connect(url, root);
      const recovered = await client.sync();
      const saves = `cards/pool${acknowledged + 1}/40.json` in textsOf(recovered) ? acknowledged + 1 : acknowledged;
      const expected = stateAfter(saves);
      expect(recovered).toMatchObject({ unwritten: null, rescued: [] });
      expect(textsOf(recovered)).toEqual(expected);
      expect(Object.keys(expected).map(sandbox.read)).toEqual(Object.values(expected));
      expect(readdirSync(join(root, 'cards')).sort()).toEqual(['fixed', `pool${saves}`]);
      expect(temporaryFilesIn(root)).toEqual([]);
      if (kills >= leastKills && killsInMidSave >= leastKillsInMidSave) break;

      [acknowledged] = await Promise.all([saveUntilKilled(client, saves), sleep(delay).then(() => kill(child))]);
      if (existsSync(join(stateFolderOf(root), 'journal.json'))) killsInMidSave++;
    }
    expect(killsInMidSave).toBeGreaterThanOrEqual(leastKillsInMidSave);
  },
);
