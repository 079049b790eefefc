// What can happen, what can be changed on the way, and what can be prevented.
import { asKoreanMeans, asKoreanSubject } from '../../base/korean';
import { text, type Text } from '../../base/text';
import { anyOf, doing, noWords, object, oneCard, owned, subject, withArticle, type Phrase } from './phrasing';
import { common, signs } from './slots';
import { option, optional, slot, word } from './word';

const { who, filter, cause } = common;
const anyone = text('Anyone', '누구든');
const by = optional(slot.node('units', text('By', '누구에게')), anyone);
const whom = optional(slot.node('units', text('Whom', '누구를')), anyone);
const whichStatus = {
  status: optional(common.status, text('Any', '모두')),
  sign: optional(slot.choice(text('Kind', '종류'), signs), text('Any', '모두')),
};
const statusPatterns = (before: string, after = ''): string[] =>
  ['any status', '{sign}', '{status}', '{status} as {sign}'].map((which) => `${before} ${which}${after}`);
const statusSaid = ({ status, sign }: { status?: Phrase; sign?: Phrase }): Text =>
  status ?? (sign ? text(withArticle(sign.en), sign.ko) : text('a status', '상태 효과'));
const from = (said: { who: Phrase; cause?: Phrase }): Text =>
  said.cause
    ? text(
        ` from ${said.cause.en.replace("one's", said.who.isYou ? 'your' : 'its')}`,
        `${asKoreanMeans(said.cause.ko)} `,
      )
    : noWords;

/** `verbs` are the present and the past. */
function happens(all: Phrase, verbs: string, rest: Text, korean: string): Phrase {
  const [actor, [now = '', then = ''], [will, did]] = [anyOf(all), verbs.split('|'), korean.split('|')];
  const start = subject(actor) + rest.ko;
  const past = then === 'was' && actor.isYou ? 'were' : then;
  return {
    ...text(doing(actor, now) + rest.en, start + will),
    past: text(`${actor.en} ${past}${rest.en}`, start + did),
    opposite: all.each
      ? undefined
      : text(`${actor.en} ${now === 'be' ? `${past} not` : `did not ${now}`}${rest.en}`, start + did),
  };
}

const thing = (en: string, ko: string): Text => text(` ${en}`, `${object(text(en, ko))} `);

/** "at turn start" is read as "when turn starts" is. */
const asNoun = (written: string): string => written.replace(/s$/, '');

const moment = (name: Text, written: string, at: Text) =>
  word({
    name,
    slots: {},
    written: [written, `~${asNoun(written)}`],
    says: () => ({ ...text(written, `${at.ko}일`), moment: at }),
  });

const inTurn = (name: Text, written: string, at: (turn: Text) => Text) =>
  word({
    name,
    slots: { who },
    written: [`${written}[ for {who}]`, `~${asNoun(written)}`],
    says: (said) => {
      const turn = owned(anyOf(said.who), text('turn', '턴'));
      return { ...text(written, `${turn.ko}이 진행될`), past: text(written, `${turn.ko}이 진행된`), moment: at(turn) };
    },
  });

const withCard = (name: Text, verbs: string, korean: string) =>
  word({
    name,
    slots: { who, filter },
    written: `{who} ${verbs.split('|')[0]}s {filter}`,
    says: (said) => happens(said.who, verbs, thing(oneCard(said.filter), said.filter.ko), korean),
  });

const simply = (name: Text, written: string, verbs: string, rest: Text, korean: string) =>
  word({ name, slots: { who }, written: `{who} ${written}`, says: (said) => happens(said.who, verbs, rest, korean) });

const ofRun = <W>(declared: W) => ({ ...declared, part: 'runs' as const });

export const rooms = {
  combat: option('combat', 'a battle', '전투'),
  elite: option('elite', 'an elite battle', '엘리트 전투'),
  boss: option('boss', 'a boss battle', '보스 전투'),
  shop: option('shop', 'a shop', '상점'),
  rest: option('rest', 'a rest site', '휴식 장소'),
};

