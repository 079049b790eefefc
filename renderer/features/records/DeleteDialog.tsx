import { Box, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useState } from 'react';
import type { Kind } from '#shared/schema/kind';
import { changeWords } from '#shared/workspace/changes/messages';
import { deleteRecords, usesBrokenBy } from '#shared/workspace/commands/delete';
import { variantsOf } from '#shared/workspace/commands/variants';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { scenariosUsing } from '#shared/workspace/scenario-references';
import { tableOf } from '#shared/workspace/workspace';
import { FormDialog } from '../../kit/FormDialog';
import { useTranslate } from '../../kit/use-language';
import { edit } from '../../session/edit';
import { currentWorkspace } from '../../session/session-state';
import { baseMessages } from './bases/messages';
import { listMemberships, UseList } from './inspector/UseList';
import { recordMessages as messages } from './messages';
import { ScenarioUses } from './ScenarioUses';

export function DeleteDialog({ kind, entries }: { kind: Kind; entries: readonly Entry[] }) {
  const t = useTranslate();
  const keys = entries.map(({ key }) => key);
  const [uses] = useState(() => usesBrokenBy(currentWorkspace(), kind, keys));
  const scenarios = scenariosUsing(currentWorkspace(), kind, keys);
  const [removeUses, setRemoveUses] = useState(true);
  const variants = variantsOf(currentWorkspace(), kind, keys);
  const shown = [...entries.flatMap(listMemberships), ...uses];
  const isUsed = shown.length + scenarios.length > 0;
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
        {variants.length > 0 && <Typography sx={{ mb: 1 }}>{t(baseMessages.outlive(variants.length))}</Typography>}
        {(isUsed || variants.length === 0) && (
          <Typography sx={{ mb: 1 }}>{t(isUsed ? messages.inUse : messages.notInUse)}</Typography>
        )}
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
