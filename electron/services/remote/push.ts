import { Failure } from '#shared/base/failure';
import type { CallOutput } from '#shared/contract/calls';
import { remoteText, serverText, withOutput } from '#shared/contract/remote-messages';
import { lfsFailureIn } from '../git/causes';
import { headCommit, isMerging, type Repository } from '../git/repository';
import { withoutSecrets } from './address';
import { askServer, type RemoteTask } from './network';
import { troubleIn } from './trouble';
import { addressOf, countCommits, fetchedCommit, requireUpstream } from './upstream';

/** The second is how a server says that another push got in between. */
const overtaken = /^\[rejected\]|failed to update ref|incorrect old value|reference already exists/;

/** Sends the current branch. The refspec has no `+`, so no setting can make it a forced push. */
export async function pushBranch(repository: Repository, task: RemoteTask): Promise<CallOutput<'remote.push'>> {
  if (isMerging(repository)) throw new Failure('refused', remoteText.merging);
  const upstream = await requireUpstream(repository);
  const { branch, remote, remoteBranch } = upstream;
  const head = await headCommit(repository);
  if (head === null) throw new Failure('refused', remoteText.noCommits);
  const commits = await countCommits(repository, head, await fetchedCommit(repository, upstream));

  const refspec = `refs/heads/${branch}:refs/heads/${remoteBranch}`;
  const args = ['push', '--porcelain', '--progress', '--set-upstream', '--', remote, refspec];
  const answer = await askServer(repository.top, args, task);
  if (answer.ok) return { behind: false, commits };

  const verdict = /^!\t\S+\t(.*)$/m.exec(answer.stdout)?.[1];
  const said = answer.complaint.replace(/^error: failed to push some refs.*\n?/m, '');
  if (verdict !== undefined) {
    const isRace = overtaken.test(verdict) && !/Permission denied|Unable to create/i.test(said);
    if (isRace) return { behind: true, commits: 0 };
    throw new Failure('refused', withOutput(serverText.refused(remoteBranch), `${said}\n${verdict}`.trim()));
  }
  // Git gave up with no verdict from the server and no error of its own.
  if (said !== answer.complaint && !/^fatal:/m.test(said)) {
    const output = `${withoutSecrets(answer.stdout).slice(-2000)}${said}`;
    throw lfsFailureIn(output) ?? new Failure('refused', withOutput(serverText.hookRefused, output));
  }
  throw troubleIn(await addressOf(repository, upstream), answer).failure;
}
