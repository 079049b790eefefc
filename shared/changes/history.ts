import type { Revision } from '../contract';
import type { Kind } from '../model/kinds';
import { openWorkspace } from '../workspace/workspace';
import { compareRecords, type RecordChange } from './compare';

export interface HistoryItem {
  revision: Revision;
  change: RecordChange;
}

/** The commits, among those that touched its file, that changed a record. Newest first, and through its renames. */
export function recordHistory(kind: Kind, currentId: string, revisions: readonly Revision[]): HistoryItem[] {
  const items: HistoryItem[] = [];
  let id = currentId;
  for (const revision of revisions) {
    if (revision.after === null) continue;
    const [before, after] = [openWorkspace(revision.before ? [revision.before] : []), openWorkspace([revision.after])];
    const changes = compareRecords(before, after).filter((change) => change.kind === kind);
    const change = changes.find((candidate) => candidate.after?.id === id);
    if (!change) continue;
    items.push({ revision, change });
    id = change.before?.id ?? id;
  }
  return items;
}