export const eventWords = {
  turnStart: inTurn(text('A turn starts', '턴 시작'), 'turn starts', ({ en, ko }) =>
    text(`at the start of ${en}`, `${ko} 시작 시`),
  ),
  afterDraw: inTurn(text("After the turn's draw", '턴의 카드를 뽑은 뒤'), 'hand is drawn', ({ en, ko }) =>
    text(`after drawing at the start of ${en}`, `${ko} 시작 시 카드를 뽑은 뒤`),
  ),
  turnEnd: inTurn(text('A turn ends', '턴 종료'), 'turn ends', ({ en, ko }) =>
    text(`at the end of ${en}`, `${ko} 종료 시`),
  ),
  turnOpens: inTurn(
    text('A turn opens, before statuses wear off', '턴 시작 직전(상태 효과 감소 전)'),
    'turn opens',
    ({ en, ko }) => text(`at the start of ${en}`, `${ko} 시작 시`),
  ),
  turnCloses: inTurn(
    text('A turn closes, after the discard', '턴 종료 직후(손패를 버린 뒤)'),
    'turn closes',
    ({ en, ko }) => text(`at the end of ${en}`, `${ko} 종료 시`),
  ),
  battleStart: moment(
    text('The battle starts', '전투 시작'),
    'battle starts',
    text('at the start of combat', '전투 시작 시'),
  ),
  victory: moment(text('The battle is won', '전투 승리'), 'battle is won', text('after a victory', '전투 승리 시')),
  roundStart: moment(
    text('A round starts', '라운드 시작'),
    'round starts',
    text('at the start of each round', '라운드 시작 시'),
  ),
  roundEnd: moment(
    text('A round ends', '라운드 종료'),
    'round ends',
    text('at the end of each round', '라운드 종료 시'),
  ),
  plays: withCard(text('A card is played', '카드 사용'), 'play|played', '사용할|사용한'),
  played: word({
    name: text('A card has been played', '카드 사용을 마침'),
    slots: { who, filter },
    written: '{who} has played {filter}',
    says: (said) => {
      const card = thing(oneCard(said.filter), said.filter.ko);
      const { past, opposite } = happens(said.who, 'play|played', card, '사용할|사용한');
      return {
        ...happens(said.who, 'have|had', text(` played${card.en}`, card.ko), '사용하고 날|사용한'),
        past,
        opposite,
      };
    },
  }),
  draws: withCard(text('A card is drawn', '카드를 뽑음'), 'draw|drew', '뽑을|뽑은'),
  discards: withCard(text('A card is discarded by an effect', '효과로 카드를 버림'), 'discard|discarded', '버릴|버린'),
  exhausts: withCard(text('A card is exhausted', '카드 소멸'), 'exhaust|exhausted', '소멸시킬|소멸시킨'),
  retains: withCard(text('A card stays in the hand', '카드 보존'), 'retain|retained', '보존할|보존한'),
  holds: word({
    name: text('A card is in the hand at turn end', '턴 종료 시 카드가 손에 있음'),
    slots: { who, filter },
    written: '{who} ends turn holding {filter}',
    says: (said) =>
      happens(
        said.who,
        'end|ended',
        thing(`a turn holding ${oneCard(said.filter)}`, said.filter.ko),
        '손에 든 채 턴을 마칠|손에 든 채 턴을 마친',
      ),
  }),
  creates: withCard(text('A card is created', '카드 생성'), 'create|created', '생성할|생성한'),
  shuffles: simply(
    text('The deck is shuffled', '덱을 섞음'),
    'shuffles',
    'shuffle|shuffled',
    thing('the draw pile', '뽑을 카드 더미'),
    '섞을|섞은',
  ),
  hits: word({
    name: text('A unit hits', '공격함'),
    slots: { who, whom, unblocked: slot.flag(text('Only if it takes HP', 'HP를 깎았을 때만')) },
    written: '{who} hits[ {whom}][ unblocked{unblocked=true}]',
    says: (said) => {
      const victim = said.whom ? thing(anyOf(said.whom).en, anyOf(said.whom).ko) : noWords;
      return said.unblocked
        ? happens(
            said.who,
            'hit|hit',
            text(`${victim.en} for unblocked damage`, victim.ko),
            '공격해 HP를 깎을|공격해 HP를 깎은',
          )
        : happens(said.who, 'hit|hit', victim, '공격할|공격한');
    },
  }),
  isHit: word({
    name: text('A unit is hit', '공격받음'),
    slots: { who, by },
    written: '{who} is hit[ by {by}]',
    says: (said) => {
      const attacker = said.by && anyOf(said.by);
      const rest = text(attacker ? ` hit by ${attacker.en}` : ' hit', attacker ? `${attacker.ko}에게 ` : '');
      return happens(said.who, 'be|was', rest, '공격받을|공격받은');
    },
  }),
  losesHp: word({
    name: text('HP is lost', 'HP를 잃음'),
    slots: { who, cause },
    written: '{who} loses HP[ from {cause}]',
    says: (said) => happens(said.who, 'lose|lost', text(` HP${from(said).en}`, `${from(said).ko}HP를 `), '잃을|잃은'),
  }),
  heals: simply(text('A unit heals', '회복함'), 'heals', 'heal|healed', text('', 'HP를 '), '회복할|회복한'),
  gainsShield: word({
    name: text('Shield is gained', '방어도를 얻음'),
    slots: { who },
    written: ['{who} gains shield', '~{who} gains block'],
    says: (said, { shield }) => happens(said.who, 'gain|gained', thing(shield.en, shield.ko), '얻을|얻은'),
  }),
  receives: word({
    name: text('A status is received', '상태 효과를 받음'),
    slots: { who, ...whichStatus, by },
    written: statusPatterns('{who} receives', '[ from {by}]'),
    says: (said) => {
      const [status, giver] = [statusSaid(said), said.by && anyOf(said.by)];
      const rest = text(
        ` ${status.en}${giver ? ` from ${giver.en}` : ''}`,
        `${giver ? `${giver.ko}에게서 ` : ''}${object(status)} `,
      );
      return happens(said.who, 'receive|received', rest, '받을|받은');
    },
  }),
  stacksChange: word({
    name: text('The stacks of this change', '이것의 스택이 바뀜'),
    slots: {},
    written: 'stacks change',
    says: () => text('its stacks change', '스택이 바뀔'),
  }),
  losesStatus: word({
    name: text('A status ends', '상태 효과가 끝남'),
    slots: { who, status: common.status },
    written: '{status} ends[ on {who}]',
    says: (said) => {
      const { en, ko } = owned(anyOf(said.who), said.status);
      return {
        ...text(`${en} ends`, `${asKoreanSubject(ko)} 끝날`),
        past: text(`${en} ended`, `${asKoreanSubject(ko)} 끝난`),
      };
    },
  }),
  dies: simply(text('A unit dies', '유닛이 죽음'), 'dies', 'die|died', noWords, '죽을|죽은'),
  kills: word({
    name: text('A unit kills', '처치함'),
    slots: { who, whom },
    written: '{who} kills[ {whom}]',
    says: (said) => {
      const victim = said.whom ? anyOf(said.whom) : text('a unit', '유닛');
      return happens(said.who, 'kill|killed', thing(victim.en, victim.ko), '처치할|처치한');
    },
  }),
  appears: simply(
    text('A unit joins the battle', '유닛이 등장함'),
    'appears',
    'appear|appeared',
    noWords,
    '등장할|등장한',
  ),
  usesPotion: simply(
    text('A potion is used', '포션 사용'),
    'uses potion',
    'use|used',
    thing('a potion', '포션'),
    '사용할|사용한',
  ),
  signal: word({
    name: text('A signal of your own', '직접 정한 신호'),
    slots: { who, name: common.name },
    written: '{who} signals {name}',
    says: (said) => happens(said.who, 'trigger|triggered', thing(said.name, `${said.name} 효과`), '발동할|발동한'),
  }),
  obtained: ofRun(
    moment(text('This is obtained', '이것을 획득함'), 'this is obtained', text('upon pickup', '획득 시')),
  ),
  entersRoom: word({
    name: text('A room is entered', '방에 들어감'),
    slots: { room: optional(slot.choice(text('Room', '방'), rooms), text('Any', '모두')) },
    written: '[{room} ]room is entered',
    part: 'runs',
    says: ({ room }) => text(`you enter ${room?.en ?? 'a room'}`, `${room?.ko ?? '방'}에 들어갈`),
  }),
  takesCard: word({
    name: text('A card joins the deck', '덱에 카드가 추가됨'),
    slots: { filter },
    written: '{filter} joins run deck',
    part: 'runs',
    says: (said) => text(`you add ${oneCard(said.filter)} to your deck`, `덱에 ${object(said.filter)} 추가할`),
  }),
};

