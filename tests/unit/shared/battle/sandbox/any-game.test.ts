// The sandbox on a game that is not the sample.
import { expect, test } from 'vitest';
import type { JsonObject } from '#shared/base/json/value';
import { gameDataOf } from '#shared/battle/data';
import { forecast } from '#shared/battle/forecast';
import { cardOptions } from '#shared/battle/queries';
import { aiSteps, replay, withSteps } from '#shared/battle/replay';
import { planRun } from '#shared/battle/run/run-plan';
import { enterNode, leave, replanned, startRun } from '#shared/battle/run/run-steps';
import { cardNow, withNumbersNow } from '#shared/battle/sandbox/card-now';
import { saveScenario } from '#shared/battle/sandbox/scenario-commands';
import { scenarioReports } from '#shared/battle/sandbox/scenario-reports';
import { trialOf, type Triable } from '#shared/battle/sandbox/trial';
import type { Step } from '#shared/battle/steps';
import { rulesText } from '#shared/workspace/card-text';
import { renameRecord } from '#shared/workspace/commands/rename';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { entriesOf } from '#shared/workspace/workspace';
import { entry, run } from '../../support';
import { enemy, fighter, game } from '../game';
import { replayOf, status } from '../support';

const workspace = game({
  cards: { swing: { target: 'enemy', effects: 'DAMAGE 1d6+1' } },
  battlePotions: { fire: { target: 'enemy', effects: 'DAMAGE 20' } },
  relics: {
    kettle: {
      abilities: 'add 5 to rest healing; when rest room is entered: UPGRADE every card in run deck',
    },
  },
  runs: { road: { hero: 'fighter', map: [[{ node: 'rest' }], [{ node: 'rest' }]] } },
});

const opened = (deck: string, hero: JsonObject = {}, enemies = [enemy()], steps: Step[] = []) =>
  replayOf({ mode: 'lane', dice: 'min', units: [fighter(deck, hero), ...enemies] }, steps, workspace);

function faceOf({ battle }: ReturnType<typeof opened>, key: number, target?: string) {
  const { source } = battle.active!.card(key);
  const now = cardNow(battle, key, target)!;
  const [card, fields] = withNumbersNow(source, entry(workspace, 'cards', source.id).fields, now);
  return { text: rulesText(card, vocabularyOf(workspace), fields).en, amount: fields.amount, ...now.worked };
}

test('a card in the hand has the numbers that playing it would give', () => {
  const statuses = [status('STRENGTH', 2), status('FRAIL', 2), status('METALLICIZE', 1)];
  const exposed = enemy('dummy', 'b', { statuses: [status('VULNERABLE', 2)] });
  const now = opened(
    'strike defend body_slam swing',
    { statuses },
    [enemy(), exposed],
    [{ setStatus: 'SHIELD', stacks: 10, turns: 1 }],
  );
  expect(faceOf(now, 0)).toMatchObject({ text: 'Deal 8 damage.', amount: 8, damage: [] });
  expect(faceOf(now, 0, 'b').text).toBe('Deal 12 damage.');
  expect(faceOf(now, 1).text).toBe('Gain 3 Shield.');
  expect(faceOf(now, 2).damage).toEqual([12]);
  expect(faceOf(now, 3).text).toBe('Deal 1d6+3 damage.');
});

test('a bonus for the first attack shows before that attack, and not after it', () => {
  const first = opened('strike strike', { relics: ['akabeko'] });
  const second = withSteps(first, [{ play: 'strike', target: 'a' }]);
  expect([faceOf(first, 0).amount, faceOf(second, 1).amount]).toEqual([14, 6]);
});

test('a potion has a forecast', () => {
  const { battle } = opened('', { potions: ['fire'] });
  expect(forecast(battle, { potion: 'fire', target: 'a' })?.units).toMatchObject([{ unit: 'a', hpLost: { mean: 20 } }]);
});

test('a saved scenario has each answer on its step, expects the piles, and follows new ids', () => {
  const { setup } = opened('burning_pact wound burning_pact strike defend cleave', { potions: ['fire'] }).battle.plan;
  const steps: Step[] = [
    { potion: 'fire', target: 'a' },
    { play: 'burning_pact' },
    { choose: ['wound'] },
    { play: 'burning_pact' },
  ];
  const saved = run(saveScenario('pact', setup, steps), workspace);
  expect(saved.files.get('scenarios/pact.json')?.document?.steps).toMatchObject([
    { potion: 'fire' },
    { play: 'burning_pact', choose: ['wound'] },
    { expect: { 'h.exhaust': ['wound'], 'a.hp': 80 } },
  ]);
  const renamed = [
    renameRecord({ kind: 'cards', key: 'wound' }, 'gash'),
    renameRecord({ kind: 'battlePotions', key: 'fire' }, 'flask'),
  ].reduce((sofar, command) => run(command, sofar), saved);
  expect([saved, renamed].map((each) => scenarioReports(each)[0]?.result?.passed)).toEqual([true, true]);
});

function tried(record: Triable) {
  const { setup, steps } = trialOf(workspace, record)!;
  const now = replay(gameDataOf(workspace), setup, steps);
  const last = steps.at(-1);
  const card = last && 'addCard' in last ? last.addCard : undefined;
  const asked = card ? withSteps(now, [{ play: card, target: cardOptions(now.battle, card).targets[0] }]) : now;
  const after = asked.battle.pending ? withSteps(asked, aiSteps(asked.battle, 'turn')) : asked;
  return {
    card,
    after,
    log: JSON.stringify([after.opening, ...after.taken].map(({ frames }) => frames.map(({ event }) => event))),
  };
}

test('every card that can ever be played can be played in its trial', () => {
  const playable = entriesOf(workspace, 'cards').filter(({ value }) => !value.keywords.includes('unplayable'));
  expect(playable.length).toBeGreaterThan(100);
  expect(playable.filter((card) => tried(card).after.stopped).map(({ id }) => id)).toEqual([]);
});

test.each([
  ['relics', 'charons_ashes'],
  ['statuses', 'VULNERABLE'],
  ['statuses', 'FEEL_NO_PAIN'],
] as const)('the trial of %s %s has a card in hand that shows it', (kind, id) => {
  const { card, log, after } = tried(entry(workspace, kind, id));
  expect([typeof card, after.stopped]).toEqual(['string', undefined]);
  expect(log).toContain(JSON.stringify({ kind, id }));
});

test("a modifier's trial has a card that it changes, and a potion's has the potion", () => {
  expect(tried(entry(workspace, 'relics', 'chemical_x')).card).toMatch(/^whirlwind/);
  expect(tried(entry(workspace, 'battlePotions', 'fire')).after.battle.active?.potions).toEqual(['fire']);
});

test('a run says what its relics did until the next choice, and an edit keeps what they upgraded', () => {
  const plan = { ...planRun(workspace, entry(workspace, 'runs', 'road').value)!, relics: ['kettle'] };
  const resting = enterNode(plan, startRun(plan, 1), 0);
  const lines = resting.news?.map(({ by, line }) => `${by.id}: ${line.en}`);
  expect(lines?.[0]).toBe('kettle: Fighter upgrades Strike');
  expect(lines?.at(-1)).toMatch(/^kettle: Healing: \d+ base \+ 5 kettle = \d+$/);
  expect(leave(plan, resting).news).toBeUndefined();
  expect(replanned(plan, resting).deck).toEqual(plan.deck.map((id) => `${id}+`));
  expect(replanned({ ...plan, deck: [...plan.deck, 'cleave'] }, resting).deck).toEqual(['cleave', ...resting.deck]);
});
