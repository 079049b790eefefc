import { expect, test } from 'vitest';
import type { JsonObject } from '#shared/base/json/value';
import { limits } from '#shared/base/limits';
import { playOut, type Policy } from '#shared/battle/ai/policies';
import { aiSteps } from '#shared/battle/replay';
import { heroHp, newBattle, restart } from '#shared/battle/start';
import { Tally } from '#shared/battle/tally';
import { foe, hero, made, planOf, replayOf, status } from './support';

function simulate(setup: JsonObject, policy: Policy, runs: number) {
  const battle = newBattle(planOf(setup));
  const tally = (battle.tally = new Tally());
  const means = { wins: 0, plays: 0, turns: 0, hp: 0 };
  for (let seed = 0; seed < runs; seed++) {
    playOut(restart(battle, seed), policy);
    means.wins += Number(battle.result === 'victory') / runs;
    means.plays += battle.heroPlays / runs;
    means.turns += battle.heroTurns / runs;
    means.hp += heroHp(battle) / runs;
  }
  return { ...means, tally };
}

const turnOf = (units: JsonObject[], more = {}) => aiSteps(replayOf({ dice: 'max', units, ...more }).battle, 'turn');
const playsOf = (units: JsonObject[]) => turnOf(units).flatMap((step) => ('play' in step ? step.play : []));
const times = (count: number, id: string) => Array.from({ length: count }, () => id);

test('random play of the starter battle gives the figures of its hard-coded version', () => {
  const cards = [
    made('s', [{ type: 'DAMAGE', amount: 6 }], { cost: 1 }),
    made('d', [{ type: 'SHIELD', amount: 5 }], { cost: 1, target: 'self' }),
    made('b', [{ type: 'DAMAGE', amount: 8 }], { cost: 2 }),
  ];
  const intents = [
    { kind: 'Attack', value: 11 },
    { kind: 'Defend', value: 6 },
    { kind: 'Attack', value: 7 },
  ];
  const units = [
    hero('warrior', [...times(5, 's'), ...times(4, 'd'), 'b'], { class: null, hp: 80 }),
    foe('a', [0, 0], { hp: 44, intents }),
  ];
  const runs = 30_000;
  const { plays, turns, hp, tally } = simulate({ mode: 'lane', cards, units }, 'random', runs);
  expect(plays).toBeCloseTo(14.41, 1);
  expect(turns).toBeCloseTo(5.43, 1);
  expect(hp / 10).toBeCloseTo(6.76, 1);
  const total = (key: 'played' | 'damage') =>
    [...tally.cards.hero.values()].reduce((sum, counts) => sum + counts[key], 0);
  expect([total('damage'), total('played')]).toEqual([44 * runs, Math.round(plays * runs)]);
});

test.for([
  ['grid', ['warrior', 'mage', 'rogue', 'dragon_whelp', 'orc_warchief', 'skeleton_archer']],
  ['lane', ['warrior', 'orc_warchief', 'goblin']],
] as const)('greedy clearly beats random in the %s', ([mode, names]) => {
  const setup = { mode, units: names.map((unit) => ({ id: unit, unit })) };
  expect(simulate(setup, 'greedy', 150).wins).toBeGreaterThan(simulate(setup, 'random', 150).wins + 0.2);
});

test.for([
  ['warrior', ['warrior_body_slam', 'warrior_iron_defense']],
  ['warrior', ['warrior_reckless_strike', 'warrior_rage']],
  ['mage', ['mage_convergence', 'mage_flame_jet']],
  ['rogue', ['rogue_fan_of_knives', 'rogue_dash_strike', 'rogue_dodge']],
] as const)('a greedy %s plays %j from last to first', ([unit, deck]) => {
  expect(playsOf([hero(unit, [...deck], { move: 0 }), foe()])).toEqual(deck.toReversed());
});

test('greedy summons, finishes off, aims an area at the crowd and spends a free action on a dear card', () => {
  expect(playsOf([hero('mage', ['mage_summon_fire_elemental']), foe('a', [9, 7])])).toEqual([
    'mage_summon_fire_elemental',
  ]);
  expect(turnOf([hero('warrior', ['strike']), foe(), foe('b', [2, 3], { hp: 3 })])[0]).toEqual({
    play: 'strike',
    target: 'b',
  });
  expect(turnOf([hero('mage', ['mage_fireball']), foe('a', [2, 5]), foe('b', [5, 1]), foe('c', [5, 3])])[0]).toEqual({
    play: 'mage_fireball',
    target: [5, 2],
  });
  expect(
    playsOf([
      hero('rogue', ['rogue_assassinate', 'rogue_shiv'], { energy: 0 }),
      foe('a', [3, 2], { statuses: [status('SLOW', 1, 3, 'mage')], speed: 200 }),
    ]),
  ).toEqual(['rogue_shiv', 'rogue_assassinate']);
});

test('greedy builds element stacks only in a deck that uses them', () => {
  const [mastery, bolts] = ['mage_elemental_mastery', times(4, 'mage_arcane_bolt')];
  const firstPlay = (later: string) => playsOf([hero('mage', [mastery, ...bolts, ...times(3, later)]), foe()])[0];
  expect([firstPlay('mage_convergence'), firstPlay('mage_spark')]).toEqual([mastery, 'mage_arcane_bolt']);
});

test('greedy leaves a free loop that gets it nowhere, while random runs into the limit', () => {
  const { battle } = replayOf({ units: [hero('rogue', times(2, 'rogue_feint'), { class: null }), foe()] });
  expect(aiSteps(battle, 'turn').at(-1)).toEqual({ endTurn: true });
  expect(aiSteps(battle, 'turn', 'random')).toHaveLength(limits.playsPerTurn);
});

test('an archer backs away to shoot, and a fighter goes round a wall', () => {
  const [move, shot] = turnOf([hero('warrior', []), { id: 'e', unit: 'skeleton_archer', at: [3, 2] }]);
  const [x, y] = move && 'move' in move ? move.move : [3, 2];
  expect([Math.abs(x - 2) + Math.abs(y - 2), shot]).toEqual([3, { play: 'enemy_bone_arrow', target: 'h' }]);
  const walls = [0, 1, 2, 3, 4, 5, 6].map((row) => [3, row]);
  expect(
    simulate({ walls, units: [hero('warrior', ['strike']), foe('a', [4, 2], { move: 0, deck: [] })] }, 'greedy', 1)
      .wins,
  ).toBe(1);
});

test('the tally counts what fired', () => {
  const units = [
    hero('rogue', ['rogue_dodge', 'rogue_dash_strike'], { relics: ['vampire'], gauge: 90 }),
    foe('a', [3, 2], { statuses: [status('SLOW', 1, 3, 'mage')] }),
  ];
  const { triggers } = simulate({ dice: 'max', units }, 'greedy', 2).tally;
  expect(
    [triggers.tagCombos, triggers.classCombos, triggers.relics, triggers.ultimates].map((counts) =>
      Object.fromEntries(counts),
    ),
  ).toEqual([{ setup: 2 }, { mage_to_rogue: 2 }, { vampire: 4 }, { rogue_deaths_shadow: 2 }]);
});
