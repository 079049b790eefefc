import { expect, test } from 'vitest';
import { gameDataOf } from '#shared/battle/data';
import { aiSteps, replay } from '#shared/battle/replay';
import { setupOfEncounter } from '#shared/battle/sandbox/encounter-setup';
import { acceptOutcome, deleteScenario, saveScenario } from '#shared/battle/sandbox/scenario-commands';
import { scenarioReports } from '#shared/battle/sandbox/scenario-reports';
import { trialOf } from '#shared/battle/sandbox/trial';
import type { Kind } from '#shared/schema/kind';
import { assign } from '#shared/workspace/commands/assign';
import { renameRecord } from '#shared/workspace/commands/rename';
import { scenariosUsing } from '#shared/workspace/scenario-references';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import { changedLines, entry, having, newProblems, refusal, run, sample } from '../../support';

const slam = 'scenarios/body_slam_keeps_the_shield.json';
const set = (kind: Kind, id: string, assignment: string, workspace = sample) =>
  run((current) => assign(current, kind, id, [assignment]), workspace);
const verdicts = (workspace: Workspace) => scenarioReports(workspace).map(({ verdict }) => verdict);

function withWholeBattle(name: string): Workspace {
  const setup = setupOfEncounter(sample, entry(sample, 'encounters', 'goblin_ambush').value, { seed: 7 });
  return run(saveScenario(name, setup, aiSteps(replay(gameDataOf(sample), setup).battle, 'end')));
}

test('a saved battle passes, in a file named for it that replaces no other', () => {
  const once = withWholeBattle('전투: a/b?');
  const twice = run(saveScenario('전투 A B', scenarioReports(once)[0]?.scenario ?? expect.unreachable(), []), once);
  expect(scenarioReports(twice).slice(-2)).toMatchObject([
    { file: 'scenarios/전투_a_b.json', verdict: 'passed', result: { battle: { result: 'victory' } } },
    { file: 'scenarios/전투_a_b_2.json', verdict: 'passed' },
  ]);
  expect(verdicts(run(deleteScenario(slam), twice))).toHaveLength(4);
});

test('an edit that breaks one is a problem with the step, both values and the line, and can be accepted', () => {
  const edited = set('cards', 'warrior_body_slam', 'effects.0.multiplier=2');
  const [problem, ...others] = newProblems(edited);
  expect(others).toEqual([]);
  expect(problem).toMatchObject({ severity: 'error', rule: 'broken-scenario', file: slam, line: 12 });
  expect(problem?.message.en).toMatch(/Body Slam hits.*3.*orc\.hp.*51.*42/);
  const accepted = run(problem?.fix?.command ?? expect.unreachable(), edited);
  expect(changedLines(edited, accepted)[1]).toBe('+{ "expect": { "orc.hp": 42, "warrior.status.SHIELD": 9 } }');
  expect(newProblems(accepted)).toEqual([]);
});

test('accepting ends a scenario at a step that has become illegal', () => {
  const edited = set('cards', 'warrior_body_slam', 'cost=3');
  expect(newProblems(edited)[0]?.message.en).toMatch(/2.*warrior_body_slam.*energy/);
  expect(scenarioReports(run(acceptOutcome(slam), edited))[0]).toMatchObject({
    verdict: 'passed',
    scenario: { steps: [{ play: 'warrior_iron_defense' }, { expect: { 'orc.hp': 60 } }] },
  });
});

test('one that cannot be played says why, once, and has no outcome to accept', () => {
  for (const content of ['{ "name": ', { units: [{ id: 'a', unit: 'nobody' }] }, { units: 3 }]) {
    const workspace = having({ 'scenarios/bad.json': content });
    expect(newProblems(workspace)).toMatchObject([{ file: 'scenarios/bad.json', severity: 'error' }]);
    expect(refusal(() => acceptOutcome('scenarios/bad.json')(workspace))).toContain('cannot be played');
  }
});

test('an edit plays again only the scenarios that read what it changed', () => {
  const playedAgain = (kind: Kind, id: string, assignment: string) => {
    const before = scenarioReports(sample);
    return scenarioReports(set(kind, id, assignment)).map((report, at) => report !== before[at]);
  };
  expect(playedAgain('cards', 'mage_meteor', 'cost=1')).toEqual([false, false, false]);
  expect(playedAgain('cards', 'mage_volt_bolt', 'cost=1')).toEqual([false, true, false]);
  expect(playedAgain('cards', 'rogue_deaths_shadow', 'cost=1')).toEqual([false, false, true]);
  expect(playedAgain('cards', 'enemy_cleave', 'cost=1')).toEqual([true, true, true]);
  expect(playedAgain('constants', 'battle.heroDraw', 'value=1')).toEqual([true, true, true]);
});

test('it follows a card to its summon, and the summon to its cards', () => {
  const { setup, steps } = trialOf(sample, entry(sample, 'summons', 'fire_elemental')) ?? expect.unreachable();
  const summoning = [...steps, { play: 'mage_summon_fire_elemental', target: [4, 3] as [number, number] }];
  const rest = aiSteps(replay(gameDataOf(sample), setup, summoning).battle, 'end');
  const saved = run(saveScenario('summon', setup, [...summoning, ...rest]));
  expect(verdicts(saved).at(-1)).toBe('passed');
  expect(verdicts(set('summons', 'fire_elemental', 'speed=999', saved)).at(-1)).toBe('failed');
});

test.for<[Kind, string]>([
  ['cards', 'mage_convergence'],
  ['cards', 'rogue_shiv'],
  ['units', 'orc_warchief'],
  ['units', 'goblin'],
  ['elements', 'lightning'],
  ['tags', 'poison'],
])('renaming among the %s (%s) reaches into scenarios', ([kind, key]) => {
  const renamed = run(renameRecord({ kind, key }, 'other'), withWholeBattle('whole'));
  expect(newProblems(renamed)).toEqual([]);
  expect(scenarioReports(renamed).some(({ file }) => textOf(renamed, file)?.includes('other'))).toBe(true);
});

test('the scenarios that a deletion would break are known', () => {
  const using = (kind: 'cards' | 'summons', id: string, workspace = sample) =>
    scenariosUsing(workspace, kind, [id]).map(({ path }) => path);
  expect(using('cards', 'warrior_body_slam')).toEqual(['scenarios/body_slam_keeps_the_shield.json']);
  const own = having({
    'scenarios/own.json': { cards: [{ id: 'bash' }], units: [{ unit: 'ice_elemental', deck: ['bash'] }] },
  });
  expect([using('cards', 'bash', own), using('summons', 'ice_elemental', own)]).toEqual([[], ['scenarios/own.json']]);
});
