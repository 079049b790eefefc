import { describe, expect, test } from 'vitest';
import { checkWorkspace } from '#shared/checks/check';
import { rulesText } from '#shared/workspace/card-text';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { setFields } from '#shared/workspace/commands/set-fields';
import { entriesOf } from '#shared/workspace/workspace';
import { card, entry, having, replacing, run, sample } from '../support';
import { bare, draw, findings, fixed, hit, ids, said, status, withCards } from './support';

describe('the sample', () => {
  test('has its known faults of design', () => {
    expect(said(sample, 'worse-card')).toEqual(
      expect.arrayContaining([
        'Iron Will: it is strictly worse than Defend, which has Shield 1d6+2 rather than 2d4. It is also worse than Iron Defense.',
        'Arcane Bolt: it is strictly worse than Flame Jet, which adds a bonus per stack.',
        'Sprint: it is strictly worse than Shadow Step, which adds Draw.',
      ]),
    );
    expect(said(sample, 'dead-class-combo')).toEqual([
      'Warrior → Mage: no Warrior card gives an enemy Weakness, so this combo can never fire.',
    ]);
    expect(said(sample, 'unread-tag')).toEqual(['Finisher: no combo reads the tag "finisher", which is on 8 cards.']);
    expect(ids(sample, 'identical-card')).toEqual(['mage_mana_shield', 'mage_time_warp', 'warrior_battle_cry']);
    expect(ids(sample, 'free-loop')).toEqual(['rogue_feint']);
  });

  test('has no error, one finding for each record and check, and each in Korean', () => {
    const problems = checkWorkspace(sample);
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(new Set(problems.map(({ rule, kind, id }) => `${rule} ${kind} ${id}`)).size).toBe(problems.length);
    for (const { message } of problems) expect(message.ko).toMatch(/[가-힣]/);
  });

  test('has nothing to say of its rules alone', () => {
    expect(checkWorkspace(bare)).toEqual([]);
  });
});

describe('what never acts', () => {
  test.for([
    [{ target: 'self', effects: [{ type: 'MOVE', amount: 2 }] }, 'the card is not aimed at a tile to walk to', true],
    [{ effects: [hit(3), { type: 'DRAW', amount: 0 }] }, 'its amount is never above 0', true],
    [{ effects: [hit('1d4-4'), draw] }, 'its amount is never above 0', true],
    [{ effects: [hit(3), { type: 'PULL' }] }, 'its target is next to the caster already', true],
    [{ target: 'tile', effects: [hit(3)] }, 'the card is aimed at no unit', false],
    [{ target: 'self', effects: [{ type: 'PUSH' }] }, 'it lands on the caster', false],
    [{ effects: [hit(3, { comboOnly: true })] }, 'it happens only on a combo, and has none', false],
    [
      { effects: [status('BUFF', 'BERSERK'), { type: 'SHIELD', amount: 3 }], range: [0, 0] },
      'Berserk prevents it',
      false,
    ],
  ] as const)('%j', ([given, cause, hasFix]) => {
    const workspace = withCards({ a: given });
    expect(said(workspace, 'dead-effect')).toEqual([expect.stringContaining(`can never act, because ${cause}.`)]);
    if (hasFix) expect(ids(fixed(workspace, 'dead-effect'), 'dead-effect')).toEqual([]);
    else expect(findings(workspace, 'dead-effect')[0]?.fix).toBeUndefined();
  });

  test('a status that the rules count down too early', () => {
    const workspace = run(setFields([{ kind: 'statuses', key: 'SLOW' }], { countdown: 'turnStart' }));
    expect(ids(workspace, 'dead-effect')).toEqual(['mage_ice_shard', 'frost_touch']);
    expect(ids(fixed(workspace, 'dead-effect'), 'dead-effect')).toEqual(['frost_touch']);
  });

  test('a status with no unit to land on, or a shield of no turns, is an error', () => {
    const workspace = withCards({
      a: { target: 'tile', effects: [status('DEBUFF', 'SLOW')] },
      b: [{ type: 'SHIELD', amount: 3, turns: 0 }],
    });
    expect(
      findings(workspace, 'status-never-applies').map(({ severity, message }) => `${severity} ${message.en}`),
    ).toEqual([
      'error a: Slow never applies, because the card is aimed at no unit.',
      'error b: Shield never applies, because it lasts 0 turns.',
    ]);
    expect(ids(workspace, 'dead-effect')).toEqual([]);
  });

  test('a relic that comes too late, and a status whose number changes nothing', () => {
    const late = replacing('relics.json', '"combatStart"', '"combatReward"');
    const workspace = run(setFields([{ kind: 'statuses', key: 'WEAKNESS' }], { value: 1 }), late);
    expect(ids(workspace, 'dead-effect')).toEqual(['ironHeart', 'WEAKNESS']);
  });
});

