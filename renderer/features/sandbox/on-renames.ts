import { newIdsIn, renamesBetween, type NewId, type Rename } from '#shared/battle/sandbox/renames';
import { useSession } from '../../session/session-state';

type Listener = (newId: NewId, renames: readonly Rename[]) => void;

const listeners = new Set<Listener>();

/** For state that names records: it is told as soon as any has a new id, whoever gave it. */
export const onRenames = (listener: Listener): void => void listeners.add(listener);

useSession.subscribe(({ root, workspace }, before) => {
  if (root === '' || root !== before.root || workspace === before.workspace) return;
  const renames = renamesBetween(before.workspace, workspace);
  if (renames.length > 0) for (const listener of listeners) listener(newIdsIn(workspace, renames), renames);
});
