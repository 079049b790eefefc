// The actions that land on units.
import { asKoreanMeans } from '../../base/korean';
import { joinTexts, text, verbatim, type Text } from '../../base/text';
import { fromDice, toDice } from '../dice';
import {
  amountOf,
  asMuch,
  done,
  figure,
  noWords,
  object,
  objectOf,
  owned,
  signed,
  timesOver,
  toWhom,
} from './phrasing';
import type { Phrase, Speaker } from './phrasing';
import { you } from './selectors';
import { allElements, allElementsName, changeableStats, common, signs } from './slots';
import { bounds, optional, orElse, slot, spelled, word, type Said } from './word';

const { amount, count, status, toTarget, toSelf } = common;
const stacks = spelled(slot.value(text('Stacks', '스택'), bounds.whole), 1);
const turnsSlot = slot.value(text('Turns', '턴'), bounds.whole);
const radius = {
  ...optional(slot.number(text('Radius', '반경'), bounds.radius)),
  start: 1,
  part: 'grid',
  isSpelled: true,
} as const;
const unmodified = optional({ is: 'flag', name: text('Ignores modifiers', '보정 무시'), part: 'battles' });

const bonuses = {
  /** Adds `perStack` for each of the caster's stacks, or with `multiply` multiplies the roll by their count. */
  scale: optional({
    is: 'group',
    name: text('Element bonus', '원소 보너스'),
    part: 'elements',
    slots: {
      element: {
        ...slot.reference('elements', text('Element', '원소')),
        special: { [allElements]: { name: allElementsName, written: [allElements, 'total', '전체', '모든'] } },
      },
      perStack: spelled(slot.number(text('Per stack', '스택당'), bounds.signed), 0),
      multiply: slot.flag(text('Multiplies', '곱하기')),
    },
  }),
  combos: {
    is: 'groups',
    name: text('Tag combo', '태그 콤보'),
    part: 'combos',
    default: [],
    slots: {
      tag: slot.reference('tags', text('Tag', '태그')),
      bonus: { ...spelled(slot.number(text('Bonus', '보너스'), bounds.signed), 0), start: 2 },
    },
  },
  /** The action happens only if one of its combos is met. */
  comboOnly: { ...slot.flag(text('Only with a combo', '콤보일 때만')), part: 'combos' },
} as const;

const hit = {
  ...bonuses,
  /** Multiplies the hit when the victim is at or under this share of its max HP. */
  lowHp: optional({
    is: 'group',
    name: text('Low-HP multiplier', '낮은 HP 배율'),
    part: 'extras',
    slots: {
      percent: spelled(slot.number(text('At or under (%)', 'HP 이하(%)'), bounds.percent), 50),
      multiplier: spelled(slot.number(text('Multiplier', '배율'), bounds.factor), 2),
    },
  }),
} as const;

const perStack = '[ {scale.perStack:signed}/{scale.element}]';
const turnsOption = text('{turns} turn(s)', '{turns}턴');
const radiusOption = text('radius {radius}', '반경 {radius}');
const unmodifiedOption = 'unmodified{unmodified=true}';
const bonusOptions = [
  text('×{scale.element} stacks{scale.multiply=true}', '×{scale.element} 스택{scale.multiply=true}'),
  '{combos.tag}→{combos.bonus:signed}',
  text('combo only{comboOnly=true}', '콤보 전용{comboOnly=true}'),
];
const hitOptions = [...bonusOptions, 'HP≤{lowHp.percent}% ×{lowHp.multiplier}'];
const statusOptions = [
  text('{status:inTurns} {stacks} turn(s){turns=1}', '{status:inTurns} {stacks}턴{turns=1}'),
  text('{status:inStacks} {turns} turn(s){stacks=1}', '{status:inStacks} {turns}턴{stacks=1}'),
  '{status} {stacks}',
  '{status}',
  turnsOption,
];

const enemies = text('enemies', '적');
const allies = text('allies', '아군');
const within = (whom: Text, distance: number): Text =>
  text(`${whom.en} within ${distance}`, `반경 ${distance} 안의 ${whom.ko}`);

