// What the window knows of the lock beyond the workspace's files.
import { create } from 'zustand';
import { sameJson } from '#shared/base/json/value';
import type { LockState } from '#shared/contract/sot';
import type { Approver } from '#shared/lock/approvers';
import { driftOf, type Drift } from '#shared/lock/drift';
import { isOpen, type Item } from '#shared/lock/items';
import { forksOf, logOf, currentApprovers, type Log } from '#shared/lock/log';
import type { FileState } from '#shared/storage/files';
import { withFiles, type Workspace } from '#shared/workspace/workspace';
import { call } from '../../kit/host/host';
import { coalesced } from '../../session/coalesced';
import { useProblemIndex } from '../../session/derived';
import { lastResult } from '../../session/last-result';
import { useRemote } from '../../session/remote-state';
import { savedWorkspace, useSession, type SessionState } from '../../session/session-state';
import { useIsLogRead } from './log-reading';

const unknown: LockState = {
  stamps: {},
  incoming: [],
  unsent: [],
  losses: [],
  history: 'none',
  restorable: [],
  keys: [],
  formerRoot: null,
};

export const useLock = create<LockState & { isLoaded?: true }>(() => unknown);

/** A host that cannot be reached is reported by the autosaver, so here the last known state stands. */
export const refreshLock = coalesced(async () => {
  const { root } = useSession.getState();
  const state = root === '' ? unknown : await call('sot.state', { root }).catch(() => undefined);
  if (!state || useSession.getState().root !== root) return;
  const { incoming, incomingArt } = useLock.getState();
  const kept = <Value>(old: Value, fresh: Value): Value => (sameJson(old, fresh) ? old : fresh);
  const arrived = { incoming: kept(incoming, state.incoming), incomingArt: kept(incomingArt, state.incomingArt) };
  useLock.setState({ ...state, ...arrived, isLoaded: root === '' ? undefined : true }, true);
});

/** Asked for anew, since what is saved to a file must not lack the stamp of a moment ago. */
export const currentStamps = async (): Promise<LockState['stamps']> =>
  (await call('sot.state', { root: useSession.getState().root })).stamps;

useSession.subscribe((now, before) => {
  if (now.root !== before.root) useLock.setState(unknown, true);
  if (now.root !== before.root || now.git !== before.git || now.workspace.lockFiles !== before.workspace.lockFiles)
    void refreshLock();
});

// What is unsent changes with a send, which leaves the files and HEAD as they are.
useRemote.subscribe(({ upstream }, before) => {
  if (upstream?.ahead !== before.upstream?.ahead) void refreshLock();
});

const withIncoming = lastResult((_lockFiles: Workspace['lockFiles'], incoming: readonly FileState[]): Workspace => {
  const saved = savedWorkspace();
  const joined = withFiles(
    saved,
    incoming.filter(({ path }) => !saved.files.has(path)),
  );
  return logOf(joined).usable ? joined : saved;
});

/** For reading the log alone: it has the entries that are fetched but not merged, and may lag in all else. */
export const teamWorkspace = (): Workspace => withIncoming(savedWorkspace().lockFiles, useLock.getState().incoming);

/** The log as the team has it, which is what lets the inbox fill by itself. */
export function useTeamLog(): Log {
  const lockFiles = useSession(({ workspace }) => workspace.lockFiles);
  return logOf(
    withIncoming(
      lockFiles,
      useLock((lock) => lock.incoming),
    ),
  );
}

/** The log as this PC's files have it. */
export const useLocalLog = (): Log => useSession(({ workspace }) => logOf(workspace));

const isLogProblem = ({ rule }: { rule: string }): boolean => /^sot-(?!drift|fork|document)/.test(rule);

/** What the files show to be wrong with the log, then what only its history does. */
export function useLogFaults(): LockState['losses'] {
  const found = useProblemIndex(({ faults }) => faults).filter(isLogProblem);
  const losses = useLock((lock) => lock.losses).filter((loss) => !found.some(({ file }) => file === loss.file));
  return [...found, ...losses];
}

const driftIn = lastResult(driftOf);
export const currentDrift = (): Drift[] => driftIn(savedWorkspace());
export const useDrift = (): Drift[] => useSession(({ workspace }) => driftIn(workspace));

export type OwnKey = Approver & LockState['keys'][number];

/** The approver whose key is on this PC. */
export function useOwnKey(): OwnKey | undefined {
  const approvers = currentApprovers(useTeamLog());
  const owned = useLock((lock) => lock.keys).flatMap((held) =>
    approvers.filter(({ key }) => key === held.key).map((approver) => ({ ...approver, ...held })),
  );
  return owned.find(({ unlocked }) => unlocked) ?? owned[0];
}

export const ownEmail = ({ git }: SessionState): string | undefined =>
  git?.status === 'ready' ? git.identity?.email.toLowerCase() : undefined;

export const isBy = (email: string | undefined, { proposal }: Item): boolean => proposal.email.toLowerCase() === email;

export function useInboxCount(): number {
  const [lockFiles, incoming] = [useSession(({ workspace }) => workspace.lockFiles), useLock((lock) => lock.incoming)];
  if (!useIsLogRead()) return 0;
  const log = logOf(withIncoming(lockFiles, incoming));
  return log.items.filter(isOpen).length + log.requests.length + forksOf(log).length;
}
