// Seeded cards for the benchmarks: variants of the sample's, so that nearly every one has a rival in its pool.
import { printJson } from '#shared/base/json/print';
import { asObject, type Json } from '#shared/base/json/value';
import { entriesOf, type Workspace } from '#shared/workspace/workspace';

export interface Dice {
  /** From 0 to `count` - 1. */
  below: (count: number) => number;
  pick: <Item>(items: readonly Item[]) => Item;
}

export function seededDice(seed: number): Dice {
  let state = seed;
  const below = (count: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (items) => items[below(items.length)]! };
}

const epithets = {
  en: 'Ancient Blazing Cursed Dire Frozen Gilded Hollow Iron Lunar Savage Silent Twin'.split(' '),
  ko: '고대의 불타는 저주받은 맹렬한 얼어붙은 황금 공허의 강철 달빛 야만의 고요한 쌍둥이'.split(' '),
};
const koreanNouns = '일격 베기 방패 화살 폭풍 함성 결계 칼날 맹세 파동 그림자 돌진'.split(' ');

function varied(effect: Json, { below, pick }: Dice): Json {
  const { amount, stacks, ...rest } = asObject(effect);
  const bonus = below(11);
  const roll = `${1 + below(4)}d${pick([4, 6, 8, 10])}${bonus > 0 ? `+${bonus}` : ''}`;
  return {
    ...asObject(effect),
    ...(typeof amount === 'string' && { amount: roll }),
    ...(typeof amount === 'number' && amount > 0 && { amount: amount + below(4) }),
    ...(typeof stacks === 'number' && { stacks: stacks + below(rest.status === 'SHIELD' ? 8 : 2) }),
  };
}

export const generatedCardId = (index: number): string => `card_${String(index).padStart(5, '0')}`;

/** Files of cards in the three class pools. One in three has a Korean name. */
export function generatedCards(sample: Workspace, count: number): { path: string; text: string }[] {
  const dice = seededDice(1);
  const { below, pick } = dice;
  const pools = ['warrior', 'mage', 'rogue'];
  const models = entriesOf(sample, 'cards').filter(({ value }) => [...pools, 'shared'].includes(value.pool));
  return Array.from({ length: count }, (_, index) => {
    const { raw, value } = pick(models);
    const [id, pool] = [generatedCardId(index), value.pool === 'shared' ? pick(pools) : value.pool];
    const words = below(3) === 0 ? [pick(epithets.ko), pick(koreanNouns)] : [pick(epithets.en), value.name];
    const card = {
      ...raw,
      id,
      name: `${words.join(' ')} ${index}`,
      pool,
      rarity: pick(['common', 'common', 'uncommon', 'rare']),
      cost: below(5),
      effects: (Array.isArray(raw.effects) ? raw.effects : []).map((effect: Json) => varied(effect, dice)),
      ...(below(10) === 0 && { notes: pick(['Too strong early on?', '밸런스 검토 필요']) }),
    };
    return { path: `cards/${pool}/${id}.json`, text: printJson(card) };
  });
}
