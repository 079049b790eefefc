// An encounter, fought with a chosen deck.
import { z } from 'zod';
import { joinTexts, type Text } from '../base/text';
import { gameDataOf, recordIn, type GameData } from '../battle/data';
import { setupOfEncounter } from '../battle/sandbox/encounter-setup';
import type { NewId } from '../battle/sandbox/renames';
import { presets, type Setup, type SetupUnit } from '../battle/setup';
import type { LineupMember } from '../schema/types/lineup';
import { nameOf } from '../workspace/entry';
import { entriesOf, findEntry, nameOfId, type Workspace } from '../workspace/workspace';
import { balanceText } from './messages';

/** A hero's own deck, or a ready deck. */
export interface Deck {
  /** `units/warrior` or `decks/berserker`. */
  key: string;
  name: Text;
  hero: string | undefined;
  archetype?: string;
  cards: readonly string[];
}

export function decksOf(workspace: Workspace): Deck[] {
  const own = entriesOf(workspace, 'units')
    .filter(({ id, key, value }) => id === key && value.side === 'hero')
    .map((entry) => ({ key: `units/${entry.id}`, name: nameOf(entry), hero: entry.id, cards: entry.value.deck }));
  const ready = entriesOf(workspace, 'decks').map((entry) => {
    const { hero, archetype, deck: cards } = entry.value;
    const name = joinTexts([...(hero ? [nameOfId(workspace, 'units', hero)] : []), nameOf(entry)], ' · ');
    return { key: `decks/${entry.key}`, name, hero, archetype, cards };
  });
  return [...own, ...ready];
}

/** A deck's key after renames. */
export const renamedDeckKey = (key: string | undefined, newId: NewId): string | undefined =>
  key?.replace(/^(units|decks)\/(.*)$/s, (_, kind: 'units' | 'decks', id: string) => `${kind}/${newId(kind, id)}`);

export const choiceSchema = z.object({
  encounter: z.string(),
  /** A deck's key. Without one, the party plays as the encounter has it. */
  deck: z.string().optional(),
  preset: z.enum(presets),
});
export type MatchupChoice = z.infer<typeof choiceSchema>;

export interface Matchup {
  setup: Setup;
  /** Who holds the deck, among the set-up's units. */
  seat: number;
  title: Text;
  /** What the set-up was copied from, as `kind/id` or `kind/id/field`. */
  sources: string[];
}

/** The deck goes to its hero if that is in the party. Otherwise its hero takes the first member's place and relics. */
export function matchupOf(
  workspace: Workspace,
  choice: MatchupChoice,
  decks = decksOf(workspace),
): Matchup | undefined {
  const encounter = findEntry(workspace, 'encounters', choice.encounter);
  const deck = decks.find(({ key }) => key === choice.deck);
  if (!encounter || (choice.deck && !deck)) return undefined;
  let { party } = encounter.value;
  const seat = Math.max(
    0,
    party.findIndex(({ unit }) => unit === deck?.hero),
  );
  const unit = deck?.hero ?? party[seat]?.unit;
  if (deck && unit !== undefined) {
    const { at, relics, ...rest }: Partial<LineupMember> = party[seat] ?? {};
    party = party.toSpliced(seat, 1, { ...(rest.unit === unit && rest), unit, at, relics, deck: [...deck.cards] });
  }
  const { mode, enemies } = encounter.value;
  const lent = [...party, ...(mode === 'lane' ? [] : enemies)].flatMap(({ deck: own, readyDeck }) =>
    !own && readyDeck ? `decks/${readyDeck}/deck` : [],
  );
  return {
    sources: [`encounters/${encounter.id}`, ...lent, ...(deck ? [`${deck.key}/deck`, `${deck.key}/hero`] : [])],
    setup: setupOfEncounter(workspace, { ...encounter.value, party }, { preset: choice.preset }),
    seat,
    title: joinTexts([nameOf(encounter), ...(deck ? [deck.name] : [])], ' — '),
  };
}

/**
 * The same battle in an earlier version, if that has it. A hero that is new since then would be an empty seat there, and
 * so gives way to the encounter's own party.
 */
export function earlierMatchup(
  version: Workspace,
  now: Workspace,
  choice: MatchupChoice,
): (Matchup & { note?: Text }) | undefined {
  const same = matchupOf(version, choice);
  const hero = decksOf(now).find(({ key }) => key === choice.deck)?.hero;
  if (same || hero === undefined || findEntry(version, 'units', hero)) return same;
  if (!findEntry(version, 'encounters', choice.encounter)?.value.party.length) return undefined;
  const usual = matchupOf(version, { ...choice, deck: undefined });
  return usual && { ...usual, note: balanceText.newHero(nameOfId(now, 'units', hero)) };
}

/** For playing today's battle by an earlier version's values. What that lacks is as it is today, and not an empty seat. */
export function withNewRecords(earlier: GameData, now: GameData): GameData {
  const both = <Item extends { id: string }>(olds: readonly Item[], news: readonly Item[]): Item[] => [
    ...olds,
    ...news.filter(({ id }) => !recordIn(olds, id)),
  ];
  return {
    ...earlier,
    cards: both(earlier.cards, now.cards),
    bases: [...now.bases, ...earlier.bases],
    units: both(earlier.units, now.units),
    summons: both(earlier.summons, now.summons),
    relics: both(earlier.relics, now.relics),
    battlePotions: both(earlier.battlePotions, now.battlePotions),
    statuses: both(earlier.statuses, now.statuses),
    cardTypes: both(earlier.cardTypes, now.cardTypes),
    cardKeywords: both(earlier.cardKeywords, now.cardKeywords),
    classes: both(earlier.classes, now.classes),
    elements: both(earlier.elements, now.elements),
    constants: both(earlier.constants, now.constants),
    tags: both(earlier.tags, now.tags),
    brokenCards: [...earlier.brokenCards, ...now.brokenCards.filter((id) => !recordIn(earlier.cards, id))],
  };
}

export const deckOf = (data: GameData, { deck, unit }: SetupUnit): readonly string[] =>
  deck ?? (recordIn(data.units, unit) ?? recordIn(data.summons, unit))?.deck ?? [];

export const additionSchema = z.object({
  kind: z.enum(['cards', 'relics', 'battlePotions']),
  id: z.string(),
  seat: z.int(),
});
export type SeatedAddition = z.infer<typeof additionSchema>;
export type Addition = Omit<SeatedAddition, 'seat'>;

/** One more copy of a card, a relic or a potion, for the unit in `seat`. */
export function withAdded(data: GameData, setup: Setup, seat: number, { kind, id }: Addition): Setup {
  const add = (unit: SetupUnit): SetupUnit =>
    kind === 'cards'
      ? { ...unit, deck: [...deckOf(data, unit), id] }
      : kind === 'relics'
        ? { ...unit, relics: [...(unit.relics ?? []), id] }
        : { ...unit, potions: [...(unit.potions ?? []), id] };
  return { ...setup, units: setup.units.map((unit, index) => (index === seat ? add(unit) : unit)) };
}

/** A card or relic that this version lacks is not added. */
export function withAddition(workspace: Workspace, matchup: Matchup | undefined, added: SeatedAddition | undefined) {
  const data = gameDataOf(workspace);
  if (!matchup || !added || !recordIn<{ id: string }>(data[added.kind], added.id)) return matchup;
  return { ...matchup, setup: withAdded(data, matchup.setup, added.seat, added) };
}
