// What a status, a relic, a keyword or a unit does by itself, and the order of an enemy's moves.
import { asKoreanMeans, asKoreanSubject } from '../../base/korean';
import { joinTexts, text, verbatim, type Text } from '../../base/text';
import { asMuch, capital, given, inOneBreath, ledBy, lowered, noWords, timesOver, figure } from './phrasing';
import type { Phrase } from './phrasing';
import { causer } from './selectors';
import { common, periods } from './slots';
import { bounds, option, optional, orElse, slot, word, type Said } from './word';

const order = optional(slot.number(text('Order', '순서'), bounds.signed), text('As usual', '기본'));
const limited = {
  limit: optional(slot.number(text('At most this often', '최대 횟수'), bounds.counting), text('No limit', '제한 없음')),
  per: orElse(slot.choice(text('Counted per', '횟수를 세는 기간'), periods), 'battle'),
};
const quiet = slot.flag(text('Left out of the log', '기록에 남기지 않음'));
const limitOptions = ['once{limit=1}', '{limit} times', 'per {per}', 'order {order}', 'quiet{quiet=true}'];

/** What modifiers and preventions share. `do` runs each time that one takes effect. */
const guarded = {
  if: common.onlyIf,
  order,
  ...limited,
  quiet,
  do: orElse({ ...common.do, name: text('Then', '적용된 뒤') }, []),
};
const guardPattern = '{...}[ if {if}][, then {do}]';

function howOften({ limit, per }: Said<typeof limited>): Text | undefined {
  if (limit === undefined) return undefined;
  return text(`${timesOver(figure(limit)).en} per ${per.en}`, `${per.ko}마다 ${limit}번,`);
}

const endings: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (count: number): string =>
  count + (endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(count)] ?? 'th');

function oneInEvery(count: number, { en, ko }: Text): Text {
  const nth = en.replace(/(?:your|its|each) (turn|round)$/, `every ${ordinal(count)} $1`);
  return text(nth === en ? `${en}, one time in every ${count}` : nth, `${count}번째 ${ko}마다`);
}

function guardedBy(said: Said<typeof guarded>, rule: Text): Phrase {
  const leads = [howOften(said), said.if && given(said.if)].filter((lead) => lead !== undefined);
  const then = said.do.length > 0 ? ledBy(text('when that happens', '그때마다'), said.do) : undefined;
  return {
    en: capital([...leads, rule].map(({ en }) => en).join(', ')),
    ko: joinTexts([...leads, rule], ' ').ko,
    after: then ? [text(`${then.en}.`, `${then.ko}.`), ...(then.after ?? [])] : [],
  };
}

const modifier = (name: Text, written: string, start: number, says: (quantity: Text, value: Phrase) => Text) =>
  word({
    name,
    slots: { quantity: slot.node('quantity'), value: { ...slot.value(text('Number', '수치')), start }, ...guarded },
    written: written + guardPattern,
    options: limitOptions,
    says: (said) => guardedBy(said, says(said.quantity, said.value)),
  });

