import { Box, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useState } from 'react';
import { addGameTables, unusedOffers } from '#shared/workspace/commands/game-tables';
import { FormDialog } from '../../../kit/FormDialog';
import { useTranslate } from '../../../kit/use-language';
import { edit } from '../../../session/edit';
import { useWorkspace } from '../../../session/session-state';
import { gameWords as words } from './messages';

export function AddTablesDialog() {
  const t = useTranslate();
  const offers = unusedOffers(useWorkspace());
  const [ticked, setTicked] = useState<readonly string[]>([]);
  return (
    <FormDialog
      title={words.addTitle}
      action={words.addNow}
      disabled={ticked.length === 0}
      onSubmit={() => edit(addGameTables(ticked))}
    >
      {offers.length === 0 && <Typography>{t(words.allAdded)}</Typography>}
      <div>
        {offers.map(({ key, name, count }) => (
          <Box key={key} title={key} sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
            <FormControlLabel
              label={name}
              control={
                <Checkbox
                  checked={ticked.includes(key)}
                  onChange={(_, isOn) => setTicked(isOn ? [...ticked, key] : ticked.filter((each) => each !== key))}
                />
              }
            />
            <Typography color="textSecondary">{count}</Typography>
          </Box>
        ))}
      </div>
    </FormDialog>
  );
}
