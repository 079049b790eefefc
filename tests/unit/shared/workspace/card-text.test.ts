import { expect, test } from 'vitest';
import { cardSchema } from '#shared/schema/standalone';
import { rulesText } from '#shared/workspace/card-text';
import { meaningOf } from '#shared/workspace/meaning';
import { entriesOf } from '#shared/workspace/workspace';
import { entry, sample, vocabulary } from '../support';

test.for<[string, string, string]>([
  [
    'warrior_pommel_strike',
    'Deal 1d6+2 damage.\nApply Stun for 1 turn.',
    '피해를 1d6+2 줍니다.\n1턴 동안 기절을 부여합니다.',
  ],
  ['rogue_flurry', 'Deal 1d4+1 damage twice.', '피해를 1d4+1씩 2번 줍니다.'],
  ['heal', 'Heal an ally for 2d4.', '아군의 HP를 2d4 회복합니다.'],
  ['rally', 'Apply 1 Strength to allies within 2 for 2 turns.', '반경 2 안의 아군에게 2턴 동안 힘을 1 부여합니다.'],
  [
    'warrior_berserker_rage',
    'Gain 4 Strength for 3 turns.\nGain Weakness for 3 turns.',
    '3턴 동안 힘을 4 얻습니다.\n3턴 동안 약화를 얻습니다.',
  ],
  [
    'warrior_shield_crusher',
    'Deal damage equal to 2× your Shield.\nExhaust.',
    '방어도의 2배만큼 피해를 줍니다.\n소멸.',
  ],
  [
    'warrior_reckless_strike',
    'Requires Berserk.\nDeal 1d8+3 damage.',
    '광폭화 상태에서만 사용할 수 있습니다.\n피해를 1d8+3 줍니다.',
  ],
  [
    'warrior_unstoppable_wrath',
    'Deal 4d6+4 damage.\nPush every enemy next to you 2 tiles.',
    '피해를 4d6+4 줍니다.\n인접한 모든 적을 2칸 밀어냅니다.',
  ],
  [
    'mage_flame_jet',
    'Gain 1 Fire stack.\nDeal 1d6+2 damage. +1 per Fire stack.',
    '화염 스택을 1 얻습니다.\n피해를 1d6+2 줍니다. 화염 스택당 +1.',
  ],
  [
    'rogue_coup_de_grace',
    'Deal 1d8+3 damage. Strike combo: +6.\nPoison combo: Deal 4 damage.',
    '피해를 1d8+3 줍니다. 타격 콤보: +6.\n독 콤보: 피해를 4 줍니다.',
  ],
  [
    'rogue_deaths_shadow',
    'Deal 5d6 damage. ×2 if the target is at or under 50% HP.',
    '피해를 5d6 줍니다. 대상의 HP가 50% 이하면 2배.',
  ],
])('%s', ([id, en, ko]) => {
  expect(rulesText(entry(sample, 'cards', id).value, vocabulary)).toEqual({ en, ko });
});

test('every sample card has whole sentences in both languages', () => {
  for (const { value } of entriesOf(sample, 'cards')) {
    const { en, ko } = rulesText(value, vocabulary);
    expect(en).toMatch(/^[A-Z][^가-힣]*\.$/);
    expect(ko).toMatch(/[가-힣].*\.$/s);
    expect(en + ko).not.toMatch(/undefined|NaN| {2}|\(를\)/);
  }
});

test('hand-written text replaces its own language alone', () => {
  const card = cardSchema.parse({ textKo: '직접', effects: [{ type: 'DRAW', amount: 2 }] });
  expect(rulesText(card, vocabulary)).toEqual({ en: 'Draw 2 cards.', ko: '직접' });
});

test('an effect that waits for a combo and has none says so', () => {
  const card = cardSchema.parse({ effects: [{ type: 'DAMAGE', amount: 2, comboOnly: true }] });
  expect(rulesText(card, vocabulary).en).toBe('(No tag) combo: Deal 2 damage.');
});

test.for([
  ['relics', 'ironHeart', 'At the start of combat, gain 6 Shield.', '전투 시작 시 방어도를 6 얻습니다.'],
  ['statuses', 'EVASION', '15% per stack to evade a hit, at most 75%', '스택당 회피 확률 15% (최대 75%)'],
  [
    'classCombos',
    'warrior_to_mage',
    'When Mage hits a unit that has Weakness from Warrior, the hit deals ×1.5.',
    '전사의 약화에 걸린 대상에게 마법사의 공격이 적중하면 피해가 1.5배가 됩니다.',
  ],
] as const)('the meaning of one of the %s', ([kind, id, en, ko]) => {
  expect(meaningOf(sample, entry(sample, kind, id))).toEqual({ en, ko });
});
