import { expect, test } from 'vitest';
import { playRun } from '#shared/battle/run/play-run';
import { planRun } from '#shared/battle/run/run-plan';
import { startRun } from '#shared/battle/run/run-steps';
import { lastBattleOf, runArmOf } from '#shared/lab/run-player';
import { studyFiguresOf, lossesOf } from '#shared/lab/summary';
import { entry, replacing, sample } from '../support';
import { openedBattle, play } from './support';

test('the clear rate is that of the same runs played one by one, and each loss opens as the battle that ended it', () => {
  const { arm } = runArmOf(sample, 'the_spire', undefined, 'designed')!;
  const sums = play([arm], 60)[0]!;
  const plan = planRun(sample, entry(sample, 'runs', 'the_spire').value)!;
  const runs = Array.from({ length: 60 }, (_, index) => playRun(plan, startRun(plan, 1e9 + index)));
  const lost = runs.filter(({ phase }) => phase.is === 'defeat');
  expect(lost.length).toBeGreaterThan(0);
  expect(studyFiguresOf(sums).winRate.value).toBeCloseTo(1 - lost.length / 60);
  expect(lossesOf(sums).flatMap(({ floor, count }) => Array.from({ length: count }, () => floor))).toEqual(
    lost.map(({ path }) => path.length).sort((a, b) => a - b),
  );
  for (const { seed, encounter } of lossesOf(sums)) {
    const { key, setup } = lastBattleOf(arm, 'greedy', seed)!;
    expect([key, openedBattle({ data: arm.data, setup }).result]).toEqual([encounter, 'defeat']);
    expect(setup.units[1]?.unit).toBe(entry(sample, 'encounters', encounter).value.enemies[0]?.unit);
  }
});

test('a fight that has no encounter is flagged, since it makes the run easier', () => {
  const { arm } = runArmOf(
    replacing('runs/the_spire.json', 'dragons_peak', 'gone'),
    'the_spire',
    'decks/berserker',
    'designed',
  )!;
  expect(play([arm], 1)[0]!.cautions.faults).toMatchObject([{ en: expect.stringContaining('walked past, on floor') }]);
});
