import { TextField } from '@mui/material';
import { useState } from 'react';
import type { Template } from '#shared/base/templates';
import { useApp } from '../../kit/app-state';
import { FormDialog } from '../../kit/FormDialog';
import { call } from '../../kit/host/host';
import { LocationField } from '../../kit/LocationField';
import { shellMessages } from '../../kit/messages';
import { useTranslate } from '../../kit/use-language';
import { openFolder } from '../../session/lifecycle';
import { openImport } from '../transfer/commands';
import { sentFile } from '../transfer/sent-sources';
import { welcomeMessages as messages } from './messages';
import { TemplateChoice } from './TemplateChoice';

/** With `sheets`, it is a blank one into which they are then imported. */
export function NewWorkspaceDialog({ sheets }: { sheets?: readonly File[] }) {
  const t = useTranslate();
  const info = useApp((app) => app.info);
  const [name, setName] = useState(sheets?.[0]?.name.replace(/\.\w+$/, '').slice(0, 100) ?? '');
  const [template, setTemplate] = useState<Template>('blank');
  const [parent, setParent] = useState(info?.defaultParent ?? '');

  const create = async (): Promise<void> => {
    const { root } = await call('workspace.create', { template, parent, name: name.trim() });
    await openFolder(root);
    if (sheets) setTimeout(() => openImport(Promise.all(sheets.map(sentFile))));
  };

  return (
    <FormDialog
      wide={sheets ? true : 'md'}
      title={sheets ? messages.spreadsheet : shellMessages.newWorkspace}
      action={messages.create}
      disabled={name.trim() === ''}
      onSubmit={create}
    >
      {!sheets && <TemplateChoice value={template} onChange={setTemplate} />}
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
