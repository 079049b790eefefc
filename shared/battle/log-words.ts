// A battle's events and their arithmetic, in words.
import { signed } from '../rules/words/phrasing';
import { limits } from '../base/limits';
import { countOf, inEachLanguage, joinTexts, text, verbatim, type Text } from '../base/text';
import type { Formula } from '../rules/tree';
import type { Tile } from '../schema/types/tiles';
import type { BattleKind } from './data';
import type { PileName } from './core/hooks';
import type { ArithmeticTerm, BattleEvent, EventOf, IntentView, Origin } from './events';
import { resultNames } from './messages';
import type { ToolStep } from './steps';

export interface Names {
  unit(id: string): Text;
  of(kind: BattleKind, id: string): Text;
  formula?(formula: Formula): Text;
  /** The status's stacks are its turns. */
  isInTurns(status: string): boolean;
}

const tile = (at: Tile | undefined): string => `[${at?.join(', ') ?? ''}]`;

const nameOf = ({ kind, id }: Origin, names: Names): Text => names.of(kind, id);
const short = (value: number): number => Number(value.toFixed(3));

function termName(term: ArithmeticTerm, names: Names): Text {
  switch (term.kind) {
    case 'roll':
      return text('roll', '주사위');
    case 'flat':
      return text('base', '기본');
    case 'hazard':
      return text('hazard', '위험 지형');
    case 'absorbed':
      return names.of('statuses', term.status);
    case 'formula':
      return names.formula
        ? around(names.formula(term.formula), (words) => verbatim(`(${words})`))
        : text('by its formula', '수식');
    case 'kept':
      return text('left over', '남은 양');
    case 'rounding':
      return text('rounding', '끝수 처리');
    case 'overkill':
      return text('beyond its HP', '남은 HP 초과');
    case 'fullHp':
      return text('beyond max HP', '최대 HP 초과');
    case 'lastHp':
      return text('to leave 1 HP', 'HP 1은 남김');
    case 'atLeast':
      return text(`to reach ${term.least}`, `최소 ${term.least}`);
    case 'shieldStrike':
      return text(`(${term.shield} shield ×${term.multiplier})`, `(방어도 ${term.shield} ×${term.multiplier})`);
    case 'element':
    case 'elementTimes': {
      const element = term.element === 'all' ? text('element', '원소') : names.of('elements', term.element);
      return text(`${element.en} stacks`, `${element.ko} 스택`);
    }
    case 'tagCombo':
      return text(`${names.of('tags', term.tag).en} combo`, `${names.of('tags', term.tag).ko} 콤보`);
    case 'modifier':
    case 'factor':
      return nameOf(term.origin, names);
    case 'lowHp':
      return text(`at or under ${term.percent}% HP`, `HP ${term.percent}% 이하`);
  }
}

export const arithmetic = (terms: readonly ArithmeticTerm[], total: number, names: Names): Text =>
  inEachLanguage((language) => {
    const parts = terms.map((term, index) => {
      if (term.kind === 'rounding') return '';
      const name = termName(term, names)[language];
      if ('times' in term) return `, ×${short(term.times)} ${name}`;
      if (index === 0) return `${short(term.add)} ${name}`;
      return term.add < 0 ? `, ${signed(short(term.add))} ${name}` : ` + ${short(term.add)} ${name}`;
    });
    return `${parts.join('')} = ${total}`;
  });

function toolWords(step: ToolStep, names: Names): Text {
  const setTo = (what: Text, value: number) => text(`${what.en} set to ${value}`, `${what.ko} ${value}(으)로 설정`);
  if ('setHp' in step) return setTo(verbatim('HP'), step.setHp);
  if ('setEnergy' in step) return setTo(text('energy', '에너지'), step.setEnergy);
  if ('setGauge' in step) return setTo(text('gauge', '게이지'), step.setGauge);
  if ('setStatus' in step) return setTo(names.of('statuses', step.setStatus), step.stacks);
  if ('setElement' in step) return setTo(names.of('elements', step.setElement), step.stacks);
  if ('addTag' in step)
    return text(
      `${names.of('tags', step.addTag).en} counts as played`,
      `${names.of('tags', step.addTag).ko} 태그 추가`,
    );
  if ('addCard' in step)
    return text(
      `${names.of('cards', step.addCard).en} put in the hand`,
      `${names.of('cards', step.addCard).ko} 손패에 추가`,
    );
  return {
    seeded: text('Dice roll by the seed', '주사위를 시드대로 굴림'),
    min: text('Dice show their minimum', '주사위 최솟값 고정'),
    max: text('Dice show their maximum', '주사위 최댓값 고정'),
  }[step.setDice];
}

