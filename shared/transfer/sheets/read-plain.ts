// Rows under a table's own headers, as its records. No cell is guessed at: it is taken in, or named with the reason.
import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import type { Json } from '../../base/json/value';
import { limits } from '../../base/limits';
import type { Text } from '../../base/text';
import type { Column } from '../../schema/column';
import { asKind } from '../../schema/kind';
import { plainTable } from '../../schema/schema';
import type { Table } from '../../schema/table';
import { findChoice } from '../../schema/types/choice';
import { itemsOf, unquoted } from '../../schema/types/items';
import { storedColumn } from '../../workspace/commands/add-to-schema';
import type { Entry } from '../../workspace/entry';
import { tableNamed } from '../../workspace/lookup';
import { strayKeysIn } from '../../workspace/stray-keys';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { mergeReadings, type Growth, type Reading } from '../import/reading';
import { remarkText } from '../import/words';
import { bindHeaders, isOwnColumn, keyColumnOf } from './layout';
import { matchRows, type Match } from './match-rows';
import { tableMessages as messages } from './messages';
import { areIds, columnMaker, idForTable, titleAmong, type SheetColumn } from './new-columns';
import { cellReader } from './read-cell';
import type { Row, SheetTable as Grid } from './read-table';
import { cellWriter, strayCell } from './write-table';

type Bound = (Column | undefined)[];

const plainBreaks = (cell: string): string => (cell.includes('\r') ? cell.replace(/\r\n?/g, '\n') : cell);
const isFilled = (cell: string): boolean => cell.trim() !== '';

/** Without the rows whose cells cannot be told apart. */
function soundRows({ place, headers, rows, mayBeCutShort }: Grid, { notes, notUnderstood }: Reading): Row[] {
  return rows.filter(({ line, cells }) => {
    const [at, filled] = [{ ...place, line }, cells.findLastIndex(isFilled) + 1];
    if (filled > headers.length)
      notUnderstood.push({ place: at, cause: messages.surplusCells(filled, headers.length) });
    else if (mayBeCutShort && cells.length <= headers.findLastIndex(isFilled))
      notes.push({ place: at, cause: messages.shortRow(cells.length, headers.length) });
    return filled > 0 && filled <= headers.length;
  });
}

/** The values in a column of the team's own choices that it does not have yet. */
function newChoices(table: Table, column: Column, { cells }: SheetColumn): string[] {
  if (!('choices' in column) || !isOwnColumn(table, column)) return [];
  const choices = [...column.choices];
  for (const cell of new Set(cells.map((each) => each.normalize('NFC').trim())))
    for (const value of column.type === 'choices' ? itemsOf(cell).map(unquoted) : [cell])
      if (value !== '' && choices.length < limits.choices && findChoice(choices, value) === undefined)
        choices.push({ value });
  return choices.slice(column.choices.length).map(({ value }) => value);
}

/** The columns of a table that is not there yet, in the sheet's order. */
function newTable(workspace: Workspace, name: string, columns: readonly (SheetColumn | undefined)[]) {
  const plain = plainTable(asKind(idForTable(workspace, name)));
  const present = columns.filter((column) => column !== undefined);
  const ids = present.find(({ header }) => header === 'id');
  const titled = present[titleAmong(present)];
  const make = columnMaker(workspace, plain);
  const bound = columns.map(
    (column) => column && (column === ids && areIds(ids.cells) ? plain.columns[0] : make(column, column === titled)),
  );
  const title = bound[columns.indexOf(titled)]?.key ?? 'id';
  const stored = bound
    .filter((column) => column !== undefined)
    .map((column) => (column.key === 'id' ? { key: 'id' } : storedColumn(column)));
  const growth: Growth = { kind: plain.id, made: { name, title }, columns: stored, choices: [] };
  return { table: { ...plain, title }, bound, growth };
}

/** A renamed row with no id cannot be told from a new one, so she is told when a sheet could hold one. */
function renameWarning(
  workspace: Workspace,
  table: Table,
  bound: Bound,
  matches: ReadonlyMap<Row, Match>,
  textOf: (entry: Entry, column: Column) => string,
): Text | undefined {
  const key = keyColumnOf(
    table,
    bound.filter((column) => column !== undefined),
  );
  if (!key) return undefined;
  const [keyAt, idAt] = [bound.indexOf(key), bound.findIndex((column) => column?.key === 'id')];
  const [added, found, unclear]: [string[], Set<string>, Set<string>] = [[], new Set(), new Set()];
  for (const [{ cells }, match] of matches) {
    const word = (cells[keyAt] ?? '').trim();
    if ('fault' in match) unclear.add(foldId(word));
    else if (match.before) found.add(match.id);
    else if (!isFilled(cells[idAt] ?? '')) added.push(word || match.id);
  }
  if (added.length === 0) return undefined;
  const absent = entriesOf(workspace, table.id)
    .filter(({ id }) => !found.has(id))
    .map((entry) => textOf(entry, key).trim() || entry.id)
    .filter((word) => !unclear.has(foldId(word)));
  return absent.length > 0 ? messages.maybeRenamed(added, absent) : undefined;
}

