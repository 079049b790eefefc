// An action of the lock is written down before it touches a file. Whatever stops it, HEAD says how it ends: the files
// stay if the commit is there, and go back if it is not.
import { join } from 'node:path';
import { z } from 'zod';
import { isLogFile, lockFolder } from '#shared/base/paths';
import type { Text } from '#shared/base/text';
import { fileChangeSchema, invertChanges, type FileChange } from '#shared/storage/files';
import { mergeFile } from '#shared/transfer/git/merge-file';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import { JsonFile } from '../config/json-file';
import { rememberRoot } from '../config/known-root';
import { stateFolderOf } from '../config/locations';
import { asFailure } from '../disk/errors';
import { isMutexHeld, withMutex } from '../disk/mutex';
import { commitMutexOf } from '../git/commit';
import { entriesAt } from '../git/files';
import { assertIndexFree } from '../git/index-lock';
import { clearLeftovers } from '../git/leftovers';
import { consented, findRepository, headCommit, type Repository } from '../git/repository';
import { spoilAbandonedIndexes } from '../git/second-index';
import { unstage } from '../git/staging';
import type { Store } from '../workspace/store';
import { actionText } from './messages';
import { saveWhole } from './save';

/** How long a killed Cardwright's git, if it is past its pre-commit hook, may still make the commit. */
const lingerMs = 10 * 60_000;

const actionSchema = z.object({
  subject: z.string(),
  changes: z.array(fileChangeSchema),
  /** All that the commit holds. */
  paths: z.array(z.string()),
  /** The entries that HEAD has once the commit is made, and those that it then lacks. */
  adds: z.array(z.string()),
  removes: z.array(z.string()),
  /** The blobs that HEAD had for the entries that it mends. */
  replaces: z.record(z.string(), z.string()).optional(),
  /** The root of trust that it makes. */
  newRoot: z.string().optional(),
  /** When its files were put back. */
  undoneAt: z.number().optional(),
});

export type PendingAction = z.infer<typeof actionSchema>;

export const actionFile = (root: string): JsonFile<PendingAction | null> =>
  new JsonFile(join(stateFolderOf(root), 'action.json'), actionSchema.nullable(), null);

/** Each one's blob, by its path. */
export async function committedLockFiles(repository: Repository): Promise<Map<string, string>> {
  const head = await headCommit(repository);
  const entries = head === null ? [] : await entriesAt(repository, head, [lockFolder]);
  return new Map(entries.map(({ path, id }) => [path, id]));
}

export async function isCommitted(
  repository: Repository,
  { adds, removes, replaces = {} }: PendingAction,
): Promise<boolean> {
  const committed = await committedLockFiles(repository);
  const signs = [...adds.map((path) => committed.has(path)), ...removes.map((path) => !committed.has(path))];
  if (signs.length > 0) return signs.every(Boolean);
  return Object.entries(replaces).some(([path, id]) => committed.get(path) !== id);
}

/** `changes` on top of whatever was edited since, such as a skill's notes, or reformatted by a hook. */
const rebased = (workspace: Workspace, changes: readonly FileChange[]): FileChange[] =>
  changes.flatMap(({ path, from, to }) => {
    const mine = textOf(workspace, path);
    const isReplaced = mine === from || (to === null && isLogFile(path));
    const text = isReplaced ? to : mergeFile({ path, base: from, mine, theirs: to }, () => 'mine');
    return text === undefined || text === mine ? [] : [{ path, from: mine, to: text }];
  });

const apply = (store: Store, changes: readonly FileChange[]): Promise<void> =>
  store.write(({ skillsAndLog, saveForLock }) => {
    store.snapshot.suspect(changes.map(({ path }) => path));
    return saveWhole(saveForLock, rebased(skillsAndLog(), changes));
  });

export const revertPendingAction = (store: Store, { changes }: PendingAction): Promise<void> =>
  apply(store, invertChanges(changes));

export async function complete(repository: Repository, store: Store, action: PendingAction): Promise<void> {
  if (action.undoneAt !== undefined) await apply(store, action.changes);
  if (action.newRoot !== undefined) await rememberRoot(store.root, action.newRoot);
  await assertIndexFree(repository);
  await unstage(
    repository.top,
    action.paths.map((path) => repository.prefix + path),
  );
  await actionFile(store.root).remove();
}

/** Ends what a kill cut short, and says how. The caller holds the commit lock. */
export async function endPendingAction(repository: Repository, store: Store): Promise<Text | undefined> {
  const file = actionFile(store.root);
  const action = await file.read();
  if (action === null) return undefined;
  await spoilAbandonedIndexes(store.root);
  await clearLeftovers(repository);
  if (await isCommitted(repository, action)) {
    await complete(repository, store, action);
    return actionText.completed(action.subject);
  }
  if (action.undoneAt === undefined) {
    await revertPendingAction(store, action);
    await file.write({ ...action, undoneAt: Date.now() });
    return actionText.undone(action.subject);
  }
  if (Math.abs(Date.now() - action.undoneAt) > lingerMs) await file.remove();
  return undefined;
}

/** For the start of every host and command. It never fails: what stands in its way is what it returns. */
export async function settleInterrupted(store: Store): Promise<Text | undefined> {
  const lock = commitMutexOf(store.root);
  const action = actionFile(store.root).peek();
  try {
    // Whoever holds the lock is still at work, and this may be one of its hooks.
    if (action === null || isMutexHeld(lock)) return undefined;
    // Git was allowed here for this very action.
    const repository = await findRepository(store.root, consented);
    return typeof repository === 'string'
      ? undefined
      : await withMutex(lock, () => endPendingAction(repository, store));
  } catch (error) {
    return actionText.stuck(action?.subject ?? '', asFailure(error).text);
  }
}
