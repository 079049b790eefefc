import fc from 'fast-check';
import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits';
import { applyStep } from '#shared/battle/act';
import { playOut, policies } from '#shared/battle/ai/policies';
import { describeEvent } from '#shared/battle/describe';
import { forecast } from '#shared/battle/forecast';
import { totalOf } from '#shared/battle/core/numbers';
import { areaOf, cardOptions, reachableTiles } from '#shared/battle/queries';
import { presets } from '#shared/battle/setup';
import { copyBattle, newBattle, restart, startBattle } from '#shared/battle/start';
import type { Battle } from '#shared/battle/state';
import type { Step } from '#shared/battle/steps';
import { battleViewOf } from '#shared/battle/view';
import { modes } from '#shared/schema/tables/encounters';
import { seeded } from '../support';
import { data, foe, hero, made, planOf, replayOf, status } from './support';

// The effects that no card of the sample has.
const cards = [
  made('hook', [
    { type: 'PULL', amount: 4 },
    { type: 'SACRIFICE', amount: '2d6' },
  ]),
  made(
    'odd',
    [
      { type: 'DAMAGE', amount: '1d4-3' },
      { type: 'NEEDS_CODE', text: '?' },
      { type: 'MOVE', amount: 2 },
    ],
    { target: 'allAllies' },
  ),
];
const cardId = fc.constantFrom(...[...data.cards, ...cards].map(({ id }) => id));
const tile = fc.tuple(fc.integer({ min: -1, max: 7 }), fc.integer({ min: -1, max: 5 }));
const side = (name: string) =>
  fc
    .array(
      fc.record({
        unit: fc.constantFrom(...data.units.filter((unit) => unit.side === name).map(({ id }) => id)),
        deck: fc.array(cardId, { maxLength: 12, size: 'max' }),
        relics: fc.subarray(data.relics.map(({ id }) => id)),
        gauge: fc.nat(100),
      }),
      { minLength: 1, maxLength: 3 },
    )
    .map((units) => units.map((unit, index) => ({ ...unit, id: `${name}${index}` })));
const plans = fc
  .record({
    mode: fc.constantFrom(...modes),
    preset: fc.constantFrom(...presets),
    seed: fc.integer(),
    walls: fc.array(tile, { maxLength: 6 }),
    hazards: fc.array(tile, { maxLength: 6 }),
    heroes: side('hero'),
    enemies: side('enemy'),
  })
  .map(({ heroes, enemies, ...rest }) => ({ ...rest, width: 7, height: 5, cards, units: [...heroes, ...enemies] }));
const policy = fc.constantFrom(...policies);

function brokenInvariants(battle: Battle): string[] {
  const living = battle.units.filter(({ alive }) => alive);
  const tiles = living.map(({ x, y }) => y * battle.plan.width + x);
  const broken = battle.units.flatMap((unit) => {
    const held = [unit.drawPile, unit.hand, unit.discards, unit.exhausted].flatMap((pile) => pile.toArray());
    if (battle.isInPlay && unit === battle.player) held.push(battle.playing);
    const { deck, maxHp, counters } = unit.blueprint;
    const made = unit.copies.slice(deck.length);
    return [
      (held.length !== unit.copies.length ||
        new Set(held).size !== held.length ||
        made.length > 1 ||
        made.some(({ card }) => !card.isUltimate)) &&
        'cards',
      !(Number.isInteger(unit.hp) && unit.hp >= 0 && unit.hp <= maxHp) && 'hp',
      (unit.energy < 0 || counters.some((gauge) => unit.stacks(gauge) < 0 || unit.stacks(gauge) > 100)) &&
        'energy or gauge',
    ];
  });
  const isPlaced = new Set(tiles).size === tiles.length && tiles.every((at) => battle.plan.impassable[at] === 0);
  return [...broken, !battle.isLane && !isPlaced && 'tiles'].filter((name) => name !== false);
}

