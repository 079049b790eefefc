import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { effectSchema, effectTypes } from '#shared/rules/effects';
import { completeRules } from '#shared/rules/grammar/complete';
import { treeSchema } from '#shared/rules/read-tree';
import { parseNotation } from '#shared/rules/notation/parse';
import { everyPart } from '#shared/rules/game-parts';
import { seeded, vocabulary } from '../../support';

const damage = (amount: string | number, more = {}) => ({ type: 'DAMAGE', amount, ...more });
const status = (type: string, name: string, stacks: number, turns: number, more = {}) => ({
  type,
  status: name,
  stacks,
  turns,
  ...more,
});
const summon = (name: string) => ({ type: 'SUMMON', summon: name });
const draw = (amount: number) => ({ type: 'DRAW', amount });
const reading = (effects: readonly object[], traits = {}) => ({
  effects: effects.map((raw) => effectSchema.parse(raw)),
  traits,
});

describe('the style with a dice column', () => {
  test.for<[string, string, object[]]>([
    ['DAMAGE + DEBUFF (STUN 2턴)', '1d6+2', [damage('1d6+2'), status('DEBUFF', 'STUN', 2, 1)]],
    [
      'HEAL + SHIELD',
      '1d6+2 / 1d4+1',
      [
        { type: 'HEAL', amount: '1d6+2' },
        { type: 'SHIELD', amount: '1d4+1' },
      ],
    ],
    ['DAMAGE x2 + SHIELD', '1d4+1 x2 / 1d4', [damage('1d4+1'), damage('1d4+1'), { type: 'SHIELD', amount: '1d4' }]],
    [
      'AREA_DAMAGE + AREA_DEBUFF (POISON 3, 4턴)',
      '1d4 (반경 2)',
      [{ type: 'AREA_DAMAGE', amount: '1d4', radius: 2 }, status('AREA_DEBUFF', 'POISON', 3, 4, { radius: 2 })],
    ],
    ['AREA_BUFF (SHIELD 6, 반경 2)', '-', [status('AREA_BUFF', 'SHIELD', 6, 1, { radius: 2 })]],
    ['DEBUFF (WEAKNESS 3턴, 자신)', '-', [status('DEBUFF', 'WEAKNESS', 1, 3, { self: true })]],
    [
      'SHIELD + PUSH 2',
      '1d4+1',
      [
        { type: 'SHIELD', amount: '1d4+1' },
        { type: 'PUSH', amount: 2 },
      ],
    ],
  ])('%s beside %s', ([source, dice, effects]) => {
    expect(parseNotation(source, vocabulary, dice)).toEqual(reading(effects));
  });

  test('dice that no effect takes are an error', () => {
    expect(parseNotation('DRAW 1', vocabulary, '1d6')).toMatchObject({ error: { en: 'No effect uses the dice 1d6.' } });
  });
});

test.for<[string, object[], object?]>([
  ['', []],
  [' — ', []],
  ['SHIELD_STRIKE ×2.0. Exhaust', [{ type: 'SHIELD_STRIKE', multiplier: 2 }], { exhaust: true }],
  ['SHIELD 1d6+3 (dur=99)', [{ type: 'SHIELD', amount: '1d6+3', turns: 99 }]],
  ['BERSERK 2 (3턴)', [status('BUFF', 'BERSERK', 2, 3)]],
  ['1d8+3 데미지. requires_berserk', [damage('1d8+3')], { requires: 'BERSERK' }],
  [
    '1d4+1 데미지 +1/ice stack + SLOW 1턴',
    [damage('1d4+1', { scale: { element: 'ice', perStack: 1 } }), status('DEBUFF', 'SLOW', 1, 1)],
  ],
  [
    '1d6+1 범위 데미지 +2/fire stack (R3)',
    [{ type: 'AREA_DAMAGE', amount: '1d6+1', radius: 3, scale: { element: 'fire', perStack: 2 } }],
  ],
  [
    '1d4 데미지 +3/total stack. consumes',
    [damage('1d4', { scale: { element: 'all', perStack: 3 } })],
    { consumes: true },
  ],
  ['+3 all element stacks + DRAW 2', [draw(2)], { element: 'all', elementCount: 3 }],
  ['SUMMON fire + ice elemental', [summon('fire_elemental'), summon('ice_elemental')]],
  [
    'SUMMON lightning_elemental + lightning(1)',
    [summon('lightning_elemental')],
    { element: 'lightning', elementCount: 1 },
  ],
  ['SUMMON Fire Elemental exhaust', [summon('fire_elemental')], { exhaust: true }],
  ['SUMMON\u00a0fire_elemental then DRAW 1', [summon('fire_elemental'), draw(1)]],
  [
    '1d8 데미지, strike→+6, poison→+4(only)',
    [
      damage('1d8', { combos: [{ tag: 'strike', bonus: 6 }] }),
      damage(0, { combos: [{ tag: 'poison', bonus: 4 }], comboOnly: true }),
    ],
  ],
  [
    '주 대상에게 4d6+4 데미지 + 인접 적 2칸 밀어내기 (PUSH)',
    [damage('4d6+4'), { type: 'PUSH', amount: 2, aroundCaster: 1 }],
  ],
  [
    '5d6 데미지, 대상의 현재 HP가 최대 HP의 50% 이하면 데미지 2배',
    [damage('5d6', { lowHp: { percent: 50, multiplier: 2 } })],
  ],
  [
    '피해 6 + 독 2중첩 3턴 + 카드 2장 뽑기. 소멸',
    [damage(6), status('DEBUFF', 'POISON', 2, 3), draw(2)],
    { exhaust: true },
  ],
  [
    '피해 6 +1/화염 스택 (타격→+2)',
    [damage(6, { scale: { element: 'fire', perStack: 1 }, combos: [{ tag: 'strike', bonus: 2 }] })],
  ],
  [
    'Deal 6 damage and apply 2 poison for 3 turns. Draw 1 card.',
    [damage(6), status('DEBUFF', 'POISON', 2, 3), draw(1)],
  ],
  ['damage D6 + 2', [damage('1d6+2')]],
  ['DAMAGE 1d6 + 5 block', [damage('1d6'), { type: 'SHIELD', amount: 5 }]],
  ['ＤＡＭＡＧＥ　１ｄ６−１', [damage('1d6-1')]],
  ['DAMAGE 2\r\nDRAW 1', [damage(2), draw(1)]],
  ['NEEDS_CODE “swap – twice”', [{ type: 'NEEDS_CODE', text: 'swap – twice' }]],
  [String.raw`NEEDS_CODE "see C:\Temp\Users"`, [{ type: 'NEEDS_CODE', text: String.raw`see C:\Temp\Users` }]],
  ['NEEDS_CODE "two\nlines"', [{ type: 'NEEDS_CODE', text: 'two\nlines' }]],
])('reads %j', ([source, effects, traits]) => {
  expect(parseNotation(source, vocabulary)).toEqual(reading(effects, traits));
});

