// What the repository's history has of the lock, to verify the log against and to mend it from.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDataFile, lockFolder, sotDocumentFile } from '#shared/base/paths';
import { baselineFile } from '#shared/lock/entries';
import { needsPast, nothingToRecover, recoveryOf, type Recovery } from '#shared/lock/history';
import type { Committed } from '#shared/workspace/changes/against-head';
import type { Workspace } from '#shared/workspace/workspace';
import { readBlobs, type BlobEntry } from '../git/blobs';
import { rawDiff } from '../git/differences';
import { headCommit, type Repository } from '../git/repository';
import { literal } from '../git/run';
import { hostFaultText } from '../workspace/messages';
import type { Store } from '../workspace/store';
import { logCommitsOf, shallowEdge, type LogCommit } from './commits';

type PastBlob = BlobEntry & { addedAt: number; removedAt: number };

/** With paths within the workspace, whose folder was `prefix` then. */
async function commitsUnder(
  repository: Repository,
  head: string,
  prefix: string,
  folder: string,
): Promise<LogCommit[]> {
  const commits = await logCommitsOf(repository, ['--no-abbrev', head], literal(prefix + folder));
  return commits.map((commit) => ({
    ...commit,
    changes: commit.changes.map((change) => ({ ...change, path: change.path.slice(prefix.length) })),
  }));
}

/** Those of the log, followed through moves of the workspace. */
async function logCommits(repository: Repository, head: string, prefix: string): Promise<LogCommit[]> {
  const commits = await commitsUnder(repository, head, prefix, lockFolder);
  const [arrival] = commits;
  if (!arrival?.changes.some(({ path }) => path.startsWith(`${lockFolder}/approvers/`))) return commits;
  const options = ['--no-commit-id', '--diff-filter=D', arrival.hash];
  const deleted = await rawDiff(repository.top, 'diff-tree', options, { paths: [`:(glob)**/${baselineFile}`] });
  const baseline = arrival.changes.find(({ path }) => path === baselineFile);
  const [origin] = [...deleted].find(([, { before }]) => before?.id === baseline?.id) ?? [];
  if (origin === undefined) return commits;
  return [...(await logCommits(repository, `${arrival.hash}^`, origin.slice(0, -baselineFile.length))), ...commits];
}

function blobsIn(commits: readonly LogCommit[]): PastBlob[] {
  const changes = commits.flatMap((commit, addedAt) => commit.changes.map((change) => ({ ...change, addedAt })));
  const removals = new Map(changes.map(({ path, status, addedAt }) => [path, status === 'deleted' ? addedAt : null]));
  return changes
    .filter(({ path, status }) => status !== 'deleted' && isDataFile(path) && path !== sotDocumentFile)
    .map((change) => ({ ...change, removedAt: removals.get(change.path) ?? Infinity }));
}

interface Known {
  history: string;
  blobs: PastBlob[];
  recoveries: WeakMap<Workspace['lockFiles'], Recovery>;
}

const cache = new Map<string, Known>();

/** What the workspace's log lacks of the history of HEAD. Another branch's entries count once it is merged. */
export async function recoveryFromHistory(repository: Repository, workspace: Workspace): Promise<Recovery> {
  const head = await headCommit(repository);
  if (head === null) return nothingToRecover;
  const [place, history] = [join(repository.top, repository.prefix), head + (await shallowEdge(repository))];
  let known = cache.get(place);
  if (known?.history !== history) {
    const blobs = blobsIn(await logCommits(repository, head, repository.prefix));
    cache.set(place, (known = { history, blobs, recoveries: new WeakMap() }));
  }
  const remembered = known.recoveries.get(workspace.lockFiles);
  if (remembered) return remembered;

  const wanted = known.blobs.filter(({ path }) => needsPast(workspace, path));
  const read = await readBlobs(repository, wanted);
  const past = wanted.flatMap((blob) => {
    const { path, text, fault, authentic } = read(blob);
    return fault || text === null ? [] : { path, text, authentic, addedAt: blob.addedAt, removedAt: blob.removedAt };
  });
  const recovery = recoveryOf(workspace, past);
  known.recoveries.set(workspace.lockFiles, recovery);
  return recovery;
}

/** The last committed version of each skill's file that the workspace lacks or cannot read, for its notes. */
export async function goneSkills(repository: Repository, { files }: Workspace): Promise<Committed> {
  const head = await headCommit(repository);
  const blobs = head === null ? [] : blobsIn(await commitsUnder(repository, head, repository.prefix, 'skills'));
  const last = new Map(blobs.filter(({ path }) => !files.get(path)?.document).map((blob) => [blob.path, blob]));
  const read = await readBlobs(repository, [...last.values()]);
  return new Map([...last].map(([path, blob]) => [path, read(blob)]));
}

/** No save replaces a file that is not text, such as one that a crash filled with zeros. An entry's true text may. */
export const clearGarbled = (store: Store, { files }: Recovery): Promise<void> =>
  store.write(async ({ contents }) => {
    const garbled = files.filter(({ path }) => contents().files.get(path)?.fault === hostFaultText.undecodable);
    for (const { path } of garbled) rmSync(join(store.root, path));
    store.snapshot.suspect(garbled.map(({ path }) => path));
  });
