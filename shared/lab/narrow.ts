// The part of the data that one set-up reads. It is small to post to a worker, and an edit elsewhere leaves it equal.
import type { CompiledSetup } from '../battle/compiled';
import { positionOf, type BattleKind, type GameData } from '../battle/data';
import type { Origin } from '../battle/events';
import { planBattle } from '../battle/plan';
import type { Setup } from '../battle/setup';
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

/** The records whose rules can come up. */
export const originsIn = ({ listeners }: CompiledSetup): Origin[] =>
  [...listeners.admitted].flatMap(({ origin }) => origin ?? []);

/** The engine is asked what can come up, so that nothing is left out that a rule could bring in. */
export function dataUsedBy(data: GameData, setup: Setup): GameData {
  const plan = planBattle(data, setup);
  const [{ rules }, origins] = [plan, originsIn(plan)];
  const idsOf = (kind: BattleKind): Set<string> =>
    new Set(origins.flatMap((origin) => (origin.kind === kind ? origin.id : [])));
  /** In the order of their table, on which a random pick depends. */
  const only = <Item extends { id: string }>(records: readonly Item[], ids: Set<string>): Item[] =>
    [...ids]
      .map((id) => positionOf(records, id))
      .sort((a, b) => a - b)
      .flatMap((at) => records[at] ?? [])
      .map(withoutWords);
  const cards = idsOf('cards');
  const lines = new Set([...cards].flatMap((id) => [id, ...rules.basesOf(id)]));
  for (const { id } of setup.cards) cards.delete(id);
  const used: GameData = {
    cards: only(data.cards, cards),
    bases: data.bases.filter(([upgrade]) => lines.has(upgrade)),
    units: only(data.units, idsOf('units')),
    summons: only(data.summons, idsOf('summons')),
    relics: only(data.relics, idsOf('relics')),
    battlePotions: only(data.battlePotions, idsOf('battlePotions')),
    classes: data.classes.map(withoutWords),
    elements: data.elements.map(withoutWords),
    tags: data.tags.map(withoutWords),
    statuses: data.statuses.map(withoutWords),
    cardTypes: data.cardTypes.map(withoutWords),
    cardKeywords: data.cardKeywords.map(withoutWords),
    classCombos: data.classCombos.map(withoutWords),
    battleMechanics: data.battleMechanics.map(withoutWords),
    constants: data.constants.map(withoutWords),
    battleSettings: data.battleSettings,
    brokenRules: data.brokenRules,
    brokenCards: data.brokenCards.filter((id) => cards.has(id)),
  };
  const isForGridOnly = (id: string): boolean => whyUnread({ data: used, setup }, 'constants', id, 'value') === 'lane';
  return { ...used, constants: used.constants.filter(({ id }) => !isForGridOnly(id)) };
}