/** Whom the card lets it land on, where that is not obvious. */
function aimedAt({ cardTarget }: Speaker, helps: boolean): Phrase | undefined {
  if (cardTarget === 'allAllies') return { ...text('all allies', '모든 아군'), isPlural: true };
  if (helps) return cardTarget === 'ally' ? text('an ally', '아군') : undefined;
  return cardTarget === 'allEnemies' ? { ...text('all enemies', '모든 적'), isPlural: true } : undefined;
}

function damage(dealt: Phrase, whom: Phrase | undefined, speaker: Speaker): Text {
  const [to, times] = [toWhom(whom), speaker.times && timesOver(speaker.times)];
  speaker.saidTimes();
  return text(
    `Deal ${amountOf(dealt, 'damage')}${to.en}${times ? ` ${times.en}` : ''}`,
    `${to.ko}${objectOf('피해', dealt)}${times ? `${dealt.isFigure ? '씩' : ''} ${times.ko}` : ''} 줍니다`,
  );
}

type Bonuses = Said<typeof bonuses> & Partial<Said<typeof hit>> & { amount?: Phrase };

function withBonuses(said: Bonuses, sentence: (amount: Phrase) => Text): Phrase {
  const { amount: base = figure(0), scale, combos, comboOnly, lowHp } = said;
  const written =
    typeof base.value === 'number' || (typeof base.value === 'string' && !base.id) ? base.value : undefined;
  // A hit that only one combo causes reads best with that bonus as its damage.
  const [sole] = comboOnly && combos.length === 1 && said.amount && written !== undefined ? combos : [];
  const dice = toDice(written ?? 0);
  const main = sentence(sole ? figure(fromDice({ ...dice, bonus: dice.bonus + sole.bonus })) : base);
  const tags =
    combos.length > 0
      ? joinTexts(
          combos.map(({ tag }) => tag),
          '/',
        )
      : text('(No tag)', '(태그 없음)');
  const element = !scale || scale.element.id === allElements ? text('element', '원소') : scale.element;
  const after = [
    scale?.multiply && text(`Multiplied by your ${element.en} stacks.`, `${element.ko} 스택 수만큼 곱합니다.`),
    scale?.multiply === false &&
      text(`${signed(scale.perStack)} per ${element.en} stack.`, `${element.ko} 스택당 ${signed(scale.perStack)}.`),
    ...(sole ? [] : combos).map(({ tag, bonus }) =>
      text(`${tag.en} combo: ${signed(bonus)}.`, `${tag.ko} 콤보: ${signed(bonus)}.`),
    ),
    lowHp &&
      text(
        `×${lowHp.multiplier} if the target is at or under ${lowHp.percent}% HP.`,
        `대상의 HP가 ${lowHp.percent}% 이하면 ${lowHp.multiplier}배.`,
      ),
  ].filter((line) => typeof line === 'object');
  return { ...(comboOnly ? text(`${tags.en} combo: ${main.en}`, `${tags.ko} 콤보: ${main.ko}`) : main), after };
}

const forTurns = (turns: Phrase | undefined): Text =>
  turns ? text(` for ${amountOf(turns, 'turn', 'turns')}`, `${asMuch(turns, '턴')} 동안 `) : noWords;

/** `whom` is undefined for the card's own target. */
function giveStatus(said: { status: Phrase; stacks: Phrase; turns?: Phrase }, whom: Phrase | 'self' | undefined): Text {
  const { stacksAreTurns, hasStrength = true, countsTurns = true } = said.status.term ?? {};
  const lasting = forTurns(stacksAreTurns ? said.stacks : countsTurns ? said.turns : undefined);
  const isBare = stacksAreTurns || (said.stacks.value === 1 && !hasStrength);
  const lost =
    typeof said.stacks.value === 'number' && said.stacks.value < 0 ? figure(-said.stacks.value) : said.stacks.negated;
  const en = (isBare && !lost ? said.status.en : amountOf(lost ?? said.stacks, said.status.en)) + lasting.en;
  const ko = `${lasting.ko}${isBare && !lost ? object(said.status) : objectOf(said.status, lost ?? said.stacks)} `;
  const isSelf = whom === 'self' || whom?.id === 'self';
  if (lost) return done(isSelf ? undefined : (whom ?? text('the target', '대상')), 'lose', en, `${ko}잃습니다`);
  if (isSelf) return text(`Gain ${en}`, `${ko}얻습니다`);
  const to = toWhom(whom);
  return text(`Apply ${en.slice(0, en.length - lasting.en.length)}${to.en}${lasting.en}`, `${to.ko}${ko}부여합니다`);
}

