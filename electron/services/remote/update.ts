// "Get updates". The whole outcome is worked out first, so a conflict or a refusal leaves everything as it was.
import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import type { CallOutput } from '#shared/contract/calls';
import { remoteText } from '#shared/contract/remote-messages';
import type { Adjustment, UpdateChoices } from '#shared/transfer/git/merge-report';
import { stateFolderOf } from '../config/locations';
import { asFailure } from '../disk/errors';
import { isMutexHeld, withMutex } from '../disk/mutex';
import { commitMutexOf } from '../git/commit';
import { holdsWorkspace, requireGameRepository } from '../git/game-repository';
import { readIdentity } from '../git/identity';
import { assertIndexFree } from '../git/index-lock';
import { clearLeftovers } from '../git/leftovers';
import { gitText } from '../git/messages';
import { headCommit, isMerging, requireRepository, type Repository } from '../git/repository';
import { askGit, git } from '../git/run';
import { currentBranch } from '../git/state';
import { endPendingAction } from '../lock/pending-action';
import type { Contents, Store } from '../workspace/store';
import { carryEdits } from './carry';
import { withImages } from './conflict-images';
import { schemaOf } from './data-edits';
import { mergeCommits } from './merge-commits';
import type { RemoteTask } from './network';
import { isCurrent, land, landingFile, resume } from './pending-update';
import { compareTrees, emptyTree } from './trees';
import { countCommits, fetchedCommit, nameOfUpstream, requireUpstream } from './upstream';

async function assertReady(repository: Repository): Promise<void> {
  if (isMerging(repository)) throw new Failure('refused', remoteText.merging);
  await assertIndexFree(repository);
}

function allWritten(contents: Contents): Contents {
  if (contents.unwritten) throw new Failure('io', remoteText.unwritten(contents.unwritten));
  return contents;
}

async function finishLanding(repository: Repository, store: Store, task: RemoteTask): Promise<void> {
  const plan = landingFile(store.root);
  const landing = await plan.read();
  if (landing === null) return;
  // Its own repository finishes it.
  if ((landing.inGame ?? false) === holdsWorkspace(repository)) throw new Failure('refused', gitText.halfUpdated);
  await clearLeftovers(repository);
  if (!(await isCurrent(repository, landing))) return plan.remove();
  await assertReady(repository);
  await store.write(async ({ contents }) => {
    store.snapshot.suspectAll();
    await resume(repository, store, allWritten(contents()), landing, task).catch((error: unknown) => {
      // Once it is taken back, the commits are simply still to get, and an edit made since is merged as any other.
      if (plan.peek() !== null || task.signal.aborted) throw error;
    });
  });
}

/** For the start of every host and command. It never fails: what stands in its way is what it returns. */
export async function finishInterruptedUpdate(store: Store): Promise<Text | undefined> {
  const mutex = commitMutexOf(store.root);
  try {
    // Whoever holds the mutex is still at work, and this may be one of its hooks.
    if (landingFile(store.root).peek() === null || isMutexHeld(mutex)) return undefined;
    const own = await requireRepository(store.root);
    const game = landingFile(store.root).peek()?.inGame ? await requireGameRepository(store.root, own) : undefined;
    const repository = game ?? own;
    const task = { signal: new AbortController().signal, background: true };
    await withMutex(mutex, () => finishLanding(repository, store, task));
    return undefined;
  } catch (error) {
    return remoteText.unfinished(asFailure(error).text);
  }
}

/** What hosting sites offer to put in a new repository. */
const starterFile = /^(?:(?:readme|licen[cs]e|copying|unlicense)[^/]*|\.gitignore|\.gitattributes)$/i;

/** Two histories with nothing in common are joined only if the server's is such a start. */
async function baseOf(repository: Repository, mine: string, theirs: string): Promise<string> {
  const shared = await askGit(repository.top, ['merge-base', mine, theirs]);
  if (shared !== null) return shared;
  const nothing = await emptyTree(repository);
  const paths = [...(await compareTrees(repository, nothing, theirs)).keys()];
  if (paths.every((path) => starterFile.test(path))) return nothing;
  throw new Failure('refused', remoteText.unrelated);
}

async function commitMerge({ top }: Repository, tree: string, parents: string[], message: string): Promise<string> {
  const signs = (await askGit(top, ['config', '--bool', 'commit.gpgSign'])) === 'true';
  const args = ['commit-tree', ...(signs ? ['-S'] : []), ...parents.flatMap((parent) => ['-p', parent]), tree];
  return git(top, ['-c', 'i18n.commitEncoding=UTF-8', ...args], { input: `${message}\n` });
}

export function update(
  repository: Repository,
  store: Store,
  choices: UpdateChoices,
  task: RemoteTask,
): Promise<CallOutput<'remote.update'>> {
  return withMutex(commitMutexOf(store.root), async () => {
    const start = await headCommit(repository);
    await finishLanding(repository, store, task);
    await assertReady(repository);
    // An approval that a kill cut short must not be carried along as if it were an edit.
    if (holdsWorkspace(repository)) await endPendingAction(repository, store);
    const upstream = await requireUpstream(repository);
    const [head, theirs] = [await headCommit(repository), await fetchedCommit(repository, upstream)];
    const commits = await countCommits(repository, theirs, start);
    if (theirs === null || (await countCommits(repository, theirs, head)) === 0) return { commits, conflicts: [] };

    let to = theirs;
    let earlier: Adjustment[] = [];
    const base = head && (await baseOf(repository, head, theirs));
    if (head !== null && base !== null && base !== head) {
      if (!(await readIdentity(repository))) throw new Failure('refused', remoteText.noIdentity, 'setIdentity');
      const schema = await store.read(({ files }) => schemaOf(files));
      const merge = await mergeCommits(
        repository,
        stateFolderOf(store.root),
        { base, mine: head, theirs },
        choices,
        schema,
      );
      if ('conflicts' in merge)
        return { commits: 0, conflicts: await withImages(repository, { mine: head, theirs }, merge.conflicts, task) };
      const message = `Merge ${nameOfUpstream(upstream)} into ${upstream.branch}`;
      to = await commitMerge(repository, merge.tree, [head, theirs], message);
      earlier = merge.adjustments;
    }

    return store.write(async ({ contents }) => {
      store.snapshot.suspectAll();
      const from = head ?? (await emptyTree(repository));
      const carried = await carryEdits(repository, allWritten(contents()).files, { from, to }, choices, earlier);
      if ('conflicts' in carried) return { commits: 0, ...carried };
      // Another git program may have committed, or switched branch, meanwhile.
      const hasMoved = head !== (await headCommit(repository)) || upstream.branch !== (await currentBranch(repository));
      if (hasMoved) throw new Failure('io', remoteText.movedMeanwhile);
      const { adjustments, ...edits } = carried;
      await land(
        repository,
        store,
        { branch: upstream.branch, from: head, to, ...edits, ...(!holdsWorkspace(repository) && { inGame: true }) },
        task,
      );
      return { commits, conflicts: [], ...(adjustments.length > 0 && { adjustments }) };
    });
  });
}