function damageWords({ cause, trigger, preventedBy, absorbed, hpLost }: EventOf<'damage'>, names: Names): Text {
  if (preventedBy)
    return around(nameOf(preventedBy, names), (name) =>
      text(`takes no damage (${name})`, `피해를 받지 않음 (${name})`),
    );
  if (hpLost === 0 && absorbed > 0) return text(`blocks ${absorbed}`, `피해 ${absorbed} 막음`);
  const from = cause === 'hazard' ? text('a hazard', '위험 지형') : trigger && nameOf(trigger, names);
  return from
    ? text(`loses ${hpLost} HP to ${from.en}`, `HP ${hpLost} 잃음 (${from.ko})`)
    : text(`loses ${hpLost} HP`, `HP ${hpLost} 잃음`);
}

const placeNames: Record<PileName, Text> = {
  draw: text('the draw pile', '뽑을 더미'),
  drawTop: text('the top of the draw pile', '뽑을 더미 맨 위'),
  drawBottom: text('the bottom of the draw pile', '뽑을 더미 맨 아래'),
  hand: text('the hand', '손패'),
  discard: text('the discard pile', '버린 더미'),
  exhaust: text('the exhaust pile', '소멸 더미'),
  aside: text('the reserve', '보관함'),
  deck: text('the deck', '덱'),
  nowhere: text('no pile', '게임 밖'),
};

function cardGoes({ card, to }: { unit: string; card: string; to: PileName }, names: Names): Text {
  const [{ en, ko }, place] = [names.of('cards', card), placeNames[to]];
  if (to === 'exhaust') return text(`exhausts ${en}`, `${ko} 소멸`);
  if (to === 'nowhere') return text(`is done with ${en}`, `${ko} 사라짐`);
  return to === 'discard'
    ? text(`discards ${en}`, `${ko} 버림`)
    : text(`moves ${en} to ${place.en}`, `${ko} → ${place.ko}`);
}

/** "6×3", or "6+9" where the hits differ. */
export const hitsInShort = ([first, ...rest]: readonly number[]): string =>
  rest.length > 0 && rest.every((hit) => hit === first) ? `${first}×${rest.length + 1}` : [first, ...rest].join('+');

export function intentWords({ name, does, hits, block }: IntentView): Text {
  const parts = [
    hits.length > 0 && text(`attacks for ${hitsInShort(hits)}`, `공격 ${hitsInShort(hits)}`),
    does.includes('defend') && (block > 0 ? text(`defends for ${block}`, `방어 ${block}`) : text('defends', '방어')),
    does.includes('buff') && text('buffs', '강화'),
    does.includes('debuff') && text('debuffs', '약화'),
  ].filter((part) => part !== false);
  const what = parts.length > 0 ? joinTexts(parts, ', ') : text('does not attack', '공격하지 않음');
  return name === undefined ? what : inEachLanguage((language) => `${what[language]} (${name})`);
}

const limitWords = {
  cards: text(
    `has as many cards as a battle can hold (${limits.cardsInBattle})`,
    `카드가 전투 한도(${limits.cardsInBattle}장)에 도달`,
  ),
  units: text(
    `can bring in no more units (${limits.unitsBroughtIn} a battle)`,
    `등장시킬 수 있는 유닛이 한도(${limits.unitsBroughtIn})에 도달`,
  ),
  actions: text(
    `is stopped after ${limits.workPerStep} repeats in one step`,
    `한 번에 ${limits.workPerStep}회를 넘게 반복해 중단`,
  ),
};

type Words<Type extends BattleEvent['type']> = (event: EventOf<Type>, names: Names) => Text;

