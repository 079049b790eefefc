// Each effect type's words: its name, what else people call it in notation, and its sentence on a card.
import { asKoreanObject } from '../base/korean';
import { countOf, text, verbatim, type Text } from '../base/text';
import { countsTurnsAsStacks, growsWithStacks, type EffectKey, type EffectOf, type EffectType } from './effects';

/** What a sentence needs beyond its effect. */
export interface Wording {
  amount: string;
  radius: number;
  /** The name of the effect's status or summon. */
  subject: Text;
  /** Whom the card lets it land on, where that is not obvious: "all enemies". */
  whom: Text | undefined;
  /** How many identical effects follow one another. */
  times: number;
}

interface EffectWords<Type extends EffectType> {
  name: Text;
  aliases: readonly string[];
  sentence(effect: EffectOf<Type>, wording: Wording): Text;
}

const tiles = (count: number): string => countOf(count, 'tile');
const toWhom = (whom: Text | undefined): Text => (whom ? text(` to ${whom.en}`, `${whom.ko}에게 `) : verbatim(''));
const within = (whom: Text, radius: number): Text =>
  text(`${whom.en} within ${radius}`, `반경 ${radius} 안의 ${whom.ko}`);
const enemies = text('enemies', '적');
const allies = text('allies', '아군');

function damage(amount: string, whom: Text | undefined, times: number): Text {
  const to = toWhom(whom);
  const repeat = times === 1 ? verbatim('') : text(times === 2 ? ' twice' : ` ${times} times`, `씩 ${times}번`);
  return text(`Deal ${amount} damage${to.en}${repeat.en}.`, `${to.ko}피해를 ${amount}${repeat.ko} 줍니다.`);
}

/** `whom` is undefined for the card's own target, and null for the caster. */
function giveStatus(effect: { status: string; stacks: number; turns: number }, name: Text, whom?: Text | null): Text {
  const asTurns = countsTurnsAsStacks(effect.status);
  const turns = asTurns ? effect.stacks : effect.turns;
  const stacks = asTurns || (effect.stacks === 1 && !growsWithStacks(effect.status)) ? '' : `${effect.stacks} `;
  const to = toWhom(whom ?? undefined);
  return text(
    `${whom === null ? 'Gain' : 'Apply'} ${stacks}${name.en}${to.en} for ${countOf(turns, 'turn')}.`,
    `${to.ko}${turns}턴 동안 ${asKoreanObject(name.ko)} ${stacks}${whom === null ? '얻습니다' : '부여합니다'}.`,
  );
}

function slide(verb: Text, { amount, aroundCaster }: EffectOf<'PUSH' | 'PULL'>): Text {
  const whom =
    aroundCaster === undefined
      ? text('the target', '대상')
      : aroundCaster === 1
        ? text('every enemy next to you', '인접한 모든 적')
        : text(`every enemy within ${aroundCaster} of you`, `주변 ${aroundCaster}칸 안의 모든 적`);
  return text(`${verb.en} ${whom.en} ${tiles(amount)}.`, `${whom.ko}을 ${amount}칸 ${verb.ko}.`);
}

