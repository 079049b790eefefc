// Moves the files, the index and the branch to a new commit. The plan is written down first, and every step may be
// run again, so the next start finishes what a kill cut short. If git cannot write every file, it is as if none had come.
import { join } from 'node:path';
import { z } from 'zod';
import { Failure } from '#shared/base/failure';
import { remoteText, withOutput } from '#shared/contract/remote-messages';
import { fileChangeSchema, type FileChange } from '#shared/storage/files';
import { mergeFile } from '#shared/transfer/git/merge-file';
import { JsonFile } from '../config/json-file';
import { stateFolderOf } from '../config/locations';
import { ignoreError } from '../disk/errors';
import { Originals } from '../game/content/originals';
import { diskFailureIn, lfsFailureIn } from '../git/causes';
import { clearLeftovers } from '../git/leftovers';
import { headCommit, type Repository } from '../git/repository';
import { git, tryGit } from '../git/run';
import { setEntries } from '../git/staging';
import { currentBranch } from '../git/state';
import { Journal } from '../workspace/journal';
import type { Contents, Store } from '../workspace/store';
import { askServer, type RemoteTask } from './network';
import { takeBack } from './take-back';
import { compareTrees, editTree, emptyTree, indexEntriesOf, stagedAgainst, type GitBlob } from './trees';

const landingSchema = z.object({
  branch: z.string(),
  /** Null on a branch with no commit yet. */
  from: z.string().nullable(),
  to: z.string(),
  /** It is an update of the game's own repository, and not of the workspace's. */
  inGame: z.boolean().optional(),
  changes: z.array(fileChangeSchema),
  staged: z.array(z.tuple([z.string(), z.object({ mode: z.string(), id: z.string() }).nullable()])),
});

export type PendingUpdate = z.infer<typeof landingSchema>;

export const landingFile = (root: string): JsonFile<PendingUpdate | null> =>
  new JsonFile(join(stateFolderOf(root), 'update.json'), landingSchema.nullable(), null);

/** A plan that another git program has overtaken, by a commit or a switch of branch, no longer counts. */
export const isCurrent = async (repository: Repository, { branch, from }: PendingUpdate): Promise<boolean> =>
  branch === (await currentBranch(repository)) && from === (await headCommit(repository));

async function takeBackCheckout(repository: Repository, store: Store, landing: PendingUpdate): Promise<void> {
  await clearLeftovers(repository);
  const from = landing.from ?? (await emptyTree(repository));
  const [inIndex, carried] = [await stagedAgainst(repository, from), new Map(landing.staged)];
  const incoming = [...(await compareTrees(repository, from, landing.to))];
  const unfinished = incoming.filter(([path]) => !inIndex.has(path) && !carried.has(path));
  await takeBack(repository, new Map(unfinished)).finally(() => store.snapshot.suspectAll());
}

/** Lands a plan that an earlier try left, allowing for the files that it wrote and for any edit made since. */
export async function resume(
  repository: Repository,
  store: Store,
  { files }: Contents,
  landing: PendingUpdate,
  task: RemoteTask,
): Promise<void> {
  const changes = landing.changes.flatMap(({ path, from, to }): FileChange[] => {
    const current = files.get(path)?.text ?? null;
    const text = current === from ? to : mergeFile({ path, base: from, mine: current, theirs: to }, () => 'mine');
    return text === undefined || text === current ? [] : [{ path, from: current, to: text }];
  });
  // Whatever this leaves in the way stops the checkout, which names it.
  await takeBackCheckout(repository, store, landing).catch(ignoreError);
  await land(repository, store, { ...landing, changes }, task);
}

/** Git writes the files that the user has not changed, with its own line ends and filters, and never over an edit. */
async function checkOut(repository: Repository, store: Store, landing: PendingUpdate, task: RemoteTask): Promise<void> {
  const from = landing.from ?? (await emptyTree(repository));
  const incoming = await compareTrees(repository, from, landing.to);
  const leftAlone = new Map<string, GitBlob>();
  for (const [path] of landing.staged) {
    const difference = incoming.get(path);
    if (difference) leftAlone.set(path, difference.before);
  }
  const tree = await editTree(repository, stateFolderOf(store.root), landing.to, leftAlone);
  await tryGit(repository.top, ['update-index', '-q', '--refresh']);
  // A filter such as Git LFS downloads as it writes.
  const args = ['read-tree', '-m', '-u', '-v', '--no-recurse-submodules', from, tree];
  const { ok, complaint } = await askServer(repository.top, args, task).finally(() => store.snapshot.suspectAll());
  if (ok) return;
  const known = diskFailureIn(repository.top, complaint) ?? lfsFailureIn(complaint);
  throw known ?? new Failure('io', withOutput(remoteText.notWritten, complaint));
}

/** The caller holds the commit mutex and the workspace's, and the journal is empty. */
export async function land(
  repository: Repository,
  store: Store,
  landing: PendingUpdate,
  task: RemoteTask,
): Promise<void> {
  const { branch, from, to, changes } = landing;
  const plan = landingFile(store.root);
  await plan.write(landing);
  try {
    await checkOut(repository, store, landing, task);
  } catch (error) {
    // The plan stays for as long as any of its files do.
    await takeBackCheckout(repository, store, landing).then(() => plan.remove(), ignoreError);
    throw error;
  }
  // Past the gate: what was committed elsewhere is judged by the lock's log, and not as an edit made here.
  if (changes.length > 0) await new Journal(store.root).save({ changes: [], reason: null }, changes);
  new Originals(store.root).restart(changes);
  const staged = new Map(landing.staged);
  if (staged.size > 0) await setEntries(repository.top, [...staged.keys()], indexEntriesOf(staged));
  await git(repository.top, ['update-ref', '-m', 'cardwright: get updates', `refs/heads/${branch}`, to, from ?? '']);
  await plan.remove();
}
