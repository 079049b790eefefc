import type { MergeSide } from '#shared/base/json/merge';
import { limits } from '#shared/base/limits';
import { artTypes, extensionOf } from '#shared/base/paths';
import type { UpdateConflict } from '#shared/transfer/git/merge-report';
import { mostAtOnce } from '#shared/transfer/git/merge-versions';
import type { Repository } from '../git/repository';
import { gitBytes } from '../git/run';
import { dataUrlOf } from '../workspace/art';
import { askServer, type RemoteTask } from './network';

/** As a checkout would write it. Null if it is deleted, cannot be downloaded, or is no usable image. */
async function pictureAt({ top }: Repository, commit: string, path: string, task: RemoteTask): Promise<string | null> {
  const args = ['cat-file', '--filters', `${commit}:${path}`];
  // Git LFS downloads at the first reading, so that one is made where the user can cancel it.
  if (!(await askServer(top, args, task)).ok) return null;
  return gitBytes(top, args)
    .then((bytes) => (bytes.length > limits.fileBytes ? null : dataUrlOf(path, bytes)))
    .catch(() => null);
}

/** Gives the conflicts between images, among those that are shown at once, the pictures to choose from. */
export async function withImages(
  repository: Repository,
  commits: Record<MergeSide, string>,
  conflicts: readonly UpdateConflict[],
  task: RemoteTask,
): Promise<UpdateConflict[]> {
  const shown: UpdateConflict[] = [];
  for (const conflict of conflicts.slice(0, mostAtOnce)) {
    const { path } = conflict;
    const read = (side: MergeSide) => pictureAt(repository, commits[side], path, task);
    const isImage = Object.hasOwn(artTypes, extensionOf(path));
    shown.push(
      isImage ? { ...conflict, images: { mine: await read('mine'), theirs: await read('theirs') } } : conflict,
    );
  }
  return [...shown, ...conflicts.slice(mostAtOnce)];
}
