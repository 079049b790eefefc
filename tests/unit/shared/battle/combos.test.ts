import { describe, test } from 'vitest';
import type { RelicEffect, RelicHook } from '#shared/schema/tables/relics';
import { having, replacing } from '../support';
import { end, fight, foe, hero, made, status } from './support';

const on = (play: string, target?: string | number[], expected = {}) => ({ play, target, expect: expected });

describe('ultimates', () => {
  test('Unstoppable Wrath pushes the others though its target dies, and comes once', () => {
    const wrath = 'warrior_unstoppable_wrath';
    fight(
      [hero('warrior', ['defend'], { gauge: 100 }), foe('a', [3, 2], { hp: 28 }), foe('b', [2, 3]), foe('c', [3, 3])],
      [
        on(wrath, 'a', { 'a.hp': 0, 'b.at': [2, 5], 'c.at': [3, 3] }),
        on('defend', undefined, { 'h.gauge': 0 }),
        end,
        end,
        { ...end, expect: { 'h.hand': ['defend'] } },
      ],
    );
  });

  test('Arcane Cataclysm arrives when a wound fills the gauge, and leaves the draw whole', () => {
    const deck = Array.from({ length: 6 }, () => 'defend');
    fight(
      [hero('mage', deck, { gauge: 96 }), foe('a', [3, 2], { deck: ['strike'] })],
      [
        end,
        on('strike', 'h', { 'h.gauge': 100, 'h.hand': ['mage_arcane_cataclysm'] }),
        { ...end, expect: { 'h.hand': ['mage_arcane_cataclysm', ...deck.slice(1)] } },
        on('mage_arcane_cataclysm', [5, 2], { 'a.hp': 16, 'a.turns.WEAKNESS': 2 }),
      ],
    );
  });

  test.for([
    [50, 0],
    [51, 21],
  ] as const)("Death's Shadow takes %i of 100 HP to %i", ([hp, left]) => {
    fight(
      [hero('rogue', [], { gauge: 100 }), foe('a', [3, 2], { hp, maxHp: 100 })],
      [on('rogue_deaths_shadow', 'a', { 'a.hp': left })],
    );
  });

  test('there is none without a class, or as shipped', () => {
    fight([hero('rogue', [], { gauge: 100, class: null }), foe()], [{ expect: { 'h.hand': [] } }]);
    fight([hero('rogue', [], { gauge: 100 }), foe()], [{ expect: { 'h.hand': [] } }], { preset: 'shipped' });
  });
});

describe('class combos', () => {
  const weak = { statuses: [status('WEAKNESS', 1, 3, 'warrior')] };

  test('the multiplier is for the first hit on each victim, even an evaded one', () => {
    const cards = [
      made('twice', [
        { type: 'AREA_DAMAGE', amount: 5 },
        { type: 'AREA_DAMAGE', amount: 5 },
      ]),
    ];
    const units = [
      hero('mage', ['twice']),
      foe('a', [3, 2], weak),
      foe('b', [4, 2], { statuses: [...weak.statuses, status('EVASION')] }),
    ];
    fight(units, [on('twice', [3, 2], { 'a.hp': 28, 'b.hp': 35 })], { cards, dice: 'min' });
    fight(units, [on('twice', [4, 2], { 'a.hp': 30 })], { cards, preset: 'shipped' });
  });

  test('a status remembers each class that applied it', () => {
    const units = [
      hero('warrior', ['mage_enfeeble']),
      hero('mage', ['mage_enfeeble', 'strike'], { id: 'm', at: [3, 3] }),
      foe(),
    ];
    fight(units, [on('mage_enfeeble', 'a'), end, on('mage_enfeeble', 'a'), on('strike', 'a', { 'a.hp': 28 })]);
    fight(units, [end, on('mage_enfeeble', 'a'), on('strike', 'a', { 'a.hp': 32 })]);
  });

  test('statuses are read as they were before the card', () => {
    const anyone = replacing('rules.json', '"setupClass": "warrior"', '"setupClass": "any"');
    const cards = [
      made('hex', [
        { type: 'DEBUFF', status: 'WEAKNESS' },
        { type: 'DAMAGE', amount: 4 },
      ]),
    ];
    fight(
      [hero('mage', ['hex', 'hex']), foe()],
      [on('hex', 'a', { 'a.hp': 36 }), on('hex', 'a', { 'a.hp': 30 })],
      { cards },
      anyone,
    );
  });

  test('poison spreads from the first victim only, even a dead one, and only by an area', () => {
    const poisoned = (stacks: number) => ({ statuses: [status('POISON', stacks, 2, 'rogue')] });
    const units = [
      hero('warrior', ['strike', 'warrior_cleave']),
      foe('a', [3, 2], { hp: 9, ...poisoned(3) }),
      foe('b', [4, 2], poisoned(1)),
      foe('c', [5, 2]),
    ];
    fight(units, [
      on('strike', 'a', { 'b.status.POISON': 1 }),
      on('warrior_cleave', [3, 2], { 'a.hp': 0, 'b.status.POISON': 4, 'c.status.POISON': 0 }),
    ]);
    fight(units, [on('warrior_cleave', undefined, { 'b.status.POISON': 4, 'c.status.POISON': 3 })], { mode: 'lane' });
  });

  test('a free action pays for any one card, earns no other, and ends with the turn', () => {
    const [shiv, big] = ['rogue_shiv', 'rogue_assassinate'];
    const units = [
      hero('rogue', [shiv, shiv, big], { energy: 0 }),
      foe('a', [3, 2], { speed: 70, statuses: [status('SLOW', 1, 9, 'mage')] }),
    ];
    fight(units, [on(shiv, 'a'), on(big, 'a', { 'a.hp': 17 })]);
    fight(units, [on(shiv, 'a'), on(shiv, 'a'), { play: big, target: 'a', refused: true }]);
    fight(units, [on(shiv, 'a'), end, { ...end, expect: { active: 'h' } }, { play: big, target: 'a', refused: true }]);
  });
});