export const abilityWords = {
  trigger: word({
    name: text('When something happens', '어떤 일이 일어날 때'),
    slots: {
      event: slot.node('event', text('When', '시점')),
      if: common.onlyIf,
      timing: optional(
        slot.choice(text('Timing', '처리 시점'), {
          atOnce: option('at once', 'At once', '즉시'),
          queued: option('queued', 'Queued', '대기열 끝에'),
        }),
        text("As the game's settings say", '게임 설정대로'),
      ),
      every: orElse(slot.number(text('Only every nth time', 'n번째마다'), bounds.counting), 1),
      ...limited,
      order,
      quiet,
      do: common.do,
    },
    written: ['when', '~whenever', '~at'].map((start) => `${start} {event}{...}[ if {if}]: {do}`),
    options: ['{timing}', 'every {every}', ...limitOptions],
    says: (said) => {
      const { event, every, limit, per } = said;
      const span = per.id === 'battle' ? noWords : text(` in a ${per.en}`, `한 ${per.ko}에 `);
      const isFirst = limit === 1 && every === 1 && !said.if && !event.moment;
      const when = isFirst
        ? text(`the first time ${event.en} each ${per.en}`, `${per.ko}마다 처음으로 ${event.ko} 때`)
        : every === 1
          ? (event.moment ??
            (limit === 1 || /^(?:you die|it dies)$/.test(event.en)
              ? text(`when ${event.en}`, `${event.ko} 때`)
              : text(`whenever ${event.en}`, `${event.ko} 때마다`)))
          : event.moment
            ? oneInEvery(every, event.moment)
            : text(
                `every ${ordinal(every)} time ${event.en}${span.en}`,
                `${span.ko}${event.ko.replace(/(?:\S+고 )?\S+$/, `${every}번 $&`)} 때마다`,
              );
      const leads = [isFirst ? undefined : howOften(said), when, said.if && given(said.if)].filter(
        (lead) => lead !== undefined,
      );
      const all = ledBy(text(joinTexts(leads, ', ').en, joinTexts(leads, ' ').ko), said.do);
      if (event.id !== 'isHit') return all;
      return { ...all, en: all.en.replaceAll(causer.en, 'the attacker'), ko: all.ko.replaceAll(causer.ko, '공격자') };
    },
  }),
  add: modifier(text('Add to a quantity', '수치에 더하기'), 'add {value} to {quantity}', 1, (quantity, value) =>
    typeof value.value === 'number' && value.value < 0
      ? text(`reduce ${quantity.en} by ${-value.value}`, `${asKoreanSubject(quantity.ko)} ${-value.value} 감소합니다`)
      : text(`increase ${quantity.en} by ${value.en}`, `${asKoreanSubject(quantity.ko)} ${asMuch(value)} 증가합니다`),
  ),
  subtract: modifier(
    text('Subtract from a quantity', '수치에서 빼기'),
    'subtract {value} from {quantity}',
    1,
    (quantity, value) =>
      text(`reduce ${quantity.en} by ${value.en}`, `${asKoreanSubject(quantity.ko)} ${asMuch(value)} 감소합니다`),
  ),
  multiply: modifier(
    text('Multiply a quantity', '수치에 곱하기'),
    'multiply {quantity} by {value}',
    1.5,
    (quantity, value) => {
      const percent = typeof value.value === 'number' ? Number(((value.value - 1) * 100).toFixed(4)) : 0;
      const what = asKoreanSubject(quantity.ko);
      if (percent === 0 || percent >= 100 || percent < -100)
        return text(`multiply ${quantity.en} by ${value.en}`, `${what} ${value.ko}배가 됩니다`);
      return percent > 0
        ? text(`increase ${quantity.en} by ${percent}%`, `${what} ${percent}% 증가합니다`)
        : text(`reduce ${quantity.en} by ${-percent}%`, `${what} ${-percent}% 감소합니다`);
    },
  ),
  set: modifier(text('Set a quantity', '수치 정하기'), 'set {quantity} to {value}', 0, (quantity, value) =>
    text(`${quantity.en} is ${value.en}`, `${asKoreanSubject(quantity.ko)} ${asKoreanSubject(value.ko)} 됩니다`),
  ),
  atMost: modifier(text('Cap a quantity', '수치의 상한'), 'limit {quantity} to {value}', 1, (quantity, value) =>
    text(
      `${quantity.en} is at most ${value.en}`,
      `${asKoreanSubject(quantity.ko)} 최대 ${asKoreanMeans(value.ko)} 제한됩니다`,
    ),
  ),
  atLeast: modifier(
    text('Give a quantity a floor', '수치의 하한'),
    'raise {quantity} to {value}',
    1,
    (quantity, value) =>
      text(
        `${quantity.en} is at least ${value.en}`,
        `${asKoreanSubject(quantity.ko)} 최소 ${asKoreanSubject(value.ko)} 됩니다`,
      ),
  ),
  prevent: word({
    name: text('Prevent or replace something', '막거나 대신하기'),
    slots: { attempt: slot.node('attempt'), ...guarded },
    written: `prevent {attempt}${guardPattern}`,
    options: limitOptions,
    says: (said) => {
      const { moment } = said.attempt;
      if (!moment || said.do.length === 0) return guardedBy(said, said.attempt);
      const instead = ledBy(text(moment.en, `${moment.ko} 그 대신`), said.do);
      return {
        ...guardedBy({ ...said, do: [] }, text(`${lowered(instead.en)} instead`, instead.ko)),
        after: instead.after,
      };
    },
  }),
  send: word({
    name: text('Change where a card goes', '카드가 가는 곳 바꾸기'),
    slots: {
      filter: orElse(slot.node('filter'), { type: 'thisCard' }),
      to: { ...common.place, default: 'exhaust' },
      when: slot.choice(text('When', '시점'), {
        played: option('after play', 'after it is played', '사용한 뒤'),
        turnEnd: option('at turn end', 'if it is in your hand at the end of your turn', '턴 종료 시 손에 있으면'),
        battleStart: option('at battle start', 'at the start of combat', '전투 시작 시'),
      }),
      ...guarded,
    },
    written: `send {filter} to {to} {when}${guardPattern}`,
    options: limitOptions,
    says: (said) => {
      const { filter, to, when } = said;
      const card = filter.many ? `each ${filter.en}` : filter.en;
      const fate =
        to.id === 'exhaust'
          ? text('is exhausted', '소멸합니다')
          : to.id === 'nowhere'
            ? text('leaves the battle', '전투에서 사라집니다')
            : to.id === 'hand' && when.id === 'turnEnd'
              ? text('is kept', '버리지 않습니다')
              : text(`goes to ${to.en}`, `${asKoreanMeans(to.ko)} 갑니다`);
      return guardedBy(said, text(`${card} ${fate.en} ${when.en}`, `${filter.ko}는 ${when.ko} ${fate.ko}`));
    },
  }),
};

