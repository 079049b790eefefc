import { useState } from 'react';
import { FormDialog } from '../../../kit/FormDialog';
import { call } from '../../../kit/host/host';
import { refreshGit } from '../../../session/git';
import { useRemote, type RemoteQuestion } from '../../../session/remote-state';
import { useSession } from '../../../session/session-state';
import { dismissWith } from './actions';
import { remoteMessages as messages } from './messages';
import { useAddress } from './use-address';

export function ConnectDialog({ answer }: Extract<RemoteQuestion, { kind: 'address' }>) {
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
