import { Button, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { JsonObject } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import { arenaOf, fieldsToSave } from '#shared/battle/sandbox/setup-draft';
import type { Kind } from '#shared/schema/kind';
import { encounterColumns, tierNames } from '#shared/schema/tables/encounters';
import { commonColumns } from '#shared/schema/tables/role';
import { createRecord } from '#shared/workspace/commands/create';
import { idFor } from '#shared/workspace/commands/new-ids';
import { setFields } from '#shared/workspace/commands/set-fields';
import { notify, openDialog } from '../../../kit/app-state';
import { FormDialog } from '../../../kit/FormDialog';
import { Segments } from '../../../kit/Segments';
import { useTranslate } from '../../../kit/use-language';
import { edit, tryEdit } from '../../../session/edit';
import { currentWorkspace } from '../../../session/session-state';
import { keepBattle, useSandbox } from '../sandbox-state';
import { setupMessages as messages } from './messages';
import { chooseEncounter, discardDraft, dropDraft, type ShownEncounter } from './setup-state';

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

/** The changes, and a battle that is played on them, now belong to the new encounter. */
function showSavedAs({ key, encounter }: ShownEncounter, id: string): void {
  dropDraft(key);
  chooseEncounter(encounter.mode, id);
  for (const battle of useSandbox.getState().battles)
    if (battle.source.is === 'setup' && battle.source.key === key)
      keepBattle({ ...battle, source: { is: 'setup', key: id } });
}

function NewEncounterDialog({ shown }: { shown: ShownEncounter }) {
  const { encounter } = shown;
  const [tier, setTier] = useState(encounter.tier);
  return (
    <NewRecordDialog
      title={messages.saveAs}
      kind="encounters"
      values={{ ...arenaOf(encounter), tier }}
      onSaved={(id) => showSavedAs(shown, id)}
    >
      <Segments
        fullWidth
        label={encounterColumns.tier.name}
        value={tier}
        choices={tierNames}
        onChange={(chosen) => setTier(chosen)}
      />
    </NewRecordDialog>
  );
}

export function SaveButtons({ shown }: { shown: ShownEncounter }) {
  const t = useTranslate();
  const { key, saved, isEdited } = shown;
  return (
    <>
      {isEdited && (
        <Button color="inherit" onClick={() => discardDraft(key)}>
          {t(messages.discard)}
        </Button>
      )}
      {isEdited && saved && (
        <Button onClick={() => tryEdit(setFields([saved], fieldsToSave(shown))) && dropDraft(key)}>
          {t(messages.saveChanges)}
        </Button>
      )}
      <Button onClick={() => openDialog(<NewEncounterDialog shown={shown} />)}>{t(messages.saveAs)}</Button>
    </>
  );
}
