import { describe, expect, test } from 'vitest';
import { stepRefusalOf } from '#shared/battle/act';
import { compareReplays } from '#shared/battle/compare';
import { gameDataOf, type GameData } from '#shared/battle/data';
import { describeArithmetic, describeEvent } from '#shared/battle/describe';
import { expectationsOf } from '#shared/battle/expectations';
import { forecast } from '#shared/battle/forecast';
import { areaOf, cardOptions, pathTo } from '#shared/battle/queries';
import { aiSteps, replay, withSteps } from '#shared/battle/replay';
import { setupSchema } from '#shared/battle/setup';
import type { Step } from '#shared/battle/steps';
import { battleViewOf } from '#shared/battle/view';
import { having, replacing, sample, strikeFile } from '../support';
import { data, end, fight, foe, hero, made, planOf, replayOf, status } from './support';

const strike: Step = { play: 'strike', target: 'a' };

test('a number opens to its arithmetic, and HP changes in the frame that tells of it', () => {
  const units = [
    hero('mage', ['strike'], { statuses: [status('STRENGTH', 2)] }),
    foe('a', [3, 2], { statuses: [status('WEAKNESS', 1, 3, 'warrior'), status('SHIELD', 5)] }),
  ];
  const { battle, taken } = replayOf({ dice: 'max', units }, [strike]);
  const frames = taken[0]?.frames ?? [];
  expect(frames.map(({ event, view }) => `${event.type} ${view.units[1]?.hp}`)).toEqual([
    'cardPlayed 40',
    'fired 40',
    'damage 30',
    'counter 30',
    'cardFinished 30',
  ]);
  expect(frames.flatMap(({ event }) => describeArithmetic(battle, event) ?? [])).toEqual([
    {
      en: '8 roll + 2 Strength, ×1.5 Warrior → Mage, −5 Shield = 10',
      ko: '8 주사위 + 2 힘, ×1.5 전사 → 마법사, −5 방어도 = 10',
    },
  ]);
});

test('the view has the turn order, and numbers units of one kind', () => {
  const view = battleViewOf(
    replayOf({ units: [hero('rogue', [], { speed: 40 }), foe(), foe('b', [4, 2], { speed: 130 })] }).battle,
  );
  expect(view.order.slice(0, 6).map(({ unit }) => unit)).toEqual(['h', 'h', 'a', 'h', 'b', 'h']);
  expect(view.units.map(({ name }) => name.en)).toEqual(['Rogue', 'Slime 1', 'Slime 2']);
});

