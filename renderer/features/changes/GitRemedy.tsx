import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import { inBackground } from '../../kit/app-state';
import type { RemedyProps } from '../../kit/FailureAlert';
import { shellMessages } from '../../kit/messages';
import { useTranslate } from '../../kit/use-language';
import { requestIndexUnlock, requestIdentity } from './git-actions';
import { IdentityFields } from './IdentityFields';
import { remedyMessages as messages } from './messages';
import { ExemptButton } from './remote/ExemptButton';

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
      <Button variant="contained" color="error" onClick={() => inBackground(requestIndexUnlock().then(onDone))}>
        {t(messages.removeIt)}
      </Button>
      <Button color="inherit" sx={{ ml: 1 }} onClick={() => setAsking(false)}>
        {t(shellMessages.cancel)}
      </Button>
    </>
  );
}

export function gitRemedy({ remedy, onDone }: RemedyProps) {
  if (remedy === 'removeIndexLock') return <IndexLockRemedy onDone={onDone} />;
  if (remedy === 'setIdentity')
    return <IdentityFields onSave={(name, email) => inBackground(requestIdentity(name, email).then(onDone))} />;
  return typeof remedy === 'object' && <ExemptButton exemption={remedy} onDone={onDone} />;
}