export const effectWords: { [Type in EffectType]: EffectWords<Type> } = {
  DAMAGE: {
    name: text('Damage', '피해'),
    aliases: ['dmg', '데미지', '대미지'],
    sentence: (_, { amount, whom, times }) => damage(amount, whom, times),
  },
  AREA_DAMAGE: {
    name: text('Area damage', '범위 피해'),
    aliases: ['aoe', 'aoe damage', '범위 데미지', '범위 대미지', '광역 피해', '광역 데미지'],
    sentence: (_, { amount, radius, times }) => damage(amount, within(enemies, radius), times),
  },
  SHIELD: {
    name: text('Shield', '방어도'),
    aliases: ['block', '실드', '쉴드', '보호막', '방어'],
    sentence: ({ turns }, { amount }) =>
      turns === 1
        ? text(`Gain ${amount} Shield.`, `방어도를 ${amount} 얻습니다.`)
        : text(`Gain ${amount} Shield for ${countOf(turns, 'turn')}.`, `${turns}턴 동안 방어도를 ${amount} 얻습니다.`),
  },
  SHIELD_STRIKE: {
    name: text('Shield strike', '방패 타격'),
    aliases: ['실드 스트라이크'],
    sentence: ({ multiplier }) =>
      multiplier === 1
        ? text('Deal damage equal to your Shield.', '방어도만큼 피해를 줍니다.')
        : text(`Deal damage equal to ${multiplier}× your Shield.`, `방어도의 ${multiplier}배만큼 피해를 줍니다.`),
  },
  HEAL: {
    name: text('Heal', '회복'),
    aliases: ['healing', '치유', '힐'],
    sentence: (_, { amount, whom }) =>
      whom
        ? text(`Heal ${whom.en} for ${amount}.`, `${whom.ko}의 HP를 ${amount} 회복합니다.`)
        : text(`Heal ${amount} HP.`, `HP를 ${amount} 회복합니다.`),
  },
  BUFF: {
    name: text('Buff', '버프'),
    aliases: ['강화'],
    sentence: (effect, { subject, whom }) => giveStatus(effect, subject, whom ?? null),
  },
  DEBUFF: {
    name: text('Debuff', '디버프'),
    aliases: [],
    sentence: (effect, { subject, whom }) => giveStatus(effect, subject, effect.self ? null : whom),
  },
  AREA_BUFF: {
    name: text('Area buff', '범위 버프'),
    aliases: ['광역 버프'],
    sentence: (effect, { subject, radius }) => giveStatus(effect, subject, within(allies, radius)),
  },
  AREA_DEBUFF: {
    name: text('Area debuff', '범위 디버프'),
    aliases: ['광역 디버프'],
    sentence: (effect, { subject, radius }) => giveStatus(effect, subject, within(enemies, radius)),
  },
  DRAW: {
    name: text('Draw', '뽑기'),
    aliases: ['드로우'],
    sentence: ({ amount }) => text(`Draw ${countOf(amount, 'card')}.`, `카드를 ${amount}장 뽑습니다.`),
  },
  PUSH: {
    name: text('Push', '밀어내기'),
    aliases: ['knockback', '밀치기', '밀기', '넉백'],
    sentence: (effect) => slide(text('Push', '밀어냅니다'), effect),
  },
  PULL: {
    name: text('Pull', '끌어당기기'),
    aliases: ['당기기'],
    sentence: (effect) => slide(text('Pull', '끌어당깁니다'), effect),
  },
  MOVE: {
    name: text('Move', '이동'),
    aliases: [],
    sentence: ({ amount }) => text(`Move up to ${tiles(amount)}.`, `최대 ${amount}칸 이동합니다.`),
  },
  SUMMON: {
    name: text('Summon', '소환'),
    aliases: [],
    sentence: (_, { subject }) => text(`Summon ${subject.en}.`, `${subject.ko} 소환.`),
  },
  SACRIFICE: {
    name: text('Sacrifice', '희생'),
    aliases: [],
    sentence: (_, { amount }) => text(`The target loses ${amount} HP.`, `대상이 HP를 ${amount} 잃습니다.`),
  },
  NEEDS_CODE: {
    name: text('Needs code', '구현 필요'),
    aliases: [],
    sentence: (effect) => text(`[Needs code] ${effect.text}`, `[구현 필요] ${effect.text}`),
  },
};

export const effectKeyNames: Record<EffectKey, Text> = {
  amount: text('Amount', '수치'),
  radius: text('Radius', '반경'),
  status: text('Status', '상태 효과'),
  stacks: text('Stacks', '스택'),
  turns: text('Turns', '턴'),
  multiplier: text('Multiplier', '배율'),
  self: text('On the caster', '자신에게'),
  summon: text('Summon', '소환수'),
  text: text('What it should do', '필요한 동작'),
  aroundCaster: text('All around the caster', '시전자 주변 전체'),
  scale: text('Element bonus', '원소 보너스'),
  combos: text('Tag combo', '태그 콤보'),
  comboOnly: text('Only with a combo', '콤보일 때만'),
  lowHp: text('Low-HP multiplier', '낮은 HP 배율'),
};
