// An export in the team's layout keeps the team's words, for as long as they mean what the records hold.
import { asList } from '../../base/json/value';
import { targetOfColumn, type Column } from '../../schema/column';
import { sharedFileOf, storedColumnsOf, type Table } from '../../schema/table';
import type { Cell } from '../../storage/sheet/delimited';
import { fieldValue, type Entry } from '../../workspace/entry';
import { lookUp } from '../../workspace/lookup';
import type { Workspace } from '../../workspace/workspace';
import type { SheetLayout } from '../import/sheet-layout';
import { sameField } from '../import/store-values';
import { stringOrEmpty } from '../import/words';
import { choiceMeant } from './read/read-cell';
import { labelsOf } from './read/remembered';
import { trialImport } from './trial-import';

/** Writes a choice or a reference as the sheet spelled it. Undefined where it never did. */
export function spellerOf(workspace: Workspace, table: Table, column: Column, spellings: readonly string[] = []) {
  const to = targetOfColumn(column);
  const meant = (word: string) => (to ? lookUp(workspace, to, word)[0]?.id : choiceMeant(table, column, word));
  const spelled = new Map(spellings.toReversed().map((word) => [meant(word), word]));
  return (entry: Entry): string | undefined => {
    const value = fieldValue(entry, column.key);
    const words = (typeof value === 'string' ? [value] : asList(value)).map((id) => spelled.get(stringOrEmpty(id)));
    return words.length > 0 && words.every(Boolean) ? words.join(', ') : undefined;
  };
}

/** What rules text and the cells beside it can say of a card. */
const saidKeys = ['effects', 'text', 'cost', 'costsX', 'exhaust', 'keywords', 'consumes', 'requires', 'element'];

/** Puts back the cells that the sheet had, and returns the rows in which it did. */
export function restoreTexts(
  workspace: Workspace,
  table: Table,
  entries: readonly Entry[],
  columns: readonly { header: string; cells: Cell[] }[],
  texts: SheetLayout['texts'],
): Set<number> {
  const rows = entries.flatMap((entry, at) =>
    Object.hasOwn(texts, entry.id) && !sharedFileOf(table) ? { entry, at, own: texts[entry.id] ?? {} } : [],
  );
  if (rows.length === 0) return new Set();
  const labels = labelsOf(columns.map(({ header }) => header));
  const hers = columns.map(({ header, cells }, index) => ({
    header,
    cells: rows.map(({ at, own }): Cell => {
      const cell = Object.hasOwn(own, labels[index] ?? '') ? own[labels[index] ?? ''] : undefined;
      return cell === undefined ? (cells[at] ?? '') : /^[1-9]\d{0,8}$/.test(cell) ? Number(cell) : cell;
    }),
  }));
  const read = trialImport(
    workspace,
    table,
    rows.map(({ entry }) => entry),
    hers,
  );
  const said = storedColumnsOf(table).filter(({ key }) => saidKeys.includes(key));
  const restored = new Set<number>();
  rows.forEach(({ entry, at }, row) => {
    const given = read[row];
    if (!given || !said.every((column) => sameField(column, entry, given))) return;
    columns.forEach(({ cells }, index) => (cells[at] = hers[index]?.cells[row] ?? ''));
    restored.add(at);
  });
  return restored;
}