test('every battle ends; no card is made or lost, HP stays in bounds, tiles are not shared, and sums add up', () => {
  fc.assert(
    fc.property(plans, policy, policy, (setup, heroes, others) => {
      const battle = newBattle(planOf(setup));
      const broken = new Set<string>();
      battle.emit = (event) => {
        for (const name of brokenInvariants(battle)) broken.add(name);
        const shown =
          event.type === 'damage'
            ? event.hpLost
            : event.type === 'healed'
              ? event.amount
              : event.type === 'statusGained'
                ? event.stacks
                : 0;
        if ('terms' in event && event.terms && totalOf(event.terms) !== shown) broken.add('arithmetic');
        if (!/[가-힣]|HP/.test(describeEvent(battle, event).ko)) broken.add('words');
      };
      playOut(restart(battle), heroes, others);
      expect([...broken]).toEqual([]);
      expect(battle.turns).toBeLessThanOrEqual(limits.battleTurns);
      expect(battle.units.filter(({ alive, hp }) => alive !== hp > 0)).toEqual([]);
      if (battle.result === 'victory')
        expect(battle.units.filter((unit) => unit.alive && unit.side === 'enemy')).toEqual([]);
    }),
    seeded(100),
  );
});

test('the same seed and steps give the same battle: with a listener, from a copy, and on reused state', () => {
  fc.assert(
    fc.property(plans, policy, (setup, heroes) => {
      const plan = planOf(setup);
      const [first, steps] = [startBattle(plan), [] as Step[]];
      playOut(first, heroes, 'greedy', steps);
      const expected = battleViewOf(first);

      let again = startBattle(plan);
      for (const [index, step] of steps.entries()) {
        if (index % 5 === 4) again = copyBattle(again);
        again.emit = () => undefined;
        expect(applyStep(again, step)).toBeUndefined();
      }
      expect(battleViewOf(again)).toEqual(expected);

      playOut(restart(first, 99), 'random');
      playOut(restart(first), heroes);
      expect(battleViewOf(first)).toEqual(expected);
    }),
    seeded(80),
  );
});

test('an illegal step or a query changes nothing, and the queries agree with what is legal', () => {
  const tries = fc.array(fc.tuple(fc.nat(9), fc.oneof(tile, fc.constantFrom('hero0', 'enemy0', 'enemy1', undefined))), {
    minLength: 20,
    maxLength: 20,
  });
  fc.assert(
    fc.property(plans, tries, (setup, attempts) => {
      const battle = startBattle(planOf(setup));
      const control = copyBattle(battle);
      for (const [slot, target] of attempts) {
        const key = battle.active?.hand.toArray()[slot];
        const play = key === undefined ? undefined : battle.active?.card(key).id;
        const step: Step = play
          ? { play, target }
          : Array.isArray(target)
            ? { move: target }
            : slot === 9
              ? { endTurn: true }
              : { play: 'strike', target };
        let isOffered: boolean | undefined;
        if ('move' in step) isOffered = reachableTiles(battle).map(String).includes(String(step.move));
        if (play) {
          const { refusal, choice, targets } = cardOptions(battle, play);
          if (choice === 'nothing' && typeof target !== 'string') isOffered = !refusal;
          if (choice === 'tile' && Array.isArray(target)) isOffered = targets.map(String).includes(String(target));
          if (choice === 'unit' && typeof target === 'string') isOffered = targets.includes(target);
          areaOf(battle, play, target);
          forecast(battle, { play, target });
        }
        const isLegal = applyStep(battle, step) === undefined;
        expect(isLegal).toBe(isOffered ?? isLegal);
        if (isLegal) applyStep(control, step);
      }
      for (const each of [battle, control]) playOut(each, 'random');
      expect(battleViewOf(battle)).toEqual(battleViewOf(control));
    }),
    seeded(60),
  );
});

test.for(data.cards.map(({ id }) => id))('%s can be played, and does something', (id) => {
  const card = planOf({}).rules.card(id);
  const statuses = [status('SHIELD', 4), ...(card.source.requires ? [status(card.source.requires)] : [])];
  const reach = Math.max(1, card.minRange);
  const units = [
    hero('warrior', [id, 'bash', 'bash', 'bash', 'bash', 'bash'], { hp: 30, energy: 4, statuses }),
    hero('mage', [], { id: 'f', at: [1, 2], hp: 9 }),
    foe('a', [2 + reach, 2]),
  ];
  const target = { ally: 'f', tile: [2, 3] as [number, number] }[card.target as string] ?? 'a';
  const { opening, taken, stopped } = replayOf({ dice: 'max', units }, [{ play: id, target }]);
  expect(stopped).toBeUndefined();
  // Paying, the gauge and the discard happen for any card.
  const gist = (view = opening.view) =>
    view.units.map(({ hp, at, statuses: held, drawPile }) => ({ hp, at, held, drawPile }));
  expect(gist(taken[0]?.view)).not.toEqual(gist());
});
