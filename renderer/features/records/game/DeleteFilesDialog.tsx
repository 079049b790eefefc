import { Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useState } from 'react';
import { changeWords } from '#shared/workspace/changes/messages';
import { inSequence } from '#shared/workspace/commands/command';
import { deleteRecords, usesBrokenBy } from '#shared/workspace/commands/delete';
import { entriesInGameFiles, removeGameUses } from '#shared/workspace/commands/rename-in-game';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { FormDialog } from '../../../kit/FormDialog';
import { useTranslate } from '../../../kit/use-language';
import { edit } from '../../../session/edit';
import { currentWorkspace } from '../../../session/session-state';
import { UseList } from '../inspector/UseList';
import { recordMessages as messages } from '../messages';
import { gameWords as words } from './messages';
import { FileList, Searching, useGameUses } from './uses';

/** For records that have a file each in the game. `first` is one of them. */
export function DeleteFilesDialog({ first, entries }: { first: Entry; entries: readonly Entry[] }) {
  const t = useTranslate();
  const search = useGameUses(entries);
  const keys = entries.map(({ key }) => key);
  const [ownUses] = useState(() => usesBrokenBy(currentWorkspace(), first.kind, keys));
  const [removesUses, setRemovesUses] = useState(true);
  const { users = [] } = search;
  const records = entriesInGameFiles(currentWorkspace(), users).length;
  const left = users.length - (removesUses ? records : 0);
  const remove = (): void =>
    edit(inSequence(removeGameUses(entries, removesUses ? users : []), deleteRecords(first.kind, keys, removesUses)));
  return (
    <FormDialog
      grows
      destructive
      title={messages.deleteTitle(
        entries.length === 1 ? nameOf(first) : changeWords.count(first.table, entries.length),
      )}
      action={messages.delete}
      disabled={!search.users}
      onSubmit={remove}
    >
      <Typography>{t(words.deletesFiles)}</Typography>
      <Searching search={search} />
      {search.users && (
        <div>
          <Typography sx={{ mb: 0.5 }}>{t(users.length > 0 ? words.usedIn(users.length) : words.unused)}</Typography>
          <FileList files={users} />
          <UseList uses={ownUses} />
          {records + ownUses.length > 0 && (
            <FormControlLabel
              sx={{ mt: 1 }}
              label={t(messages.removeUses)}
              control={<Checkbox checked={removesUses} onChange={(_, checked) => setRemovesUses(checked)} />}
            />
          )}
          <Typography variant="body2" color={left > 0 ? 'warning' : 'textSecondary'} sx={{ mt: 1 }}>
            {t(left > 0 ? words.leftToMend(left) : words.byName)}
          </Typography>
        </div>
      )}
    </FormDialog>
  );
}
