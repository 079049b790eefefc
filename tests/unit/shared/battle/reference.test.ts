// A second game, written as an ordinary workspace, against battles that an outside simulator played.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import type { Json } from '#shared/base/json/value';
import { playOut } from '#shared/battle/ai/policies';
import { gameDataOf } from '#shared/battle/data';
import { planBattle } from '#shared/battle/plan';
import { runScenario } from '#shared/battle/run-scenario';
import { readScenario } from '#shared/battle/scenario';
import { setupSchema } from '#shared/battle/setup';
import { heroHp, newBattle, restart } from '#shared/battle/start';
import { allEntries, openWorkspace } from '#shared/workspace/workspace';
import { referenceFight, referenceOutcome } from '../../../support/reference-fight';
import { filesIn } from '../support';

const workspace = openWorkspace(filesIn('tests/fixtures/reference'));
const data = gameDataOf(workspace);
const battles = fileURLToPath(new URL('../../../../../shared/reference', import.meta.url));

test('every record of it is valid', () => {
  expect(
    allEntries(workspace).flatMap(({ id, faults }) =>
      faults.map(({ path, message }) => `${id} ${path.join('.')}: ${message.en}`),
    ),
  ).toEqual([]);
});

test.skipIf(!existsSync(battles))('its battles come out as the outside simulator played them', () => {
  const files = ['single', 'mixed'].flatMap((folder) =>
    readdirSync(`${battles}/${folder}`).map((name) => `${folder}/${name}`),
  );
  expect(files.length).toBeGreaterThanOrEqual(273);
  const failed = files.flatMap((file) => {
    const { value, faults: unread = [] } = readScenario(JSON.parse(readFileSync(`${battles}/${file}`, 'utf8')) as Json);
    const { faults = [], failures = [] } = value ? runScenario(data, value) : {};
    return [...unread, ...faults, ...failures].slice(0, 1).map(({ message }) => `${file}: ${message.en}`);
  });
  expect(failed).toEqual([]);
});

test('random play wins its benchmark fight as often as it does in that simulator', () => {
  const battle = newBattle(planBattle(data, setupSchema.parse(referenceFight)));
  const runs = 10_000;
  const means = { winRate: 0, turns: 0, plays: 0, hpLeft: 0 };
  for (let seed = 0; seed < runs; seed++) {
    playOut(restart(battle, seed), 'random');
    means.winRate += Number(battle.result === 'victory') / runs;
    means.turns += battle.heroTurns / runs;
    means.plays += battle.heroPlays / runs;
    means.hpLeft += heroHp(battle) / runs;
  }
  // About three standard errors.
  const margins = { winRate: 0.016, turns: 0.04, plays: 0.13, hpLeft: 0.25 };
  for (const key of ['winRate', 'turns', 'plays', 'hpLeft'] as const)
    expect(Math.abs(means[key] - referenceOutcome[key]), key).toBeLessThan(margins[key]);
});
