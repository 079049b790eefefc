import { Failure } from '#shared/base/failure';
import { remoteText } from '#shared/contract/remote-messages';
import type { Repository } from '../git/repository';
import { git } from '../git/run';
import { readAddress } from './address';
import type { RemoteTask } from './network';
import { reach } from './reach';
import { addressOf, findUpstream } from './upstream';

/** What was fetched from the old address says nothing about the new one. */
async function forgetFetched(top: string, remote: string): Promise<void> {
  const deletions = await git(top, ['for-each-ref', '--format=delete %(refname)', `refs/remotes/${remote}`]);
  if (deletions !== '') await git(top, ['update-ref', '--no-deref', '--stdin'], { input: `${deletions}\n` });
}

/** A mistyped address is never stored, because it is tried first. */
export async function connect(repository: Repository, typed: string, task: RemoteTask): Promise<void> {
  const { top } = repository;
  const address = readAddress(typed);
  const upstream = await findUpstream(repository);
  if (upstream === 'detached') throw new Failure('refused', remoteText.detached);
  const url = await reach(top, address, task);
  if (upstream === 'noRemote') {
    await git(top, ['remote', 'add', '--', 'origin', url]);
  } else {
    const isNew = address.url !== (await addressOf(repository, upstream));
    await git(top, ['remote', 'set-url', '--', upstream.remote, url]);
    if (isNew) await forgetFetched(top, upstream.remote);
  }
}