describe('an edit in mid-battle', () => {
  const setup = { units: [hero('warrior', ['strike', 'bash', 'defend']), foe('a', [3, 2], { hp: 99 })] };
  const steps: Step[] = [strike, { play: 'bash', target: 'a' }, end, { play: 'defend' }];
  const before = replayOf(setup, steps);

  test('shows what came out differently, and more dice on one card leave the other rolls alone', () => {
    const { stepResults, values } = compareReplays(
      before,
      replayOf(setup, steps, replacing(strikeFile, '1d6+2', '5d6+9')),
    );
    expect(stepResults).toMatchObject([
      { index: 0, added: [{ en: expect.stringMatching(/^Slime loses \d+ HP \(\d+ roll/) }] },
    ]);
    expect(values.map(({ key }) => key)).toEqual(['a.hp']);
    expect(compareReplays(before, replayOf(setup, steps, replacing(strikeFile, '"Strike"', '"Hit"')))).toEqual({
      stepResults: [],
      values: [],
    });
  });

  test.for([
    ['a higher cost', replacing(strikeFile, '"cost": 1', '"cost": 2'), 1, 'Bash costs 2 energy, with 1 left.'],
    ['half-typed dice', replacing(strikeFile, '1d6+2', '1d'), 0, 'Strike has a value that is not valid. See Problems.'],
    ['a broken file', having({ [strikeFile]: '{ "id": ' }), 0, 'There is no card "strike".'],
  ] as const)('stops where %s makes a step illegal', ([, workspace, index, reason]) => {
    const { stopped, taken } = replayOf(setup, steps, workspace);
    expect([stopped?.index, taken.length, stopped?.refusal.message.en]).toEqual([index, index, reason]);
  });

  test('the data is collected again only when it has changed, and works as plain JSON', () => {
    expect(gameDataOf(having({ 'skills/A01.json': null }))).toBe(gameDataOf(sample));
    expect(gameDataOf(replacing('rules.json', '"perCard": 10', '"perCard": 11'))).not.toBe(data);
    const posted = JSON.parse(JSON.stringify(data)) as GameData;
    expect(replay(posted, before.battle.plan.setup, steps).taken).toEqual(before.taken);
  });

  test('a further step leaves the earlier replay as it was, and the outcome saves as a scenario', () => {
    const view = battleViewOf(before.battle);
    const over = withSteps(before, aiSteps(before.battle, 'end'));
    expect([over.stopped, battleViewOf(before.battle)]).toEqual([undefined, view]);
    expect(over.battle.result).not.toBe('ongoing');
    fight(setup.units, [...steps, { expect: expectationsOf(view) }], { dice: 'seeded' });
    expect(expectationsOf(view)).toMatchObject({ active: 'h', 'h.energy': 2, 'h.turns.SHIELD': 1, 'a.at': [3, 2] });
  });
});

describe('queries', () => {
  const deck = ['warrior_charge', 'mage_meteor', 'mage_searing_ray', 'rogue_flurry', 'defend'];
  const crowd = [foe('b', [5, 3], { hp: 7 }), foe('c', [6, 3]), foe('d', [5, 4])];
  const { battle } = replayOf({
    walls: [[2, 3]],
    units: [
      hero('warrior', deck),
      foe('a', [3, 2], { statuses: [status('SHIELD', 3), status('EVASION', 1)] }),
      ...crowd,
    ],
  });

  test('targets, areas, paths and reasons', () => {
    expect(cardOptions(battle, 'mage_searing_ray')).toMatchObject({
      cost: 2,
      choice: 'unit',
      targets: ['b', 'c', 'd'],
    });
    expect(cardOptions(battle, 'warrior_charge').range).toEqual([
      [2, 1],
      [1, 2],
      [3, 2],
      [2, 3],
    ]);
    expect(areaOf(battle, 'mage_meteor', [5, 3])).toHaveLength(13);
    expect(pathTo(battle, [1, 3])).toEqual([
      [2, 2],
      [1, 2],
      [1, 3],
    ]);
    expect(stepRefusalOf(battle, { play: 'mage_searing_ray', target: 'a' })?.message.en).toBe(
      'That is out of range: Searing Ray has range 2–5.',
    );
  });

  test('a forecast is exact for few dice, with evasion, shield and the push', () => {
    // 2d4 lands 85% of the time, and its mean beyond 3 shield is 33/16.
    expect(forecast(battle, { play: 'warrior_charge', target: 'a' })).toMatchObject({
      exact: true,
      units: [{ unit: 'a', damage: { min: 0, mean: 4.25, max: 8 }, hpLost: { mean: 1.753125, max: 5 }, to: [4, 2] }],
    });
    expect(forecast(battle, { play: 'defend' })?.units).toMatchObject([
      { unit: 'h', shield: { min: 3, mean: 5.5, max: 8 } },
    ]);
    expect(forecast(battle, { play: 'warrior_charge', target: 'b' })).toBeUndefined();
  });

  test('a forecast of many dice is close', () => {
    const { exact, units = [] } = forecast(battle, { play: 'mage_meteor', target: [5, 3] }) ?? {};
    expect([exact, units.map(({ unit, damage }) => [unit, damage.min, damage.max])]).toEqual([
      false,
      ['b', 'c', 'd'].map((id) => [id, 2, 12]),
    ]);
    expect(units[0]?.damage.mean).toBeCloseTo(7, 1);
    expect(units[0]?.killChance).toBeCloseTo(21 / 36, 2);
  });
});

test("the designer's tools", () => {
  fight(
    [hero('rogue', []), foe()],
    [
      { addCard: 'rogue_dash_strike' },
      { addCard: 'mage_flame_jet' },
      { addTag: 'setup' },
      { setElement: 'fire', stacks: 4 },
      { setEnergy: 7 },
      { setDice: 'min' },
      { setStatus: 'SHIELD', stacks: 9, unit: 'a' },
      { setStatus: 'SHIELD', stacks: 2, unit: 'a' },
      { setHp: 30, unit: 'a' },
      { play: 'rogue_dash_strike', target: 'a', expect: { 'a.hp': 25 } },
      { play: 'mage_flame_jet', target: 'a', expect: { 'a.hp': 17, 'h.energy': 5 } },
      { setGauge: 100, expect: { 'h.hand': ['rogue_deaths_shadow'] } },
      { setGauge: 5, unit: 'a', refused: true },
      { addCard: 'nothing', refused: true },
      { setStatus: 'SAD', refused: true },
      { setHp: 0, unit: 'a', expect: { result: 'victory' } },
    ],
  );
});

test('a faulty set-up is listed, and what is left of it can be played', () => {
  const units = [
    hero('warrior', ['gone'], { relics: ['lost'] }),
    foe('h'),
    foe('a', [2, 2]),
    { id: 'x', unit: 'yeti' },
  ];
  const plan = planOf({ walls: [[10, 0]], units, cards: [made('x', [{ type: 'BUFF', status: 'JOY' }])] });
  expect(plan.faults.map(({ path }) => path.join('.'))).toEqual([
    'cards.0.effects.0.status',
    'walls.0',
    'units.0.relics.0',
    'units.0.deck.0',
    'units.1.id',
    'units.2.at',
    'units.3.unit',
  ]);
  expect(plan.entrants.map(({ id, x, y }) => [id, x, y])).toEqual([
    ['h', 2, 2],
    ['a', 7, 3],
  ]);
});

test.each([
  ['designed', 1, 6],
  ['shipped', 1, 9],
  ['shipped', 2, 6],
])('%s, an intent shows what it will deal with %i turns of Weakness', (preset, turns, damage) => {
  const statuses = [
    { status: 'WEAKNESS', turns },
    { status: 'STRENGTH', stacks: 2, turns: 3 },
  ];
  const units = [
    { id: 'w', unit: 'warrior' },
    { id: 'g', unit: 'goblin', intents: [{ kind: 'Attack', value: 7 }], statuses },
  ];
  const { opening, taken } = replay(data, setupSchema.parse({ mode: 'lane', preset, units }), [{ endTurn: true }]);
  expect(opening.view.units[1]!.intent?.hits).toEqual([damage]);
  expect(taken[0]!.view.units[0]!.hp).toBe(60 - damage);
});

test('a tool logs the number that it really set', () => {
  const { battle, taken } = replayOf({ units: [hero('warrior', []), foe()] }, [{ setHp: 100 }]);
  const [line] = (taken[0]?.frames ?? []).map(({ event }) => describeEvent(battle, event).en);
  expect([line?.match(/\d+/g), battle.unit('h')?.hp]).toEqual([['60'], 60]);
});

test('a stunned monster has no intent until it has lost its turn', () => {
  const units = [
    { id: 'h', unit: 'warrior' },
    { id: 'a', unit: 'goblin' },
  ];
  const { opening, taken } = replayOf({ mode: 'lane', units }, [
    { setStatus: 'STUN', stacks: 1, turns: 1, unit: 'a' },
    end,
  ]);
  const attack = { does: ['attack'], hits: [6], block: 0 };
  expect([opening, ...taken].map(({ view }) => view.units[1]?.intent)).toEqual([attack, undefined, attack]);
});