const label = optional(common.name, text('No name', '이름 없음'));
const titled = (name: string | undefined, body: Text): Text =>
  name === undefined ? body : joinTexts([verbatim(name), body], ': ');
const steps = slot.list('step', text('Moves', '행동'));
const inOrder = (parts: readonly Text[]): Text => joinTexts(parts, ' → ');

export const stepWords = {
  move: word({
    name: text('A move', '행동'),
    slots: { name: label, do: common.do },
    written: '[{name:quoted}: ]{do}',
    says: (said) => {
      const { en, ko, after = [] } = inOneBreath(said.do);
      return titled(said.name, joinTexts([text(capital(en), ko), ...after], ' '));
    },
  }),
  loop: word({
    name: text('Moves that repeat for ever', '계속 반복'),
    slots: { name: label, steps },
    written: '[{name:quoted}: ]loop ({steps})',
    says: (said) => titled(said.name, text(`Repeats (${inOrder(said.steps).en})`, `반복(${inOrder(said.steps).ko})`)),
  }),
  pick: word({
    name: text('One of several, by weight', '가중치에 따라 하나'),
    slots: { name: label, among: slot.list('chance', text('Among', '후보')) },
    written: '[{name:quoted}: ]one of ({among})',
    says: (said) => {
      const { en, ko } = joinTexts(said.among, ' | ');
      return titled(said.name, text(`One of (${en})`, `다음 중 하나(${ko})`));
    },
  }),
  branch: word({
    name: text('Depending on a condition', '조건에 따라'),
    slots: {
      if: common.if,
      steps: { ...steps, name: text('Then', '맞으면') },
      else: orElse({ ...steps, name: text('Otherwise', '아니면') }, []),
    },
    written: 'when {if} use ({steps})[ otherwise ({else})]',
    says: (said) => {
      const [yes, no] = [inOrder(said.steps), inOrder(said.else)];
      return text(
        `If ${said.if.en} (${lowered(yes.en)})${no.en && `, otherwise (${lowered(no.en)})`}`,
        `${given(said.if).ko} (${yes.ko})${no.ko && `, 아니면 (${no.ko})`}`,
      );
    },
  }),
  goTo: word({
    name: text('Go on from a named move', '이름 붙인 행동으로 이동'),
    slots: { name: common.name },
    written: 'go to {name}',
    says: ({ name }) => text(`Goes on with ${name}`, `${name} 행동부터 이어서 합니다`),
  }),
};

export const chanceWords = {
  chance: word({
    name: text('Possible move', '행동 후보'),
    slots: {
      weight: { ...slot.value(text('Weight', '가중치'), bounds.factor), default: 1, isSpelled: true },
      inARow: optional(
        slot.number(text('At most in a row', '최대 연속 횟수'), bounds.counting),
        text('No limit', '제한 없음'),
      ),
      limit: limited.limit,
      if: common.onlyIf,
      steps,
    },
    written: ['weight {weight}{...}[ if {if}]: {steps}', '{steps}'],
    options: ['at most {inARow} in row', 'once{limit=1}', '{limit} times'],
    says: (said) => {
      const notes = [
        text(`weight ${said.weight.en}`, `가중치 ${said.weight.ko}`),
        said.inARow !== undefined && text(`at most ${said.inARow} in a row`, `최대 ${said.inARow}번 연속`),
        said.limit !== undefined && text(`at most ${timesOver(figure(said.limit)).en}`, `최대 ${said.limit}번`),
        said.if && given(said.if),
      ].filter((note) => typeof note === 'object');
      const [{ en, ko }, body] = [joinTexts(notes, ', '), inOrder(said.steps)];
      return text(`${body.en} [${en}]`, `${body.ko} [${ko}]`);
    },
  }),
};
