import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languages, verbatim } from '#shared/base/text';
import { fromDice } from '#shared/rules/dice';
import { effectKeys, effectSchema, effectTypes, rolls, type EffectKey } from '#shared/rules/effects';
import { parseNotation, printNotation } from '#shared/rules/notation/parse';
import type { Vocabulary } from '#shared/rules/notation/vocabulary';
import { seeded, vocabulary } from '../../support';

const awkward = [
  ...'self x2 d6 all ALL total r1 R X DUR damage DAMAGE SELF SHIELD STUN POISON poison Fire fire stacks per'.split(' '),
  ...'and then exhaust hp element requires_berserk only dur3 around _ 화염 독 자신 모든 전체 스택 소환 턴'.split(' '),

  '불의 정령',
  'two words',
  'a"b',
  "it's",
  'a\\b',
  'a+b',
  '(a)',
  '1st',
  '2',
  'ｆｉｒｅ',
  'a→b',
  ' ',
  '“a”',
  '독'.normalize('NFD'),
];
const anyText = fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'binary', minLength: 1, maxLength: 6 }));
const id = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...awkward) }, anyText);
const whole = fc.oneof(fc.nat(3), fc.nat(1_000_000));
const signed = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -1_000_000, max: 1_000_000 }));
const factor = fc.oneof(fc.nat(3), fc.double({ min: 0, max: 1_000_000, noNaN: true }));
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const dice = fc
  .record({ count: fc.integer({ min: 1, max: 100 }), sides: fc.integer({ min: 1, max: 1000 }), bonus: signed })
  .map(fromDice);

const values: Record<EffectKey, fc.Arbitrary<unknown>> = {
  amount: whole,
  radius: fc.nat(128),
  status: fc.oneof(id, fc.constantFrom(...vocabulary.statuses.map((status) => status.id))),
  stacks: whole,
  turns: whole,
  multiplier: factor,
  self: fc.boolean(),
  summon: id,
  text: fc
    .array(fc.oneof(anyText, fc.constantFrom('\n', '\t', '"', '\\', '\\n', ' + DRAW 1', '\u2028')))
    .map((parts) => parts.join('')),
  aroundCaster: maybe(fc.nat(128)),
  scale: maybe(fc.record({ element: id, perStack: signed, multiply: fc.boolean() })),
  combos: fc.array(fc.record({ tag: id, bonus: signed }), { maxLength: 2 }),
  comboOnly: fc.boolean(),
  lowHp: maybe(fc.record({ percent: fc.nat(100), multiplier: factor })),
};

const effect = fc.oneof(
  ...effectTypes.map((type) =>
    fc
      .record({
        ...Object.fromEntries(effectKeys(type).map((key) => [key, values[key]])),
        ...(rolls(type) && { amount: fc.oneof(whole, dice) }),
      })
      .map((parts) => effectSchema.parse({ type, ...parts })),
  ),
);
const effectLists = fc
  .array(fc.tuple(effect, fc.constantFrom(1, 1, 2, 3)), { maxLength: 5 })
  .map((runs) => runs.flatMap(([item, times]) => Array.from({ length: times }, () => item)));

/** Ids that are keywords, and names that are other records' ids. */
const terms = awkward.map((word, index) => ({ id: word, name: verbatim(awkward.at(index - 1) ?? '') }));
const crowded: Vocabulary = {
  ...vocabulary,
  statuses: [...terms, ...vocabulary.statuses],
  elements: terms,
  tags: terms,
  summons: terms,
};

test.for(languages.flatMap((language) => [[language, 'the sample'] as const, [language, 'awkward words'] as const]))(
  'what is printed in %s with %s is read back',
  ([language, which]) => {
    const words = which === 'the sample' ? vocabulary : crowded;
    fc.assert(
      fc.property(effectLists, (effects) => {
        const printed = printNotation(effects, words, language);
        expect(printed).not.toMatch(/[\t\r\n]/);
        expect(parseNotation(printed, words), printed).toEqual({ effects, traits: {} });
      }),
      seeded(200),
    );
  },
);

test('an area effect with no radius is printed with the one that it uses', () => {
  const effects = [
    { type: 'AREA_DAMAGE', amount: 3, radius: 2 },
    { type: 'AREA_DEBUFF', status: 'STUN' },
  ].map((raw) => effectSchema.parse(raw));
  expect(printNotation(effects, vocabulary, 'ko')).toBe('AREA_DAMAGE 3 (반경 2) + AREA_DEBUFF (STUN 1턴, 반경 2)');
});
