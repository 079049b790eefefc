import { TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { JsonObject } from '#shared/base/json/value';
import { text, type Text } from '#shared/base/text';
import type { Kind } from '#shared/schema/kind';
import { commonColumns } from '#shared/schema/tables/role';
import { createRecord } from '#shared/workspace/commands/create';
import { idFor } from '#shared/workspace/commands/new-ids';
import { notify } from '../../kit/app-state';
import { FormDialog } from '../../kit/FormDialog';
import { useTranslate } from '../../kit/use-language';
import { edit } from '../../session/edit';
import { currentWorkspace } from '../../session/session-state';

const messages = {
  save: text('Save', '저장'),
  saved: (name: string) => text(`Saved ${name}.`, `${name} 저장됨`),
};

interface NewRecordProps {
  title: Text;
  kind: Kind;
  values: JsonObject;
  children?: ReactNode;
  onSaved?(id: string): void;
}

/** Asks for a name, and adds the record without leaving the screen. */
export function NewRecordDialog({ title, kind, values, children, onSaved }: NewRecordProps) {
  const t = useTranslate();
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const save = (): void => {
    const id = idFor(currentWorkspace(), kind, { name });
    edit(createRecord(kind, id, { ...values, name }));
    onSaved?.(id);
    notify(messages.saved(name));
  };
  return (
    <FormDialog title={title} action={messages.save} disabled={name === ''} onSubmit={save}>
      <TextField
        autoFocus
        label={t(commonColumns.name.name)}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {children}
    </FormDialog>
  );
}
