import type { GitState } from '#shared/contract/calls';
import { call } from '../kit/host/host';
import { coalesced } from './coalesced';
import { useRemote } from './remote-state';
import { useSession, type SessionState } from './session-state';

async function headOf(root: string, git: GitState): Promise<SessionState['head']> {
  if (git.status !== 'ready') return undefined;
  const commit = git.head?.commit ?? null;
  const { head } = useSession.getState();
  const { game } = git;
  if (head?.commit === commit && head.game === game) return head;
  const files = commit === null && game === undefined ? [] : await call('git.files', { root, commit });
  // Nearly all are as they are now, and need not be kept twice.
  const working = useSession.getState().workspace.files;
  for (const file of files) {
    const text = working.get(file.path)?.text;
    if (text === file.text) file.text = text;
  }
  return { commit, game, files: new Map(files.map((file) => [file.path, file])) };
}

/**
 * Resolves once the window has the answer. A host that cannot be reached is reported by the autosaver, so here the
 * last known state stands.
 */
export const refreshGit = coalesced(async () => {
  const { root } = useSession.getState();
  if (root === '') return;
  try {
    const [git, remote] = await Promise.all([call('git.state', { root }), call('remote.state', { root })]);
    const head = await headOf(root, git);
    if (useSession.getState().root !== root) return;
    useRemote.setState(remote);
    useSession.setState({ git, head });
  } catch {
    return;
  }
});
