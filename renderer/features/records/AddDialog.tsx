import { TextField, Typography } from '@mui/material';
import { useState } from 'react';
import type { JsonObject } from '#shared/base/json/value';
import type { Kind } from '#shared/schema/kind';
import { cardColumns } from '#shared/schema/tables/cards';
import { commonColumns } from '#shared/schema/tables/role';
import { idFor, newIdFault } from '#shared/workspace/commands/new-ids';
import { takenFault } from '#shared/workspace/commands/unique-values';
import { tableOf } from '#shared/workspace/workspace';
import { Choice } from '../../kit/Choice';
import { FormDialog } from '../../kit/FormDialog';
import { useTranslate } from '../../kit/use-language';
import { useWorkspace } from '../../session/session-state';
import { recordOptions } from './inspector/record-options';
import { recordMessages as messages } from './messages';

interface Props {
  kind: Kind;
  seed: JsonObject;
  onAdd(id: string, values: JsonObject): void;
}

export function AddDialog({ kind, seed, onAdd }: Props) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const pools = recordOptions(workspace, 'pools');
  const [name, setName] = useState('');
  const [pool, setPool] = useState(typeof seed.pool === 'string' ? seed.pool : (pools[0]?.value ?? 'shared'));
  const [typedId, setTypedId] = useState<string>();
  const values = { ...seed, name: name.trim(), ...(kind === 'cards' && { pool }) };
  const id = typedId ?? (values.name === '' ? '' : idFor(workspace, kind, values));
  const fault = typedId === undefined ? undefined : newIdFault(workspace, kind, id);
  const nameFault = takenFault(workspace, kind, values);

  return (
    <FormDialog
      title={messages.add(tableOf(workspace, kind))}
      action={messages.addNow}
      disabled={values.name === '' || (fault ?? nameFault) !== undefined}
      onSubmit={() => onAdd(id.normalize('NFC'), values)}
    >
      <TextField
        autoFocus
        label={t(commonColumns.name.name)}
        value={name}
        error={nameFault !== undefined}
        helperText={nameFault && t(nameFault)}
        onChange={({ target }) => setName(target.value)}
      />
      {kind === 'cards' && <Choice label={cardColumns.pool.name} value={pool} options={pools} onChange={setPool} />}
      <TextField
        label={t(commonColumns.id.name)}
        value={id}
        error={fault !== undefined}
        helperText={t(fault ?? messages.idHelp)}
        onChange={({ target }) => setTypedId(target.value)}
      />
      {kind === 'classes' && <Typography color="textSecondary">{t(messages.classHelp)}</Typography>}
    </FormDialog>
  );
}
