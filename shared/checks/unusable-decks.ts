import { joinTexts, type Text } from '../base/text';
import { nameOf, type Entry } from '../workspace/entry';
import { entriesOf, findEntry, nameOfId, type Workspace } from '../workspace/workspace';
import { findingText as messages } from './finding-messages';
import { factsBesideCards, factsOfRecord } from './parts/facts';
import { cardsIn, hasValidFields } from './parts/scope';
import { comesFromElsewhere, cardNeedsOf, suppliedBy } from './parts/supply';
import { inRecord, type Check, type Problem } from './problem';

type Player = Entry<'units' | 'summons'>;

function problemOf(workspace: Workspace, owner: Entry<'units' | 'summons' | 'decks'>, player?: Player): Problem[] {
  if (!player || player.faults.length > 0) return [];
  const cards = cardsIn(workspace, owner.value.deck).filter((card) => hasValidFields(workspace, card));
  const mayAfford =
    factsBesideCards(workspace).has('changesEnergy') ||
    cards.some((card) => factsOfRecord(card).includes('changesEnergy'));
  const energy = mayAfford ? Infinity : player.value.energy;
  const supplied = suppliedBy(
    workspace,
    cards.filter(({ value }) => value.cost <= energy),
  );
  const isHero = player.kind === 'summons' || player.value.side === 'hero';
  const stuck = cards.flatMap((card): { id: string; sentence: Text }[] => {
    const { id, cost, keywords, abilities, costsX } = card.value;
    // It may be meant to be held or discarded.
    if (keywords.length + abilities.length > 0) return [];
    if (cost > energy && !costsX)
      return [{ id, sentence: messages.tooDear(nameOf(card), cost, nameOf(player), energy) }];
    const need = cardNeedsOf(workspace, card).find(
      (each) => each.what !== 'scale' && !supplied.has(each.supply) && !comesFromElsewhere(workspace, each, isHero),
    );
    if (!need) return [];
    const name = nameOfId(workspace, need.what === 'elementCost' ? 'elements' : 'statuses', need.id);
    return [{ id, sentence: messages.notInDeck(nameOf(card), name) }];
  });
  if (!stuck[0]) return [];
  const message = joinTexts(
    stuck.map(({ sentence }) => sentence),
    ' ',
  );
  const path = ['deck', owner.value.deck.indexOf(stuck[0].id)];
  return [inRecord(workspace, owner, path, { severity: 'warning', rule: 'unusable-deck', message })];
}

export const unusableDecks: Check = (workspace) => [
  ...[...entriesOf(workspace, 'units'), ...entriesOf(workspace, 'summons')].flatMap((unit) =>
    problemOf(workspace, unit, unit),
  ),
  ...entriesOf(workspace, 'decks').flatMap((deck) =>
    problemOf(workspace, deck, findEntry(workspace, 'units', deck.value.hero ?? '')),
  ),
];
