// The actions that repeat, choose, wait and remember.
import { asKoreanMeans } from '../../base/korean';
import { text, type Text } from '../../base/text';
import { asMuch, capital, given, inOneBreath, ledBy, lowered, object, owned, timesOver, type Phrase } from './phrasing';
import { common } from './slots';
import { bounds, option, optional, orElse, slot, spelled, word } from './word';

const { name } = common;
const value = { ...slot.value(text('Number', '수치')), start: 1 };
const on = optional(common.cards, text('This record', '이 항목'));
const keptOn = (called: string, cards: Phrase | undefined): Text =>
  cards ? owned(cards, text(called, `${called} 값`)) : text(`its ${called}`, `${called} 값`);
const fixed = (title: Text, written: string, said: Text) => word({ name: title, slots: {}, written, says: () => said });

export const flowActions = {
  IF: word({
    name: text('If…', '조건에 따라'),
    slots: { if: common.if, do: common.do, else: orElse({ ...common.do, name: text('Otherwise', '아니면') }, []) },
    written: 'IF {if}: {do}[ ELSE: {else}]',
    says: (said) => {
      const yes = ledBy(given(said.if), said.do);
      if (said.else.length === 0) return yes;
      const no = ledBy(text('otherwise', '아니면'), said.else);
      return { ...yes, after: [...(yes.after ?? []), text(`${no.en}.`, `${no.ko}.`), ...(no.after ?? [])] };
    },
  }),
  REPEAT: word({
    name: text('Repeat', '반복'),
    slots: { times: { ...slot.value(text('Times', '횟수'), bounds.whole), start: 2 }, do: common.do },
    written: ['REPEAT {times} times: {do}', 'REPEAT {times}: {do}'],
    says: (said) => {
      const [{ en, ko, after }, times] = [inOneBreath(said.do), timesOver(said.times)];
      return { en: `${capital(en)}${said.do.length > 1 ? ',' : ''} ${times.en}`, ko: `${times.ko} ${ko}`, after };
    },
  }),
  FOR_UNITS: word({
    name: text('For each unit', '유닛마다'),
    slots: { units: { ...slot.node('units'), start: { type: 'enemies' } }, do: common.do },
    written: 'FOR EACH of {units}: {do}',
    says: (said) => {
      const { en, ko } = said.units.each ?? said.units;
      return ledBy(text(`for ${said.units.each ? 'each ' : ''}${en}`, `${ko}마다`), said.do);
    },
  }),
  FOR_CARDS: word({
    name: text('For each card', '카드마다'),
    slots: { cards: { ...common.cards, start: { type: 'every' } }, do: common.do },
    written: 'FOR EACH of {cards}: {do}',
    says: (said) => {
      const { en, ko } = said.cards.each ?? said.cards;
      return ledBy(text(`for ${said.cards.each ? 'each ' : ''}${en}`, `${ko}마다`), said.do);
    },
  }),
  CHOOSE: word({
    name: text('The player chooses one', '하나를 선택'),
    slots: { among: slot.list('action', text('Among', '선택지')), random: slot.flag(text('At random', '무작위로')) },
    written: 'CHOOSE [randomly {random=true}]one of: {among}',
    says: ({ among, random }) =>
      text(
        `${random ? 'At random' : 'Choose one'}: ${among.map(({ en }) => lowered(en)).join('; or ')}`,
        `${random ? '무작위로 하나' : '하나를 선택'}: ${among.map(({ ko }) => ko).join(' / ')}`,
      ),
  }),
  LATER: word({
    name: text('Next time that…', '다음에 …할 때'),
    slots: { event: slot.node('event', text('When', '시점')), do: common.do },
    written: ['NEXT TURN{event=turnStart}: {do}', 'NEXT TIME {event}: {do}'],
    says: (said) => {
      const { moment, en, ko } = said.event;
      const lead = moment
        ? text(
            moment.en
              .replace(/(?:each )?(turn|round)$/, 'next $1')
              .replace('end of your next', 'end of this')
              .replace('of next', 'of the next'),
            `${moment.ko.includes('종료') ? '이번' : '다음'} ${moment.ko}`,
          )
        : text(`the next time ${en}`, `다음에 ${ko} 때`);
      return ledBy(lead, said.do);
    },
  }),
  GRANT: word({
    name: text('Gain an ability', '능력 얻기'),
    slots: {
      until: spelled(
        slot.choice(text('For how long', '기간'), {
          turn: option('THIS TURN', 'this turn', '이번 턴 동안'),
          battle: option('THIS BATTLE', 'for the rest of the battle', '이번 전투 동안'),
        }),
        'turn',
      ),
      ability: slot.node('ability'),
    },
    written: '{until}: {ability}',
    says: ({ until, ability }) => {
      // Its limit is counted for as long as it lasts.
      const [en, ko] = [ability.en.replace(/ (?:each|per) battle/, ''), ability.ko.replace('전투마다 ', '')];
      return ledBy(until, [{ ...ability, en, ko }]);
    },
  }),
  FINALLY: word({
    name: text('Even if the battle has just ended', '전투가 방금 끝났더라도'),
    slots: { do: common.do },
    written: 'EVEN IF battle is over: {do}',
    says: (said) => {
      const body = inOneBreath(said.do);
      return { ...body, en: capital(body.en) };
    },
  }),
  SET: word({
    name: text('Keep a value', '값 저장'),
    slots: { name, value, on, of: common.keptFor },
    written: 'SET kept {name}[ on {on}][ for {of}] to {value}',
    says: (said) => {
      const kept = keptOn(said.name, said.on ?? said.of);
      return text(`Set ${kept.en} to ${said.value.en}`, `${object(kept)} ${asKoreanMeans(said.value.ko)} 정합니다`);
    },
  }),
  ADD: word({
    name: text('Add to a kept value', '저장한 값에 더하기'),
    slots: { name, value, on, of: common.keptFor },
    written: 'ADD {value} to kept {name}[ on {on}][ for {of}]',
    says: (said) => {
      const [kept, by] = [keptOn(said.name, said.on ?? said.of), said.value.value];
      return typeof by === 'number' && by < 0
        ? text(`Lower ${kept.en} by ${-by}`, `${object(kept)} ${-by} 낮춥니다`)
        : text(`Raise ${kept.en} by ${said.value.en}`, `${object(kept)} ${asMuch(said.value)} 높입니다`);
    },
  }),
  SIGNAL: word({
    name: text('Send a signal of your own', '직접 정한 신호 보내기'),
    slots: { name, amount: orElse(value, 1) },
    written: 'SIGNAL {name}[ with {amount}]',
    says: (said) => text(`Trigger ${said.name}`, `${said.name} 효과를 발동합니다`),
  }),
  NEXT_MOVE: word({
    name: text("Set an enemy's next move", '적의 다음 행동 정하기'),
    slots: { name, of: common.whose },
    written: 'NEXT MOVE {name}[ for {of}]',
    says: (said) => {
      const move = owned(said.of, text('next move', '다음 행동'));
      return text(`Change ${move.en} to ${said.name}`, `${move.ko}을 ${said.name} 행동으로 바꿉니다`);
    },
  }),
  END_TURN: fixed(text('End the turn', '턴 끝내기'), 'END TURN', text('End your turn', '턴을 종료합니다')),
  EXTRA_TURN: fixed(
    text('Take an extra turn', '추가 턴'),
    'EXTRA TURN',
    text('Take an extra turn after this one', '이번 턴이 끝난 뒤 턴을 한 번 더 진행합니다'),
  ),
  GAIN_RELIC: word({
    name: text('Obtain a relic', '유물 얻기'),
    slots: { relic: optional(slot.reference('relics', text('Relic', '유물')), text('A random one', '무작위')) },
    written: ['OBTAIN random relic', 'OBTAIN relic {relic}'],
    part: 'relics',
    says: ({ relic = text('a random relic', '무작위 유물') }) =>
      text(`Obtain ${relic.en}`, `${object(relic)} 얻습니다`),
  }),
  GAIN_POTION: word({
    name: text('Obtain a potion', '포션 얻기'),
    slots: {
      potion: optional(slot.reference('battlePotions', text('Potion', '포션')), text('A random one', '무작위')),
    },
    written: ['OBTAIN random potion', 'OBTAIN potion {potion}'],
    says: ({ potion = text('a random potion', '무작위 포션') }) =>
      text(`Obtain ${potion.en}`, `${object(potion)} 얻습니다`),
  }),
  NEEDS_CODE: word({
    name: text('Needs code', '구현 필요'),
    slots: { text: slot.text(text('What it should do', '필요한 동작')) },
    written: 'NEEDS_CODE {text}',
    does: 'mixed',
    whom: 'caster',
    says: (said) => text(`[Needs code] ${said.text}`, `[구현 필요] ${said.text}`),
  }),
};
