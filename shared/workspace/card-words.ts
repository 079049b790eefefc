import { asKoreanObject } from '../base/korean';
import { text, type Text } from '../base/text';
import type { RelicEffect, RelicHook } from '../schema/tables/relics';
import type { ClassCombo } from '../schema/tables/rules';

const relicMoments: Record<RelicHook, Text> = {
  combatStart: text('At the start of combat', '전투 시작 시'),
  turnStart: text('At the start of each turn', '턴 시작 시'),
  cardPlayed: text('When you play an attack card', '공격 카드 사용 시'),
  combatReward: text('After a victory', '전투 승리 시'),
};

const relicGifts: Record<RelicEffect, (value: number) => Text> = {
  block: (value) => text(`gain ${value} Shield`, `방어도를 ${value} 얻습니다`),
  energy: (value) => text(`gain ${value} energy`, `에너지를 ${value} 얻습니다`),
  healOnAttack: (value) => text(`heal ${value} HP`, `HP를 ${value} 회복합니다`),
  gold: (value) => text(`gain ${value} gold`, `골드를 ${value} 얻습니다`),
};

export function relicSentence(hook: RelicHook, effect: RelicEffect, value: number): Text {
  const gift = relicGifts[effect](value);
  return text(`${relicMoments[hook].en}, ${gift.en}.`, `${relicMoments[hook].ko} ${gift.ko}.`);
}

export function classComboSentence(combo: ClassCombo, names: { setup?: Text; status: Text; exploit: Text }): Text {
  const { setup, status, exploit } = names;
  const payoffs: Record<ClassCombo['payoff'], Text> = {
    multiplyDamage: text(`the hit deals ×${combo.multiplier}`, `피해가 ${combo.multiplier}배가 됩니다`),
    spreadStatus: text(
      `the ${status.en} spreads to its allies next to it`,
      `그 대상에 인접한 적에게 ${asKoreanObject(status.ko)} 퍼뜨립니다`,
    ),
    freeAction: text('the next card this turn is free', '이번 턴의 다음 카드가 무료가 됩니다'),
  };
  const how = combo.trigger === 'areaHit' ? text(' with area damage', '범위 공격') : text('', '공격');
  const from = setup ? text(` from ${setup.en}`, `${setup.ko}의 `) : text('', '');
  const payoff = payoffs[combo.payoff];
  return text(
    `When ${exploit.en} hits a unit that has ${status.en}${from.en}${how.en && ','}${how.en}, ${payoff.en}.`,
    `${from.ko}${status.ko}에 걸린 대상에게 ${exploit.ko}의 ${how.ko}이 적중하면 ${payoff.ko}.`,
  );
}
