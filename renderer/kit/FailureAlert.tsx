import { Alert, Box, Button, Typography } from '@mui/material';
import { useState } from 'react';
import { Failure } from '#shared/base/failure';
import { removeIndexLock, setIdentity } from '../features/changes/git-actions';
import { IdentityFields } from '../features/changes/IdentityFields';
import { remedyMessages as messages } from '../features/changes/messages';
import { ExemptButton } from '../features/changes/remote/ExemptButton';
import { explain, inBackground } from './app-state';
import { shellMessages } from './messages';
import { useTranslate } from './use-language';

/** The lock may belong to a git that is still running, so removing it takes a second click. */
function IndexLockRemedy({ onDone }: { onDone(): void }) {
  const t = useTranslate();
  const [isAsking, setAsking] = useState(false);
  if (!isAsking)
    return (
      <Button variant="outlined" color="inherit" onClick={() => setAsking(true)}>
        {t(messages.removeLock)}
      </Button>
    );
  return (
    <>
      <Typography sx={{ mb: 1, fontWeight: 600 }}>{t(messages.confirmRemoval)}</Typography>
      <Button variant="contained" color="error" onClick={() => inBackground(removeIndexLock().then(onDone))}>
        {t(messages.removeIt)}
      </Button>
      <Button color="inherit" sx={{ ml: 1 }} onClick={() => setAsking(false)}>
        {t(shellMessages.cancel)}
      </Button>
    </>
  );
}

/** Why something failed, with the way to mend it where there is one. */
export function FailureAlert({ failure }: { failure: unknown }) {
  const t = useTranslate();
  const [mended, setMended] = useState<unknown>();
  const remedy = failure instanceof Failure ? failure.remedy : undefined;
  const onDone = (): void => setMended(failure);
  if (mended === failure) return <Alert severity="success">{t(messages.mended)}</Alert>;
  return (
    <Alert severity="error" sx={{ flex: 'none', alignItems: 'flex-start', '& .MuiAlert-message': { flex: 1 } }}>
      <Box sx={{ whiteSpace: 'pre-wrap', maxHeight: 180, overflowY: 'auto' }}>{t(explain(failure))}</Box>
      <Box sx={{ mt: 1.25, '&:empty': { display: 'none' } }}>
        {remedy === 'removeIndexLock' && <IndexLockRemedy onDone={onDone} />}
        {typeof remedy === 'object' && <ExemptButton exemption={remedy} onDone={onDone} />}
        {remedy === 'setIdentity' && (
          <IdentityFields onSave={(name, email) => inBackground(setIdentity(name, email).then(onDone))} />
        )}
      </Box>
    </Alert>
  );
}
