// What the game's own repository has held in a file, commit by commit.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { GameRevision } from '#shared/transfer/unity/progress';
import { readBlobs } from '../git/blobs';
import { headCommit, type Repository } from '../git/repository';
import { git, literal } from '../git/run';

const mostCommits = 500;
const shape = ['--format=%x01%H %ct', '--raw', '--no-abbrev', '--root', '--no-show-signature', '--no-color'];

/** Oldest first, along the branch itself: a change made on another branch arrives with its merge. */
async function revisionsOf(repository: Repository, head: string, path: string, edge: string): Promise<GameRevision[]> {
  const walk = ['--first-parent', '-m', '--follow', `--max-count=${mostCommits}`];
  const output = await git(repository.top, ['log', ...walk, ...shape, head, '--', literal(repository.prefix + path)]);
  const commits = output.split('\x01').flatMap((record) => {
    const [, hash = '', time = '', mode = '', id = ''] = /^(\w+) (\d+)\s+:\d+ (\d+) \w+ (\w+)/.exec(record) ?? [];
    return hash ? [{ hash, time: Number(time) * 1000, path, mode, id }] : [];
  });
  const kept = commits.filter(({ id }) => /[^0]/.test(id));
  const fileOf = await readBlobs(repository, kept);
  // --no-abbrev, which the blobs need, also lengthens %h.
  const stamps =
    kept.length === 0
      ? []
      : (
          await git(repository.top, ['rev-list', '--no-walk=unsorted', '--abbrev-commit', '--stdin'], {
            input: commits.map(({ hash }) => hash).join('\n'),
          })
        ).split('\n');
  return commits.reverse().map((commit) => ({
    stamp: edge.includes(commit.hash) ? null : (stamps.find((stamp) => commit.hash.startsWith(stamp)) ?? null),
    time: commit.time,
    text: kept.includes(commit) ? fileOf(commit).text : null,
  }));
}

const cache = new Map<string, { history: string; files: Map<string, GameRevision[]> }>();

/** By each path, which is from the project's folder. */
export async function historiesOf(
  repository: Repository,
  paths: ReadonlySet<string>,
): Promise<Map<string, GameRevision[]>> {
  const head = paths.size === 0 ? null : await headCommit(repository);
  if (head === null) return new Map();
  const edge = await readFile(join(repository.commonFolder, 'shallow'), 'utf8').catch(() => '');
  const [place, history] = [join(repository.top, repository.prefix), head + edge];
  const known = cache.get(place);
  const files = known?.history === history ? known.files : new Map<string, GameRevision[]>();
  cache.set(place, { history, files });
  const missing = [...paths].filter((path) => !files.has(path));
  await Promise.all(missing.map(async (path) => files.set(path, await revisionsOf(repository, head, path, edge))));
  return files;
}
