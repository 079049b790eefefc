import { inRecord, type Problem } from '#shared/checks/problem';
import type { Draft } from '#shared/contract/calls';
import { parseFile } from '#shared/storage/parse-file';
import type { Workspace } from '#shared/workspace/workspace';
import { problemPanelMessages as messages } from '../features/records/problems/messages';
import { faultOfText } from './cells';
import { draftedCell, draftedFile } from './drafts';

const finding = { severity: 'warning', rule: 'unsaved-text' } as const;

/** Text that was typed but not saved is listed, so that it is not forgotten in a row out of view. */
export function draftProblems(workspace: Workspace, drafts: ReadonlyMap<string, Draft>): Problem[] {
  return [...drafts].flatMap(([draftKey, { text }]): Problem[] => {
    const file = draftedFile(draftKey);
    if (file !== undefined) {
      const { line = 1, column = 1, message } = parseFile(file, text).fault ?? {};
      return [{ ...finding, kind: null, id: null, file, line, column, message: messages.unsavedJson(message) }];
    }
    const cell = draftedCell(workspace, draftKey);
    if (!cell) return [];
    const message = messages.unsavedCell(cell.field.name, faultOfText(workspace, cell.entry, cell.field, text));
    return [inRecord(workspace, cell.entry, [cell.field.key], { ...finding, message })];
  });
}
