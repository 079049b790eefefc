import { useState } from 'react';
import { FailureAlert } from '../../../kit/FailureAlert';
import { FormDialog } from '../../../kit/FormDialog';
import { call } from '../../../kit/host/host';
import { shellMessages } from '../../../kit/messages';
import { useRemote, type RemoteQuestion } from '../../../session/remote-state';
import { useSession } from '../../../session/session-state';
import { dismissWith } from './actions';
import { remoteMessages as messages } from './messages';
import { needsSignIn, noLogin, SignInFields, withLogin } from './SignInFields';

export function FailureDialog({ activity, failure, answer }: Extract<RemoteQuestion, { kind: 'failure' }>) {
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