test.for<[string, string, string]>([
  ['DRAW 1 + DAMGE 3', 'DAMGE', 'Did you mean DAMAGE?'],
  ['DAMAGE 3 + DEBUFF (STUN', '(', 'never closed'],
  ['DAMAGE 3)', ')', 'closes nothing'],
  ['NEEDS_CODE "open', '"open', 'quote is never closed'],
  ['DAMAGE 3 +', '+', 'must follow'],
  ['1d6', '1d6', 'belongs to no effect'],
  ['DAMAGE 3 HEAL 2', 'HEAL', 'Put a + between DAMAGE and HEAL'],
  ['DRAW 1 + HEAL', 'HEAL', 'needs an amount'],
  ['DEBUFF 2', 'DEBUFF', 'needs a status'],
  ['SUMMON', 'SUMMON', "needs a summon's id"],
  ['DRAW 1 (2턴)', '2턴', 'does not take'],
  ['DAMAGE 3 4', '4', 'already has a value'],
  ['DAMAGE 1.5', '1.5', 'whole number'],
  ['DAMAGE -1', '-1', '0 or more'],
  ['DAMAGE 3 x0', 'x0', 'once or more'],
  ['DAMAGE 0d6', '0d6', 'at least one die'],
  ['DAMAGE 101d6', '101d6', '100d1000'],
  ['DAMAGE 1d1001', '1d1001', '100d1000'],
  ['DRAW 99999999999999999999', '99999999999999999999', 'limit of 1,000,000'],
  ['DAMAGE 1 x101', 'x101', '100 effects'],
  ['DRAW 1 x60 + HEAL 1 x41', 'DRAW 1 x60 + HEAL 1 x41', '100 effects'],
])('%s is an error at %s', ([source, part, reason]) => {
  const result = parseNotation(source, vocabulary);
  if (!('error' in result)) throw new Error('It was accepted.');
  expect(result.error.en).toContain(reason);
  expect(result.error.ko).toMatch(/[가-힣]/);
  expect(source.slice(result.span.start, result.span.end)).toBe(part);
});

test('the limits themselves are allowed', () => {
  expect(parseNotation('DAMAGE 100d1000 x100', vocabulary)).toHaveProperty('effects.length', 100);
  expect(parseNotation('x'.repeat(50_001), vocabulary)).toMatchObject({
    error: { en: 'Notation is limited to 50,000 characters.' },
  });
});

test('junk gives valid effects or an error within the text', () => {
  const pieces = [
    ...effectTypes,
    ...'STUN fire all stack 턴 d 1 0 1d6 x × + - / ( ) , . " \\ \\U →  (only) r HP≤ % self area'.split(' '),
    ' ',
    '\n',
  ];
  const junk = fc.array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'binary' })));
  fc.assert(
    fc.property(junk, fc.constantFrom('', ' '), (parts, separator) => {
      const source = parts.join(separator);
      const result = parseNotation(source, vocabulary);
      const isSound =
        'error' in result
          ? result.span.start < result.span.end && result.span.end <= source.length
          : result.effects.every((effect) => treeSchema('action').safeParse(effect).success);
      expect(isSound).toBe(true);
      expect(
        completeRules('action', source, source.length, vocabulary, 'en', everyPart).filter(
          ({ end }) => end > source.length,
        ),
      ).toEqual([]);
    }),
    seeded(3000),
  );
});

test.for([' ', 'x1', '\\"', '(', '1', 'a'])('a long run of %j is an error', (piece) => {
  for (const start of ['', 'r', 'a→', '"', 'DAMAGE 1d6']) {
    expect(parseNotation(`${start}${piece.repeat(20_000 / piece.length)}?`, vocabulary)).toHaveProperty('error');
  }
});
