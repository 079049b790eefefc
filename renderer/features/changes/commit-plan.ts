// From the ticks in Changes to what the commit holds.
import { rootFiles } from '#shared/base/paths';
import { sharedFileOf } from '#shared/schema/table';
import type { FileChange } from '#shared/storage/files';
import type { Committed } from '#shared/workspace/changes/against-head';
import { partOfFile } from '#shared/workspace/changes/file-part';
import type { Entry } from '#shared/workspace/entry';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import type { ChangeItem } from '../../session/change-items';

/** An untick is kept as a mark: a file's path, or a place in a file that several records share. */
export const markOf = ({ kind, table, id, file }: Entry): string =>
  sharedFileOf(table) === undefined ? file : `${file}#${kind}#${id}`;

/** A record has one for where it was committed, which outlasts any edit, and one for where it is now. */
export const marksOf = ({ record, key }: ChangeItem): string[] =>
  record ? [record.before, record.after].flatMap((entry) => (entry ? markOf(entry) : [])) : [key];

/** The line of a whole shared file also holds whichever of its records were unticked. */
export const isUnticked = (item: ChangeItem, marks: ReadonlySet<string>): boolean =>
  marksOf(item).some((mark) => marks.has(mark)) ||
  (rootFiles.includes(item.key) && [...marks].some((mark) => mark.startsWith(`${item.key}#`)));

export interface CommitPlan {
  /** Committed as they are on the disk. */
  paths: string[];
  parts: FileChange[];
}

/** A shared file goes in part when one of its records stays out, or its comments were unticked. */
export function planCommit(
  included: readonly ChangeItem[],
  excluded: readonly ChangeItem[],
  marks: ReadonlySet<string>,
  head: Committed,
  workspace: Workspace,
): CommitPlan {
  const staying = new Set(excluded.flatMap(({ files }) => files));
  const isSplit = (path: string): boolean => rootFiles.includes(path) && (staying.has(path) || marks.has(path));
  const files = [...new Set(included.flatMap((item) => item.files))];
  return {
    paths: files.filter((path) => !isSplit(path)),
    parts: files.filter(isSplit).map((path) =>
      partOfFile(
        { path, from: head.get(path)?.text ?? null, to: textOf(workspace, path) },
        included.flatMap((item) => (item.record && item.files.includes(path) ? item.record : [])),
      ),
    ),
  };
}
