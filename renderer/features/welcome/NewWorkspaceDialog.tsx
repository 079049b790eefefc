import { TextField } from '@mui/material';
import { useState } from 'react';
import type { Template } from '#shared/base/templates';
import { useApp } from '../../kit/app-state';
import { FormDialog } from '../../kit/FormDialog';
import { call } from '../../kit/host/host';
import { shellMessages } from '../../kit/messages';
import { useTranslate } from '../../kit/use-language';
import { openFolder } from '../../session/lifecycle';
import { LocationField } from './LocationField';
import { welcomeMessages as messages } from './messages';
import { TemplateChoice } from './TemplateChoice';

export function NewWorkspaceDialog() {
  const t = useTranslate();
  const info = useApp((app) => app.info);
  const [name, setName] = useState('');
  const [template, setTemplate] = useState<Template>('blank');
  const [parent, setParent] = useState(info?.defaultParent ?? '');

  const create = async (): Promise<void> => {
    const { root } = await call('workspace.create', { template, parent, name: name.trim() });
    await openFolder(root);
  };

  return (
    <FormDialog
      wide="md"
      title={shellMessages.newWorkspace}
      action={messages.create}
      disabled={name.trim() === ''}
      onSubmit={create}
    >
      <TemplateChoice value={template} onChange={setTemplate} />
      <TextField
        autoFocus
        label={t(messages.name)}
        value={name}
        onChange={({ target }) => setName(target.value)}
        slotProps={{ htmlInput: { maxLength: 100 } }}
      />
      <LocationField value={parent} help={messages.cloneLocation} onChange={setParent} />
    </FormDialog>
  );
}
