import type { Kind } from '../../schema/kind';
import type { Schema } from '../../schema/schema';
import { stageChangeOf, type StageChange } from '../../stage/stage-change';
import type { FileState, Revision } from '../../storage/files';
import { compareRecords, type RecordChange } from '../../workspace/changes/compare';
import { emptyWorkspace, withFiles, type Workspace } from '../../workspace/workspace';

export interface HistoryItem<Change = RecordChange | StageChange> {
  revision: Revision;
  change: Change;
}

/** The newest of these versions that can be read: a commit with conflict markers neither removes nor adds a record. */
function newestReadable(empty: Workspace, versions: readonly (FileState | null)[]): Workspace {
  for (const version of versions) {
    const workspace = withFiles(empty, version ? [version] : []);
    if (!version || !workspace.files.get(version.path)?.fault) return workspace;
  }
  return empty;
}

/** The commits, among those that touched its file, that changed a record. Newest first, and through its renames. */
export function recordHistory(
  schema: Schema,
  kind: Kind,
  currentId: string,
  revisions: readonly Revision[],
): HistoryItem<RecordChange>[] {
  const items: HistoryItem<RecordChange>[] = [];
  const empty = emptyWorkspace(schema);
  const earlier = revisions.map(({ before }) => before);
  let id = currentId;
  for (const [index, revision] of revisions.entries()) {
    if (revision.after === null) continue;
    const after = withFiles(empty, [revision.after]);
    if (after.files.get(revision.after.path)?.fault) continue;
    const changes = compareRecords(newestReadable(empty, earlier.slice(index)), after);
    const change = changes.find((candidate) => candidate.kind === kind && candidate.after?.id === id);
    if (!change) continue;
    items.push({ revision, change });
    id = change.before?.id ?? id;
  }
  return items;
}

/** A skill's history, with the commits that changed its art or preview settings put in by date. */
export function withStageHistory(
  items: readonly HistoryItem[],
  file: string,
  revisions: readonly Revision[],
): HistoryItem[] {
  const creation = items.find(({ change }) => !change.before);
  const waiting = revisions.flatMap((revision) => {
    const change = stageChangeOf(file, revision.before?.text ?? null, revision.after?.text ?? null);
    return change && revision.stamp !== creation?.revision.stamp ? [{ revision, change }] : [];
  });
  const timeOf = ({ revision }: HistoryItem): number => Date.parse(revision.date);
  // Each list keeps git's order, which a rebase can make differ from the dates'.
  const merged = items.flatMap((item) => {
    const older = waiting.findIndex((other) => timeOf(other) < timeOf(item));
    return [...waiting.splice(0, older < 0 ? waiting.length : older), item];
  });
  return [...merged, ...waiting];
}