const timed = { status, stacks, turns: spelled(turnsSlot, 1) };
const applied = {
  stacks: { ...stacks, bounds: bounds.signed },
  status,
  turns: { ...optional(turnsSlot, text('As the status says', '상태 효과의 기본값')), start: 2 },
} as const;

const asClass = {
  ...optional(
    slot.reference('classes', text('Counts as applied by', '건 것으로 칠 클래스')),
    text('Its own class', '자신의 클래스'),
  ),
  part: 'classes',
} as const;

const slide = (written: string, name: Text, verb: Text, aliases: string[]) =>
  word({
    name,
    slots: {
      amount: count,
      /** It moves every opponent within that distance of the caster instead of the target. */
      aroundCaster: { ...radius, isSpelled: undefined, name: text('All around the caster', '시전자 주변 전체') },
      to: toTarget,
    },
    written: [`${written} {amount}{...}[ on {to}]`],
    options: [text('around {aroundCaster}', '주변 {aroundCaster}')],
    aliases,
    does: 'mixed',
    counts: 'tiles',
    part: 'grid',
    says: ({ amount, aroundCaster, to }) => {
      const whom =
        aroundCaster === undefined
          ? (to ?? text('the target', '대상'))
          : aroundCaster === 1
            ? text('every enemy next to you', '인접한 모든 적')
            : text(`every enemy within ${aroundCaster} of you`, `주변 ${aroundCaster}칸 안의 모든 적`);
      return text(
        `${verb.en} ${whom.en} ${amountOf(amount, 'tile', 'tiles')}`,
        `${object(whom)} ${asMuch(amount, '칸')} ${verb.ko}`,
      );
    },
  });

const stat = slot.choice(text('What', '능력치'), changeableStats);
const fromSelf = { ...toSelf, name: text('From', '대상') };

