// A table's records as rows that import as the same records, in any workspace that has the table.
import { foldId } from '../../base/ids';
import { printInline } from '../../base/json/print';
import { asList, own, sameJson } from '../../base/json/value';
import { verbatim, type Language, type Text } from '../../base/text';
import { storedEffect, type Effect } from '../../rules/effects';
import { parseNotation } from '../../rules/notation/parse';
import { printNotation } from '../../rules/notation/print';
import type { Column } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import { faultOf } from '../../schema/read-record';
import type { Table } from '../../schema/table';
import type { Cell } from '../../storage/sheet/delimited';
import { fieldValue, type Entry } from '../../workspace/entry';
import { fieldText } from '../../workspace/field-text';
import { strayKeysIn } from '../../workspace/stray-keys';
import { vocabularyOf } from '../../workspace/vocabulary';
import { entriesOf, openWorkspace, tableOf, type Workspace } from '../../workspace/workspace';
import { brokenFileNotes } from '../export/sound-records';
import { isTableKind, meaningOfHeader } from './headers';
import { bindHeaders, headerOf, idMaker, isOwnColumn, keyColumnOf, sheetColumns } from './layout';

export interface WrittenTable {
  name: string;
  /** The table's columns, and then the keys that it lacks, as text. */
  fields: readonly Column[];
  entries: readonly Entry[];
  /** The headers first. */
  rows: Cell[][];
  /** The files that could not be read, and so have no row. */
  skipped: Text[];
}

/** It knows no names, so references are written as ids. */
const nameless = openWorkspace([]);

function effectsText(workspace: Workspace, effects: readonly Effect[], language: Language): string {
  const notation = printNotation(effects, vocabularyOf(nameless), language);
  const readsBack = (reader: Workspace): boolean =>
    sameJson(parseNotation(notation.normalize('NFC'), vocabularyOf(reader)), { effects, traits: {} });
  return readsBack(workspace) && readsBack(nameless) ? notation : JSON.stringify(effects.map(storedEffect));
}

/** A spreadsheet keeps 15 digits of a number, and any number of them as text. */
const numberCell = (value: number): Cell => (Number(value.toPrecision(15)) === value ? value : printInline(value));

export function cellWriter(workspace: Workspace, language: Language): (entry: Entry, column: Column) => Cell {
  // Reading notation back is most of an export's work, and many cards have the same effects.
  const notations = new Map<string, string>();
  const notationOf = (effects: readonly Effect[]): string => {
    const key = JSON.stringify(effects);
    const notation = notations.get(key) ?? effectsText(workspace, effects, language);
    notations.set(key, notation);
    return notation;
  };
  return (entry, column) => {
    const value = fieldValue(entry, column.key);
    if (faultOf(entry, column.key)) return fieldText(nameless, entry, column, language);
    if (typeof value === 'number') {
      // A type may print a number as something else, and then reads only that back.
      const printed = fieldText(nameless, entry, column, language);
      return printInline(Number(printed)) === printed ? numberCell(Number(printed)) : printed;
    }
    if (typeof value === 'string' && column.type === 'reference') return value;
    if (typeof value === 'boolean' && isOwnColumn(entry.table, column)) return value;
    // The column has checked them.
    if (column.type === 'effects') return notationOf(asList(value) as Effect[]);
    const [min, max] = column.type === 'range' ? asList(value) : [];
    if (typeof min === 'number' && min === max) return numberCell(min);
    return value === false ? '' : fieldText(nameless, entry, column, language);
  };
}

/** What the record holds under a key that its table lacks. */
export function strayCell({ raw }: Entry, key: string): Cell {
  const value = own(raw, key);
  if (value === undefined) return '';
  return typeof value === 'number' ? numberCell(value) : typeof value === 'object' ? printInline(value) : value;
}

/** A sheet that came without ids goes back without them, for as long as its rows would be given the same. */
function needsIds(table: Table, entries: readonly Entry[], cellOf: ReturnType<typeof cellWriter>): boolean {
  const column = keyColumnOf(table, table.columns);
  if (table.role || table.isOrdered || !column) return true;
  const words = entries.map((entry) => String(cellOf(entry, column)).trim());
  const idFor = idMaker(column, () => false);
  const isDistinct = !words.includes('') && new Set(words.map(foldId)).size === words.length;
  return !isDistinct || words.some((word, at) => idFor(word) !== entries[at]?.id);
}

/** A column's name, or its key where the name would be read as another column. */
export function headersOf(table: Table, columns: readonly Column[], language: Language): string[] {
  const names = columns.map((column) => headerOf(table, column)[language]);
  const meant = isTableKind(table.id) ? names.map((name) => meaningOfHeader(table, name)) : bindHeaders(table, names);
  return columns.map(({ key }, at) => (meant[at]?.key === key && names[at]) || key);
}

const byNumbers = new Intl.Collator('en', { numeric: true });

export function writeTable(workspace: Workspace, kind: Kind, language: Language): WrittenTable {
  const table = tableOf(workspace, kind);
  const all: readonly Entry[] = entriesOf(workspace, kind);
  const entries = table.role ? all : all.toSorted((a, b) => byNumbers.compare(a.id, b.id));
  const cellOf = cellWriter(workspace, language);
  const hasIds = needsIds(table, entries, cellOf);
  const columns = sheetColumns(table).filter(({ key }) => hasIds || key !== 'id');
  const strays = strayKeysIn(entries);
  return {
    name: table.name[language],
    fields: [...columns, ...strays.map((key): Column => ({ key, name: verbatim(key), type: 'text' }))],
    entries,
    rows: [
      [...headersOf(table, columns, language), ...strays],
      ...entries.map((entry) => [
        ...columns.map((column) => cellOf(entry, column)),
        ...strays.map((key) => strayCell(entry, key)),
      ]),
    ],
    skipped: brokenFileNotes(workspace, kind),
  };
}
