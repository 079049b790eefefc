import { isDataFile, isGameFile, underGame } from '#shared/base/paths';
import type { Revision, Surroundings } from '#shared/storage/files';
import { readBlobs, type BlobEntry } from './blobs';
import { headCommit, pathFromTop, type Repository } from './repository';
import { git, literal } from './run';

const mostCommits = 200;

type LoggedCommit = Omit<Revision, 'before' | 'after'> & { before: BlobEntry | null; after: BlobEntry | null };

/** Stamp, author, date and subject, then one raw diff line with its one or two paths. */
const loggedCommit =
  // oxlint-disable-next-line no-control-regex
  /([0-9a-f]+)\0([^\0]*)\0([^\0]*)\0([^\0]*)\0\n:(\d+) (\d+) (\w+) (\w+) (?:([RC])\d*\0([^\0]+)|\w+)\0([^\0]+)\0/g;

/** The workspace's folder may itself have moved, so an old path is matched by its tail. */
function workspacePath({ prefix, game = '' }: Repository, path: string, fallback: string): string {
  if (isGameFile(fallback)) {
    const earlier = underGame(path.slice(game.length));
    return path.startsWith(game) && isGameFile(earlier) ? earlier : fallback;
  }
  const segments = (path.startsWith(prefix) ? path.slice(prefix.length) : path).split('/');
  return segments.map((_, index) => segments.slice(index).join('/')).find(isDataFile) ?? fallback;
}

function parseLog(log: string, repository: Repository, current: string): LoggedCommit[] {
  const side = (path = '', mode = '', id = ''): BlobEntry | null =>
    Number(mode) === 0 ? null : { path: workspacePath(repository, path, current), mode, id };
  const commits: LoggedCommit[] = [];
  for (const match of log.matchAll(loggedCommit)) {
    const [, stamp = '', author = '', date = '', subject = '', oldMode, newMode, oldId, newId, move, oldPath, path] =
      match;
    // Cards are alike, so git takes a new one for a copy of another, whose past is not its own.
    const isCopy = move === 'C';
    const before = isCopy ? null : side(oldPath ?? path, oldMode, oldId);
    commits.push({ stamp, author, date, subject, before, after: side(path, newMode, newId) });
    if (isCopy) break;
  }
  return commits;
}

export async function historyOf(repository: Repository, path: string): Promise<Revision[]> {
  const { top } = repository;
  if ((await headCommit(repository)) === null) return [];
  const shape = ['--raw', '--no-abbrev', '-z', '--format=%H%x00%aN%x00%aI%x00%s'];
  const whateverTheConfiguration = ['--root', '--no-show-signature', '--no-color', '--encoding=UTF-8'];
  const args = ['log', '--follow', `--max-count=${mostCommits}`, ...shape, ...whateverTheConfiguration];
  const commits = parseLog(
    await git(top, [...args, 'HEAD', '--', literal(pathFromTop(repository, path))]),
    repository,
    path,
  );
  if (commits.length === 0) return [];

  const hashes = commits.map(({ stamp }) => stamp);
  const stamps = await git(top, ['rev-list', '--no-walk=unsorted', '--abbrev-commit', ...hashes]);
  const sides = commits.flatMap(({ before, after }) => [before, after].filter((entry) => entry !== null));
  const fileOf = await readBlobs(repository, sides);
  return commits.map(({ before, after, ...commit }, index) => ({
    ...commit,
    stamp: stamps.split('\n')[index] ?? commit.stamp,
    before: before && fileOf(before),
    after: after && fileOf(after),
  }));
}

export async function filesAround(
  repository: Repository,
  stamps: readonly string[],
  paths: readonly string[],
): Promise<Surroundings[]> {
  const { top, prefix } = repository;
  const wanted = stamps.flatMap((stamp) =>
    [`${stamp}^`, stamp].flatMap((commit) => paths.map((path) => ({ commit, path }))),
  );
  const input = wanted.map(({ commit, path }) => `${commit}:${prefix}${path}\n`).join('');
  const lines = (await git(top, ['cat-file', '--batch-check', '--buffer'], { input })).split('\n');
  const found = wanted.flatMap((place, at) => {
    const id = /^([0-9a-f]+) blob \d+$/.exec(lines[at] ?? '')?.[1];
    return id === undefined ? [] : { ...place, id, mode: '100644' };
  });
  const fileOf = await readBlobs(repository, found);
  const filesAt = (commit: string) => found.filter((entry) => entry.commit === commit).map(fileOf);
  return stamps.map((stamp) => ({ before: filesAt(`${stamp}^`), after: filesAt(stamp) }));
}
