import { create } from 'zustand';
import type { Failure } from '#shared/base/failure';
import type { RemoteState } from '#shared/contract/remote';
import type { UpdateChoices, UpdateConflict } from '#shared/transfer/git/merge-report';
import { useSession } from './session-state';

export type Activity = 'getUpdates' | 'send';

/** Each is answered with undefined when it is dismissed. */
export type RemoteQuestion =
  | { kind: 'address'; answer(connected?: true): void }
  | { kind: 'choices'; conflicts: UpdateConflict[]; answer(choices?: UpdateChoices): void }
  | { kind: 'failure'; activity: Activity; failure: Failure; answer(tryAgain?: true): void };

interface RemoteStore extends Partial<RemoteState> {
  activity?: Activity;
  /** Apart from the app's one dialog, so that it can be asked on top of that. */
  question?: RemoteQuestion;
}

export const useRemote = create<RemoteStore>(() => ({}));

useSession.subscribe(({ root }, before) => {
  if (root === before.root) return;
  useRemote.getState().question?.answer();
  useRemote.setState({}, true);
});
