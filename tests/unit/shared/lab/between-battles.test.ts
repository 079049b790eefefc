// What a run offers and tells outside battle, on a game that is not the sample.
import { expect, test } from 'vitest';
import { gameDataOf } from '#shared/battle/data';
import { describeArithmetic, describeEvent } from '#shared/battle/describe';
import type { BattleEvent } from '#shared/battle/events';
import { castCard } from '#shared/battle/core/play';
import { planBattle } from '#shared/battle/plan';
import { planRun } from '#shared/battle/run/run-plan';
import { enterNode, startRun } from '#shared/battle/run/run-steps';
import { setupSchema } from '#shared/battle/setup';
import { newBattle, restart } from '#shared/battle/start';
import { runArmOf } from '#shared/lab/run-player';
import { enemy, fighter, game } from '../battle/game';
import { entry } from '../support';
import { play } from './support';

const workspace = game({
  cards: { brace: { costsX: true, effects: 'SHIELD X' } },
  relics: {
    echo: { abilities: 'when rest room is entered: SHIELD 1; when self gains shield: SHIELD 1' },
    anvil: { abilities: 'when rest room is entered: UPGRADE 1 chosen card in run deck' },
  },
  runs: { road: { hero: 'fighter', map: [[{ node: 'rest' }]] } },
});
const plan = planRun(workspace, entry(workspace, 'runs', 'road').value)!;
const { arm } = runArmOf(workspace, 'road', undefined, 'designed')!;

test('a run with no class and no pools offers the shared cards, and one with nothing to offer says so', () => {
  expect(plan.cardPool).toContain('cleave');
  const [sums] = play([{ ...arm, run: { ...arm.run!, cardPool: [] } }], 1);
  expect(sums?.cautions.faults).toMatchObject([{ en: expect.stringContaining('offer no cards') }]);
});

test('the lab names a loop that was stopped between battles', () => {
  const setup = { ...arm.setup, units: arm.setup.units.map((unit) => ({ ...unit, relics: ['echo'] })) };
  const [sums] = play([{ ...arm, setup, run: { ...arm.run!, relics: ['echo'] } }], 1);
  expect(sums?.cautions.loops).toEqual([{ kind: 'relics', id: 'echo' }]);
});

test('a run says what was chosen for its player', () => {
  const withAnvil = { ...plan, deck: ['strike', 'bash'], relics: ['anvil'] };
  const [chosen, done] = enterNode(withAnvil, startRun(withAnvil, 1), 0).news!.map(({ line }) => line.en);
  expect(chosen).toMatch(/^The AI chose for you: (Strike|Bash)$/);
  expect(done).toBe(`Fighter upgrades ${chosen?.split(': ')[1]}`);
});

test('the log works out a modified X', () => {
  const setup = setupSchema.parse({ mode: 'lane', units: [fighter('brace', { relics: ['chemical_x'] }), enemy()] });
  const battle = restart(newBattle(planBattle(gameDataOf(workspace), setup)));
  const events: BattleEvent[] = [];
  battle.emit = (event) => void events.push(event);
  castCard(battle, battle.units[0]!, 0);
  const played = events.find(({ type }) => type === 'cardPlayed')!;
  expect(describeEvent(battle, played).en).toBe('Fighter plays brace (X = 5)');
  expect(describeArithmetic(battle, played)?.en).toMatch(/^3 base \+ 2 Chemical X = 5$/i);
});