/** Puts the unit's name before the words. */
const about =
  <Event extends { unit: string }>(words: (event: Event, names: Names) => Text) =>
  (event: Event, names: Names): Text => {
    const [unit, rest] = [names.unit(event.unit), words(event, names)];
    return text(`${unit.en} ${rest.en}`, `${unit.ko}: ${rest.ko}`);
  };

const around = (name: Text, words: (name: string) => Text): Text =>
  inEachLanguage((language) => words(name[language])[language]);

export const logWords: { [Type in BattleEvent['type']]: Words<Type> } = {
  battleStarted: () => text('The battle begins', '전투 시작'),
  turnStarted: ({ unit, turn }, names) =>
    around(names.unit(unit), (name) => text(`Turn ${turn}: ${name}`, `${turn}턴: ${name}`)),
  turnSkipped: about(({ by }, names) =>
    around(nameOf(by, names), (name) => text(`loses the turn (${name})`, `턴을 넘김 (${name})`)),
  ),
  energyRefilled: about(({ energy }) => text(`has ${energy} energy`, `에너지 ${energy}`)),
  turnEnded: about(() => text('ends the turn', '턴 종료')),
  drew: about(({ cards }, names) =>
    around(
      joinTexts(
        cards.map((id) => names.of('cards', id)),
        ', ',
      ),
      (list) => text(`draws ${list}`, `${list} 뽑음`),
    ),
  ),
  reshuffled: about(({ count }) =>
    text(`returns ${countOf(count, 'card')} to the draw pile`, `버린 카드 ${count}장을 뽑을 더미로 되돌림`),
  ),
  cardPlayed: about(({ card, target, tile: at, free, isRepeat, x }, names) => {
    const name = joinTexts([names.of('cards', card), ...(x === undefined ? [] : [verbatim(`(X = ${x})`)])], ' ');
    const aim = at ? verbatim(tile(at)) : target === undefined ? undefined : names.unit(target);
    const how = isRepeat ? text(' again', '한 번 더 ') : free ? text(' for free', '무료로 ') : verbatim('');
    const played = text(`plays ${name.en}${how.en}`, `${name.ko} ${how.ko}사용`);
    return aim ? joinTexts([played, aim], ' → ') : played;
  }),
  cardFinished: about(cardGoes),
  cardMoved: about(cardGoes),
  cardCreated: about(({ card, to }, names) => {
    const [{ en, ko }, place] = [names.of('cards', card), placeNames[to]];
    return text(`gains ${en} in ${place.en}`, `${place.ko}에 ${ko} 추가`);
  }),
  cardUpgraded: about(({ was }, names) =>
    around(names.of('cards', was), (name) => text(`upgrades ${name}`, `${name} 강화`)),
  ),
  costChanged: about(({ card, cost }, names) =>
    around(names.of('cards', card), (name) => text(`can play ${name} for ${cost}`, `${name} 비용 ${cost}`)),
  ),
  cardMarked: about(({ card, keyword }, names) => {
    const [name, mark] = [names.of('cards', card), names.of('cardKeywords', keyword)];
    return text(`gives ${mark.en} to ${name.en}`, `${name.ko}에 ${mark.ko} 부여`);
  }),
  potionUsed: about(({ potion, target }, names) => {
    const used = around(names.of('battlePotions', potion), (name) => text(`uses ${name}`, `${name} 사용`));
    return target === undefined ? used : joinTexts([used, names.unit(target)], ' → ');
  }),
  obtained: about(({ what }, names) => around(nameOf(what, names), (name) => text(`obtains ${name}`, `${name} 획득`))),
  intent: about(({ intent }) => intentWords(intent)),
  hpSet: about(({ hp }) => text(`now has ${hp} HP`, `HP가 ${hp}(으)로 바뀜`)),
  maxHp: about(({ change, maxHp }) =>
    text(`has ${maxHp} max HP (${signed(change)})`, `최대 HP ${maxHp} (${signed(change)})`),
  ),
  damage: about(damageWords),
  healed: about(({ amount }) => text(`heals ${amount} HP`, `HP ${amount} 회복`)),
  statusGained: about(({ status, stacks, turns }, names) =>
    around(names.of('statuses', status), (name) => {
      if (stacks < 0) return text(`loses ${-stacks} ${name}`, `${name} ${signed(stacks)}`);
      if (names.isInTurns(status)) return text(`gains ${name} for ${countOf(stacks, 'turn')}`, `${name} ${stacks}턴`);
      return turns === undefined
        ? text(`gains ${stacks} ${name}`, `${name} +${stacks}`)
        : text(`gains ${stacks} ${name} for ${countOf(turns, 'turn')}`, `${name} +${stacks} (${turns}턴)`);
    }),
  ),
  statusEnded: about(({ status }, names) =>
    around(names.of('statuses', status), (name) => text(`no longer has ${name}`, `${name} 사라짐`)),
  ),
  prevented: about(({ what, status = '', by }, names) => {
    const cannot = {
      status: around(names.of('statuses', status), (name) => text(`does not gain ${name}`, `${name} 적용되지 않음`)),
      healing: text('cannot be healed', '회복하지 못함'),
      walking: text('cannot walk', '이동하지 못함'),
      drawing: text('cannot draw', '카드를 뽑지 못함'),
      death: text('does not die', '쓰러지지 않음'),
    }[what];
    return inEachLanguage((language) => `${cannot[language]} (${nameOf(by, names)[language]})`);
  }),
  counter: about(({ counter, change, value }, names) =>
    around(nameOf(counter, names), (name) =>
      counter.kind === 'elements'
        ? text(`has ${countOf(value, `${name} stack`)} (${signed(change)})`, `${name} ${value}스택 (${signed(change)})`)
        : text(`has ${value} ${name} (${signed(change)})`, `${name} ${value} (${signed(change)})`),
    ),
  ),
  tagCombo: ({ tag, bonus }, names) =>
    around(names.of('tags', tag), (name) => text(`${name} combo: ${signed(bonus)}`, `${name} 콤보: ${signed(bonus)}`)),
  fired({ unit, origin }, names) {
    const { en, ko } = nameOf(origin, names);
    if (origin.kind === 'relics') return text(`The relic ${en} fires`, `유물 ${ko} 발동`);
    if (origin.kind === 'classCombos') return text(`Class combo ${en}`, `클래스 연계 ${ko}`);
    const holder = names.unit(unit);
    const what = origin.kind === 'units' || origin.kind === 'summons' ? text('ability', '능력') : text(en, ko);
    return text(`${holder.en}'s ${what.en} acts`, `${holder.ko}: ${what.ko} 발동`);
  },
  loopStopped: ({ loop }, names) =>
    around(
      joinTexts(
        loop.map((origin) => nameOf(origin, names)),
        ' → ',
      ),
      (list) =>
        text(
          `A loop of triggers is stopped (at most ${limits.triggerDepth} deep): ${list}`,
          `끝없이 이어지는 발동을 중단(최대 ${limits.triggerDepth}단계): ${list}`,
        ),
    ),
  limitReached: about(({ of }) => limitWords[of]),
  energy: about(({ change, energy }) =>
    text(`has ${energy} energy (${signed(change)})`, `에너지 ${energy} (${signed(change)})`),
  ),
  gold: ({ change }) => text(`${signed(change)} gold`, `골드 ${signed(change)}`),
  moved: about(({ how, path }) => {
    const to = tile(path.at(-1));
    return {
      walk: text(`walks to ${to}`, `${to} 칸으로 이동`),
      push: text(`is pushed to ${to}`, `${to} 칸으로 밀려남`),
      pull: text(`is pulled to ${to}`, `${to} 칸으로 끌려옴`),
    }[how];
  }),
  summoned: about(({ at }) =>
    at ? text(`appears on ${tile(at)}`, `${tile(at)} 칸에 소환됨`) : text('appears', '등장'),
  ),
  died: about(() => text('dies', '쓰러짐')),
  left: about(() => text('leaves the battle', '전투에서 이탈')),
  needsCode: (event) =>
    text(`Needs code, so nothing happens: ${event.text}`, `구현이 필요해 적용되지 않음: ${event.text}`),
  tool: ({ unit, step }, names) =>
    joinTexts([...(unit === undefined ? [] : [names.unit(unit)]), toolWords(step, names)], ': '),
  battleEnded: ({ result }) => resultNames[result],
};
