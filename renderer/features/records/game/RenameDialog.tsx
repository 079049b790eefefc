import { InputAdornment, TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { extensionOf, fileStem } from '#shared/base/paths';
import { renameGameFile } from '#shared/workspace/commands/rename-in-game';
import type { Entry } from '#shared/workspace/entry';
import { openDialog } from '../../../kit/app-state';
import { FormDialog } from '../../../kit/FormDialog';
import { useTranslate } from '../../../kit/use-language';
import { edit } from '../../../session/edit';
import { gameWords as words } from './messages';
import { FileList, findUses, Searching, useGameUses } from './uses';

function RenameDialog({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const [entries] = useState([entry]);
  const search = useGameUses(entries);
  const [stem, extension] = [fileStem(entry.file), `.${extensionOf(entry.file)}`];
  const [name, setName] = useState(stem);
  const rename = async (): Promise<void> => {
    // The engine may have saved another user of it while the dialog was open.
    await findUses(entries);
    edit(renameGameFile(entry, name));
  };
  const { users } = search;
  return (
    <FormDialog
      grows
      title={words.renameTitle(stem + extension)}
      action={words.renameNow}
      disabled={!users || ['', stem].includes(name.trim())}
      onSubmit={rename}
    >
      <TextField
        autoFocus
        label={t(words.newName)}
        value={name}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setName(target.value)}
        slotProps={{ input: { endAdornment: <InputAdornment position="end">{extension}</InputAdornment> } }}
      />
      <Searching search={search} />
      {users && (
        <div>
          <Typography sx={{ mb: 0.5 }}>
            {t(users.length > 0 ? words.willFollow(users.length) : words.unused)}
          </Typography>
          <FileList files={users} />
          <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
            {t(words.byName)}
          </Typography>
        </div>
      )}
    </FormDialog>
  );
}

export const askToRename = (entry: Entry): void => openDialog(<RenameDialog entry={entry} />);
