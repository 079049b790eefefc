// The part of the data that one set-up reads. It is small to post to a worker, and an edit elsewhere leaves it equal.
import { recordIn, type GameData } from '../battle/data';
import type { Setup } from '../battle/setup';
import type { Card } from '../schema/tables/cards';
import type { Summon } from '../schema/tables/units';
import { whyUnread } from './unread';

const wordless = new WeakMap<object, object>();
export const wordKeys = ['name', 'nameKo', 'notes', 'text', 'textKo', 'desc', 'art', 'archetype'];

function withoutWords<Item extends object>(item: Item): Item {
  const kept = wordless.get(item) ?? {
    ...item,
    ...Object.fromEntries(wordKeys.filter((key) => key in item).map((key) => [key, ''])),
  };
  wordless.set(item, kept);
  return kept as Item;
}

const ultimates = new WeakMap<readonly Card[], Card[]>();

function ultimatesIn(cards: readonly Card[]): Card[] {
  const found = ultimates.get(cards) ?? cards.filter(({ rarity }) => rarity === 'ultimate');
  ultimates.set(cards, found);
  return found;
}

export function dataUsedBy(data: GameData, setup: Setup): GameData {
  const cards = new Set<Card>();
  const summons = new Set<Summon>();
  const units = new Set(setup.units.flatMap(({ unit }) => recordIn(data.units, unit) ?? []));
  const take = (deck: readonly string[]): void => {
    for (const card of deck.flatMap((id) => recordIn(setup.cards, id) ?? recordIn(data.cards, id) ?? []))
      cards.add(card);
  };
  const takeSummon = (id: string): void => {
    const summon = recordIn(data.summons, id);
    if (summon && !summons.has(summon)) take(summon.deck);
    if (summon) summons.add(summon);
  };

  const classIds = setup.units.map((given) =>
    given.class === undefined ? recordIn(data.units, given.unit)?.class : given.class,
  );
  const pools = new Set(classIds.map((id) => recordIn(data.classes, id ?? '')?.pool));
  // First, since their order decides which of several is the class's ultimate.
  for (const card of [...ultimatesIn(data.cards), ...ultimatesIn(setup.cards)])
    if (setup.preset === 'designed' && pools.has(card.pool)) cards.add(card);
  for (const given of setup.units) {
    const unit = recordIn(data.units, given.unit);
    if (!unit) takeSummon(given.unit);
    const followsIntents = setup.mode === 'lane' && (given.side ?? unit?.side) === 'enemy';
    if (!followsIntents) take(given.deck ?? unit?.deck ?? []);
  }
  // A set's loop also visits what is added on the way: the summons' own cards.
  for (const { effects } of cards)
    for (const effect of effects) if (effect.type === 'SUMMON') takeSummon(effect.summon);

  const relics = new Set(
    setup.units.flatMap(({ relics = [] }) => relics.flatMap((id) => recordIn(data.relics, id) ?? [])),
  );
  const ids = new Set([...cards].map(({ id }) => id));
  const isForGridOnly = (id: string): boolean => whyUnread({ data, setup }, 'constants', id, 'value') === 'lane';
  return {
    cards: [...cards].filter((card) => !setup.cards.includes(card)).map(withoutWords),
    units: [...units].map(withoutWords),
    summons: [...summons].map(withoutWords),
    relics: [...relics].map(withoutWords),
    classes: data.classes.map(withoutWords),
    elements: data.elements.map(withoutWords),
    tags: data.tags.map(withoutWords),
    statuses: data.statuses.map(withoutWords),
    classCombos: data.classCombos.map(withoutWords),
    constants: data.constants.filter(({ id }) => !isForGridOnly(id)).map(withoutWords),
    brokenCards: data.brokenCards.filter((id) => ids.has(id)),
  };
}
