// A battle's events and their arithmetic, in words.
import { countOf, inEachLanguage, joinTexts, text, verbatim, type Text } from '../base/text';
import type { Tile } from '../schema/types/tiles';
import type { BattleKind } from './data';
import type { BattleEvent, EventOf, ArithmeticTerm } from './events';
import { resultNames } from './messages';
import type { ToolStep } from './steps';

export interface Names {
  unit(id: string): Text;
  of(kind: BattleKind, id: string): Text;
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
const tile = (at: Tile | undefined): string => `[${at?.join(', ') ?? ''}]`;

function termName(term: ArithmeticTerm, names: Names): Text {
  switch (term.kind) {
    case 'roll':
      return text('roll', '주사위');
    case 'flat':
      return text('base', '기본');
    case 'hazard':
      return text('hazard', '위험 지형');
    case 'absorbed':
      return text('shield', '방어도');
    case 'evaded':
      return text('evaded', '회피');
    case 'overkill':
      return text('beyond its HP', '남은 HP 초과');
    case 'fullHp':
      return text('beyond max HP', '최대 HP 초과');
    case 'lastHp':
      return text('to leave 1 HP', 'HP 1은 남김');
    case 'notBelowZero':
      return text('to reach 0', '최소 0');
    case 'shieldStrike':
      return text(`(${term.shield} shield ×${term.multiplier})`, `(방어도 ${term.shield} ×${term.multiplier})`);
    case 'element':
    case 'elementTimes': {
      const element = term.element === 'all' ? text('element', '원소') : names.of('elements', term.element);
      return text(`${element.en} stacks`, `${element.ko} 스택`);
    }
    case 'tagCombo':
      return text(`${names.of('tags', term.tag).en} combo`, `${names.of('tags', term.tag).ko} 콤보`);
    case 'status':
    case 'statusTimes':
      return names.of('statuses', term.status);
    case 'lowHp':
      return text(`at or under ${term.percent}% HP`, `HP ${term.percent}% 이하`);
    case 'classCombo':
      return text('class combo', '클래스 연계');
  }
}

export const payoffPhrases = {
  multiplyDamage: text('damage is multiplied', '피해 증폭'),
  spreadStatus: text('the status spreads', '상태 전파'),
  freeAction: text('the next card is free', '다음 카드 무료'),
};

export const arithmetic = (terms: readonly ArithmeticTerm[], total: number, names: Names): Text =>
  inEachLanguage((language) => {
    const parts = terms.map((term, index) => {
      const name = termName(term, names)[language];
      if ('times' in term) return `, ×${term.times} ${name}`;
      if (index === 0) return `${term.add} ${name}`;
      return term.add < 0 ? `, ${signed(term.add)} ${name}` : ` + ${term.add} ${name}`;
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

function damageWords({ cause, evaded, absorbed, hpLost }: EventOf<'damage'>, names: Names): Text {
  if (evaded) return text('evades', '회피');
  if (hpLost === 0 && absorbed > 0) return text(`blocks ${absorbed}`, `피해 ${absorbed} 막음`);
  const causes = {
    card: undefined,
    intent: undefined,
    poison: names.of('statuses', 'POISON'),
    hazard: text('a hazard', '위험 지형'),
    sacrifice: text('a sacrifice', '희생'),
  };
  const from = causes[cause];
  return from
    ? text(`loses ${hpLost} HP to ${from.en}`, `HP ${hpLost} 잃음 (${from.ko})`)
    : text(`loses ${hpLost} HP`, `HP ${hpLost} 잃음`);
}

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

export const eventWords: { [Type in BattleEvent['type']]: Words<Type> } = {
  battleStarted: () => text('The battle begins', '전투 시작'),
  turnStarted: ({ unit, turn }, names) =>
    around(names.unit(unit), (name) => text(`Turn ${turn}: ${name}`, `${turn}턴: ${name}`)),
  turnSkipped: about(() => text('is stunned, and loses the turn', '기절해서 턴을 넘김')),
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
  cardPlayed: about(({ card, target, tile: at, free }, names) => {
    const name = names.of('cards', card);
    const aim = at ? verbatim(tile(at)) : target === undefined ? undefined : names.unit(target);
    const played = text(`plays ${name.en}${free ? ' for free' : ''}`, `${name.ko} ${free ? '무료로 ' : ''}사용`);
    return aim ? joinTexts([played, aim], ' → ') : played;
  }),
  cardFinished: about(({ card, exhausted }, names) =>
    around(names.of('cards', card), (name) =>
      exhausted ? text(`exhausts ${name}`, `${name} 소멸`) : text(`discards ${name}`, `${name} 버림`),
    ),
  ),
  intent: about(({ intent: { kind, value } }) =>
    kind === 'Attack' ? text(`attacks for ${value}`, `공격 ${value}`) : text(`defends for ${value}`, `방어 ${value}`),
  ),
  damage: about(damageWords),
  healed: about(({ amount }) => text(`heals ${amount} HP`, `HP ${amount} 회복`)),
  statusGained: about(({ status, stacks, turns }, names) =>
    around(names.of('statuses', status), (name) =>
      status === 'STUN'
        ? text(`gains ${name} for ${countOf(stacks, 'turn')}`, `${name} ${stacks}턴`)
        : text(`gains ${stacks} ${name} for ${countOf(turns, 'turn')}`, `${name} +${stacks} (${turns}턴)`),
    ),
  ),
  statusEnded: about(({ status }, names) =>
    around(names.of('statuses', status), (name) => text(`no longer has ${name}`, `${name} 사라짐`)),
  ),
  prevented: about(({ what, by }, names) => {
    const cannot = {
      shield: text('cannot gain shield', '방어도를 얻지 못함'),
      healing: text('cannot be healed', '회복하지 못함'),
      walking: text('cannot walk', '이동하지 못함'),
    }[what];
    return inEachLanguage((language) => `${cannot[language]} (${names.of('statuses', by)[language]})`);
  }),
  element: about(({ element, change, stacks }, names) =>
    around(names.of('elements', element), (name) =>
      text(`has ${countOf(stacks, `${name} stack`)} (${signed(change)})`, `${name} ${stacks}스택 (${signed(change)})`),
    ),
  ),
  gauge: about(({ change, gauge }) =>
    text(`has ${gauge} gauge (${signed(change)})`, `게이지 ${gauge} (${signed(change)})`),
  ),
  ultimateReady: about(({ card }, names) =>
    around(names.of('cards', card), (name) => text(`gains the ultimate ${name}`, `궁극기 ${name} 준비 완료`)),
  ),
  tagCombo: ({ tag, bonus }, names) =>
    around(names.of('tags', tag), (name) => text(`${name} combo: ${signed(bonus)}`, `${name} 콤보: ${signed(bonus)}`)),
  classCombo({ combo, payoff }, names) {
    return joinTexts(
      [
        around(names.of('classCombos', combo), (name) => text(`Class combo ${name}`, `클래스 연계 ${name}`)),
        payoffPhrases[payoff],
      ],
      ': ',
    );
  },
  relic: ({ relic }, names) =>
    around(names.of('relics', relic), (name) => text(`The relic ${name} fires`, `유물 ${name} 발동`)),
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
  summoned: about(({ at }) => text(`appears on ${tile(at)}`, `${tile(at)} 칸에 소환됨`)),
  died: about(() => text('dies', '쓰러짐')),
  needsCode: (event) =>
    text(`Needs code, so nothing happens: ${event.text}`, `구현이 필요해 적용되지 않음: ${event.text}`),
  tool: ({ unit, step }, names) =>
    joinTexts([...(unit === undefined ? [] : [names.unit(unit)]), toolWords(step, names)], ': '),
  battleEnded: ({ result }) => resultNames[result],
};
