// What the design checks say of one record. Each message follows the record's name and a colon.
import { asKoreanObject, asKoreanSubject, asKoreanTopic } from '../base/korean';
import { countOf, joinTexts, text, type Text } from '../base/text';

const rounded = (value: number): string => String(Number(value.toFixed(1)));
const span = ([min, max]: readonly [number, number]): string => (min === max ? `${min}` : `${min}–${max}`);
const inEnglish = (words: string[]): string =>
  words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
const listed = (parts: readonly Text[]): Text =>
  text(inEnglish([...new Set(parts.map(({ en }) => en))]), [...new Set(parts.map(({ ko }) => ko))].join(', '));

export const featureNames = {
  scale: text('a bonus per stack', '스택당 보너스'),
  combo: (tag: Text) => text(`a ${tag.en} combo`, `${tag.ko} 콤보`),
  order: text('a status before its hit', '공격 전에 걸리는 상태'),
  requirement: text('requirement', '사용 조건'),
};

/** Of the better card. */
export const advantages = {
  cheaper: (cost: number, other: number) => text(`costs ${cost} rather than ${other}`, `비용 ${other} → ${cost}`),
  reach: (range: readonly [number, number], other: readonly [number, number]) =>
    text(`has range ${span(range)} rather than ${span(other)}`, `사거리 ${span(other)} → ${span(range)}`),
  adds: (what: Text) => text(`adds ${what.en}`, `${what.ko} 추가`),
  more: (what: Text, amount: string, other: string) =>
    text(`has ${what.en} ${amount} rather than ${other}`, `${what.ko} ${other} 대신 ${amount}`),
  longer: (what: Text) => text(`keeps its ${what.en} longer`, `${what.ko} 더 오래 지속`),
  wider: (what: Text) => text(`has a wider ${what.en}`, `${what.ko} 반경 더 넓음`),
  less: (what: Text) => text(`has less ${what.en}`, `${what.ko} 더 적음`),
  without: (what: Text) => text(`has no ${what.en}`, `${what.ko} 없음`),
};