describe('combos and requirements', () => {
  const weaken = [status('DEBUFF', 'WEAKNESS')];

  test('a class combo lives by a card of the class or a common one, but not a cut one', () => {
    expect(ids(withCards({ a: weaken }, sample), 'dead-class-combo')).toEqual([]);
    expect(ids(withCards({ a: { pool: 'shared', effects: weaken } }, sample), 'dead-class-combo')).toEqual([]);
    expect(ids(withCards({ a: { state: 'cut', effects: weaken } }, sample), 'dead-class-combo')).toEqual([
      'warrior_to_mage',
    ]);
    expect(ids(fixed(sample, 'dead-class-combo'), 'dead-class-combo')).toEqual([]);
    expect(said(withCards({ a: weaken }), 'dead-class-combo')).toEqual([
      'Rogue → Warrior: no Warrior card deals area damage, so this combo can never fire.',
    ]);
  });

  test('a tag combo needs the tag on a card that can share its deck', () => {
    const reader = [hit(3, { combos: [{ tag: 'setup', bonus: 2 }] })];
    const beside = (pool: string) => withCards({ a: reader, b: { pool, tags: ['setup'], effects: [draw] } });
    expect(said(withCards({ a: reader }), 'dead-tag-combo')).toEqual([
      'a: Its Setup combo can never pay, because no card has that tag.',
    ]);
    expect(['rogue', 'shared', 'warrior'].map((pool) => ids(beside(pool), 'dead-tag-combo'))).toEqual([['a'], [], []]);
    expect(ids(beside('warrior'), 'unread-tag')).toEqual([]);
  });

  test('a requirement is not met by the card that has it', () => {
    const berserk = { requires: 'BERSERK', effects: [hit(3), status('BUFF', 'BERSERK')] };
    const spender = { element: 'fire', elementCost: 2, effects: [hit(3)] };
    expect(said(withCards({ a: berserk, b: spender }), 'unmet-requirement')).toEqual([
      'a: It requires Berserk, which nothing in the Warrior pool provides.',
      'b: It spends Fire stacks, which nothing in the Warrior pool provides first.',
    ]);
    const provider = { element: 'all', range: [0, 0], effects: [status('BUFF', 'BERSERK')] };
    expect(ids(withCards({ a: berserk, b: spender, c: provider }), 'unmet-requirement')).toEqual([]);
    expect(ids(withCards({ a: { requires: 'POISON', effects: [hit(3)] } }, sample), 'unmet-requirement')).toEqual([]);
  });

  test('a unit needs the energy and the set-up for its deck', () => {
    const workspace = having({
      'units/imp.json': { name: 'Imp', energy: 1, deck: ['strike', 'bash', 'warrior_reckless_strike'] },
    });
    expect(said(workspace, 'unusable-deck')).toEqual([
      'Imp: Bash costs 2, but Imp has only 1 energy. Reckless Strike needs Berserk, which no card of the deck provides.',
    ]);
  });

  test('a free loop ends with exhaust, and a relic can open one', () => {
    expect(ids(fixed(sample, 'free-loop'), 'free-loop')).toEqual([]);
    const refunded = run(setFields([{ kind: 'relics', key: 'energyCore' }], { hook: 'cardPlayed' }));
    expect(ids(refunded, 'free-loop')).toEqual(['rogue_feint', 'rogue_quick_slash']);
  });
});

test('the shipped rules change some cards gravely, and leave others alone', () => {
  const found = new Map(
    findings(sample, 'shipped-differs').map(({ id, severity, message }) => [id, `${severity} ${message.en}`]),
  );
  expect(
    ['rogue_phantom_strike', 'warrior_ground_slam', 'mage_frost_bolt', 'warrior_battle_cry', 'bash'].map((id) =>
      found.get(id),
    ),
  ).toEqual([
    'warning Phantom Strike: as shipped, Haste goes to the enemy instead of the caster.',
    'warning Ground Slam: as shipped, it always hits its own caster too; Root wears off before it acts.',
    'note Frost Bolt: as shipped, Slow acts for 1 turn, not 2.',
    undefined,
    undefined,
  ]);
});

describe('hand-written text', () => {
  const effects = [hit('1d6+2'), status('DEBUFF', 'POISON', 3, 2), draw];

  test.for([
    ['Deal 1d6+2 damage, apply 3 Poison for 2 turns and draw 1 card.', undefined],
    ['피해 1D6 + 2, 독 3 (2턴). 카드를 1장 뽑습니다.', undefined],
    ['Deal 3–8 damage.', undefined],
    ['A T1 blade of old.', undefined],
    ['Deal 9 damage.', 'warning a: its text says 9 where the effect has 1d6+2.'],
    ['피해를 2d6 줍니다.', 'warning a: its text says 2d6 where the effect has 1d6+2.'],
    ['Apply 2 Poison for 3 turns.', 'warning a: its text says 2 where the effect has 3; 3 where the effect has 2.'],
    [
      '독을 2 부여하고 카드를 3장 뽑습니다.',
      'warning a: its text says 2 where the effect has 3; 3 where the effect has 1.',
    ],
    ['Gain 3 Shield.', 'warning a: its text says 3, which no effect has.'],
    ['Deal 6 damage.', 'note a: its text gives an average as if it were certain: 6 where the effect has 1d6+2.'],
  ] as const)('%s', ([text, expected]) => {
    const [found] = findings(withCards({ a: { text, effects } }), 'stale-text');
    expect(found && `${found.severity} ${found.message.en}`).toBe(expected);
  });

  test('agrees wherever it was generated', () => {
    const written = entriesOf(sample, 'cards').map(({ file, raw, value }) => {
      const { en, ko } = rulesText(value, vocabularyOf(sample));
      return [file, { ...raw, text: en, textKo: ko }] as const;
    });
    expect(said(having(Object.fromEntries(written)), 'stale-text')).toEqual([]);
  });

  test('is dropped by the fix only in the language that is wrong', () => {
    const workspace = run(setFields([card('strike')], { text: 'Deal 9 damage.', textKo: '벤다.' }));
    expect(entry(fixed(workspace, 'stale-text'), 'cards', 'strike').value).toMatchObject({ text: '', textKo: '벤다.' });
  });

  test("of a relic is given the relic's value", () => {
    const workspace = replacing('relics.json', '"value": 6', '"value": 16');
    expect(said(workspace, 'stale-text')).toEqual(['강철 심장: its description says 6, but its value is 16.']);
    expect(entry(fixed(workspace, 'stale-text'), 'relics', 'ironHeart').value.desc).toBe('전투 시작 시 방어도 +16');
  });
});