const withCards = optional(slot.node('filter'), text('Any', '모두'));
const doneBy = (by: Phrase, noun: string, verb: string, korean: string): Text =>
  text(`the ${noun} ${doing(by, verb)}`, subject(by) + korean);
const plain = (name: Text, written: string, said: Text) => word({ name, slots: {}, written, says: () => said });
const perUnit = (name: Text, written: string, said: Text) =>
  word({ name, slots: { who }, written: `${written}[ of {who}]`, says: (parts) => owned(parts.who, said) });

export const quantityWords = {
  damageDealt: word({
    name: text('Attack damage dealt', '공격으로 주는 피해'),
    slots: { who, filter: withCards },
    written: 'damage dealt[ by {who}][ with {filter}]',
    says: (said) =>
      said.filter
        ? text(`the damage of ${said.filter.many ?? said.filter.en}`, `${said.filter.ko}의 피해`)
        : doneBy(said.who, 'attack damage', 'deal', '공격으로 주는 피해'),
  }),
  damageTaken: word({
    name: text('Attack damage taken', '공격으로 받는 피해'),
    slots: { who },
    written: 'damage taken[ by {who}]',
    says: (said) => doneBy(said.who, 'attack damage', 'take', '공격으로 받는 피해'),
  }),
  incoming: word({
    name: text('Any damage, before shield', '방어도 적용 전의 모든 피해'),
    slots: { who },
    written: 'incoming damage[ of {who}]',
    says: (said) => doneBy(said.who, 'damage', 'take', '받는 모든 피해'),
  }),
  hpLoss: word({
    name: text('HP lost, after shield', '방어도 적용 후 잃는 HP'),
    slots: { who, cause },
    written: 'HP loss[ of {who}][ from {cause}]',
    says: (said) =>
      text(`the HP ${doing(said.who, 'lose')}${from(said).en}`, `${subject(said.who)}${from(said).ko}잃는 HP`),
  }),
  shieldGain: word({
    name: text('Shield gained', '얻는 방어도'),
    slots: { who },
    written: ['shield gained[ by {who}]', '~block gained[ by {who}]'],
    says: (said, { shield }) => doneBy(said.who, shield.en, 'gain', `얻는 ${shield.ko}`),
  }),
  healing: word({
    name: text('Healing received', '받는 회복량'),
    slots: { who },
    written: 'healing[ of {who}]',
    says: (said) => doneBy(said.who, 'healing', 'receive', '받는 회복량'),
  }),
  stacksApplied: word({
    name: text('Stacks applied', '부여하는 스택'),
    slots: { status: common.status, who },
    written: '{status} applied[ by {who}]',
    says: (said) => doneBy(said.who, said.status.en, 'apply', `부여하는 ${said.status.ko}`),
  }),
  cost: word({
    name: text("A card's cost", '카드 비용'),
    slots: { filter },
    written: 'cost of {filter}',
    says: (said) => text(`the cost of ${said.filter.many ?? said.filter.en}`, `${said.filter.ko}의 비용`),
  }),
  x: plain(text('X', 'X'), 'X', text('X', 'X')),
  draw: perUnit(
    text('Cards drawn each turn', '턴마다 뽑는 카드'),
    'turn draw',
    text('draw each turn', '턴마다 뽑는 카드 수'),
  ),
  energy: perUnit(
    text('Energy each turn', '턴마다 얻는 에너지'),
    'turn energy',
    text('energy each turn', '턴마다 얻는 에너지'),
  ),
  handLimit: perUnit(text('Hand limit', '손패 한도'), 'hand limit', text('hand limit', '손패 한도')),
  delay: {
    ...perUnit(
      text('Delay to the next turn', '다음 턴까지의 대기 시간'),
      'delay',
      text('delay to the next turn', '다음 턴까지의 대기 시간'),
    ),
    part: 'grid' as const,
  },
  goldReward: plain(
    text('Gold for a victory', '승리 보상 골드'),
    'gold reward',
    text('the gold for a victory', '승리 보상 골드'),
  ),
  goldGain: plain(
    text('Any gold gained', '얻는 모든 골드'),
    'gold gained',
    text('the gold that you gain', '얻는 골드'),
  ),
  cardChoices: ofRun(
    plain(
      text('Cards offered', '보상 카드 수'),
      'card choices',
      text('the number of cards offered', '보상으로 제시되는 카드 수'),
    ),
  ),
  shopPrice: ofRun(plain(text('Shop prices', '상점 가격'), 'shop price', text('the price in shops', '상점 가격'))),
  restHealing: ofRun(
    plain(text('Healing by a rest', '휴식 회복량'), 'rest healing', text('the healing of a rest', '휴식 회복량')),
  ),
};

