import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits';
import { replacing } from '../support';
import { end, fight, foe, hero, made, status } from './support';

const holding = (...statuses: ReturnType<typeof status>[]) => ({ statuses });
const strike = (expected: Record<string, number>) => ({ play: 'strike', target: 'a', expect: expected });
const then = (expected: Record<string, number | string>) => ({ ...end, expect: expected });

const battles: Record<string, () => void> = {
  STRENGTH: () =>
    fight(
      [hero('warrior', ['strike'], holding(status('STRENGTH', 3, 1))), foe()],
      [strike({ 'a.hp': 29 }), then({ 'h.status.STRENGTH': 0 })],
    ),
  WEAKNESS: () =>
    fight(
      [hero('warrior', ['strike'], holding(status('WEAKNESS', 3), status('STRENGTH', 2))), foe()],
      [strike({ 'a.hp': 33 })],
    ),
  HASTE: () =>
    fight(
      [hero('warrior', [], holding(status('HASTE'))), foe('a', [3, 2], { speed: 151 })],
      [then({ active: 'h' }), then({ active: 'a' })],
    ),
  SLOW() {
    // Being slowed does not move the turn that is scheduled already.
    fight(
      [hero('mage', ['mage_ice_shard']), foe()],
      [
        { play: 'mage_ice_shard', target: 'a' },
        then({ active: 'a' }),
        then({ active: 'h', 'a.status.SLOW': 0 }),
        then({ active: 'a' }),
        then({ active: 'h' }),
        then({ active: 'a' }),
      ],
    );
    fight(
      [hero('mage', ['mage_ice_shard']), foe('a', [3, 2], { speed: 130 })],
      [{ play: 'mage_ice_shard', target: 'a' }, end, end, then({ active: 'h' })],
    );
    fight(
      [hero('mage', ['mage_ice_shard']), foe('a', [3, 2], { speed: 130 })],
      [{ play: 'mage_ice_shard', target: 'a' }, end, end, then({ active: 'a' })],
      { preset: 'shipped' },
    );
  },
  SHIELD: () =>
    fight(
      [hero('warrior', ['strike', 'strike']), foe('a', [3, 2], holding(status('SHIELD', 10)))],
      [strike({ 'a.hp': 40, 'a.status.SHIELD': 2 }), strike({ 'a.hp': 34, 'a.turns.SHIELD': 0 })],
    ),
  POISON() {
    fight(
      [hero('warrior', []), foe('a', [3, 2], holding(status('POISON', 4, 2), status('SHIELD', 3, 1)))],
      [then({ 'a.hp': 39 }), end, then({ 'a.hp': 35, 'a.status.POISON': 0 })],
    );
    fight(
      [hero('warrior', []), foe('a', [3, 2], { hp: 2, ...holding(status('POISON', 2), status('REGEN', 9)) })],
      [then({ result: 'victory' })],
    );
  },
  REGEN: () =>
    fight(
      [hero('warrior', [], { hp: 55, ...holding(status('REGEN', 4, 2)) }), foe()],
      [{ expect: { 'h.hp': 59 } }, end, then({ 'h.hp': 60, 'h.status.REGEN': 0 })],
    ),
  STUN: () =>
    fight(
      [hero('warrior', []), foe('a', [3, 2], holding(status('STUN', 2, 1), status('POISON', 3, 1)))],
      [then({ active: 'h', 'a.status.STUN': 1, 'a.hp': 40 }), then({ active: 'h' }), then({ active: 'a', 'a.hp': 37 })],
    ),
  ROOT() {
    const units = [hero('warrior', ['shield_bash']), foe('a', [3, 2], holding(status('ROOT', 1, 1)))];
    fight(units, [
      { play: 'shield_bash', target: 'a', expect: { 'a.at': [5, 2] } },
      end,
      { move: [6, 2], refused: true },
    ]);
    fight(units, [end, { move: [4, 2] }], { preset: 'shipped' });
  },
  BERSERK: () =>
    fight(
      [
        hero('warrior', ['strike', 'defend'], {
          relics: ['ironHeart'],
          ...holding(status('BERSERK', 2), status('SHIELD', 3)),
        }),
        foe(),
      ],
      [strike({ 'a.hp': 28 }), { play: 'defend', expect: { 'h.status.SHIELD': 3 } }],
    ),
  EVASION() {
    const units = [hero('warrior', ['strike']), foe('a', [3, 2], holding(status('EVASION', 9), status('POISON', 5)))];
    fight(units, [strike({ 'a.hp': 32, 'a.status.EVASION': 9 })]);
    fight(units, [strike({ 'a.hp': 40, 'a.status.EVASION': 8 }), then({ 'a.hp': 40, 'a.status.EVASION': 7 })], {
      dice: 'min',
    });
  },
  UNHEALABLE: () =>
    fight(
      [
        hero('mage', ['heal', 'strike'], {
          hp: 9,
          relics: ['vampire'],
          ...holding(status('UNHEALABLE'), status('REGEN')),
        }),
        foe(),
      ],
      [{ play: 'heal', target: 'h' }, strike({ 'h.hp': 9 })],
    ),
};

test.for(Object.entries(battles))('%s', ([, battle]) => battle());

test('applying a status again adds stacks and keeps the longer duration', () => {
  fight(
    [hero('rogue', ['rogue_poison_blade']), foe('a', [3, 2], holding(status('POISON', 1, 5)))],
    [{ play: 'rogue_poison_blade', target: 'a', expect: { 'a.status.POISON': 3, 'a.turns.POISON': 5 } }],
  );
});

test('a hazard hurts whoever starts a turn on it', () => {
  fight(
    [hero('warrior', []), foe()],
    [{ move: [2, 3], expect: { 'h.hp': 60 } }, end, then({ 'h.hp': 55, 'h.gauge': 5 })],
    { hazards: [[2, 3]] },
  );
});

test('the numbers and the countdown of a status are data', () => {
  const edited = replacing(
    'rules.json',
    '"value": 0.75',
    '"value": 0.29',
    replacing('rules.json', '"countdown": "turnEnd"', '"countdown": "never"'),
  );
  const units = [hero('warrior', ['big'], holding(status('WEAKNESS'), status('STRENGTH', 1, 1))), foe()];
  fight(
    units,
    [{ play: 'big', target: 'a', expect: { 'a.hp': 11 } }, then({ 'h.status.STRENGTH': 1 })],
    { cards: [made('big', [{ type: 'DAMAGE', amount: 99 }])] },
    edited,
  );
});

test('ties on the timeline go to the heroes, then to the first listed', () => {
  fight(
    [foe('a'), foe('b', [4, 2]), hero('warrior', [])],
    [{ expect: { active: 'h' } }, then({ active: 'a' }), then({ active: 'b' })],
  );
});

test('a battle stops at the limits', () => {
  const stunned = holding(status('STUN', 1_000_000));
  expect(
    fight([hero('warrior', [], stunned), foe('a', [3, 2], stunned)], [{ expect: { result: 'turnLimit' } }]).turns,
  ).toBe(limits.battleTurns);
  const plays = Array.from({ length: limits.playsPerTurn }, () => ({ play: 'loop' }));
  fight(
    [hero('warrior', ['loop', 'loop']), foe()],
    [...plays, { expect: { result: 'playLimit' } }, { ...end, refused: true }],
    { cards: [made('loop', [{ type: 'DRAW' }], { range: [0, 0] })] },
  );
});
