import { describe, expect, test } from 'vitest';
import type { EffectType } from '#shared/rules/effects';
import { end, fight, foe, hero, made, status } from './support';

const on = (play: string, target?: string | number[], expected = {}) => ({ play, target, expect: expected });
const ally = (at: number[], more = {}) => ({ id: 'f', unit: 'mage', at, speed: 500, ...more });

const battles: Record<EffectType, () => void> = {
  DAMAGE() {
    fight([hero('rogue', ['rogue_flurry']), foe()], [on('rogue_flurry', 'a', { 'a.hp': 30, 'h.energy': 2 })]);
    fight(
      [hero('rogue', ['rogue_poison_blade']), foe('a', [3, 2], { hp: 2 }), foe('b', [9, 7])],
      [on('rogue_poison_blade', 'a', { 'a.hp': 0, 'a.at': null, 'a.status.POISON': 0 }), { move: [3, 2] }],
    );
  },
  AREA_DAMAGE() {
    const units = [hero('warrior', ['warrior_cleave']), foe(), foe('b', [3, 3]), foe('c', [4, 3]), ally([3, 1])];
    fight(units, [on('warrior_cleave', [3, 2], { 'a.hp': 35, 'b.hp': 35, 'c.hp': 40, 'f.hp': 40, 'h.hp': 60 })]);
    fight(units, [on('warrior_cleave', [3, 2], { 'a.hp': 35, 'f.hp': 35, 'h.hp': 55 })], { preset: 'shipped' });
  },
  SHIELD() {
    fight(
      [hero('warrior', ['warrior_shield_bash', 'warrior_iron_defense']), foe()],
      [
        on('warrior_shield_bash', 'a', { 'h.status.SHIELD': 5, 'h.turns.SHIELD': 1, 'a.status.SHIELD': 0 }),
        on('warrior_iron_defense', undefined, { 'h.status.SHIELD': 14, 'h.turns.SHIELD': 99 }),
      ],
    );
  },
  SHIELD_STRIKE() {
    fight(
      [hero('warrior', ['warrior_aegis_charge'], { statuses: [status('SHIELD', 7), status('STRENGTH', 2)] }), foe()],
      [on('warrior_aegis_charge', 'a', { 'a.hp': 28, 'h.status.SHIELD': 7 })],
    );
  },
  HEAL() {
    const cards = [
      made('drain', [
        { type: 'DAMAGE', amount: 1 },
        { type: 'HEAL', amount: 3 },
      ]),
    ];
    fight(
      [
        hero('mage', ['mage_healing_light', 'heal', 'drain'], { hp: 10, statuses: [status('STRENGTH', 5)] }),
        ally([2, 3], { hp: 35 }),
        foe(),
      ],
      [
        { play: 'mage_healing_light', target: 'h', refused: true },
        { play: 'heal', target: 'a', refused: true },
        on('mage_healing_light', 'f', { 'f.hp': 40 }),
        on('heal', 'h', { 'h.hp': 18 }),
        on('drain', 'a', { 'h.hp': 21, 'a.hp': 34 }),
      ],
      { cards },
    );
  },
  BUFF() {
    const units = [hero('rogue', ['rogue_phantom_strike']), foe()];
    fight(units, [on('rogue_phantom_strike', 'a', { 'h.status.HASTE': 1, 'a.status.HASTE': 0 })]);
    fight(units, [on('rogue_phantom_strike', 'a', { 'h.status.HASTE': 0, 'a.status.HASTE': 1 })], {
      preset: 'shipped',
    });
  },
  DEBUFF() {
    const cards = [
      made('rash', [
        { type: 'DEBUFF', status: 'SLOW', turns: 2 },
        { type: 'DEBUFF', status: 'ROOT', self: true },
      ]),
    ];
    fight(
      [hero('mage', ['rash']), foe()],
      [on('rash', 'a', { 'a.turns.SLOW': 2, 'h.status.SLOW': 0, 'h.status.ROOT': 1, 'a.status.ROOT': 0 })],
      { cards },
    );
  },
  AREA_BUFF() {
    fight(
      [hero('warrior', ['rally']), ally([2, 4]), ally([2, 5], { id: 'far' }), foe()],
      [
        on('rally', undefined, {
          'h.status.STRENGTH': 1,
          'f.status.STRENGTH': 1,
          'far.status.STRENGTH': 0,
          'a.status.STRENGTH': 0,
        }),
      ],
    );
  },
  AREA_DEBUFF() {
    const cards = [
      made('fog', [
        { type: 'AREA_DAMAGE', amount: 1, radius: 2 },
        { type: 'AREA_DEBUFF', status: 'SLOW' },
      ]),
    ];
    fight(
      [hero('mage', ['fog']), foe(), foe('b', [5, 2]), foe('c', [6, 2])],
      [on('fog', [3, 2], { 'a.status.SLOW': 1, 'b.status.SLOW': 1, 'c.status.SLOW': 0, 'h.status.SLOW': 0 })],
      { cards },
    );
  },
  DRAW() {
    // The card that is being played is not among the discards that come back.
    fight(
      [hero('rogue', ['rogue_shiv', 'rogue_preparation', 'defend', 'defend', 'defend', 'strike']), foe()],
      [
        on('rogue_shiv', 'a'),
        on('rogue_preparation', undefined, { 'h.hand': ['defend', 'defend', 'defend', 'strike', 'rogue_shiv'] }),
      ],
    );
  },
  PUSH() {
    const more = { cards: [made('shove', [{ type: 'PUSH', amount: 3 }])], pits: [[5, 3]] };
    const foes = [foe('tie', [3, 3]), foe('edge', [2, 1]), foe('down', [1, 4]), foe('wall', [1, 7])];
    fight(
      [hero('warrior', ['shove', 'shove', 'shove']), ...foes],
      [
        on('shove', 'tie', { 'tie.at': [4, 3] }),
        on('shove', 'edge', { 'edge.at': [2, 0], 'edge.hp': 40 }),
        on('shove', 'down', { 'down.at': [1, 6] }),
      ],
      more,
    );
  },
  PULL() {
    fight([hero('warrior', ['hook']), foe('a', [7, 2])], [on('hook', 'a', { 'a.at': [3, 2] })], {
      cards: [made('hook', [{ type: 'PULL', amount: 9 }])],
    });
  },
  MOVE() {
    const leap = 'warrior_savage_leap';
    fight(
      [hero('warrior', [leap, leap]), foe()],
      [
        { play: leap, target: [4, 2], refused: true },
        on(leap, [2, 2]),
        on(leap, [2, 5], { 'h.at': [2, 5] }),
        { move: [2, 7] },
      ],
    );
    fight(
      [hero('warrior', [leap], { statuses: [status('ROOT')] }), foe()],
      [on(leap, [2, 5], { 'h.at': [2, 2], 'h.status.EVASION': 2 })],
    );
  },
  SUMMON() {
    const [army, familiar] = ['mage_elemental_army', 'mage_arcane_familiar'];
    const units = [hero('mage', [army, familiar], { energy: 9 }), foe('a', [9, 7], { speed: 999 })];
    fight(
      units,
      [
        { play: army, target: [2, 2], refused: true },
        on(army, [4, 2], { 'h:1.at': [4, 2], 'h:2.at': [4, 3] }),
        { play: familiar, target: [3, 2], refused: true },
        { setHp: 0, unit: 'h:1' },
        on(familiar, [3, 2], { 'h:3.hp': 10 }),
      ],
      { walls: [[4, 1]] },
    );
    fight(units, [
      on(familiar, [3, 2]),
      on(army, [4, 2], { 'h:2.hp': 15 }),
      { setHp: 0, expect: { result: 'ongoing', active: 'h:1', 'h:1.hand': ['arcane_zap', 'arcane_zap'] } },
    ]);
    fight(units, [{ play: familiar, refused: true }], { mode: 'lane' });
  },
  SACRIFICE() {
    const cards = [made('bleed', [{ type: 'SACRIFICE', amount: 7 }], { range: [0, 0] })];
    fight(
      [hero('warrior', ['bleed', 'bleed'], { hp: 10, statuses: [status('SHIELD', 9), status('EVASION', 5)] }), foe()],
      [
        on('bleed', undefined, { 'h.hp': 3, 'h.status.SHIELD': 9, 'h.gauge': 17 }),
        on('bleed', undefined, { 'h.hp': 1 }),
      ],
      { cards, dice: 'min' },
    );
  },
  NEEDS_CODE() {
    const battle = fight([hero('mage', ['later']), foe()], [on('later', 'a', { 'a.hp': 40, 'h.hand': [] })], {
      cards: [made('later', [{ type: 'NEEDS_CODE', text: 'Swap places' }])],
    });
    expect(battle.plan.needsCode).toEqual(['later']);
  },
};