export const unitActions = {
  DAMAGE: word({
    name: text('Damage', '피해'),
    slots: { amount, ...hit, to: toTarget, unmodified: { ...unmodified, name: text('Not an attack', '공격이 아님') } },
    written: [`DAMAGE {amount}${perStack}[ to {to}]`, '~DAMAGE of {amount}[ to {to}]'],
    options: [unmodifiedOption, ...hitOptions],
    aliases: ['dmg', '데미지', '대미지'],
    does: 'hit',
    counts: 'damage',
    says: (said, speaker) => withBonuses(said, (dealt) => damage(dealt, said.to ?? aimedAt(speaker, false), speaker)),
  }),
  AREA_DAMAGE: word({
    name: text('Area damage', '범위 피해'),
    slots: { amount, radius, ...hit },
    written: `AREA_DAMAGE {amount}${perStack}`,
    options: [radiusOption, ...hitOptions],
    aliases: ['aoe', 'aoe damage', '범위 데미지', '범위 대미지', '광역 피해', '광역 데미지'],
    does: 'hit',
    counts: 'damage',
    part: 'grid',
    says: (said, speaker) =>
      withBonuses(said, (dealt) => damage(dealt, within(enemies, said.radius ?? speaker.radius), speaker)),
  }),
  SHIELD: word({
    name: text('Shield', '방어도'),
    slots: { amount, turns: orElse(turnsSlot, 1), ...bonuses, to: toSelf, unmodified },
    written: [`SHIELD {amount}${perStack}[ to {to}]`, '~BLOCK {amount}[ to {to}]', '~SHIELD of {amount}[ to {to}]'],
    options: [unmodifiedOption, turnsOption, ...bonusOptions],
    aliases: ['block', '실드', '쉴드', '보호막', '방어'],
    does: 'help',
    whom: 'caster',
    counts: 'shield',
    says: (said, speaker) => {
      const { shield } = speaker;
      const lasting = forTurns(said.turns.value === 1 ? undefined : said.turns);
      const times = speaker.times && typeof speaker.times.value !== 'number' ? timesOver(speaker.times) : undefined;
      if (times) speaker.saidTimes();
      return withBonuses(said, (gained) =>
        done(
          said.to,
          'gain',
          `${amountOf(gained, shield.en)}${lasting.en}${times ? ` ${times.en}` : ''}`,
          `${lasting.ko}${objectOf(shield, gained)}${times ? `${gained.isFigure ? '씩' : ''} ${times.ko}` : ''} 얻습니다`,
        ),
      );
    },
  }),
  SHIELD_STRIKE: word({
    name: text('Shield strike', '방패 타격'),
    slots: { multiplier: spelled(slot.value(text('Multiplier', '배율'), bounds.factor), 1), ...hit },
    written: `SHIELD_STRIKE ×{multiplier}${perStack}`,
    options: hitOptions,
    aliases: ['실드 스트라이크'],
    does: 'hit',
    counts: 'damage',
    part: 'extras',
    says: ({ multiplier, ...said }, { shield }) =>
      withBonuses(said, () =>
        multiplier.value === 1
          ? text(`Deal damage equal to your ${shield.en}`, `${shield.ko}만큼 피해를 줍니다`)
          : text(
              `Deal damage equal to ${multiplier.en}× your ${shield.en}`,
              `${shield.ko}의 ${multiplier.ko}배만큼 피해를 줍니다`,
            ),
      ),
  }),
  HEAL: word({
    name: text('Heal', '회복'),
    slots: { amount, to: toSelf },
    written: ['HEAL {amount}[ to {to}]', '~HEAL of {amount}[ to {to}]'],
    aliases: ['healing', '치유', '힐'],
    does: 'help',
    counts: 'healing',
    says: ({ amount, to }, speaker) => {
      const whom = to ?? aimedAt(speaker, true);
      return whom && whom.id !== 'self'
        ? text(`Heal ${whom.en} for ${amount.en}`, `${whom.ko}의 HP를 ${asMuch(amount)} 회복합니다`)
        : text(`Heal ${amountOf(amount, 'HP')}`, `${objectOf('HP', amount)} 회복합니다`);
    },
  }),
  APPLY: word({
    name: text('Apply a status', '상태 효과 부여'),
    slots: { ...applied, to: toTarget, class: asClass },
    written: ['APPLY {stacks} {status}[ to {to}]', 'APPLY {status}[ to {to}]'],
    options: [turnsOption, 'as class {class}'],
    aliases: ['부여'],
    does: 'harm',
    says: (said, speaker) => {
      const whom = said.to ?? (speaker.cardTarget === 'self' ? 'self' : aimedAt(speaker, false));
      // An enemy's target is the player, who is named only where the sentence needs a subject.
      const once = giveStatus(said, whom ?? (!speaker.isPlayer && Number(said.stacks.value) < 0 ? you : undefined));
      if (!speaker.times) return once;
      speaker.saidTimes();
      const times = timesOver(speaker.times);
      return text(
        `${once.en} ${times.en}`,
        once.ko.replace(/ (\S+)$/, `${said.stacks.isFigure ? '씩' : ''} ${times.ko} $1`).replace(/([을를])씩/, '$1'),
      );
    },
  }),
  GAIN: word({
    name: text('Gain a status', '상태 효과 얻기'),
    slots: applied,
    written: ['GAIN {stacks} {status}', 'GAIN {status}'],
    options: [turnsOption],
    aliases: ['획득'],
    does: 'help',
    whom: 'caster',
    says: (said) => giveStatus(said, 'self'),
  }),
  REMOVE: word({
    name: text('Remove a status', '상태 효과 제거'),
    slots: {
      stacks: { ...optional(slot.value(text('Stacks', '스택'), bounds.whole), text('All', '전부')), start: 1 },
      status,
      from: fromSelf,
    },
    written: 'REMOVE [{stacks} ]{status}[ from {from}]',
    says: ({ stacks, status, from }) =>
      done(
        from,
        'lose',
        stacks ? amountOf(stacks, status.en) : `all ${status.en}`,
        `${object(status)} ${stacks ? asMuch(stacks) : '모두'} 잃습니다`,
      ),
  }),
  SET_STATUS: word({
    name: text('Set the stacks of a status', '상태 효과 스택 정하기'),
    slots: { status, stacks: applied.stacks, of: common.whose },
    written: 'SET {status}[ of {of}] to {stacks}',
    says: (said) => {
      const held = owned(said.of, said.status);
      return text(`Set ${held.en} to ${said.stacks.en}`, `${object(held)} ${asKoreanMeans(said.stacks.ko)} 바꿉니다`);
    },
  }),
  SET_STACKS: word({
    name: text('Set the stacks of this', '이것의 스택 정하기'),
    slots: { stacks: applied.stacks },
    written: 'SET stacks to {stacks}',
    says: (said) => text(`Set its stacks to ${said.stacks.en}`, `스택을 ${asKoreanMeans(said.stacks.ko)} 바꿉니다`),
  }),
  CLEANSE: word({
    name: text('Remove all buffs or debuffs', '이로운·해로운 효과 모두 제거'),
    slots: { sign: spelled(slot.choice(text('Kind', '종류'), signs), 'debuff'), from: fromSelf },
    written: 'REMOVE every {sign}[ from {from}]',
    says: ({ sign, from }) => done(from, 'lose', `all ${sign.en}s`, `${object(sign)} 모두 잃습니다`),
  }),
  BUFF: word({
    name: text('Buff', '버프'),
    slots: timed,
    written: 'BUFF',
    options: statusOptions,
    aliases: ['강화'],
    does: 'help',
    says: (said, speaker) => giveStatus(said, aimedAt(speaker, true) ?? 'self'),
  }),
  DEBUFF: word({
    name: text('Debuff', '디버프'),
    slots: { ...timed, self: slot.flag(text('On the caster', '자신에게')) },
    written: 'DEBUFF',
    options: [...statusOptions, text('self{self=true}', '자신{self=true}')],
    does: 'harm',
    says: (said, speaker) =>
      giveStatus(said, said.self || speaker.cardTarget === 'self' ? 'self' : aimedAt(speaker, false)),
  }),
  AREA_BUFF: word({
    name: text('Area buff', '범위 버프'),
    slots: { ...timed, radius },
    written: 'AREA_BUFF',
    options: [...statusOptions, radiusOption],
    aliases: ['광역 버프'],
    does: 'help',
    part: 'grid',
    says: (said, speaker) => giveStatus(said, within(allies, said.radius ?? speaker.radius)),
  }),
  AREA_DEBUFF: word({
    name: text('Area debuff', '범위 디버프'),
    slots: { ...timed, radius },
    written: 'AREA_DEBUFF',
    options: [...statusOptions, radiusOption],
    aliases: ['광역 디버프'],
    does: 'harm',
    part: 'grid',
    says: (said, speaker) => giveStatus(said, within(enemies, said.radius ?? speaker.radius)),
  }),
  LOSE_HP: word({
    name: text('Lose HP', 'HP 잃기'),
    slots: { amount, from: fromSelf },
    written: 'LOSE {amount} HP[ from {from}]',
    counts: 'hpLost',
    says: ({ amount, from }) => done(from, 'lose', amountOf(amount, 'HP'), `${objectOf('HP', amount)} 잃습니다`),
  }),
  SET_HP: word({
    name: text('Set HP', 'HP 정하기'),
    slots: { amount, of: common.whose },
    written: 'SET HP[ of {of}] to {amount}',
    says: ({ amount, of }) => {
      const hp = owned(of, verbatim('HP'));
      return text(`Set ${hp.en} to ${amount.en}`, `${hp.ko}를 ${asKoreanMeans(amount.ko)} 바꿉니다`);
    },
  }),
  GAIN_STAT: word({
    name: text('Gain energy, gold or max HP', '에너지, 골드, 최대 HP 얻기'),
    slots: { amount: count, stat, to: toSelf },
    written: 'GAIN {amount} {stat}[ to {to}]',
    says: ({ amount, stat, to }) => done(to, 'gain', amountOf(amount, stat.en), `${objectOf(stat, amount)} 얻습니다`),
  }),
  LOSE_STAT: word({
    name: text('Lose energy, gold or max HP', '에너지, 골드, 최대 HP 잃기'),
    slots: { amount: count, stat, from: fromSelf },
    written: 'LOSE {amount} {stat}[ from {from}]',
    says: ({ amount, stat, from }) =>
      done(from, 'lose', amountOf(amount, stat.en), `${objectOf(stat, amount)} 잃습니다`),
  }),
  SACRIFICE: word({
    name: text('Sacrifice', '희생'),
    slots: { amount },
    written: 'SACRIFICE {amount}',
    does: 'harm',
    whom: 'anyone',
    counts: 'hpLost',
    part: 'extras',
    says: ({ amount }, { cardTarget }) =>
      done(
        cardTarget === 'self' ? undefined : text('the target', '대상'),
        'lose',
        amountOf(amount, 'HP'),
        `HP를 ${asMuch(amount)} 잃습니다`,
      ),
  }),
  KILL: word({
    name: text('Kill', '즉사'),
    slots: { to: orElse(slot.node('units', text('Whom', '대상')), { type: 'target' }) },
    written: 'KILL {to}',
    says: ({ to }) =>
      to.id === 'self' ? text('Die', '죽습니다') : text(`Kill ${to.en}`, `${object(to)} 즉시 처치합니다`),
  }),
  PUSH: slide('PUSH', text('Push', '밀어내기'), text('Push', '밀어냅니다'), ['knockback', '밀치기', '밀기', '넉백']),
  PULL: slide('PULL', text('Pull', '끌어당기기'), text('Pull', '끌어당깁니다'), ['당기기']),
  MOVE: word({
    name: text('Move', '이동'),
    slots: { amount: count },
    written: 'MOVE {amount}',
    does: 'help',
    whom: 'tile',
    counts: 'tiles',
    part: 'grid',
    says: ({ amount }) =>
      text(`Move up to ${amountOf(amount, 'tile', 'tiles')}`, `최대 ${asMuch(amount, '칸')} 이동합니다`),
  }),
  SUMMON: word({
    name: text('Summon', '소환'),
    slots: { summon: slot.reference('summons', text('Summon', '소환수')) },
    written: 'SUMMON {summon}',
    does: 'help',
    whom: 'tile',
    part: 'grid',
    says: ({ summon }) => text(`Summon ${summon.en}`, `${summon.ko} 소환`),
  }),
  SPAWN: word({
    name: text('Bring in a unit', '유닛 등장시키기'),
    slots: {
      unit: slot.reference('units', text('Unit', '유닛')),
      hp: { ...optional(slot.value(verbatim('HP'), bounds.counting), text('Its own', '유닛의 기본값')), start: 10 },
    },
    written: 'SPAWN {unit}[ with {hp} HP]',
    aliases: ['split', '분열'],
    part: 'battles',
    says: ({ unit, hp }, speaker) => {
      speaker.saidTimes();
      const times = speaker.times && timesOver(speaker.times);
      return text(
        `Summon ${unit.en}${hp ? ` with ${amountOf(hp, 'HP')}` : ''}${times ? ` ${times.en}` : ''}`,
        `${object(unit)} ${hp ? `${hp.isFigure ? asKoreanMeans(`HP ${hp.ko}`) : `${hp.ko}만큼의 HP로`} ` : ''}${times ? `${times.ko} ` : ''}소환합니다`,
      );
    },
  }),
  LEAVE: word({
    name: text('Leave the battle', '전투에서 이탈'),
    slots: { who: common.who },
    written: 'LEAVE[ with {who}]',
    aliases: ['escape', 'flee', '도주'],
    says: ({ who }) => done(who, 'leave', 'the battle', '전투에서 이탈합니다'),
  }),
};
