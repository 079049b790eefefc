import fc from 'fast-check';
import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits';
import { treeSchema } from '#shared/rules/read-tree';
import { parseNotation, printNotation } from '#shared/rules/notation/parse';
import { readWording } from '#shared/rules/notation/read-wording';
import { rulesText } from '#shared/workspace/card-text';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { entriesOf } from '#shared/workspace/workspace';
import { sample, seeded, vocabulary } from '../../support';

function read(source: string, dice = '') {
  const { effects, traits, unread } = readWording(source, vocabulary, dice);
  return { printed: printNotation(effects, vocabulary, 'en'), traits, unread };
}

test.for<[string, string, object?]>([
  ['Damage 1d6 +2/fire', 'DAMAGE 1d6 +2/fire'],
  ['적에게 6의 피해를 입힌다. 카드를 1장 뽑습니다.', 'DAMAGE 6 + DRAW 1'],
  ['데미지 3 × 2회, 블록 5', 'DAMAGE 3 x2 + SHIELD 5'],
  ['모든 적에게 피해 8을 줍니다.', 'DAMAGE 8', { target: 'allEnemies' }],
  ['아군 한 명의 체력을 4 회복합니다', 'HEAL 4', { target: 'ally' }],
  ['Heal 1d4+2', 'HEAL 1d4+2'],
  ['Poison 2 / 3 turns', 'DEBUFF (POISON 2, 3 turns)'],
  ['Deal 6 damage. Gain 5 Block. Draw 2 cards.', 'DAMAGE 6 + SHIELD 5 + DRAW 2'],
  ['Deal 3 damage twice, then draw a card.', 'DAMAGE 3 x2 + DRAW 1'],
  ['Hit three times for 2 damage each.', 'DAMAGE 2 x3'],
  ['Gain 2 Strength and Haste for 3 turns.', 'BUFF (STRENGTH 2, 3 turns) + BUFF (HASTE 3 turns)'],
  ['Gain 9 Block and Regen for two turns.', 'SHIELD 9 + BUFF (REGEN 2 turns)'],
  ['Apply 2 Poison and gain Haste for 2 turns.', 'DEBUFF (POISON 2, 1 turn) + BUFF (HASTE 2 turns)'],
  ['Gain 3 Strength, but also 1 Weak.', 'BUFF (STRENGTH 3, 1 turn) + DEBUFF (WEAKNESS 1 turn, self)'],
  [
    'Deal 4 damage and apply Slow in a 2-tile radius.',
    'AREA_DAMAGE 4 (radius 2) + AREA_DEBUFF (SLOW 1 turn, radius 2)',
  ],
  ['Give 4 Block to allies within 2.', 'AREA_BUFF (SHIELD 4, 1 turn, radius 2)'],
  ['Give an ally 4 Block.', 'BUFF (SHIELD 4, 1 turn)', { target: 'ally' }],
  ['Deal 4 damage and apply 1 Weak to ALL enemies.', 'DAMAGE 4 + DEBUFF (WEAKNESS 1 turn)', { target: 'allEnemies' }],
  ['Restore 1d8 HP to an ally.', 'HEAL 1d8', { target: 'ally' }],
  ['Lose 3 HP. Draw two cards.', 'SACRIFICE 3 + DRAW 2', { target: 'self' }],
  ['Deal 1d6 +3 if a Setup card was played this turn damage', 'DAMAGE 1d6 (setup→+3)'],
  ['Deal 2 damage, +1 for each ice stack. Gain an ice stack.', 'DAMAGE 2 +1/ice', { element: 'ice', elementCount: 1 }],
  ['Deal 2.5x your Block as damage. Exhausts.', 'SHIELD_STRIKE ×2.5', { exhaust: true }],
  ['Deal 9 damage. Doubled if the target is at or below 30% HP.', 'DAMAGE 9 (HP≤30% ×2)'],
  ['Summon an Ice and Fire Elemental and draw 1.', 'SUMMON ice_elemental + SUMMON fire_elemental + DRAW 1'],
  ['Summon a Dire Wolf.', 'SUMMON dire_wolf'],
  ['약화 2턴 획득', 'DEBUFF (WEAKNESS 2 turns, self)'],
])('%s', ([source, printed, traits = {}]) => {
  expect(read(source)).toEqual({ printed, traits, unread: [] });
});

