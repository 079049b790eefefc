import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { manifestFile } from '#shared/base/paths';
import { remoteText } from '#shared/contract/remote-messages';
import { stateFolderOf } from '../config/locations';
import { trust } from '../config/preferences';
import { renameFile } from '../disk/durable';
import { ignoreError } from '../disk/errors';
import { canonical, pathWithin } from '../disk/paths';
import { rawDiff } from '../git/differences';
import { askGit, git, splitAtNul } from '../git/run';
import { claimFolder } from '../workspace/create';
import { nameInAddress, readAddress } from './address';
import { logins } from './logins';
import { askServer, type RemoteTask } from './network';
import { reach } from './reach';
import { troubleIn } from './trouble';

const fetched = 'refs/remotes/origin/';

/** The server's default branch first, then the others from the newest. */
async function branchesOf(top: string): Promise<string[]> {
  const refs = await git(top, ['for-each-ref', '--sort=-committerdate', '--format=%(refname)', fetched]);
  const branches = refs
    .split('\n')
    .map((ref) => ref.slice(fetched.length))
    .filter((name) => name !== '' && name !== 'HEAD');
  const usual = await askGit(top, ['branch', '--show-current']);
  return branches.sort((a, b) => Number(b === usual) - Number(a === usual));
}

/** On the first branch that has a workspace, the one nearest the top. */
async function findWorkspace(top: string): Promise<{ branch: string; folder: string }> {
  const nothing = await git(top, ['mktree'], { input: '' });
  for (const branch of await branchesOf(top)) {
    const manifests = await rawDiff(top, 'diff-tree', [nothing, fetched + branch], {
      paths: [`:(glob)**/${manifestFile}`],
    });
    const [nearest] = [...manifests.keys()].sort((a, b) => a.split('/').length - b.split('/').length);
    if (nearest !== undefined) return { branch, folder: dirname(nearest) };
  }
  throw new Failure('invalid', remoteText.noWorkspace);
}

/** Where Git LFS has never been set up, git silently writes its notes in place of the images. */
async function lacksLfs(top: string, root: string): Promise<boolean> {
  if ((await askGit(top, ['config', '--get-regexp', '^filter\\.lfs\\.'])) !== null) return false;
  const inLfs = splitAtNul(await git(top, ['ls-files', '-z', '--', ':(attr:filter=lfs)']));
  return inLfs.some((path) => pathWithin(root, join(top, path)) !== null);
}

/** Returns the workspace's folder. The repository is trusted, since its configuration is git's own. */
export async function cloneWorkspace(typed: string, parent: string, task: RemoteTask): Promise<string> {
  const address = readAddress(typed);
  const top = canonical(claimFolder(parent, nameInAddress(address.url)));
  const run = async (...args: string[]): Promise<void> => {
    const answer = await askServer(top, args, task);
    if (!answer.ok) throw troubleIn(address.url, answer).failure;
  };
  try {
    const url = address.user ? await reach(top, address, task) : address.url;
    const options = ['--progress', '--no-checkout', '--origin=origin', '--config=core.longpaths=true'];
    await run('clone', ...options, '--', url, '.');
    const { branch, folder } = await findWorkspace(top);
    await run('checkout', '--quiet', '--force', '--track', '-B', branch, fetched + branch);
    const root = canonical(join(top, folder));
    if (await lacksLfs(top, root)) {
      await run('lfs', 'install', '--local');
      await run('lfs', 'pull');
    }
    // An earlier workspace at this path may have left a journal and drafts, which are not this one's.
    await renameFile(stateFolderOf(root), `${stateFolderOf(root)}.before-${Date.now()}`).catch(ignoreError);
    await trust(top);
    return root;
  } catch (error) {
    logins.delete(top);
    await rm(top, { recursive: true, force: true, maxRetries: 10 }).catch(ignoreError);
    throw error;
  }
}
