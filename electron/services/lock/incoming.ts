import { artFolder, isArtFile, isDataFile, isLogFile, lockFolder } from '#shared/base/paths';
import type { LockState } from '#shared/contract/sot';
import { requireOpenItem } from '#shared/lock/actions/propose';
import { logOf } from '#shared/lock/log';
import { skillOfStageFile } from '#shared/stage/stage-change';
import { withFiles, type Workspace } from '#shared/workspace/workspace';
import { readBlobs, type BlobEntry } from '../git/blobs';
import { askGitOnce } from '../git/remembered';
import { headCommit, type Repository } from '../git/repository';
import { askGit, git, literal, splitAtNul } from '../git/run';
import { countCommits, fetchedCommit, findUpstream } from '../remote/upstream';
import { logCommitsOf } from './commits';
import { stampsOf } from './stamps';

type Entries = Pick<LockState, 'stamps' | 'incoming' | 'incomingArt'>;

const noEntries: Entries = { stamps: {}, incoming: [] };

/** The files that `theirs` adds to the log, the stage and the art, or changes there. */
async function differences({ top, prefix }: Repository, base: string, theirs: string) {
  const paths = [lockFolder, 'stage', artFolder].map((folder) => literal(prefix + folder));
  const args = ['diff-tree', '-r', '-z', '--no-renames', '--no-abbrev', '--diff-filter=AMT', base, theirs, '--'];
  const fields = splitAtNul(await git(top, [...args, ...paths])).values();
  const entries: (BlobEntry & { isNew: boolean })[] = [];
  for (const field of fields) {
    const [, mode = '', , id = '', status] = field.split(' ');
    entries.push({ path: String(fields.next().value).slice(prefix.length), mode, id, isNew: status === 'A' });
  }
  return entries;
}

/** The entries that the upstream branch has added since the two parted, and that the workspace lacks. */
export async function incomingEntries(repository: Repository, { files }: Workspace): Promise<Entries> {
  const upstream = await findUpstream(repository);
  const theirs = typeof upstream === 'string' ? null : await fetchedCommit(repository, upstream);
  const base = theirs && (await askGitOnce(repository, askGit, ['merge-base', 'HEAD', theirs]));
  if (!theirs || !base || base === theirs) return noEntries;
  const changed = await differences(repository, base, theirs);
  const data = changed.filter(({ path }) => isDataFile(path));
  const added = data.filter(({ path, isNew }) => isNew && isLogFile(path) && !files.has(path));
  if (added.length === 0) return noEntries;
  const stages = data.filter(({ path }) => skillOfStageFile(path) !== undefined);
  const read = await readBlobs(repository, [...added, ...stages]);
  return {
    incoming: added.map(read),
    incomingArt: {
      commit: theirs,
      stages: stages.map(read),
      images: changed.map(({ path }) => path).filter(isArtFile),
    },
    stamps: await stampsOf(repository, theirs),
  };
}

/** Refuses a proposal that has been decided or withdrawn in what is fetched but not merged. */
export async function assertOpenForTeam(repository: Repository, workspace: Workspace, id: string): Promise<void> {
  const joined = withFiles(workspace, (await incomingEntries(repository, workspace)).incoming);
  if (logOf(joined).items.some((item) => item.id === id)) requireOpenItem(joined, id);
}

/** The entries in commits that no server has. Without a server, there is nowhere to send them. */
export async function unsentEntries(repository: Repository): Promise<string[]> {
  const [upstream, head] = await Promise.all([findUpstream(repository), headCommit(repository)]);
  if (typeof upstream === 'string' || head === null) return [];
  if ((await countCommits(repository, head, await fetchedCommit(repository, upstream))) === 0) return [];
  const commits = await logCommitsOf(repository, [head, '--not', '--remotes'], literal(repository.prefix + lockFolder));
  const added = commits.flatMap(({ changes }) => changes.filter(({ status }) => status === 'added'));
  return added.map(({ path }) => path.slice(repository.prefix.length)).filter(isLogFile);
}
