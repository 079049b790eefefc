// Commits as sets of files. Paths here are relative to the repository's top.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ignoreError } from '../disk/errors';
import { rawDiff, type Differences, type GitBlob } from '../git/differences';
import type { Repository } from '../git/repository';
import { git, joinWithNul } from '../git/run';

export type { Differences, GitBlob };
export type TreeFiles = ReadonlyMap<string, GitBlob>;

export const sameVersion = (a: GitBlob, b: GitBlob): boolean => a?.id === b?.id && a?.mode === b?.mode;

export const isOrdinaryFile = (version: GitBlob): boolean => version?.mode.startsWith('100') ?? false;

export const compareTrees = ({ top }: Repository, from: string, to: string): Promise<Differences> =>
  rawDiff(top, 'diff-tree', [from, to]);

export const stagedAgainst = ({ top }: Repository, tree: string): Promise<Differences> =>
  rawDiff(top, 'diff-index', ['--cached', tree]);

export const emptyTree = ({ top }: Repository): Promise<string> => git(top, ['mktree'], { input: '' });

export async function storeBlob({ top }: Repository, content: string | Buffer, mode = '100644'): Promise<GitBlob> {
  return { mode, id: await git(top, ['hash-object', '-w', '--stdin'], { input: content }) };
}

/** In the form that `setEntries` takes. */
export const indexEntriesOf = (versions: TreeFiles): string[] =>
  [...versions].flatMap(([path, version]) => (version ? [`${version.mode} ${version.id} 0\t${path}`] : []));

/** `tree` with some files replaced, made without the user's index or files. `scratch` is a folder to work in. */
export async function editTree({ top }: Repository, scratch: string, tree: string, edits: TreeFiles): Promise<string> {
  if (edits.size === 0) return git(top, ['rev-parse', `${tree}^{tree}`]);
  const index = join(scratch, 'update-index');
  const removeIndex = () => Promise.all([index, `${index}.lock`].map((file) => rm(file, { force: true })));
  await removeIndex();
  try {
    await git(top, ['read-tree', tree], { index });
    await git(top, ['update-index', '--force-remove', '-z', '--stdin'], {
      index,
      input: joinWithNul([...edits.keys()]),
    });
    await git(top, ['update-index', '-z', '--index-info'], { index, input: joinWithNul(indexEntriesOf(edits)) });
    return await git(top, ['write-tree'], { index });
  } finally {
    await removeIndex().catch(ignoreError);
  }
}
