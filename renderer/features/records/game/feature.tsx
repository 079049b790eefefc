// Tables whose rows are a game's own files.
import { boundStorageOf } from '#shared/storage/game/source';
import { hasGameFile } from '#shared/workspace/commands/rename-in-game';
import { openDialog } from '../../../kit/app-state';
import type { Feature } from '../../../session/feature';
import type { RecordSlots } from '../slots';
import { AddTablesDialog } from './AddTablesDialog';
import { GameForm } from './GameForm';
import { gameWords as words } from './messages';
import { askToRename } from './RenameDialog';

export const gameTablesFeature: Feature & RecordSlots = {
  commands: ({ schema }) =>
    schema.game ? [{ label: words.addTables, run: () => openDialog(<AddTablesDialog />) }] : [],
  form(entry) {
    const storage = boundStorageOf(entry.table);
    return storage !== undefined && <GameForm entry={entry} storage={storage} />;
  },
  rowActions: (entry) => (hasGameFile(entry) ? [{ label: words.rename, run: () => askToRename(entry) }] : []),
};
