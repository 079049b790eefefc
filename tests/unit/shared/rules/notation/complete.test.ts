import { expect, test } from 'vitest';
import { completeRules } from '#shared/rules/grammar/complete';
import { everyPart } from '#shared/rules/game-parts';
import { vocabulary } from '../../support';

/** `|` marks the caret. */
const offers = (typing: string) =>
  completeRules('action', typing.replace('|', ''), typing.indexOf('|'), vocabulary, 'ko', everyPart);

test.for<[string, readonly string[]]>([
  ['dam|', ['DAMAGE']],
  ['DAMAGE 3 + 드로|', ['DRAW']],
  ['DAMAGE 3 ＋ dra|', ['DRAW']],
  ['DAMAGE 3, dra|', ['DRAW']],
  ['DEBUFF (st|', ['STRENGTH', 'STUN']],
  ['DEBUFF (기|', ['STUN']],
  ['DEBUFF (STUN 1, |', ['2턴', '자신']],
  ['BUFF (SHIELD 6, |', ['2턴']],
  ['SUMMON i|', ['ice_elemental']],
  ['DAMAGE 3 +1/|', ['all', 'fire', 'ice', 'lightning']],
  ['DAMAGE 3 +1/fire (se|', ['setup→+2']],
  ['DAMAGE 1d6+2|', []],
  ['DRAW 7|', []],
  ['DAMAGE|', []],
  ['NEEDS_CODE "dam|', []],
])('%s', ([typing, labels]) => {
  expect(offers(typing).map(({ label }) => label)).toEqual(labels);
});

test('a flat amount is offered dice with its mean', () => {
  expect(offers('DAMAGE 7| + DRAW 1')[0]).toEqual({ label: '2d6', hint: '평균 7', insert: '2d6', start: 7, end: 8 });
});

test('the whole word round the caret is replaced', () => {
  expect(offers('DRAW 1 + deb|uf')).toEqual([
    { label: 'DEBUFF', hint: '디버프', insert: 'DEBUFF (', start: 9, end: 14 },
  ]);
});
