import { asKoreanObject } from '../base/korean';
import { countOf, text, type Text } from '../base/text';
import type { RelicEffect, RelicHook } from '../schema/tables/relics';
import type { ClassCombo } from '../schema/tables/rules';

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** The sentences of a card that do not belong to one effect type. `element` is undefined for all elements. */
export const cardWords = {
  allEnemies: text('all enemies', '모든 적'),
  allAllies: text('all allies', '모든 아군'),
  anAlly: text('an ally', '아군'),
  loseHp: (amount: string) => text(`Lose ${amount} HP.`, `HP를 ${amount} 잃습니다.`),
  exhaust: text('Exhaust.', '소멸.'),
  consumes: text('Consumes all element stacks.', '원소 스택을 모두 소모합니다.'),
  requires: (status: Text) => text(`Requires ${status.en}.`, `${status.ko} 상태에서만 사용할 수 있습니다.`),
  gainStacks: (count: number, element?: Text) =>
    element
      ? text(`Gain ${countOf(count, `${element.en} stack`)}.`, `${element.ko} 스택을 ${count} 얻습니다.`)
      : text(`Gain ${countOf(count, 'stack')} of every element.`, `모든 원소 스택을 ${count} 얻습니다.`),
  spendStacks: (count: number, element = text('element', '원소')) =>
    text(`Spends ${countOf(count, `${element.en} stack`)}.`, `${element.ko} 스택을 ${count} 소모합니다.`),
  perStack: (bonus: number, element = text('element', '원소')) =>
    text(`${signed(bonus)} per ${element.en} stack.`, `${element.ko} 스택당 ${signed(bonus)}.`),
  timesStacks: (element = text('element', '원소')) =>
    text(`Multiplied by your ${element.en} stacks.`, `${element.ko} 스택 수만큼 곱합니다.`),
  combo: (tag: Text, bonus: number) => text(`${tag.en} combo: ${signed(bonus)}.`, `${tag.ko} 콤보: ${signed(bonus)}.`),
  noTag: text('(No tag)', '(태그 없음)'),
  onlyWithCombo: (tags: Text, sentence: Text) =>
    text(`${tags.en} combo: ${sentence.en}`, `${tags.ko} 콤보: ${sentence.ko}`),
  lowHp: (percent: number, multiplier: number) =>
    text(
      `×${multiplier} if the target is at or under ${percent}% HP.`,
      `대상의 HP가 ${percent}% 이하면 ${multiplier}배.`,
    ),
};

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
