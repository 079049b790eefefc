import { Typography } from '@mui/material';
import { useState } from 'react';
import { addGameTables, unusedOffers } from '#shared/workspace/commands/game-tables';
import { FormDialog } from '../../../kit/FormDialog';
import { useTranslate } from '../../../kit/use-language';
import { edit } from '../../../session/edit';
import { useWorkspace } from '../../../session/session-state';
import { gameWords as words } from './messages';
import { OfferList } from './OfferList';

export function AddTablesDialog() {
  const t = useTranslate();
  const offers = unusedOffers(useWorkspace());
  const [ticked, setTicked] = useState<readonly string[]>([]);
  return (
    <FormDialog
      wide
      title={words.addTitle}
      action={words.addNow}
      disabled={ticked.length === 0}
      onSubmit={() => edit(addGameTables(ticked))}
    >
      {offers.length === 0 && <Typography>{t(words.allAdded)}</Typography>}
      <OfferList offers={offers} ticked={ticked} onChange={setTicked} />
    </FormDialog>
  );
}
