// Tables whose rows are a game's own files.
import { Alert } from '@mui/material';
import { useMemo } from 'react';
import { inGame, isGameFile } from '#shared/base/paths';
import type { Table } from '#shared/schema/table';
import { boundStorageOf } from '#shared/storage/game/source';
import { holds } from '#shared/storage/records';
import { hasGameFile } from '#shared/workspace/commands/rename-in-game';
import { openDialog } from '../../../kit/app-state';
import { bannerStyle } from '../../../kit/theme';
import { useTranslate } from '../../../kit/use-language';
import { useProblems } from '../../../session/derived';
import type { Feature } from '../../../session/feature';
import type { RecordSlots } from '../slots';
import { AddTablesDialog } from './AddTablesDialog';
import { GameForm } from './GameForm';
import { gameWords as words } from './messages';
import { askToRename } from './RenameDialog';

/** They have no rows, so nothing else in the table would show that they are missing. */
function BrokenFiles({ table }: { table: Table }) {
  const [t, problems] = [useTranslate(), useProblems()];
  const files = useMemo(
    () =>
      problems.filter(
        ({ rule, file }) => /^(?:broken-game|unreadable)-file$/.test(rule) && isGameFile(file) && holds(table, file),
      ),
    [problems, table],
  );
  const names = files.slice(0, 3).map(({ file, line }) => `${inGame(file)}:${line}`);
  return (
    files.length > 0 && (
      <Alert severity="warning" sx={bannerStyle}>
        {t(words.broken(names.join(', ') + (files.length > names.length ? ', …' : ''), files.length))}
      </Alert>
    )
  );
}

export const gameTablesFeature: Feature & RecordSlots = {
  commands: ({ schema }) =>
    schema.game ? [{ label: words.addTables, run: () => openDialog(<AddTablesDialog />) }] : [],
  form(entry) {
    const storage = boundStorageOf(entry.table);
    return storage !== undefined && <GameForm entry={entry} storage={storage} />;
  },
  rowActions: (entry) => (hasGameFile(entry) ? [{ label: words.rename, run: () => askToRename(entry) }] : []),
  belowTable: (table) => table.storage.in === 'game' && !table.storage.file && <BrokenFiles table={table} />,
};
