import { dataFolders, isDataFile, rootFiles } from '#shared/base/paths';
import type { FileState } from '#shared/storage/files';
import { readBlobs, type BlobEntry } from './blobs';
import { rawDiff } from './differences';
import type { Repository } from './repository';
import { git, literal, splitAtNul } from './run';

/** Every file of a commit or a tree under `tops`. All these paths lead from the repository's top. */
export async function listTree({ top }: Repository, tree: string, tops: readonly string[]): Promise<BlobEntry[]> {
  const paths = tops.includes('') ? [] : tops.map(literal);
  return splitAtNul(await git(top, ['ls-tree', '-r', '-z', tree, '--', ...paths])).map((line) => {
    const tab = line.indexOf('\t');
    const [mode = '', , id = ''] = line.slice(0, tab).split(' ');
    return { path: line.slice(tab + 1), mode, id };
  });
}

/** The data files that a commit or a tree has under `tops`. */
export async function entriesAt(repository: Repository, tree: string, tops: readonly string[]): Promise<BlobEntry[]> {
  const { prefix } = repository;
  const entries = await listTree(
    repository,
    tree,
    tops.map((path) => prefix + path),
  );
  return entries
    .map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }))
    .filter(({ path }) => isDataFile(path));
}

/** The workspace's data files as git stores them, so with LF line ends under `autocrlf`. */
export async function filesAt(
  repository: Repository,
  tree: string,
  tops: readonly string[] = [...rootFiles, ...dataFolders],
): Promise<FileState[]> {
  const entries = await entriesAt(repository, tree, tops);
  return entries.map(await readBlobs(repository, entries));
}

/** The same for what is staged. `git write-tree` would rewrite the index, and so run the repository's filters and hooks. */
export async function stagedFiles(
  repository: Repository,
  tops: readonly string[],
  index?: string,
): Promise<FileState[]> {
  const { top, prefix } = repository;
  const nothing = await git(top, ['hash-object', '-t', 'tree', '--stdin'], { input: '' });
  const options = ['--cached', '--ita-invisible-in-index', '--diff-filter=A'];
  const paths = tops.map((path) => literal(prefix + path));
  const entries = [...(await rawDiff(top, 'diff-index', [...options, nothing], { paths, index }))]
    .flatMap(([path, { after }]) => (after ? { ...after, path: path.slice(prefix.length) } : []))
    .filter(({ path }) => isDataFile(path));
  return entries.map(await readBlobs(repository, entries));
}
