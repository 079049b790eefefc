import { homedir } from 'node:os';
import { Failure, type Exemption } from '#shared/base/failure';
import { wasOffered } from './causes';
import { setUpText } from './messages';
import { git, splitAtNul, tryGit } from './run';

/** In the user's own settings: git reads `safe.directory` from no repository's, and a clone has none yet. */
export async function exempt(exemption: Exemption): Promise<void> {
  if (!wasOffered(exemption)) throw new Failure('refused', setUpText.notOffered);
  const { from, place } = exemption;
  const [key, value] =
    from === 'ownerCheck' ? ['safe.directory', place] : [`http.${place}.schannelCheckRevoke`, 'false'];
  const { stdout } = await tryGit(homedir(), ['config', '--global', '-z', '--get-all', key]);
  if (splitAtNul(stdout.toString()).at(-1) !== value) await git(homedir(), ['config', '--global', '--add', key, value]);
}
