// Makes a plan one commit, or leaves everything as it was.
import { isLockFile, isLogFile, isSkillFile, sotProseFile } from '#shared/base/paths';
import type { Text } from '#shared/base/text';
import { textsToCommit } from '#shared/lock/actions/as-committed';
import type { Authorship, Plan } from '#shared/lock/actions/plan';
import { baselineFile } from '#shared/lock/entries';
import { logOf } from '#shared/lock/log';
import { openWorkspace, withFiles, type Workspace } from '#shared/workspace/workspace';
import { asFailure } from '../disk/errors';
import { withMutex } from '../disk/mutex';
import { assertAllWritten, commitMutexOf, readyAuthor, stageSaved, stageTexts } from '../git/commit';
import { filesAt } from '../git/files';
import { headCommit, stampOf, type Repository } from '../git/repository';
import { commitThroughSecondIndex } from '../git/second-index';
import type { Store } from '../workspace/store';
import { authorshipOf } from './authorship';
import { assertOpenForTeam } from './incoming';
import { actionText } from './messages';
import {
  actionFile,
  committedLockFiles,
  complete,
  endPendingAction,
  isCommitted,
  revertPendingAction,
  type PendingAction,
} from './pending-action';
import { saveWhole } from './save';
import { markIfAuthentic } from './signatures';

/** `head` has the skills and the document's prose as the last commit has them. */
export type Planner = (workspace: Workspace, authorship: Authorship, head: Workspace) => Plan;

export interface CommittedPlan {
  /** The proposal's, or empty for an action that is about none. */
  id: string;
  stamp: string;
  /** The commit is made, but this stopped the tidying up, which the next start does. */
  notice?: Text;
}

const skillsAt = async (repository: Repository, commit: string | null): Promise<Workspace> =>
  openWorkspace(commit === null ? [] : await filesAt(repository, commit, ['skills', sotProseFile]));

function actionOf(
  plan: Plan,
  before: Workspace,
  after: Workspace,
  committed: ReadonlyMap<string, string>,
): PendingAction {
  const { changes, restsOn, message, isRepair } = plan;
  const [oldRoot, root] = [before, after].map((workspace) => logOf(workspace).trust.root?.hash);
  const newRoot = root === oldRoot || isRepair ? undefined : root;
  const present = [...after.files.keys()].filter((path) => isSkillFile(path) || isLockFile(path));
  const changed = changes.map(({ path }) => path);
  // A log that starts here is committed whole, so that nothing of an earlier one stays beside it.
  const isFirst = !committed.has(baselineFile);
  const startsLog = isFirst || newRoot !== undefined || (changed.includes(baselineFile) && !isRepair);
  const whole = startsLog ? [...committed.keys(), ...present.filter((path) => isFirst || isLockFile(path))] : [];
  const paths = [...new Set([...changed, ...restsOn, ...whole])];
  const entries = paths.filter(isLogFile);
  return {
    subject: message.split('\n', 1).join(),
    changes,
    paths,
    adds: entries.filter((path) => after.files.has(path) && !committed.has(path)),
    removes: entries.filter((path) => !after.files.has(path) && committed.has(path)),
    replaces: Object.fromEntries([...committed].filter(([path]) => isLogFile(path) && changed.includes(path))),
    newRoot,
  };
}

/**
 * The files are written before the commit, since hooks expect to find them. The user's index is touched only after it.
 * If this throws, no commit was made, unless the action is still on file.
 */
export function commitPlan(repository: Repository, store: Store, planner: Planner): Promise<CommittedPlan> {
  const { root } = store;
  return withMutex(commitMutexOf(root), async () => {
    await endPendingAction(repository, store);
    const author = await readyAuthor(repository, root);
    const committed = await committedLockFiles(repository);
    const commit = await headCommit(repository);
    const head = await skillsAt(repository, commit);
    const { plan, action, after } = await store.write(async ({ contents, skillsAndLog, saveForLock }) => {
      store.snapshot.suspectAll();
      assertAllWritten(contents());
      const workspace = skillsAndLog();
      const plan = planner(workspace, authorshipOf(author), head);
      if (plan.closes && plan.id) await assertOpenForTeam(repository, workspace, plan.id);
      const after = withFiles(
        workspace,
        plan.changes.map(({ path, to }) => markIfAuthentic({ path, text: to })),
      );
      const action = actionOf(plan, workspace, after, committed);
      await actionFile(root).write(action);
      await saveWhole(saveForLock, plan.changes).catch(async (error: unknown) => {
        await actionFile(root).remove();
        throw error;
      });
      return { plan, action, after };
    });

    try {
      await commitThroughSecondIndex(repository, root, plan.message, async (index) => {
        // Notes that were committed meanwhile must not be taken back.
        const latest = await headCommit(repository);
        const parent = latest === commit ? head : await skillsAt(repository, latest);
        await stageSaved(repository, store, action.paths, index);
        await stageTexts(repository, textsToCommit(after, parent, plan, action.paths), index);
      });
    } catch (error) {
      // Git may have been killed after it made the commit.
      if (!(await isCommitted(repository, action))) {
        await revertPendingAction(store, action);
        await actionFile(root).remove();
        throw error;
      }
    }
    const stamp = await stampOf(repository, 'HEAD');
    const notice = await complete(repository, store, action).then(
      () => undefined,
      (error) => actionText.stuck(action.subject, asFailure(error).text),
    );
    return { id: plan.id ?? '', stamp, notice };
  });
}
