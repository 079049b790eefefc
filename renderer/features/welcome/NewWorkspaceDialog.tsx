import { TextField } from '@mui/material';
import { useState } from 'react';
import { useApp } from '../../kit/app-state';
import { FormDialog } from '../../kit/FormDialog';
import { call } from '../../kit/host/host';
import { shellMessages } from '../../kit/messages';
import { useTranslate } from '../../kit/use-language';
import { openFolder } from '../../session/lifecycle';
import { LocationField } from './LocationField';
import { welcomeMessages as messages } from './messages';

export function NewWorkspaceDialog() {
  const t = useTranslate();
  const info = useApp((app) => app.info);
  const [name, setName] = useState('');
  const [parent, setParent] = useState(info?.defaultParent ?? '');

  const create = async (): Promise<void> => {
    const { root } = await call('workspace.create', { template: 'empty', parent, name: name.trim() });
    await openFolder(root);
  };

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
      <LocationField value={parent} help={messages.newDetail} onChange={setParent} />
    </FormDialog>
  );
}
