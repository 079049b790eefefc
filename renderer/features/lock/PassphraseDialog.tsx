import { Typography } from '@mui/material';
import { useState } from 'react';
import { FormDialog } from '../../kit/FormDialog';
import { call } from '../../kit/host/host';
import { useTranslate } from '../../kit/use-language';
import { useSession } from '../../session/session-state';
import { useSigning } from './lock-actions';
import { keyMessages as messages } from './messages';
import { PassphraseField } from './PassphraseField';

function Question({ answer }: { answer(isUnlocked: boolean): void }) {
  const t = useTranslate();
  const [passphrase, setPassphrase] = useState('');
  const unlock = async (): Promise<void> => {
    setPassphrase('');
    await call('sot.unlock', { root: useSession.getState().root, passphrase });
    answer(true);
  };
  return (
    <FormDialog
      title={messages.unlockTitle}
      action={messages.unlock}
      disabled={passphrase === ''}
      onSubmit={unlock}
      onClose={() => answer(false)}
    >
      <Typography color="textSecondary">{t(messages.unlockDetail)}</Typography>
      <PassphraseField autoFocus value={passphrase} onChange={setPassphrase} />
    </FormDialog>
  );
}

/** It opens over whichever dialog wanted the signature. */
export function PassphraseDialog() {
  const answer = useSigning((signing) => signing.answer);
  return answer && <Question answer={answer} />;
}
