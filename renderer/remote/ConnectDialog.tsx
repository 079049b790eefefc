import { useState } from 'react';
import { call } from '../host/host';
import { remoteMessages as messages } from '../i18n/remote';
import { refreshGit } from '../session/git';
import { useSession } from '../session/session-state';
import { FormDialog } from '../widgets/FormDialog';
import { dismissWith } from './actions';
import { useRemote, type Question } from './remote-state';
import { useAddress } from './use-address';

export function ConnectDialog({ answer }: Extract<Question, { kind: 'address' }>) {
  const [current] = useState(() => useRemote.getState().upstream?.url);
  const address = useAddress(current === undefined ? messages.connectDetail : messages.changeDetail(current));
  const connect = async (): Promise<void> => {
    await address.tryWith((url) => call('remote.connect', { root: useSession.getState().root, url }));
    await refreshGit();
    answer(true);
  };
  return (
    <FormDialog
      wide
      title={messages.connect}
      action={messages.connectAction}
      disabled={address.isEmpty}
      onSubmit={connect}
      onClose={() => dismissWith(answer)}
    >
      {address.fields}
    </FormDialog>
  );
}
