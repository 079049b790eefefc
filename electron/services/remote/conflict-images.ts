import { mostAtOnce } from '#shared/changes/merge-versions';
import type { UpdateConflict } from '#shared/contract/remote';
import type { Side } from '#shared/json/merge';
import { artTypes, extensionOf } from '#shared/workspace/paths';
import { imageAt } from '../git/art';
import type { Repository } from '../git/repository';
import { dataUrlOf } from '../workspace/art';

/** Gives the conflicts between images, among those that are shown at once, the pictures to choose from. */
export async function withImages(
  repository: Repository,
  commits: Record<Side, string>,
  conflicts: readonly UpdateConflict[],
): Promise<UpdateConflict[]> {
  const shown: UpdateConflict[] = [];
  for (const conflict of conflicts.slice(0, mostAtOnce)) {
    const { path } = conflict;
    const read = (side: Side): Promise<string | null> =>
      imageAt({ ...repository, prefix: '' }, commits[side], path)
        .then((bytes) => dataUrlOf(path, bytes))
        .catch(() => null);
    const isImage = Object.hasOwn(artTypes, extensionOf(path));
    shown.push(
      isImage ? { ...conflict, images: { mine: await read('mine'), theirs: await read('theirs') } } : conflict,
    );
  }
  return [...shown, ...conflicts.slice(mostAtOnce)];
}
