import { choiceNameIn } from '../schema/table';
import { goesToGame } from '../schema/tables/cards';
import { nameOf } from '../workspace/entry';
import { problemMessages as messages } from '../workspace/messages';
import { entriesOf, findEntry } from '../workspace/workspace';
import { inRecord, type Check } from './problem';

export const unreadyCards: Check = (workspace) =>
  [...entriesOf(workspace, 'units'), ...entriesOf(workspace, 'summons'), ...entriesOf(workspace, 'decks')].flatMap(
    (owner) =>
      [...new Set(owner.value.deck)].flatMap((id) => {
        const card = findEntry(workspace, 'cards', id);
        if (!card || goesToGame(card.value)) return [];
        const message = messages.unreadyCard(nameOf(card), choiceNameIn(card.table, 'state', card.value.state));
        return [
          inRecord(workspace, owner, ['deck', owner.value.deck.indexOf(id)], {
            severity: 'warning',
            rule: 'unready-card',
            message,
          }),
        ];
      }),
  );