test('the English text of every card of the sample is read back', () => {
  // These two word an effect as another that does the same.
  const others = ['rogue_coup_de_grace', 'warrior_shield_wall'];
  for (const { value: card } of entriesOf(sample, 'cards').filter(({ id }) => !others.includes(id))) {
    const { en } = rulesText(card, vocabularyOf(sample));
    expect(read(en).printed, en).toBe(printNotation(card.effects, vocabulary, 'en'));
    expect(card).toMatchObject(read(en).traits);
  }
});

test.for([
  'If the target is poisoned, deal 6 damage.',
  'Deal 6 damage and gain 5 Block if it kills.',
  'Deal 3 damage for each card.',
  'Deal 3 damage +2 per card.',
  'Deal 3 damage +2 per Poison stack.',
  'Deal 5 damage to an enemy within 3.',
  'Gain 3 damage.',
  'Move 2 cards.',
  'Move the enemy 2 tiles.',
  'Heal an enemy for 4.',
  'Summon a random ally.',
  'Gain 2 Strength and 1 Evasion permanently.',
  'In two turns: DRAW 1 + SHIELD 3',
  'Choose one:\nDraw 1 card.\nGain 3 Block.',
  '처치 시 DRAW 1 + HEAL 3',
])('nothing is made of %j', (source) => {
  expect(parseNotation(source, vocabulary)).toHaveProperty('error');
  expect(readWording(source, vocabulary).effects).toEqual([{ type: 'NEEDS_CODE', text: source }]);
});

test.for<[string, string, string?]>([
  ['Deal 6 damage. Steal 2 gold. Draw 1 card.', 'DAMAGE 6 + NEEDS_CODE "Steal 2 gold." + DRAW 1'],
  ['Deal 6 damage and apply 2 Vulnerable.', 'DAMAGE 6 + NEEDS_CODE "apply 2 Vulnerable."'],
  ['DAMAGE 1d6 + 2 + 골드 훔치기 + DRAW 1', 'DAMAGE 1d6+2 + NEEDS_CODE "골드 훔치기" + DRAW 1'],
  ['Deal 2 damage (ignores armor. Really)', 'DAMAGE 2 + NEEDS_CODE "(ignores armor. Really)"'],
  ['Apply Poison. Exhaust 2 relics.', 'DEBUFF (POISON 1 turn) + NEEDS_CODE "Exhaust 2 relics."'],
  ['Gain 1 fire stack. Gain 1 ice stack.', 'NEEDS_CODE "Gain 1 ice stack."'],
  ['DAMAGE + BLEED + SHIELD', 'DAMAGE 1d4 + NEEDS_CODE "BLEED" + SHIELD 1d6', '1d4 / 1d6'],
  ['DRAIN + SHIELD', 'NEEDS_CODE "DRAIN" + NEEDS_CODE "SHIELD" + NEEDS_CODE "1d4 / 1d6"', '1d4 / 1d6'],
])('what is not understood of %j stays beside the rest', ([source, printed, dice]) => {
  expect(read(source, dice).printed).toBe(printed);
});

test('any text gives valid effects, and what is kept is in the text', () => {
  const pieces =
    'Deal|6 damage|Gain|Block|Poison|for 2 turns|and|to all enemies|an ally|if|.|,|+|(|)|"|\n|x99|Summon a';
  const junk = fc.array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces.split('|')) }, fc.string()), {
    maxLength: 30,
  });
  fc.assert(
    fc.property(junk, (parts) => {
      const { effects, unread } = readWording(parts.join(' '), vocabulary);
      expect(effects.map((effect) => treeSchema('action').parse(effect))).toEqual(effects);
      for (const kept of unread) expect(parts.join(' ')).toContain(kept);
    }),
    seeded(400),
  );
  expect(readWording('Draw 1. Hum. '.repeat(3000), vocabulary).effects.length).toBeLessThan(limits.effectsPerCard);
});

test('a repeat of a whole sentence is not given to its last effect', () => {
  expect(read('Deal 4 damage and apply 2 Poison. Three times.').unread).toEqual(['Three times.']);
});
