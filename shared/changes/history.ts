import type { Revision } from '../contract';
import type { Kind } from '../model/kinds';
import type { FileState } from '../workspace/files';
import { openWorkspace, type Workspace } from '../workspace/workspace';
import { compareRecords, type RecordChange } from './compare';

export interface HistoryItem {
  revision: Revision;
  change: RecordChange;
}

/** The newest of these versions that can be read: a commit with conflict markers neither removes nor adds a record. */
function newestReadable(versions: readonly (FileState | null)[]): Workspace {
  for (const version of versions) {
    const workspace = openWorkspace(version ? [version] : []);
    if (!version || !workspace.files.get(version.path)?.fault) return workspace;
  }
  return openWorkspace([]);
}

/** The commits, among those that touched its file, that changed a record. Newest first, and through its renames. */
export function recordHistory(kind: Kind, currentId: string, revisions: readonly Revision[]): HistoryItem[] {
  const items: HistoryItem[] = [];
  const earlier = revisions.map(({ before }) => before);
  let id = currentId;
  for (const [index, revision] of revisions.entries()) {
    if (revision.after === null) continue;
    const after = openWorkspace([revision.after]);
    if (after.files.get(revision.after.path)?.fault) continue;
    const changes = compareRecords(newestReadable(earlier.slice(index)), after);
    const change = changes.find((candidate) => candidate.kind === kind && candidate.after?.id === id);
    if (!change) continue;
    items.push({ revision, change });
    id = change.before?.id ?? id;
  }
  return items;
}
