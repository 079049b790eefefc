import { Button, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { createRecord } from '#shared/commands/create';
import { idFor } from '#shared/commands/new-ids';
import { setFields } from '#shared/commands/set-fields';
import { choiceNames, fieldNames } from '#shared/i18n/fields';
import type { Text } from '#shared/i18n/text';
import type { JsonObject } from '#shared/json/value';
import type { Encounter } from '#shared/model/encounter';
import type { Kind } from '#shared/model/kinds';
import type { Entry } from '#shared/workspace/entry';
import { setupMessages as messages } from '../../i18n/sandbox-setup';
import { useTranslate } from '../../i18n/use-language';
import { edit, tryEdit } from '../../session/edit';
import { currentWorkspace } from '../../session/session-state';
import { notify, openDialog } from '../../shell/app-state';
import { FormDialog } from '../../widgets/FormDialog';
import { Segments } from '../../widgets/Segments';
import { chooseEncounter, useSetup } from './setup-state';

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
      <TextField autoFocus label={t(fieldNames.name)} value={typed} onChange={({ target }) => setTyped(target.value)} />
      {children}
    </FormDialog>
  );
}

const arenaOf = ({ mode, width, height, party, enemies, walls, pits, hazards }: Encounter): JsonObject => ({
  mode,
  width,
  height,
  party,
  enemies,
  walls,
  pits,
  hazards,
});

const showSaved = ({ mode }: Encounter, source: string): void => useSetup.setState({ [mode]: { source } });

function NewEncounterDialog({ encounter }: { encounter: Encounter }) {
  const [tier, setTier] = useState(encounter.tier);
  return (
    <NewRecordDialog
      title={messages.saveAs}
      kind="encounters"
      values={{ ...arenaOf(encounter), tier }}
      onSaved={(id) => showSaved(encounter, id)}
    >
      <Segments
        fullWidth
        label={fieldNames.tier}
        value={tier}
        choices={choiceNames.tier}
        onChange={(chosen) => setTier(chosen)}
      />
    </NewRecordDialog>
  );
}

interface Props {
  encounter: Encounter;
  saved: Entry<'encounters'> | undefined;
  isEdited: boolean;
}

export function SaveButtons({ encounter, saved, isEdited }: Props) {
  const t = useTranslate();
  return (
    <>
      {isEdited && (
        <Button color="inherit" onClick={() => chooseEncounter(encounter.mode, saved?.key)}>
          {t(messages.discard)}
        </Button>
      )}
      {isEdited && saved && (
        <Button onClick={() => tryEdit(setFields([saved], arenaOf(encounter))) && showSaved(encounter, saved.key)}>
          {t(messages.saveChanges)}
        </Button>
      )}
      <Button onClick={() => openDialog(<NewEncounterDialog encounter={encounter} />)}>{t(messages.saveAs)}</Button>
    </>
  );
}
