import { Failure } from '#shared/base/failure';
import { trust } from '../config/preferences';
import { gitText } from './messages';
import { enclosingRepository, requireRepository, type Repository } from './repository';
import { git } from './run';

/** The new repository is trusted, since its configuration is git's own. */
export async function initRepository(root: string): Promise<Repository> {
  const top = enclosingRepository(root);
  if (top !== null) throw new Failure('refused', gitText.alreadyRepository(top));
  await git(root, ['init', '--quiet']);
  // For the user's other git programs.
  await git(root, ['config', 'core.longpaths', 'true']);
  await trust(root);
  return requireRepository(root);
}
