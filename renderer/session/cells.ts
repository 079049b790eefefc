// Text entered for a field, from the table or the inspector. What cannot be read stays as that cell's draft.
import { keysOf, type JsonObject } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import type { Column } from '#shared/schema/column';
import type { Kind } from '#shared/schema/kind';
import type { Draft, FileState } from '#shared/storage/files';
import { enterCells, readTexts, type CellResult, type CellRow } from '#shared/workspace/commands/enter-cells';
import { newIdFault } from '#shared/workspace/commands/new-ids';
import { renameRecord } from '#shared/workspace/commands/rename';
import type { Entry } from '#shared/workspace/entry';
import { findEntry, textOf, type Workspace } from '#shared/workspace/workspace';
import { notify } from '../kit/app-state';
import { cellDraftKey, draftedCell, patchDrafts } from './drafts';
import { tryEdit, type EditOptions } from './edit';
import { editMessages } from './messages';
import { currentWorkspace, isArriving } from './session-state';

/** Typed before the workspace had arrived, by draft key. They are drafts meanwhile, and so outlive the window. */
const earlyCells = new Map<string, { text: string; basedOn: FileState }>();

export const hasEarlyCells = (): boolean => earlyCells.size > 0;
export const forgetEarlyCells = (): void => earlyCells.clear();

function keepEarly(kind: Kind, rows: readonly CellRow[]): undefined {
  const workspace = currentWorkspace();
  for (const { key, texts } of rows) {
    const entry = key === undefined ? undefined : findEntry(workspace, kind, key);
    if (!entry) continue;
    const basedOn = { path: entry.file, text: textOf(workspace, entry.file) };
    for (const [field, text = ''] of Object.entries(texts)) {
      earlyCells.set(cellDraftKey(entry, field), { text, basedOn });
      patchDrafts(new Map([[cellDraftKey(entry, field), { text }]]));
    }
  }
}

/** As if they were typed now. New ids go last, since the other cells know their records by the old ones. */
export function enterEarlyCells(): void {
  const isId = (draftKey: string): number => Number(draftedCell(currentWorkspace(), draftKey)?.field.type === 'id');
  for (const [draftKey, { text, basedOn }] of [...earlyCells].sort(([a], [b]) => isId(a) - isId(b))) {
    const cell = draftedCell(currentWorkspace(), draftKey);
    if (cell) enterText(cell.entry, cell.field, text, { basedOn });
    else notify(editMessages.cellGone(text));
  }
  forgetEarlyCells();
}

/** Why the text cannot be the field's value, if it cannot. */
export function faultOfText(workspace: Workspace, entry: Entry, field: Column, text: string): Text | undefined {
  if (isArriving()) return undefined;
  if (field.type === 'id')
    return text.trim() === entry.id ? undefined : newIdFault(workspace, entry.kind, text.trim(), entry);
  return readTexts(workspace, entry.kind, entry, { [field.key]: text }).rejected[0]?.reason;
}

/** One undo step. Undefined if the edit as a whole was refused. */
export function enterRows(
  kind: Kind,
  rows: readonly CellRow[],
  seed?: JsonObject,
  options?: EditOptions,
): CellResult | undefined {
  if (isArriving()) return keepEarly(kind, rows);
  let result: CellResult | undefined;
  const drafts = new Map<string, Draft | undefined>();
  const done = tryEdit(
    (workspace) => {
      result = enterCells(workspace, kind, rows, seed);
      for (const { key, texts } of rows) {
        if (key !== undefined)
          for (const field of keysOf(texts)) drafts.set(cellDraftKey({ kind, key }, field), undefined);
      }
      for (const { key, field, text } of result.rejected) drafts.set(cellDraftKey({ kind, key }, field), { text });
      return result.changes;
    },
    { ...options, drafts },
  );
  return done ? result : undefined;
}

export function enterText(entry: Entry, field: Column, text: string, options?: EditOptions): void {
  if (field.type !== 'id' || isArriving())
    return void enterRows(entry.kind, [{ key: entry.key, texts: { [field.key]: text } }], {}, options);
  const workspace = currentWorkspace();
  const isRefused =
    faultOfText(workspace, findEntry(workspace, entry.kind, entry.key) ?? entry, field, text) !== undefined;
  const drafts = new Map([[cellDraftKey(entry, field.key), isRefused ? { text } : undefined]]);
  tryEdit(isRefused ? () => [] : renameRecord(entry, text), { drafts });
}

export const discardDraft = (draftKey: string): void =>
  void tryEdit(() => [], { discards: true, drafts: new Map([[draftKey, undefined]]) });
