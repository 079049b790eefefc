import type { LockState } from '#shared/contract/sot';
import { isLogFile, lockFolder } from '#shared/workspace/paths';
import type { Workspace } from '#shared/workspace/workspace';
import { readBlobs } from '../git/blobs';
import { entriesAt } from '../git/files';
import { remembered } from '../git/remembered';
import type { Repository } from '../git/repository';
import { askGit } from '../git/run';
import { fetchedCommit, findUpstream } from '../remote/upstream';
import { stampsOf } from './stamps';

export type Entries = Pick<LockState, 'stamps' | 'incoming'>;

export const noEntries: Entries = { stamps: {}, incoming: [] };

/** The entries that the upstream branch has added since the two parted, and that the workspace lacks. */
export async function incomingEntries(repository: Repository, { files }: Workspace): Promise<Entries> {
  const upstream = await findUpstream(repository);
  const theirs = typeof upstream === 'string' ? null : await fetchedCommit(repository, upstream);
  const base = theirs && (await remembered(repository, askGit, ['merge-base', 'HEAD', theirs]));
  if (!theirs || !base || base === theirs) return noEntries;
  const shared = new Set((await entriesAt(repository, base, [lockFolder])).map(({ path }) => path));
  const added = (await entriesAt(repository, theirs, [lockFolder])).filter(
    ({ path }) => isLogFile(path) && !shared.has(path) && !files.has(path),
  );
  if (added.length === 0) return noEntries;
  return { incoming: added.map(await readBlobs(repository, added)), stamps: await stampsOf(repository, theirs) };
}
