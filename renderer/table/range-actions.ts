// What can be done to the selected cells. Each is one undo step.
import { cellsAsHtml, cellsAsText, readCells, type Cells } from '#shared/formats/clipboard';
import type { Entry } from '#shared/workspace/entry';
import { tableMessages as messages } from '../i18n/records';
import { seedFromFilters } from '../records/query';
import { enterRows } from '../session/cells';
import { cellDraftKey } from '../session/drafts';
import { useSession } from '../session/session-state';
import { notify } from '../shell/app-state';
import { updateView, viewOf } from '../shell/navigation';
import { isEditable, type Column } from './column';
import { selectedColumns, selectedRows, type GridModel } from './grid-model';
import { planPaste } from './paste';

/** What the cell shows: its unsaved text, if it has some. */
export const shownText = ({ reading }: GridModel, entry: Entry, column: Column): string =>
  useSession.getState().drafts.get(cellDraftKey(entry, column.id))?.text ?? column.text(entry, reading);

export function fillCells(model: GridModel, rows: readonly Entry[], textOf: (column: Column) => string): void {
  const texts = Object.fromEntries(
    selectedColumns(model)
      .filter(isEditable)
      .map((column) => [column.id, textOf(column)]),
  );
  enterRows(
    model.kind,
    rows.map(({ key }) => ({ key, texts })),
  );
}

export const clearCells = (model: GridModel): void => fillCells(model, selectedRows(model), () => '');

/** Copies the selection's first row into the rest of it, or the row above into a selection of one row. */
export function fillDown(model: GridModel): void {
  const { rows, range } = model;
  const [source, ...targets] = rows.slice(
    Math.max(0, range.top - (range.top === range.bottom ? 1 : 0)),
    range.bottom + 1,
  );
  if (source) fillCells(model, targets, (column) => shownText(model, source, column));
}

export function selectedCells(model: GridModel, withHeaders: boolean): Cells {
  const columns = selectedColumns(model);
  const body = selectedRows(model).map((entry) => columns.map((column) => shownText(model, entry, column)));
  return withHeaders ? [columns.map(({ label }) => label[model.reading.language]), ...body] : body;
}

export const clipboardForms = (cells: Cells): [string, string][] => [
  ['text/plain', cellsAsText(cells)],
  ['text/html', cellsAsHtml(cells)],
];

export function copyToClipboard(cells: Cells): Promise<void> {
  const blobs = clipboardForms(cells).map(([type, content]) => [type, new Blob([content], { type })] as const);
  return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
}

export function pasteText(model: GridModel, clipboard: string): void {
  const { kind } = model;
  const { rows, span, dropped } = planPaste(model, readCells(clipboard));
  const result = enterRows(kind, rows, seedFromFilters(kind, viewOf(kind)));
  if (!result) return;
  const added = result.keys.filter((_, index) => rows[index]?.key === undefined);
  const [first, last] = [result.keys[0], result.keys.at(-1)];
  if (added.length > 0) updateView(kind, { added: { keys: added } });
  if (span && first !== undefined && last !== undefined) {
    updateView(kind, { active: { key: first, column: span[0] }, corner: { key: last, column: span[1] } });
  }
  if (rows.length > 1 || added.length + result.rejected.length + dropped > 0) {
    notify(messages.pasted(kind, rows.length, added.length, result.rejected.length, dropped));
  }
}
