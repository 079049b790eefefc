// Which record each row of a sheet is: the one with its id, or else with what it holds in the key column.
import { Failure } from '../../../base/failure';
import { foldId, foldName } from '../../../base/ids';
import type { Text } from '../../../base/text';
import { isNumeric, type Column } from '../../../schema/column';
import type { Table } from '../../../schema/table';
import { newIdFault } from '../../../workspace/commands/new-ids';
import type { Entry } from '../../../workspace/entry';
import { holderOfId } from '../../../workspace/lookup';
import { entriesOf, findEntry, type Workspace } from '../../../workspace/workspace';
import { idMaker, keyColumnOf } from '../layout';
import { sheetMessages as messages } from '../messages';
import { isFilled } from './header-rows';
import { cellReader } from './read-cell';
import type { Row } from '../grid';

export type RowMatch = { id: string; before?: Entry } | { fault: Text };

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** `bound` has the column of each of a row's cells, and `textOf` gives a record's cell as it would be exported. */
export function matchRows(
  workspace: Workspace,
  table: Table,
  rows: readonly Row[],
  bound: readonly (Column | undefined)[],
  textOf: (entry: Entry, column: Column) => string,
): Map<Row, RowMatch> {
  const [matches, claimed] = [new Map<Row, RowMatch>(), new Set<string>()];
  const take = (row: Row, id: string, before?: Entry): void => {
    matches.set(row, { id, before });
    claimed.add(foldId(id));
  };
  const idAt = bound.findIndex((column) => column?.key === 'id');
  for (const row of rows) {
    const id = row.id ?? row.cells[idAt]?.normalize('NFC').trim();
    if (!id) continue;
    const before = findEntry(workspace, table.id, id) ?? holderOfId(workspace, table.id, id);
    if (before && row.id === null) continue;
    if (claimed.has(foldId(id))) matches.set(row, { fault: messages.repeatedId(id) });
    else take(row, before?.id ?? id, before);
  }

  const present = bound
    .filter((column) => column !== undefined)
    .filter(({ key, readOnly }) => key !== 'id' && !readOnly);
  const key = keyColumnOf(table, present);
  const fold = (word: string): string =>
    key && isNumeric(key) && word && Number(word) ? String(Number(word)) : foldName(word);
  const wordOf = ({ cells }: Row): string => (key ? (cells[bound.indexOf(key)] ?? '').trim() : '');
  const rest = rows.filter((row) => !matches.has(row) && row.id !== null);
  const free = rest.length > 0 ? entriesOf(workspace, table.id).filter(({ id }) => !claimed.has(foldId(id))) : [];
  const namesakes = grouped(free, (entry) => fold(key ? textOf(entry, key).trim() : ''));
  const readers = present.map((column) => ({ column, at: bound.indexOf(column), read: cellReader(workspace, column) }));
  /** The same for cells that say the same, as TRUE and true do. */
  const contentOf = (cellOf: (column: Column, at: number) => string): string =>
    JSON.stringify(
      readers.map(({ column, at, read }) => {
        try {
          return read(cellOf(column, at));
        } catch (error) {
          if (error instanceof Failure) return cellOf(column, at);
          throw error;
        }
      }),
    );
  for (const [word, group] of grouped(rest, (row) => fold(wordOf(row)))) {
    let [open, entries] = [group, namesakes.get(word) ?? []];
    // Among namesakes, a row that has not changed is the record that it equals.
    if (entries.length > 0 && (open.length + entries.length > 2 || word === '')) {
      const equals = grouped(entries, (entry) => contentOf((column) => textOf(entry, column)));
      for (const row of open) {
        const before = equals.get(contentOf((_, at) => row.cells[at] ?? ''))?.shift();
        if (before) take(row, before.id, before);
      }
      [open, entries] = [open.filter((row) => !matches.has(row)), [...equals.values()].flat()];
    }
    const [before, other] = entries;
    if (!before) continue;
    for (const row of open) {
      if (key && !other && open.length === 1) take(row, before.id, before);
      else matches.set(row, { fault: key ? messages.manyNamesakes(wordOf(row)) : messages.noKeyColumn(table) });
    }
  }

  const idFor = idMaker(key, (id) => claimed.has(foldId(id)) || newIdFault(workspace, table.id, id) !== undefined);
  for (const row of rows) if (!matches.has(row)) take(row, idFor(wordOf(row)));
  return matches;
}

/** A renamed row with no id cannot be told from a new one, so she is told when a sheet could hold one. */
export function renameWarning(
  workspace: Workspace,
  table: Table,
  bound: readonly (Column | undefined)[],
  matches: ReadonlyMap<Row, RowMatch>,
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
    if ('fault' in match) unclear.add(foldName(word));
    else if (match.before) found.add(match.id);
    else if (!isFilled(cells[idAt] ?? '')) added.push(word || match.id);
  }
  if (added.length === 0) return undefined;
  const absent = entriesOf(workspace, table.id)
    .filter(({ id }) => !found.has(id))
    .map((entry) => textOf(entry, key).trim() || entry.id)
    .filter((word) => !unclear.has(foldName(word)));
  return absent.length > 0 ? messages.maybeRenamed(added, absent) : undefined;
}
