import { useState } from 'react';
import { call } from '../host/host';
import { remoteMessages as messages } from '../i18n/remote';
import { shellMessages } from '../i18n/shell';
import { useSession } from '../session/session-state';
import { FailureAlert } from '../widgets/FailureAlert';
import { FormDialog } from '../widgets/FormDialog';
import { dismissWith } from './actions';
import { useRemote, type Question } from './remote-state';
import { needsSignIn, noLogin, SignInFields, withLogin } from './SignInFields';

export function FailureDialog({ activity, failure, answer }: Extract<Question, { kind: 'failure' }>) {
  const [login, setLogin] = useState(noLogin);
  // A sign-in that fails shows its own reason.
  const [hasTried, setTried] = useState(false);
  const signsIn = login.password !== '';
  const tryAgain = async (): Promise<void> => {
    if (signsIn) {
      setTried(true);
      const url = withLogin(useRemote.getState().upstream?.url ?? '', login);
      await call('remote.connect', { root: useSession.getState().root, url });
    }
    answer(true);
  };
  return (
    <FormDialog
      wide
      title={messages.failed[activity]}
      action={signsIn ? messages.signIn : shellMessages.tryAgain}
      cancel={shellMessages.close}
      onSubmit={tryAgain}
      onClose={() => dismissWith(answer)}
    >
      {needsSignIn(failure) && <SignInFields login={login} onChange={setLogin} />}
      {!hasTried && <FailureAlert failure={failure} />}
    </FormDialog>
  );
}
