import { Failure } from '#shared/base/failure';
import type { RemoteState } from '#shared/contract/remote';
import { remoteText } from '#shared/contract/remote-messages';
import { askGitOnce } from '../git/remembered';
import { headCommit, type Repository } from '../git/repository';
import { askGit, git } from '../git/run';
import { currentBranch } from '../git/state';
import { withoutSecrets } from './address';

/** Where the current branch is sent, and gets its updates. */
export interface Upstream {
  branch: string;
  remote: string;
  remoteBranch: string;
  /** This PC's record of the remote branch. It does not exist before the first send or fetch. */
  trackingRef: string;
}

/** A branch with no upstream goes to `origin`, or the first remote, under its own name. */
export async function findUpstream(repository: Repository): Promise<Upstream | 'detached' | 'noRemote'> {
  const [branch, names] = await Promise.all([currentBranch(repository), askGitOnce(repository, git, ['remote'])]);
  if (branch === null) return 'detached';
  if (names === '') return 'noRemote';
  const remotes = names.split('\n');
  const format = '--format=%(upstream:remotename)%00%(upstream:remoteref)%00%(upstream)';
  const configured = await askGitOnce(repository, git, ['for-each-ref', '--count=1', format, `refs/heads/${branch}`]);
  const [named = '', ref = '', trackingRef = ''] = configured.split('\0');
  if (remotes.includes(named) && trackingRef !== '') {
    return { branch, remote: named, remoteBranch: ref.replace(/^refs\/heads\//, ''), trackingRef };
  }
  const remote = remotes.includes('origin') ? 'origin' : (remotes[0] ?? '');
  return { branch, remote, remoteBranch: branch, trackingRef: `refs/remotes/${remote}/${branch}` };
}

export async function requireUpstream(repository: Repository): Promise<Upstream> {
  const found = await findUpstream(repository);
  if (typeof found === 'string') throw new Failure('refused', remoteText[found]);
  return found;
}

export const nameOfUpstream = ({ remote, remoteBranch }: Upstream): string => `${remote}/${remoteBranch}`;

export const addressOf = ({ top }: Repository, { remote }: Upstream): Promise<string> =>
  git(top, ['remote', 'get-url', '--', remote]).then(withoutSecrets);

export const fetchedCommit = (repository: Repository, { trackingRef }: Upstream): Promise<string | null> =>
  askGitOnce(repository, askGit, ['rev-parse', '--quiet', '--verify', `${trackingRef}^{commit}`], trackingRef);

/** How many commits `tip` has that `other` lacks. Both are hashes. */
export const countCommits = async (
  repository: Repository,
  tip: string | null,
  other: string | null,
): Promise<number> =>
  tip === null || tip === other
    ? 0
    : Number(
        await askGitOnce(repository, git, ['rev-list', '--count', tip, ...(other === null ? [] : [`^${other}`]), '--']),
      );

export async function describeUpstream(repository: Repository): Promise<RemoteState['upstream']> {
  const upstream = await findUpstream(repository);
  if (typeof upstream === 'string') return null;
  const [head, fetched, url] = await Promise.all([
    headCommit(repository),
    fetchedCommit(repository, upstream),
    askGitOnce(repository, askGit, ['config', '--get', `remote.${upstream.remote}.url`]),
  ]);
  return {
    name: nameOfUpstream(upstream),
    url: withoutSecrets(url ?? ''),
    ahead: await countCommits(repository, head, fetched),
    behind: await countCommits(repository, fetched, head),
  };
}
