import { expect, test } from 'vitest';
import { playRun } from '#shared/battle/run/play-run';
import { planRun } from '#shared/battle/run/run-plan';
import { startRun } from '#shared/battle/run/run-steps';
import { switchParts } from '#shared/workspace/commands/switch-parts';
import { openWorkspace, type Workspace } from '#shared/workspace/workspace';
import { entry, filesIn, run, typing } from '../support';

const template = openWorkspace(filesIn('data/deckbuilder'));
const planOf = (workspace: Workspace) => planRun(workspace, entry(workspace, 'runs', 'the_marsh_road').value)!;

test("the template's run offers neither starter cards, burdens nor upgrades, and can be won or lost", () => {
  const plan = planOf(template);
  expect(plan.cardPool).toContain('nettle_dart');
  expect(plan.cardPool.filter((id) => /^(?:cut|mud|spark)$|\+$/.test(id))).toEqual([]);
  const ends = Array.from({ length: 12 }, (_, seed) => playRun(plan, startRun(plan, seed + 1)).phase.is);
  expect(new Set(ends)).toEqual(new Set(['clear', 'defeat']));
});

test('a game with no classes, and so no pools to choose, still offers its cards', () => {
  const classless = run(switchParts({ classes: false }), typing(template, 'runs', 'the_marsh_road', 'pools='));
  expect(planOf(classless).cardPool).toContain('nettle_dart');
});
