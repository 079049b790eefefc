import { differenceOf } from '#shared/base/difference';
import type { ParsedFile } from '#shared/storage/parse-file';
import { changesAgainst, type Committed, type WorkingChanges } from '#shared/workspace/changes/against-head';
import type { Workspace } from '#shared/workspace/workspace';

let last: { head: Committed; files: ParsedFile[]; changes: WorkingChanges } | undefined;

const only = <Value>(paths: readonly string[], map: ReadonlyMap<string, Value>): Map<string, Value> =>
  new Map(
    paths.flatMap((path) => {
      const value = map.get(path);
      return value === undefined ? [] : [[path, value]];
    }),
  );

/** `changesAgainst`, looking only at the files that differed last time and at those that have changed since. */
export function workingChanges(head: Committed, workspace: Workspace): WorkingChanges {
  const files = [...workspace.files.values()];
  if (last?.head !== head) return (last = { head, files, changes: changesAgainst(head, workspace) }).changes;
  const { gone, come } = differenceOf(last.files, files);
  if (gone.length + come.length === 0) return last.changes;
  const paths = [...last.changes.files, ...[...gone, ...come].map(({ path }) => path)];
  const changes = changesAgainst(only(paths, head), { ...workspace, files: only(paths, workspace.files) });
  last = { head, files, changes };
  return changes;
}
