import { Box, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useState } from 'react';
import { deleteRecords, usesBrokenBy } from '#shared/commands/delete';
import { changeWords } from '#shared/i18n/changes';
import { scenariosUsing } from '#shared/sandbox/scenario-references';
import type { Kind } from '#shared/schema/kind';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { tableOf } from '#shared/workspace/workspace';
import { recordMessages as messages } from '../i18n/records';
import { useTranslate } from '../i18n/use-language';
import { listMemberships, UseList } from '../inspector/UseList';
import { ScenarioUses } from '../sandbox/scenarios/ScenarioUses';
import { edit } from '../session/edit';
import { currentWorkspace } from '../session/session-state';
import { FormDialog } from '../widgets/FormDialog';

export function DeleteDialog({ kind, entries }: { kind: Kind; entries: readonly Entry[] }) {
  const t = useTranslate();
  const keys = entries.map(({ key }) => key);
  const [uses] = useState(() => usesBrokenBy(currentWorkspace(), kind, keys));
  const scenarios = scenariosUsing(currentWorkspace(), kind, keys);
  const [removeUses, setRemoveUses] = useState(true);
  const shown = [...entries.flatMap(listMemberships), ...uses];
  const what =
    entries.length === 1 && entries[0]
      ? nameOf(entries[0])
      : changeWords.count(tableOf(currentWorkspace(), kind), entries.length);

  return (
    <FormDialog
      destructive
      title={messages.deleteTitle(what)}
      action={messages.delete}
      onSubmit={() => edit(deleteRecords(kind, keys, removeUses))}
    >
      <Box>
        <Typography sx={{ mb: 1 }}>
          {t(shown.length + scenarios.length > 0 ? messages.inUse : messages.notInUse)}
        </Typography>
        <Box sx={{ maxHeight: 260, overflow: 'hidden auto' }}>
          <UseList uses={shown} />
        </Box>
        {uses.some(({ removable }) => removable) && (
          <FormControlLabel
            sx={{ mt: 1 }}
            label={t(messages.removeUses)}
            control={<Checkbox checked={removeUses} onChange={(_, checked) => setRemoveUses(checked)} />}
          />
        )}
        {uses.some(({ removable }) => !removable || !removeUses) && (
          <Typography color="warning" sx={{ mt: 1 }}>
            {t(messages.leftDangling)}
          </Typography>
        )}
        <ScenarioUses files={scenarios} />
      </Box>
    </FormDialog>
  );
}
