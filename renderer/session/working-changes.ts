import { differenceOf } from '#shared/base/difference';
import type { ParsedFile } from '#shared/storage/parse-file';
import { changesAgainst, type Committed, type WorkingChanges } from '#shared/workspace/changes/against-head';
import type { Workspace } from '#shared/workspace/workspace';

let last: { head: Committed; files: ParsedFile[]; changes: WorkingChanges } | undefined;

/** `changesAgainst`, looking only at the files that differed last time and at those that have changed since. */
export function workingChanges(head: Committed, workspace: Workspace): WorkingChanges {
  const files = [...workspace.files.values()];
  if (last?.head !== head) return (last = { head, files, changes: changesAgainst(head, workspace) }).changes;
  const { gone, come } = differenceOf(last.files, files);
  if (gone.length + come.length === 0) return last.changes;
  const paths = [...last.changes.files, ...[...gone, ...come].map(({ path }) => path)];
  const changes = changesAgainst(head, workspace, new Set(paths));
  last = { head, files, changes };
  return changes;
}
