import { regenerateText, withWrittenText } from '#shared/workspace/commands/regenerate-text';
import type { Entry } from '#shared/workspace/entry';
import { entriesOf } from '#shared/workspace/workspace';
import type { MenuAction } from '../../../kit/ActionMenu';
import { notify } from '../../../kit/app-state';
import { shellMessages } from '../../../kit/messages';
import { tryEdit, undo } from '../../../session/edit';
import { currentWorkspace } from '../../../session/session-state';
import { descriptionMessages as messages } from './description-messages';

function regenerate(cards: readonly Entry[]): void {
  const count = withWrittenText(cards).length;
  if (count === 0) notify(messages.alreadyGenerated);
  else if (tryEdit(regenerateText(cards)))
    notify(messages.regenerated(count), { label: shellMessages.undo, run: undo });
}

export const regenerateAllDescriptions: MenuAction = {
  label: messages.regenerateAll,
  run: () => regenerate(entriesOf(currentWorkspace(), 'cards')),
};

/** For the menu of a table's selected rows. */
export const descriptionActions = (rows: readonly Entry[]): MenuAction[] =>
  rows[0]?.kind === 'cards' ? [{ label: messages.regenerate, run: () => regenerate(rows) }] : [];
