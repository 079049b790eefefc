// The commits that touched a part of the repository, read without running any of its programs.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BlobEntry } from '../git/blobs';
import type { Repository } from '../git/repository';
import { git, splitAtNul } from '../git/run';

/** A file as a commit left it, by its path from the repository's top. */
export type CommittedFile = BlobEntry & { status: 'added' | 'modified' | 'deleted' };

export interface LogCommit {
  hash: string;
  stamp: string;
  changes: CommittedFile[];
}

function changeOf(line: string, path: string): CommittedFile {
  // One colon for each parent, then the modes, the ids and the statuses. The commit's own come last.
  const fields = line.replace(/^:+/, '').split(' ');
  const [sides, letters = ''] = [(fields.length - 1) / 2, fields.at(-1)];
  const [mode = '', id = ''] = [fields[sides - 1], fields.at(-2)];
  return { path, mode, id, status: Number(mode) === 0 ? 'deleted' : /^A+$/.test(letters) ? 'added' : 'modified' };
}

/**
 * Oldest first, through every parent of a merge. A merge lists only what none of its parents has. Ids are as short as
 * stamps, unless `revisions` has `--no-abbrev`.
 */
export async function logCommitsOf({ top }: Repository, revisions: readonly string[], pathspec: string) {
  const order = ['--full-history', '--date-order', '--reverse'];
  const shape = ['-c', '--raw', '--no-renames', '-z', '--format=%H %h'];
  const whateverTheConfiguration = ['--root', '--no-show-signature', '--no-color', '--encoding=UTF-8'];
  const args = ['-c', 'log.follow=false', 'log', ...order, ...shape, ...whateverTheConfiguration];
  const commits: LogCommit[] = [];
  const fields = splitAtNul(await git(top, [...args, ...revisions, '--', pathspec])).values();
  for (const field of fields) {
    const line = field.trim();
    const [hash = '', stamp = ''] = line.split(' ');
    if (line.startsWith(':')) commits.at(-1)?.changes.push(changeOf(line, String(fields.next().value)));
    else if (line !== '') commits.push({ hash, stamp, changes: [] });
  }
  return commits;
}

/** The commits at which a shallow clone ends, each of which seems to add every file. Empty in a whole one. */
export const shallowEdge = ({ commonFolder }: Repository): Promise<string> =>
  readFile(join(commonFolder, 'shallow'), 'utf8').catch(() => '');