export const findingText = {
  worse(better: Text, reasons: readonly Text[], others: readonly Text[]) {
    const [why, also] = [listed(reasons), listed(others)];
    return text(
      `it is strictly worse than ${better.en}, which ${why.en}.${also.en && ` It is also worse than ${also.en}.`}`,
      `${better.ko}의 하위 호환입니다(${why.ko}).${also.ko && ` ${also.ko}보다도 약합니다.`}`,
    );
  },
  identical: (twin: Text, pool?: Text) =>
    pool
      ? text(
          `it is identical to ${twin.en} in the ${pool.en} pool.`,
          `${pool.ko} 풀의 ${twin.ko} 카드와 성능이 똑같습니다.`,
        )
      : text(`it is identical to ${twin.en}, in the same pool.`, `같은 풀의 ${twin.ko} 카드와 성능이 똑같습니다.`),
  needsIdleAlly: text(
    'it only helps its caster, but is aimed at an ally, so it cannot be played alone.',
    '시전자에게만 효과가 있는데 대상이 아군이어서 혼자서는 쓸 수 없습니다.',
  ),
  needsAlly: text(
    'its range leaves out the caster, so it cannot be played without an ally.',
    '사거리에 시전자 자신이 들어가지 않아서 아군이 없으면 쓸 수 없습니다.',
  ),
  noHolder: (status: Text) =>
    text(
      `${status.en} never applies, because the card is aimed at no unit.`,
      `카드의 대상이 유닛이 아니어서 ${status.ko} 상태가 적용되지 않습니다.`,
    ),
  noSetup: (setup: Text | undefined, status: Text) =>
    text(
      `no ${setup ? `${setup.en} ` : ''}card gives an enemy ${status.en}, so this combo can never fire.`,
      `적에게 ${asKoreanObject(status.ko)} 거는 ${setup ? `${setup.ko} ` : ''}카드가 없어서 이 연계는 발동할 수 없습니다.`,
    ),
  noExploit: (exploit: Text, isArea: boolean) =>
    text(
      `no ${exploit.en} card deals ${isArea ? 'area ' : ''}damage, so this combo can never fire.`,
      `${isArea ? '범위 ' : ''}피해를 주는 ${exploit.ko} 카드가 없어서 이 연계는 발동할 수 없습니다.`,
    ),
  noExploiter: text(
    'no class exploits it, so this combo can never fire.',
    '활용하는 클래스가 정해지지 않아서 이 연계는 발동할 수 없습니다.',
  ),
  deadTagCombo: (tag: Text, isElsewhere: boolean) =>
    text(
      `Its ${tag.en} combo can never pay, because no card${isElsewhere ? ' that can share its deck' : ''} has that tag.`,
      `${isElsewhere ? '같은 덱에 넣을 수 있는 카드 중에 ' : ''}${tag.ko} 태그를 가진 카드가 없어서 콤보가 발동할 수 없습니다.`,
    ),
  unreadTag: (id: string, cards: number) =>
    text(
      `no combo reads the tag "${id}", which is on ${countOf(cards, 'card')}.`,
      `카드 ${cards}장에 붙어 있지만 "${id}" 태그를 조건으로 삼는 콤보가 없습니다.`,
    ),
  anyElement: text('element', '원소'),
  unmet: {
    requires: (status: Text, pool: Text) =>
      text(
        `It requires ${status.en}, which nothing in the ${pool.en} pool provides.`,
        `${status.ko} 상태가 필요한데, ${pool.ko} 풀에는 이를 얻을 방법이 없습니다.`,
      ),
    elementCost: (element: Text, pool: Text) =>
      text(
        `It spends ${element.en} stacks, which nothing in the ${pool.en} pool provides first.`,
        `${element.ko} 스택을 소모하는데, ${pool.ko} 풀에는 먼저 스택을 쌓을 방법이 없습니다.`,
      ),
    scale: (element: Text, pool: Text) =>
      text(
        `It grows with ${element.en} stacks, which nothing in the ${pool.en} pool provides.`,
        `${element.ko} 스택에 따라 강해지는데, ${pool.ko} 풀에는 스택을 쌓을 방법이 없습니다.`,
      ),
    shield: (status: Text, pool: Text) =>
      text(
        `It hits with the caster's ${status.en}, which nothing in the ${pool.en} pool provides.`,
        `${status.ko}만큼 피해를 주는데, ${pool.ko} 풀에는 이를 얻을 방법이 없습니다.`,
      ),
  },
  tooDear: (card: Text, cost: number, unit: Text, energy: number) =>
    text(
      `${card.en} costs ${cost}, but ${unit.en} has only ${energy} energy.`,
      `${card.ko}의 비용은 ${cost}인데 ${unit.ko}의 에너지는 ${energy}뿐입니다.`,
    ),
  notInDeck: (card: Text, need: Text) =>
    text(
      `${card.en} needs ${need.en}, which no card of the deck provides.`,
      `${card.ko}에는 ${asKoreanSubject(need.ko)} 필요한데, 덱에 이를 주는 카드가 없습니다.`,
    ),
  freeLoop(relics: readonly Text[]) {
    const { en, ko } = listed(relics);
    return text(
      `${en && `with ${en}, `}it costs nothing and draws, so two copies in a thin deck can draw each other for ever.`,
      `${ko && `유물(${ko})이 있으면 `}비용 없이 카드를 뽑으므로, 얇은 덱에서는 두 장이 서로를 끝없이 뽑을 수 있습니다.`,
    );
  },
  outlier: (value: number, median: number, pool: Text) =>
    text(
      `it is worth about ${rounded(value)} HP per energy, far ${value > median ? 'above' : 'below'} the ${pool.en} pool's usual ${rounded(median)}.`,
      `에너지당 가치가 약 ${rounded(value)} HP로, ${pool.ko} 풀의 중앙값 ${rounded(median)}보다 훨씬 ${value > median ? '높' : '낮'}습니다.`,
    ),
};

