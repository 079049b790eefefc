import { Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useEffect } from 'react';
import { driftCause, type Drift } from '#shared/lock/drift';
import { fieldLabel, shownValue } from '#shared/lock/shown-value';
import { titleOf } from '#shared/lock/summary';
import { closeDialog, openDialog } from '../../kit/app-state';
import { shellMessages } from '../../kit/messages';
import { useTranslate } from '../../kit/use-language';
import { savedWorkspace } from '../../session/session-state';
import { Difference } from '../changes/Difference';
import { proposable, proposeDrift, restoreDrifts } from './drift-actions';
import { useDrift } from './lock-state';
import { driftMessages as messages } from './messages';

function DriftRow({ drift }: { drift: Drift }) {
  const t = useTranslate();
  return (
    <Box
      component="li"
      sx={{ py: 0.75, display: 'flex', alignItems: 'center', gap: 1.5, borderTop: 1, borderColor: 'divider' }}
    >
      <Typography noWrap title={drift.file} sx={{ width: 150, flex: 'none', fontWeight: 600 }}>
        {titleOf(drift)}
      </Typography>
      <Box sx={{ flex: 1, minWidth: 0, lineHeight: 1.8 }}>
        {drift.type === 'changed' ? (
          <>
            {t(fieldLabel(drift.field))}{' '}
            <Difference
              from={t(shownValue(drift.field, drift.approved))}
              to={t(shownValue(drift.field, drift.found))}
            />
          </>
        ) : (
          `${drift.file}: ${t(driftCause(drift, savedWorkspace()))}`
        )}
      </Box>
      <Button onClick={() => restoreDrifts([drift])}>{t(messages.restore)}</Button>
    </Box>
  );
}

function DriftDialog() {
  const t = useTranslate();
  const drifts = useDrift();
  useEffect(() => {
    if (drifts.length === 0) closeDialog();
  }, [drifts]);
  return (
    <Dialog open fullWidth onClose={closeDialog} transitionDuration={100}>
      <DialogTitle>{t(messages.title)}</DialogTitle>
      <DialogContent>
        <Typography color="textSecondary" sx={{ mb: 1.5 }}>
          {t(messages.detail)}
        </Typography>
        <Box component="ul" sx={{ m: 0, p: 0 }}>
          {drifts.map((drift, index) => (
            <DriftRow key={index} drift={drift} />
          ))}
        </Box>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={closeDialog}>
          {t(shellMessages.close)}
        </Button>
        <Button variant="outlined" disabled={proposable(drifts).length === 0} onClick={() => proposeDrift(drifts)}>
          {t(messages.propose)}
        </Button>
        <Button variant="contained" onClick={() => restoreDrifts(drifts)}>
          {t(messages.restoreAll)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export const reviewDrift = (): void => openDialog(<DriftDialog />);
