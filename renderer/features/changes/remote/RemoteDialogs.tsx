import { useRemote } from '../../../session/remote-state';
import { ConnectDialog } from './ConnectDialog';
import { FailureDialog } from './FailureDialog';
import { UpdateConflictDialog } from './UpdateConflictDialog';
import { useBackgroundChecks } from './use-background-checks';

export function RemoteDialogs() {
  useBackgroundChecks();
  const question = useRemote((remote) => remote.question);
  switch (question?.kind) {
    case undefined:
      return null;
    case 'address':
      return <ConnectDialog {...question} />;
    case 'choices':
      return <UpdateConflictDialog {...question} />;
    case 'failure':
      return <FailureDialog {...question} />;
  }
}
