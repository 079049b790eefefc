import { Button, TextField } from '@mui/material';
import { useState } from 'react';
import { call } from '../host/host';
import { shellMessages } from '../i18n/shell';
import { useTranslate } from '../i18n/use-language';
import { welcomeMessages as messages } from '../i18n/welcome';
import { openFolder } from '../session/lifecycle';
import { inBackground, useApp } from '../shell/app-state';
import { FormDialog } from '../widgets/FormDialog';
import { FolderDialog } from './FolderDialog';

export function NewWorkspaceDialog() {
  const t = useTranslate();
  const info = useApp((app) => app.info);
  const [name, setName] = useState('');
  const [parent, setParent] = useState(info?.defaultParent ?? '');
  const [browsing, setBrowsing] = useState(false);

  const browse = async (): Promise<void> => {
    if (info?.host === 'browser') setBrowsing(true);
    else setParent((await call('folders.choose', { path: null })) ?? parent);
  };
  const create = async (): Promise<void> => {
    const { root } = await call('workspace.create', { template: 'empty', parent, name: name.trim() });
    await openFolder(root);
  };

  if (browsing) return <FolderDialog onChoose={setParent} onClose={() => setBrowsing(false)} />;
  return (
    <FormDialog
      wide
      title={shellMessages.newWorkspace}
      action={messages.create}
      disabled={name.trim() === ''}
      onSubmit={create}
    >
      <TextField
        autoFocus
        label={t(messages.name)}
        value={name}
        onChange={({ target }) => setName(target.value)}
        slotProps={{ htmlInput: { maxLength: 100 } }}
      />
      <TextField
        label={t(messages.location)}
        value={parent}
        helperText={t(messages.newDetail)}
        slotProps={{
          input: {
            readOnly: true,
            endAdornment: (
              <Button sx={{ flex: 'none' }} onClick={() => inBackground(browse())}>
                {t(messages.browse)}
              </Button>
            ),
          },
        }}
      />
    </FormDialog>
  );
}
