// Drawing, searching and sorting all start from the cells' texts, and an edit of one record leaves the others' as they were.
import type { Kind } from '#shared/schema/kind';
import type { Entry } from '#shared/workspace/entry';
import { watchedKinds } from '#shared/workspace/references';
import { rowsOf, tableOf } from '#shared/workspace/workspace';
import { recordSlots } from '../slots';
import type { GridColumn, CellContext } from './column';

const steady = new Map<Kind, CellContext>();

/**
 * The same object for as long as a record that was not edited reads the same, which is until a table that it names
 * changes. The cells of some built-in tables also count uses or show the log, and are read anew after every edit.
 */
export function steadyReading(kind: Kind, reading: CellContext): CellContext {
  const table = tableOf(reading.workspace, kind);
  if (table.role && !recordSlots.first((slots) => slots.hasSteadyCells?.(table))) return reading;
  const known = steady.get(kind);
  const stands =
    known?.language === reading.language &&
    known.workspace.schema === reading.workspace.schema &&
    watchedKinds(table).every((named) => rowsOf(known.workspace, named) === rowsOf(reading.workspace, named));
  if (!stands) steady.set(kind, reading);
  return stands ? known : reading;
}

const texts = new WeakMap<CellContext, Map<string, WeakMap<Entry, string>>>();

/** Keeps what `read` gives for each record, under a name, for as long as the reading is in use. */
export function remembered(
  reading: CellContext,
  name: string,
  read: (entry: Entry) => string,
): (entry: Entry) => string {
  const byName = texts.get(reading) ?? new Map<string, WeakMap<Entry, string>>();
  const known = byName.get(name) ?? new WeakMap<Entry, string>();
  texts.set(reading, byName.set(name, known));
  return (entry) => {
    let text = known.get(entry);
    if (text === undefined) known.set(entry, (text = read(entry)));
    return text;
  };
}

export const columnTexts = (column: GridColumn, reading: CellContext): ((entry: Entry) => string) =>
  remembered(reading, column.id, (entry) => column.text(entry, reading));
