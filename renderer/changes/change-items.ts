import type { WorkingChanges } from '#shared/changes/against-head';
import { filesOfChange, type RecordChange } from '#shared/changes/compare';
import type { GitState } from '#shared/contract';
import { verbatim, type Text } from '#shared/i18n/text';
import { nameOf } from '#shared/workspace/entry';
import type { SessionState } from '../session/session-state';

export type ChangeStatus = 'added' | 'changed' | 'removed';

/** One line of the list: a record, or a file whose change is not a record's. */
export interface ChangeItem {
  key: string;
  title: Text;
  status: ChangeStatus;
  /** Before a move, then after it. */
  files: string[];
  record?: RecordChange;
  isArt?: boolean;
}

const statusOf = (existed: boolean, exists: boolean): ChangeStatus =>
  existed ? (exists ? 'changed' : 'removed') : 'added';

export function changeItems(
  { records, otherFiles }: WorkingChanges,
  git: Extract<GitState, { status: 'ready' }>,
  { head, workspace }: Pick<SessionState, 'head' | 'workspace'>,
): ChangeItem[] {
  return [
    ...records.flatMap((record) => {
      const { kind, before, after } = record;
      const entry = after ?? before;
      if (!entry) return [];
      return [
        {
          key: `${kind}/${entry.file}/${entry.id}`,
          title: nameOf(entry),
          status: statusOf(!!before, !!after),
          files: filesOfChange(record),
          record,
        },
      ];
    }),
    ...otherFiles.map((path) => ({
      key: path,
      title: verbatim(path),
      status: statusOf(head?.files.has(path) ?? false, workspace.files.has(path)),
      files: [path],
    })),
    ...git.artChanges.map(({ path, change }) => ({
      key: path,
      title: verbatim(path),
      status: change,
      files: [path],
      isArt: true,
    })),
  ];
}
