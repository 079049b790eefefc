// A commit cannot hold its own hash, so the commit that brought each entry in is read from history.
import { join } from 'node:path';
import { isDataFile, isLogFile, lockFolder } from '#shared/base/paths';
import { baselineFile } from '#shared/lock/entries';
import { headCommit, type Repository } from '../git/repository';
import { literal } from '../git/run';
import { logCommitsOf, shallowEdge, type CommittedFile, type LogCommit } from './commits';

type Stamps = Record<string, string>;

const pathsIn = (commit: LogCommit | undefined, wanted: CommittedFile['status']): string[] =>
  (commit?.changes ?? []).flatMap(({ path, status }) => (status === wanted ? path : []));

const isUnder = (folder: string) => (path: string) => path.startsWith(`${lockFolder}/${folder}/`);

async function readStamps(repository: Repository, head: string, boundary: string): Promise<Stamps> {
  const stamps: Stamps = {};
  const record = (path: string, { stamp }: LogCommit): void => {
    if (isLogFile(path) && isDataFile(path)) stamps[path] ??= stamp;
  };
  const trueCommits = async (pathspec: string) =>
    (await logCommitsOf(repository, [head], pathspec)).filter(({ hash }) => !boundary.includes(hash));
  const within = (paths: string[]) => paths.map((path) => path.slice(repository.prefix.length));

  const commits = await trueCommits(literal(repository.prefix + lockFolder));
  const arrival = within(pathsIn(commits[0], 'added'));
  if (arrival.includes(baselineFile) && arrival.some(isUnder('decisions'))) {
    // The workspace was moved here with its log. Entries are named for their content, so their past can be found.
    for (const commit of await trueCommits(`:(glob)**/${lockFolder}/*/*.json`)) {
      for (const path of pathsIn(commit, 'added')) record(path.split('/').slice(-3).join('/'), commit);
    }
  }
  for (const commit of commits) {
    const added = within(pathsIn(commit, 'added'));
    for (const path of added) record(path, commit);
    const isNewRoot = within(pathsIn(commit, 'modified')).includes(baselineFile) && added.some(isUnder('approvers'));
    if (isNewRoot) stamps[baselineFile] = commit.stamp;
  }
  return stamps;
}

const cache = new Map<string, { history: string; stamps: Stamps }>();

/** By each entry's path, from the history of HEAD, or else of what was `fetched`. */
export async function stampsOf(repository: Repository, fetched?: string): Promise<Stamps> {
  const head = fetched ?? (await headCommit(repository));
  if (head === null) return {};
  const boundary = await shallowEdge(repository);
  const [place, history] = [join(repository.top, repository.prefix, fetched ? 'fetched' : 'HEAD'), head + boundary];
  const known = cache.get(place);
  const stamps = known?.history === history ? known.stamps : await readStamps(repository, head, boundary);
  cache.set(place, { history, stamps });
  return stamps;
}