/** `name` is a table's id or name. A table that the workspace lacks is made, and one that lacks a column gains it. */
export function readPlain(workspace: Workspace, grid: Grid, name: string): Reading {
  const { place } = grid;
  const reading = mergeReadings([]);
  const rows = soundRows(grid, reading);
  // A column with no header and no cells is only a gap.
  const columns = grid.headers.map((written, at): SheetColumn | undefined => {
    const cells = rows.map(({ cells: all, errors }) => (errors?.includes(at) ? '' : (all[at] ?? '')));
    const header = written.normalize('NFC').trim();
    return header || cells.some(isFilled) ? { header: header || `Column ${at + 1}`, cells } : undefined;
  });
  if (columns.filter(Boolean).length > limits.columns)
    throw new Failure('invalid', remarkText({ place, cause: messages.tooManyColumns }));

  const known = tableNamed(workspace, name);
  const made = known ? undefined : newTable(workspace, name, columns);
  const table = known ?? made?.table ?? plainTable(asKind(name));
  const headers = columns.map((column) => column?.header ?? '');
  const bound: Bound = made?.bound ?? bindHeaders(table, headers);
  const growth: Growth = made?.growth ?? { kind: table.id, columns: [], choices: [] };
  const cellOf = cellWriter(workspace, 'en');
  const textOf = (entry: Entry, column: Column): string => plainBreaks(String(cellOf(entry, column)));
  const matches = matchRows(workspace, table, rows, bound, textOf);
  const warning = renameWarning(workspace, table, bound, matches, textOf);
  if (warning) reading.notes.push({ place, cause: warning });
  const befores = rows.map((row) => {
    const match = matches.get(row);
    return match && 'id' in match ? match.before : undefined;
  });

  const [strays, make] = [strayKeysIn(entriesOf(workspace, table.id)), columnMaker(workspace, table)];
  const read = columns.flatMap((inSheet, at) => {
    let column = bound[at];
    if (!inSheet || column?.readOnly || column?.key === 'id') return [];
    const { header, cells } = inSheet;
    const isNew = !column || !known;
    if (!column) {
      // A key that the table lacks was exported too. It stays as it is until someone changes a cell of it.
      const isAsHeld = (cell: string, row: number): boolean =>
        cell === (befores[row] ? plainBreaks(String(strayCell(befores[row], header))) : '');
      if (strays.includes(header) && cells.every(isAsHeld)) return [];
      column = make(inSheet, false);
      growth.columns.push(storedColumn(column));
    }
    if (isNew && column.key !== header) reading.notes.push({ place, cause: messages.otherKey(header, column.key) });
    const held = column;
    const changed = isNew ? [] : cells.filter((cell, row) => !befores[row] || cell !== textOf(befores[row], held));
    const values = newChoices(table, column, { header, cells: changed });
    if (values.length > 0 && 'choices' in column) {
      growth.choices.push({ key: column.key, values });
      column = { ...column, choices: [...column.choices, ...values.map((value) => ({ value }))] };
    }
    return [{ at, header, column, isNew, valuesOf: cellReader(workspace, column) }];
  });

  for (const row of rows) {
    const [match, where] = [matches.get(row), { ...place, line: row.line }];
    if (match && 'fault' in match) reading.notUnderstood.push({ place: where, cause: match.fault });
    if (!match || 'fault' in match) continue;
    const { id, before } = match;
    const values: Record<string, Json | undefined> = {};
    for (const { at, header, column, isNew, valuesOf } of read) {
      const cell = row.cells[at] ?? (grid.mayBeCutShort ? undefined : '');
      // What was exported and not touched is no edit, even if the record holds something that its column does not take.
      if (cell === undefined || (before && !isNew && plainBreaks(cell) === textOf(before, column))) continue;
      try {
        if (row.errors?.includes(at))
          reading.notUnderstood.push({ place: where, cause: messages.cellError(header, cell) });
        else Object.assign(values, valuesOf(cell));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        reading.notUnderstood.push({ place: where, cause: messages.unfitCell(header, cell, error.text) });
      }
    }
    reading.records.push({ kind: table.id, id, values, place: where });
  }
  const grows = growth.made !== undefined || growth.columns.length + growth.choices.length > 0;
  return { ...reading, growth: grows ? [growth] : [] };
}
