import { Button } from '@mui/material';
import { useState } from 'react';
import { arenaOf, fieldsToSave } from '#shared/battle/sandbox/setup-draft';
import { encounterColumns, tierNames } from '#shared/schema/tables/encounters';
import { setFields } from '#shared/workspace/commands/set-fields';
import { openDialog } from '../../../kit/app-state';
import { Segments } from '../../../kit/Segments';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { NewRecordDialog } from '../../records/NewRecordDialog';
import { keepBattle, useSandbox } from '../sandbox-state';
import { setupMessages as messages } from './messages';
import { chooseEncounter, discardSetupChanges, dropDraft, type ShownEncounter } from './setup-state';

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
        <Button color="inherit" onClick={() => discardSetupChanges(key)}>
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
