import { Failure } from '#shared/base/failure';
import type { FileChange } from '#shared/storage/files';
import { workspaceText } from '../workspace/messages';
import type { Access } from '../workspace/store';

/** For changes that were worked out under the same mutex, where a conflict is another program's doing. */
export async function saveWhole(save: Access['save'], changes: readonly FileChange[]): Promise<void> {
  const [conflict] = await save(changes);
  if (conflict !== undefined) throw new Failure('io', workspaceText.changedMeanwhile(conflict));
}
