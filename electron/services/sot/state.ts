import type { LockState } from '#shared/contract/sot';
import { logOf } from '#shared/sot/log';
import type { Workspace } from '#shared/workspace/workspace';
import { knownRootOf, rememberRoot } from '../config/known-root';
import { ignoreError } from '../disk/errors';
import { findRepository } from '../git/repository';
import type { Store } from '../workspace/store';
import { incomingEntries, noEntries, type Entries } from './incoming';
import { keptKeyFile, keptKeys } from './key-files';
import { stampsOf } from './stamps';
import { actionFile } from './unfinished';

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

async function fromGit(store: Store): Promise<Entries | undefined> {
  const repository = await findRepository(store.root);
  if (typeof repository === 'string') return undefined;
  const workspace = await store.skillsAndLog();
  const [own, { stamps, ...incoming }] = await Promise.all([
    stampsOf(repository),
    incomingEntries(repository, workspace),
  ]);
  return { stamps: { ...stamps, ...own }, ...incoming };
}

/** Why git or the configuration folder does not work is for other calls to say. */
export const lockStateOf = async (store: Store, unlocked: string | undefined): Promise<LockState> => ({
  ...((await fromGit(store).catch(ignoreError)) ?? noEntries),
  keys: keptKeys().map((key) => ({ key, file: keptKeyFile(key), unlocked: key === unlocked })),
  formerRoot: await formerRootOf(store).catch(() => null),
});
