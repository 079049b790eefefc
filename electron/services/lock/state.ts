import type { LockState } from '#shared/contract/sot';
import { nothingToRecover } from '#shared/lock/history';
import { logOf } from '#shared/lock/log';
import type { Workspace } from '#shared/workspace/workspace';
import { knownRootOf, rememberRoot } from '../config/known-root';
import { ignoreError } from '../disk/errors';
import { findRepository } from '../git/repository';
import type { Store } from '../workspace/store';
import { shallowEdge } from './commits';
import { recoveryFromHistory } from './history';
import { incomingEntries, unsentEntries } from './incoming';
import { keptKeyFile, keptKeys } from './key-files';
import { actionFile } from './pending-action';
import { stampsOf } from './stamps';

export const rootOf = (workspace: Workspace): string | null => logOf(workspace).trust.root?.hash ?? null;

/** Under the workspace's lock, so that the files and the action on file are of one moment. */
const formerRootOf = (store: Store): Promise<string | null> =>
  store.write(async ({ skillsAndLog }) => {
    const present = rootOf(skillsAndLog());
    // The user's own new root is remembered once its commit is made.
    if (actionFile(store.root).peek()?.newRoot === present) return null;
    const known = knownRootOf(store.root);
    if (known === null && present !== null) await rememberRoot(store.root, present);
    return known === present ? null : known;
  });

type FromGit = Omit<LockState, 'keys' | 'formerRoot'>;

const withoutGit: FromGit = { stamps: {}, incoming: [], unsent: [], losses: [], history: 'none', restorable: [] };

async function fromGit(store: Store): Promise<FromGit | undefined> {
  const repository = await findRepository(store.root);
  if (typeof repository === 'string') return undefined;
  const workspace = await store.skillsAndLog();
  const [own, { stamps, ...incoming }, unsent, recovery, edge] = await Promise.all([
    stampsOf(repository),
    incomingEntries(repository, workspace),
    unsentEntries(repository),
    recoveryFromHistory(repository, workspace).catch(ignoreError),
    shallowEdge(repository),
  ]);
  const { losses, files } = recovery ?? nothingToRecover;
  const history = recovery ? (edge === '' ? 'whole' : 'shallow') : 'none';
  const restorable = files.map(({ path }) => path);
  return { stamps: { ...stamps, ...own }, ...incoming, unsent, losses, history, restorable };
}

/** Why git or the configuration folder does not work is for other calls to say. */
export const lockStateOf = async (store: Store, unlocked: string | undefined): Promise<LockState> => ({
  ...((await fromGit(store).catch(ignoreError)) ?? withoutGit),
  keys: keptKeys().map((key) => ({ key, file: keptKeyFile(key), unlocked: key === unlocked })),
  formerRoot: await formerRootOf(store).catch(() => null),
});
