// What can be done to the selected cells. Each is one undo step.
import { Failure } from '#shared/base/failure';
import type { JsonObject } from '#shared/base/json/value';
import { needsValue } from '#shared/schema/column';
import { cellsAsHtml, cellsAsText, readCells, type Cells } from '#shared/storage/sheet/clipboard';
import type { Entry } from '#shared/workspace/entry';
import { inBackground, notify, reportError } from '../../../kit/app-state';
import { enterRows } from '../../../session/cells';
import { updateView, viewOf } from '../../../session/navigation';
import { useSession } from '../../../session/session-state';
import { tableMessages as messages } from '../messages';
import { seedFromFilters } from '../query';
import { recordSlots } from '../slots';
import { isEditable, textsOf, type GridColumn } from './column';
import { selectedColumns, selectedRows, selectsWholeRows, type GridModel } from './grid-model';
import { pastedHeader, pastedRows, plainColumns, planPaste, type PastePlan } from './paste';
import { pasteReport } from './paste-report';
import { draftIn } from './use-marks';

/** What the cell shows: its unsaved text, if it has some. */
export const shownText = ({ reading }: GridModel, entry: Entry, column: GridColumn): string =>
  draftIn(useSession.getState().drafts, entry, column)?.text ?? column.text(entry, reading);

export function fillCells(model: GridModel, rows: readonly Entry[], textOf: (column: GridColumn) => string): void {
  const cells = selectedColumns(model)
    .filter(isEditable)
    .map((column) => [column, textOf(column)] as const);
  enterRows(
    model.kind,
    rows.map((entry) => ({ key: entry.key, texts: textsOf(entry, cells) })),
  );
}

export function clearCells(model: GridModel): void {
  const [column, another] = selectedColumns(model);
  if (!another && column?.field && needsValue(column.field)) notify(messages.needsValue(column.label));
  fillCells(model, selectedRows(model), () => '');
}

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

const clipboardForms = (cells: Cells): [string, string][] => [
  ['text/plain', cellsAsText(cells)],
  ['text/html', cellsAsHtml(cells)],
];

export function copyToClipboard(cells: Cells): Promise<void> {
  const blobs = clipboardForms(cells).map(([type, content]) => [type, new Blob([content], { type })] as const);
  return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
}

/** Whole rows also go on the clipboard in a form of our own, which has the hidden columns too. */
const wholeRowsType = ({ kind }: GridModel): string => `application/x-cardwright-${kind.toLowerCase()}`;

export function copySelection(model: GridModel, clipboard: DataTransfer): void {
  for (const [type, content] of clipboardForms(selectedCells(model, false))) clipboard.setData(type, content);
  if (!selectsWholeRows(model)) return;
  const fields = plainColumns(model).filter(isEditable);
  const rows = selectedRows(model).map((entry) => fields.map((column) => shownText(model, entry, column)));
  clipboard.setData(wholeRowsType(model), cellsAsText([fields.map(({ id }) => id), ...rows]));
}

/** Undefined for a block with headers, which is read as a file would be. */
function planFrom(model: GridModel, clipboard: DataTransfer, seed: JsonObject): PastePlan | undefined {
  const wholeRows = model.range.left === 0 ? clipboard.getData(wholeRowsType(model)) : '';
  const cells = readCells(wholeRows || clipboard.getData('text/plain'));
  if (wholeRows !== '') {
    const columns = cells[0]?.map((id) => plainColumns(model).find((column) => column.id === id));
    return planPaste(model, cells.slice(1), columns);
  }
  const header = pastedHeader(model, cells);
  if (!header) return planPaste(model, cells);
  const block = { table: model.table, rows: pastedRows(model, header, cells), seed };
  const reading = recordSlots.first((slots) => slots.pasteBlock?.(block));
  if (reading) inBackground(reading);
  return reading ? undefined : planPaste(model, cells.slice(1), header, true);
}

export function pasteFrom(model: GridModel, clipboard: DataTransfer): void {
  const { kind } = model;
  const seed = seedFromFilters(model.table, viewOf(kind));
  const plan = clipboard.types.includes('text/plain') && planFrom(model, clipboard, seed);
  if (!plan) return;
  const { rows, span, ambiguous } = plan;
  const result = enterRows(kind, rows, seed);
  if (!result) return;
  const added = result.keys.filter((_, index) => rows[index]?.key === undefined);
  const [first, last] = [result.keys[0], result.keys.at(-1)];
  if (added.length > 0) updateView(kind, { added: { keys: added } });
  if (span && first !== undefined && last !== undefined) {
    updateView(kind, { active: { key: first, column: span[0] }, corner: { key: last, column: span[1] } });
  }
  const report = pasteReport(model.table, plan, added.length, result.rejected.length);
  if (report && ambiguous.length > 0) reportError(new Failure('invalid', report));
  else if (report) notify(report);
}
