import { TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { own, type JsonObject } from '#shared/base/json/value';
import { defaultOf, isEmpty } from '#shared/schema/column';
import type { Kind } from '#shared/schema/kind';
import { findColumn } from '#shared/schema/table';
import { commonColumns } from '#shared/schema/tables/role';
import { classKey } from '#shared/schema/types/objects';
import { folderColumnOf } from '#shared/storage/records';
import { newIdFault } from '#shared/workspace/commands/new-ids';
import { recordCalled } from '#shared/workspace/commands/record-called';
import { takenFault } from '#shared/workspace/commands/unique-values';
import { tableOf } from '#shared/workspace/workspace';
import { FormDialog } from '../../kit/FormDialog';
import { useTranslate } from '../../kit/use-language';
import { useWorkspace } from '../../session/session-state';
import { refusalIn } from './form/form-part';
import { ValueInput } from './form/ValueInput';
import { recordMessages as messages } from './messages';
import { recordSlots } from './slots';

interface Props {
  kind: Kind;
  seed: JsonObject;
  onAdd(id: string, values: JsonObject): void;
}

/** Asks for what a record cannot be without: its title, where it is filed, and its required columns. */
export function AddDialog({ kind, seed, onAdd }: Props) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const table = tableOf(workspace, kind);
  const [typed, setTyped] = useState('');
  const [given, setGiven] = useState(seed);
  const [typedId, setTypedId] = useState<string>();

  const title = table.columns.find(({ key, type, readOnly }) => key === table.title && type !== 'id' && !readOnly);
  const asked = table.columns.filter(
    (column) =>
      column !== title &&
      (column === folderColumnOf(table) ||
        (table.from && column.key === classKey) ||
        (column.required && isEmpty(defaultOf(column)) && !column.alwaysStored && !column.readOnly)),
  );
  const name = typed.trim();
  const call = () => recordCalled(workspace, kind, name, given);
  const unreadable = name === '' ? undefined : refusalIn(call);
  const called = name === '' || unreadable ? { id: '', values: given } : call();
  const id = typedId ?? called.id;
  const idFault = typedId === undefined ? undefined : newIdFault(workspace, kind, id);
  const titleFault =
    unreadable ?? (title && takenFault(workspace, kind, { [title.key]: own(called.values, title.key) }));
  const isFilled = (title ? name : id) !== '' && asked.every(({ key }) => !isEmpty(own(given, key)));
  const note = recordSlots.first((slots) => slots.addNote?.(table));

  return (
    <FormDialog
      title={messages.add(table)}
      action={messages.addNow}
      disabled={!isFilled || (idFault ?? titleFault) !== undefined}
      onSubmit={() => onAdd(id.normalize('NFC'), called.values)}
    >
      {title && (
        <TextField
          autoFocus
          label={t(title.name)}
          value={typed}
          error={titleFault !== undefined}
          helperText={titleFault && t(titleFault)}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {asked.map((column) => (
        <ValueInput
          key={column.key}
          column={column}
          value={own(given, column.key)}
          onChange={(value) => setGiven((before) => ({ ...before, [column.key]: value }))}
        />
      ))}
      <TextField
        autoFocus={!title}
        label={t((table.from && findColumn(table, 'id'))?.name ?? commonColumns.id.name)}
        value={id}
        error={idFault !== undefined}
        helperText={idFault ? t(idFault) : title && t(messages.idHelp)}
        onChange={({ target }) => setTypedId(target.value)}
      />
      {note && <Typography color="textSecondary">{t(note)}</Typography>}
    </FormDialog>
  );
}