describe('relics', () => {
  // After the start, a Defend, a second turn with a Strike, and a winning Strike.
  const firings: Record<RelicHook, number[]> = {
    combatStart: [1, 1, 1, 1],
    turnStart: [1, 1, 2, 2],
    cardPlayed: [0, 0, 1, 2],
    combatReward: [0, 0, 0, 1],
  };
  const holding = (hook: string, effect: string) =>
    having({ 'relics.json': { relics: { charm: { hook, effect, value: 3 } }, relicPool: [] } });

  test.for(Object.entries(firings))('%s fires at its moments, once for each copy', ([hook, counts]) => {
    const [start, defended, second, won] = counts.map((count) => ({ gold: 6 * count }));
    const units = [
      hero('warrior', ['defend', 'strike', 'strike'], { relics: ['charm', 'charm'] }),
      foe('a', [3, 2], { hp: 16 }),
    ];
    fight(
      units,
      [
        { expect: start },
        on('defend', undefined, defended),
        end,
        end,
        on('strike', 'a', second),
        on('strike', 'a', { ...won, result: 'victory' }),
      ],
      {},
      holding(hook, 'gold'),
    );
  });

  const gains: Record<RelicEffect, Record<string, number>> = {
    block: { 'h.status.SHIELD': 3, 'h.turns.SHIELD': 1 },
    energy: { 'h.energy': 6 },
    healOnAttack: { 'h.hp': 60 },
    gold: { gold: 3 },
  };

  test.for(Object.entries(gains))('%s', ([effect, expected]) => {
    fight(
      [hero('warrior', [], { hp: 58, relics: ['charm'] }), foe()],
      [{ expect: expected }],
      {},
      holding('combatStart', effect),
    );
  });

  test('combatStart waits for a turn that is not skipped', () => {
    fight(
      [hero('warrior', [], { relics: ['ironHeart'], statuses: [status('STUN')] }), foe()],
      [{ expect: { active: 'a', 'h.status.SHIELD': 0 } }, { ...end, expect: { 'h.status.SHIELD': 6 } }],
    );
  });
});

describe('the lane', () => {
  const lane = { mode: 'lane' };
  const intents = [
    { kind: 'Attack', value: 8 },
    { kind: 'Defend', value: 4 },
  ];

  test('monsters cycle their intents under their statuses, whatever their speed', () => {
    const monster = foe('a', [0, 0], {
      intents,
      speed: 1,
      statuses: [status('STUN'), status('WEAKNESS', 1, 1), status('HASTE')],
    });
    const hps = [60, 54, 54, 46].map((hp) => ({ ...end, expect: { active: 'h', 'h.hp': hp } }));
    fight([monster, hero('warrior', [])], [{ move: [2, 3], refused: true }, ...hps], lane);
  });

  test('no card needs a tile or a range, and a victory pays', () => {
    const deck = ['warrior_savage_leap', 'mage_healing_light', 'mage_searing_ray', 'mage_fireball'];
    fight(
      [
        hero('mage', deck, { hp: 1, energy: 9, relics: ['goldIdol'] }),
        foe('a', [0, 0], { hp: 20 }),
        foe('b', [0, 0], { hp: 8 }),
      ],
      [
        on('warrior_savage_leap'),
        on('mage_healing_light', 'h', { 'h.hp': 9 }),
        on('mage_searing_ray', 'a'),
        on('mage_fireball', undefined, { result: 'victory', gold: 25 }),
      ],
      lane,
    );
  });

  test('a defeat pays nothing, and if both sides die it is a victory', () => {
    fight(
      [hero('warrior', [], { hp: 8 }), foe('a', [0, 0], { intents })],
      [{ ...end, expect: { result: 'defeat', gold: 0 } }],
      lane,
    );
    fight(
      [hero('warrior', ['warrior_cleave'], { hp: 1 }), foe('a', [3, 2], { hp: 1 })],
      [on('warrior_cleave', [3, 2], { 'h.hp': 0, result: 'victory' })],
      { preset: 'shipped' },
    );
  });
});
