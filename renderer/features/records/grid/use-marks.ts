import { useMemo } from 'react';
import type { Text } from '#shared/base/text';
import type { Problem } from '#shared/checks/problem';
import type { Kind } from '#shared/schema/kind';
import type { Draft } from '#shared/storage/files';
import type { RecordChange } from '#shared/workspace/changes/compare';
import type { Entry } from '#shared/workspace/entry';
import { faultOfText } from '../../../session/cells';
import { changeIn, useLatestChanges, useProblemIndex } from '../../../session/derived';
import { cellDraftKey } from '../../../session/drafts';
import { isArriving, useSession } from '../../../session/session-state';
import { tableMessages as messages } from '../messages';
import { keysShownIn, type GridColumn, type CellContext } from './column';

/** What there is to say about a table's rows beyond their values. */
export interface Marks {
  changeOf(entry: Entry): RecordChange | undefined;
  problemsOf(entry: Entry): readonly Problem[];
  draftOf(entry: Entry, column: GridColumn): CellDraft | undefined;
}

type CellDraft = Draft & { key: string };

export function draftIn(drafts: ReadonlyMap<string, Draft>, entry: Entry, column: GridColumn): CellDraft | undefined {
  if (drafts.size === 0) return undefined;
  const keys = keysShownIn(column).map((field) => cellDraftKey(entry, field));
  return keys.flatMap((key) => {
    const draft = drafts.get(key);
    return draft ? { ...draft, key } : [];
  })[0];
}

const isIn = (column: GridColumn, field: string | undefined): boolean =>
  keysShownIn(column).some((key) => key === field);

export function useMarks(kind: Kind): Marks {
  const changes = useLatestChanges();
  const index = useProblemIndex();
  const drafts = useSession((session) => session.drafts);
  return useMemo(
    () => ({
      changeOf: (entry) => changeIn(changes, entry),
      problemsOf: (entry) => index.marked.get(kind)?.get(entry.key) ?? [],
      draftOf: (entry, column) => draftIn(drafts, entry, column),
    }),
    [changes, index, kind, drafts],
  );
}

export function cellTroubleOf(
  marks: Marks,
  entry: Entry,
  column: GridColumn,
  { workspace }: CellContext,
): Text | undefined {
  const draft = marks.draftOf(entry, column);
  const fault = draft && column.field && faultOfText(workspace, entry, column.field, draft.text);
  return fault ? messages.notSaved(fault) : marks.problemsOf(entry).find(({ field }) => isIn(column, field))?.message;
}

export interface CellMark {
  look?: Problem['severity'] | 'draft' | 'computed';
  draft?: string;
  isChanged: boolean;
  note: string;
}

/** Plain JSON, so that a row whose marks are as they were is not drawn again. */
export interface RowMarks {
  gutter: { change?: 'added' | 'changed'; severity?: Problem['severity']; note?: string };
  cells: Partial<Record<string, CellMark>>;
}

export function rowMarks(marks: Marks, entry: Entry, columns: readonly GridColumn[], reading: CellContext): RowMarks {
  const { language } = reading;
  const [change, problems] = [marks.changeOf(entry), marks.problemsOf(entry)];
  const cells: RowMarks['cells'] = {};
  // Until the workspace has arrived, nobody knows whether the text is wrong.
  const draftLook = isArriving() ? 'computed' : 'draft';
  for (const column of columns) {
    const draft = marks.draftOf(entry, column)?.text;
    const look = draft === undefined ? problems.find(({ field }) => isIn(column, field))?.severity : draftLook;
    const before = change?.fields.some((key) => isIn(column, key)) ? change.before : undefined;
    if (!look && !before) continue;
    const notes = [
      cellTroubleOf(marks, entry, column, reading),
      before && messages.inHead(column.text(before, reading)),
    ];
    cells[column.id] = {
      look,
      draft,
      isChanged: !!before,
      note: notes.flatMap((note) => note?.[language] ?? []).join('\n'),
    };
  }
  const isNew = change !== undefined && !change.before;
  const note = (isNew ? messages.notCommitted : problems[0]?.message)?.[language];
  return { gutter: { change: change && (isNew ? 'added' : 'changed'), severity: problems[0]?.severity, note }, cells };
}
