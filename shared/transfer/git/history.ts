import { ownFolder } from '../../base/paths';
import type { Kind } from '../../schema/kind';
import type { Schema } from '../../schema/schema';
import type { Table } from '../../schema/table';
import { stageChangeOf, type StageChange } from '../../stage/stage-change';
import type { FileState, Revision } from '../../storage/files';
import { compareRecords, type RecordChange } from '../../workspace/changes/compare';
import { upToDate } from '../../workspace/earlier-names';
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

/** The commits, among those that touched its file, that changed a record. Newest first, and through its renames and those of its table and columns. */
export function recordHistory(
  schema: Schema,
  kind: Kind,
  currentId: string,
  revisions: readonly Revision[],
): HistoryItem<RecordChange>[] {
  const items: HistoryItem<RecordChange>[] = [];
  const empty = emptyWorkspace(schema);
  const asToday = (file: FileState | null) => file && upToDate(schema, file);
  const earlier = revisions.map(({ before }) => asToday(before));
  let id = currentId;
  for (const [index, revision] of revisions.entries()) {
    const file = asToday(revision.after);
    if (file === null) continue;
    const after = withFiles(empty, [file]);
    if (after.files.get(file.path)?.fault) continue;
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

/** Git does not follow a file that a merge moved, so the folders that its table had before are asked about too. */
export async function revisionsThroughMoves(
  table: Table,
  file: string,
  revisionsOf: (path: string) => Promise<Revision[]>,
): Promise<Revision[]> {
  const earlier = (table.was ?? []).toReversed().map((id) => [ownFolder, id, ...file.split('/').slice(2)].join('/'));
  let revisions: Revision[] = [];
  for (const path of new Set([file, ...earlier])) {
    if (revisions.at(-1)?.before === null) break;
    const known = new Set(revisions.map(({ stamp }) => stamp));
    revisions = [...revisions, ...(await revisionsOf(path)).filter(({ stamp }) => !known.has(stamp))];
  }
  return revisions;
}
