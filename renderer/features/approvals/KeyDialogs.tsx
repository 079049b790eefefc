// Making a key on this PC, and bringing one here.
import { Alert, TextField, Typography } from '@mui/material';
import { useState } from 'react';
import type { CallInput } from '#shared/contract/calls';
import { shortestPassphrase } from '#shared/contract/sot';
import { keyFingerprint } from '#shared/lock/hash';
import { openDialog } from '../../kit/app-state';
import { chooseFiles, offerFile } from '../../kit/files';
import { FormDialog } from '../../kit/FormDialog';
import { call } from '../../kit/host/host';
import { useTranslate } from '../../kit/use-language';
import { useSession } from '../../session/session-state';
import { addAndSend, callLock } from '../lock/lock-actions';
import { useLock } from '../lock/lock-state';
import { keyMessages as messages } from '../lock/messages';
import { PassphraseField } from '../lock/PassphraseField';
import { SendOption } from '../lock/SendOption';

/** A step of its own, since a key that is lost cannot be recovered. */
function KeepCopyDialog({ made }: { made: string }) {
  const t = useTranslate();
  return (
    <FormDialog
      title={messages.keepCopyTitle}
      action={messages.saveCopy}
      cancel={messages.later}
      focusesAction
      onSubmit={() => saveKeyCopy(made)}
    >
      <Typography>{t(messages.keepCopyDetail)}</Typography>
      <Typography color="textSecondary">{t(messages.keepCopyLater)}</Typography>
    </FormDialog>
  );
}

export function EnrolDialog({ as }: Pick<CallInput<'sot.enroll'>, 'as'>) {
  const t = useTranslate();
  const gitName = useSession(({ git }) => (git?.status === 'ready' ? git.identity?.name : undefined));
  // git may answer after the dialog has opened.
  const [typedName, setName] = useState<string>();
  const name = typedName ?? gitName ?? '';
  const [passphrase, setPassphrase] = useState('');
  const [again, setAgain] = useState('');
  const differs = !passphrase.startsWith(again);
  const enrol = async (): Promise<boolean> => {
    const { keys } = useLock.getState();
    await addAndSend((root) => call('sot.enroll', { root, name, passphrase, as }), messages.enrolled[as]);
    const made = useLock.getState().keys.find(({ key }) => !keys.some((held) => held.key === key));
    if (made) openDialog(<KeepCopyDialog made={made.key} />);
    return !made;
  };
  return (
    <FormDialog
      title={messages.enrolTitles[as]}
      action={messages.enrolActions[as]}
      disabled={name.trim() === '' || passphrase.length < shortestPassphrase || again !== passphrase}
      onSubmit={enrol}
    >
      {as === 'newRoot' ? (
        <Alert severity="warning">{t(messages.enrolDetails[as])}</Alert>
      ) : (
        <Typography color="textSecondary">{t(messages.enrolDetails[as])}</Typography>
      )}
      <TextField
        autoFocus={!gitName}
        label={t(messages.name)}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <PassphraseField
        autoFocus={Boolean(gitName)}
        value={passphrase}
        help={messages.atLeast(shortestPassphrase)}
        onChange={setPassphrase}
      />
      <PassphraseField
        label={messages.again}
        value={again}
        error={differs}
        help={differs ? messages.mismatch : undefined}
        onChange={setAgain}
      />
      <SendOption />
    </FormDialog>
  );
}

function KeyFileDialog({ file }: { file: File }) {
  const t = useTranslate();
  const [passphrase, setPassphrase] = useState('');
  const add = async (): Promise<void> => {
    // A key file is far shorter, so the host will say that a longer one is no key.
    const content = await file.slice(0, 10_000).text();
    await callLock((root) => call('sot.addKey', { root, content, passphrase }));
  };
  return (
    <FormDialog
      title={messages.useFileTitle(file.name)}
      action={messages.use}
      disabled={passphrase === ''}
      onSubmit={add}
    >
      <Typography color="textSecondary">{t(messages.useFileDetail)}</Typography>
      <PassphraseField autoFocus value={passphrase} onChange={setPassphrase} />
    </FormDialog>
  );
}

export async function chooseKeyFile(): Promise<void> {
  const [file] = await chooseFiles('');
  if (file) openDialog(<KeyFileDialog file={file} />);
}

export async function saveKeyCopy(key: string): Promise<boolean> {
  const content = await call('sot.copyKey', { root: useSession.getState().root, key });
  return offerFile(`cardwright-key-${keyFingerprint(key)}.pem`, content, 'application/x-pem-file');
}
