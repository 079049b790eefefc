import type { FileChange } from '#shared/storage/files';
import { textOf } from '#shared/workspace/workspace';
import { inBackground } from '../kit/app-state';
import { call } from '../kit/host/host';
import { applyChanges, remember } from './edit';
import { currentWorkspace, useSession } from './session-state';

/** The host's rescued edits that this window has taken up. The host lists them until they are dismissed. */
const takenUp = new Map<string, string | null>();

export const forgetRescued = (): void => takenUp.clear();

export function newlyRescued(rescued: readonly FileChange[]): FileChange[] {
  const fresh = rescued.filter(({ path, to }) => !takenUp.has(path) || takenUp.get(path) !== to);
  for (const { path, to } of fresh) takenUp.set(path, to);
  return fresh;
}

async function dismissRescued(paths: string[]): Promise<void> {
  const { root, autosaver } = useSession.getState();
  await autosaver?.exchange();
  if (paths.length > 0 && !useSession.getState().saveFailure) await call('workspace.dismissRescued', { root, paths });
}

/** Gives each conflicting file its chosen text. One undo brings back the side that was not chosen. */
export function settleConflicts(choices: ReadonlyMap<FileChange, string | null>): void {
  const [workspace, { conflicts }] = [currentWorkspace(), useSession.getState()];
  const changes = [...choices].map(([{ path }, to]) => ({ path, from: textOf(workspace, path), to }));
  const undoable = [...choices].map(([{ path, to: mine }, to]) => {
    const theirs = textOf(workspace, path);
    return { path, from: to === theirs ? mine : theirs, to };
  });
  applyChanges(changes);
  useSession.setState({ conflicts: conflicts.filter((conflict) => !choices.has(conflict)) });
  remember({
    changes: undoable.filter(({ from, to }) => from !== to),
    draftsBefore: new Map(),
    draftsAfter: new Map(),
    time: 0,
  });
  inBackground(dismissRescued(changes.map(({ path }) => path).filter((path) => takenUp.has(path))));
}