test.for(Object.entries(battles))('%s', ([, battle]) => battle());

describe('cards', () => {
  test('allEnemies and allAllies reach a whole side from anywhere', () => {
    const cards = [
      made('quake', [{ type: 'DAMAGE', amount: 3 }], { target: 'allEnemies', range: [0, 0] }),
      made('hymn', [{ type: 'HEAL', amount: 3 }], { target: 'allAllies' }),
    ];
    fight(
      [hero('mage', ['quake', 'hymn'], { hp: 9 }), ally([0, 7], { hp: 9 }), foe(), foe('b', [9, 7])],
      [
        on('quake', undefined, { 'a.hp': 37, 'b.hp': 37, 'f.hp': 9 }),
        on('hymn', undefined, { 'h.hp': 12, 'f.hp': 12, 'a.hp': 37 }),
      ],
      { cards },
    );
  });

  test('an exhausted card does not come back, and discards return in order', () => {
    const deck = ['warrior_shield_crusher', 'strike', 'defend', 'bash', 'heal', 'rally', 'war_cry'];
    fight(
      [hero('warrior', deck), foe()],
      [
        on('warrior_shield_crusher', 'a'),
        end,
        { ...end, expect: { 'h.hand': ['rally', 'war_cry', 'strike', 'defend', 'bash'] } },
      ],
    );
  });

  test('element stacks are gained first, and can be multiplied by, paid and consumed', () => {
    const cards = [
      made('burst', [{ type: 'DAMAGE', amount: 2, scale: { element: 'fire', multiply: true } }], {
        element: 'fire',
        elementCount: 0,
        elementCost: 4,
      }),
    ];
    fight(
      [
        hero(
          'mage',
          ['mage_elemental_mastery', 'mage_flame_jet', 'burst', 'mage_convergence', 'mage_glacial_barrier'],
          { energy: 9 },
        ),
        foe('a', [3, 2], { hp: 100 }),
      ],
      [
        on('mage_elemental_mastery', undefined, { 'h.element.ice': 3 }),
        { play: 'burst', target: 'a', refused: true },
        on('mage_flame_jet', 'a', { 'a.hp': 88 }),
        on('burst', 'a', { 'a.hp': 80, 'h.element.fire': 0 }),
        on('mage_glacial_barrier', undefined, { 'h.status.SHIELD': 13 }),
        on('mage_convergence', 'a', { 'a.hp': 54, 'h.element.ice': 0 }),
      ],
      { cards },
    );
  });

  test('a tag combo pays once, for an earlier card of this turn', () => {
    const units = (deck: string[]) => [hero('rogue', deck, { energy: 9 }), foe('a', [3, 2], { hp: 100 })];
    const [cascade, coup, shuriken] = ['rogue_toxic_cascade', 'rogue_coup_de_grace', 'rogue_toxic_shuriken'];
    fight(units([cascade, cascade]), [on(cascade, 'a', { 'a.hp': 93 }), on(cascade, 'a', { 'a.hp': 81 })]);
    fight(units([shuriken, shuriken, coup]), [on(shuriken, 'a'), on(shuriken, 'a'), on(coup, 'a', { 'a.hp': 69 })]);
    fight(units(['rogue_shiv', coup]), [on('rogue_shiv', 'a'), end, end, on(coup, 'a', { 'a.hp': 84 })]);
  });
});
