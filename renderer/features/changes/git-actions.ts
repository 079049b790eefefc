import type { FileChange } from '#shared/storage/files';
import { call } from '../../kit/host/host';
import { refreshGit } from '../../session/git';
import { saveEverything } from '../../session/lifecycle';
import { useSession } from '../../session/session-state';

async function withRefresh<Result>(work: (root: string) => Promise<Result>): Promise<Result> {
  try {
    return await work(useSession.getState().root);
  } finally {
    await refreshGit();
  }
}

export const trustFolder = () => withRefresh((root) => call('git.trust', { root }));
export const createRepository = () => withRefresh((root) => call('git.init', { root }));
export const requestIdentity = (name: string, email: string) =>
  withRefresh((root) => call('git.setIdentity', { root, name, email }));

export const requestCommit = (paths: string[], message: string, parts: FileChange[] = []) =>
  withRefresh(async (root) => {
    await saveEverything();
    return call('git.commit', { root, message, paths, parts });
  });

export async function requestImageRevert(path: string): Promise<void> {
  await withRefresh((root) => call('git.revertArt', { root, path }));
}

export const requestIndexUnlock = () => withRefresh((root) => call('git.removeIndexLock', { root }));