/** "You cannot …", as a whole sentence. */
const cannot = (by: Phrase, en: string, ko: string, when?: string): Phrase => ({
  ...text(`${by.en} cannot ${en}`, subject(by) + ko),
  moment: text(`when ${by.en} would ${en}`, `${subject(by)}${when ?? ko.replace(/ 수 없습니다$/, '')} 때`),
});
const barred = (name: Text, written: string, en: string, ko: string, when?: string) =>
  word({ name, slots: { who }, written: `{who} from ${written}`, says: (said) => cannot(said.who, en, ko, when) });

export const attemptWords = {
  playing: word({
    name: text('Playing cards', '카드 사용'),
    slots: { who, filter },
    written: '{who} from playing {filter}',
    says: (said) =>
      cannot(said.who, `play ${said.filter.many ?? said.filter.en}`, `${object(said.filter)} 사용할 수 없습니다`),
  }),
  drawing: barred(text('Drawing', '카드 뽑기'), 'drawing', 'draw cards', '카드를 뽑을 수 없습니다'),
  receiving: word({
    name: text('Receiving a status', '상태 효과 받기'),
    slots: { who, ...whichStatus },
    written: statusPatterns('{who} from receiving'),
    says: (said) =>
      cannot(
        said.who,
        `receive ${statusSaid(said).en}`,
        `${object(statusSaid(said))} 받지 않습니다`,
        `${object(statusSaid(said))} 받을`,
      ),
  }),
  decaying: word({
    name: text('A status wearing off', '상태 효과 감소'),
    slots: { status: common.status, who },
    written: '{status} from wearing off[ on {who}]',
    says: (said) => {
      const status = owned(said.who, said.status);
      return text(`${status.en} does not wear off`, `${asKoreanSubject(status.ko)} 사라지지 않습니다`);
    },
  }),
  losingEnergy: word({
    name: text('Losing unspent energy', '남은 에너지 소멸'),
    slots: { who },
    written: '{who} from losing unspent energy',
    says: (said) =>
      text(`${doing(said.who, 'keep')} unspent energy`, `${subject(said.who)}남은 에너지를 잃지 않습니다`),
  }),
  beingDamaged: word({
    name: text('Taking damage', '피해 받기'),
    slots: { who, cause },
    written: '{who} from taking damage[ from {cause}]',
    says: (said) =>
      cannot(
        said.who,
        `be damaged${from(said).en}`,
        `${from(said).ko}피해를 받지 않습니다`,
        `${from(said).ko}피해를 받을`,
      ),
  }),
  healing: barred(text('Healing', '회복'), 'healing', 'be healed', '회복할 수 없습니다'),
  dying: barred(text('Dying', '죽음'), 'dying', 'die', '죽지 않습니다', '죽게 될'),
  obtainingPotions: barred(
    text('Obtaining potions', '포션 얻기'),
    'obtaining potions',
    'obtain potions',
    '포션을 얻을 수 없습니다',
  ),
  acting: barred(text('Taking a turn', '턴 진행'), 'acting', 'take a turn', '턴을 진행할 수 없습니다'),
  walking: { ...barred(text('Walking', '이동'), 'walking', 'walk', '걸을 수 없습니다'), part: 'grid' as const },
};