export const deadText = {
  neverActs: (effect: Text, cause: Text) =>
    text(`${effect.en} can never act, because ${cause.en}.`, `${cause.ko} ${effect.ko} 효과가 작동하지 않습니다.`),
  noUnit: text('the card is aimed at no unit', '카드의 대상이 유닛이 아니어서'),
  zero: text('its amount is never above 0', '수치가 0을 넘지 못해서'),
  noCombo: text('it happens only on a combo, and has none', '콤보일 때만 발동하는데 콤보가 없어서'),
  noTile: text('the card is not aimed at a tile to walk to', '이동할 칸을 고르는 카드가 아니어서'),
  slidesCaster: text('it lands on the caster', '대상이 시전자 자신이어서'),
  pullsNeighbour: text('its target is next to the caster already', '대상이 이미 바로 옆에 있어서'),
  lapses: text("it wears off as its holder's turn starts", '대상의 턴이 시작될 때 바로 사라져서'),
  blocked: (status: Text) => text(`${status.en} prevents it`, `${status.ko} 상태에 막혀서`),
  afterBattle: text(
    'it gives shield or energy only once the battle is over.',
    '전투가 끝난 뒤에야 방어도나 에너지를 주므로 쓸 곳이 없습니다.',
  ),
  idleValue: (value: number) =>
    text(`with a value of ${value} it changes nothing.`, `값이 ${value}이면 아무 효과가 없습니다.`),
};

export const shippedText = {
  asShipped: (clauses: readonly Text[]) =>
    text(`as shipped, ${joinTexts(clauses, '; ').en}.`, `현재 게임에서는 ${joinTexts(clauses, ' ').ko}`),
  hitsCaster: text('it always hits its own caster too', '시전자 자신도 반드시 맞습니다.'),
  hitsAllies: text('it also hits allies in the area', '범위 안의 아군도 맞습니다.'),
  buffsEnemy: (status: Text) =>
    text(
      `${status.en} goes to the enemy instead of the caster`,
      `${asKoreanSubject(status.ko)} 시전자가 아닌 적에게 걸립니다.`,
    ),
  neverActs: (status: Text) =>
    text(`${status.en} wears off before it acts`, `${asKoreanSubject(status.ko)} 효과를 내기 전에 사라집니다.`),
  shorter: (status: Text, turns: number, meant: number) =>
    meant === Infinity
      ? text(
          `${status.en} wears off after ${countOf(turns, 'turn')}`,
          `${asKoreanSubject(status.ko)} ${turns}턴 뒤에 사라집니다.`,
        )
      : text(
          `${status.en} acts for ${countOf(turns, 'turn')}, not ${meant}`,
          `${asKoreanSubject(status.ko)} ${meant}턴이 아닌 ${turns}턴만 적용됩니다.`,
        ),
};

export const staleText = {
  says: (figure: string, truths: readonly string[]) =>
    truths.length > 0
      ? text(
          `${figure} where the effect has ${truths.join(' or ')}`,
          `설명은 ${figure}, 효과는 ${truths.join(' 또는 ')}`,
        )
      : text(`${figure}, which no effect has`, `설명의 ${asKoreanTopic(figure)} 효과에 없음`),
  ofCard(clauses: readonly Text[], isRounded: boolean) {
    const { en, ko } = joinTexts(clauses, '; ');
    return isRounded
      ? text(
          `its text gives an average as if it were certain: ${en}.`,
          `설명이 주사위 평균을 고정 수치처럼 적고 있습니다(${ko}).`,
        )
      : text(`its text says ${en}.`, `설명의 수치가 효과와 다릅니다(${ko}).`);
  },
  ofAbilities: (figures: string, said: Text) =>
    text(
      `its description says ${figures}, but its abilities say: ${said.en.replaceAll('\n', ' ')}`,
      `설명의 수치(${figures})가 실제 능력과 다릅니다: ${said.ko.replaceAll('\n', ' ')}`,
    ),
  ofRelic: (figures: string, value: number) =>
    text(
      `its description says ${figures}, but its value is ${value}.`,
      `설명의 수치(${figures})가 실제 값(${value})과 다릅니다.`,
    ),
};

export const findingFixes = {
  cutTwin: text('Cut it, and use its twin', '제외하고 같은 카드로 대체'),
  removeEffect: text('Remove the effect', '효과 삭제'),
  aimAtCaster: text('Aim it at the caster', '대상을 자신으로 바꾸기'),
  reachCaster: text('Start its range at 0', '사거리를 0부터로 바꾸기'),
  aimAtTile: text('Aim it at a tile', '대상을 빈 칸으로 바꾸기'),
  twoTurns: text('Make it last 2 turns', '2턴으로 늘리기'),
  anyClass: text('Let any class set it up', '모든 클래스가 셋업하게'),
  exhaust: text('Make it exhaust', '소멸 붙이기'),
  generateText: text('Use generated text', '자동 생성 설명 쓰기'),
  writeValue: (value: string) => text(`Write ${value}`, `설명에 ${value} 쓰기`),
};
