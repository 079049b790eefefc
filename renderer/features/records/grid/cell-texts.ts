// Drawing, searching and sorting all start from the cells' texts, and an edit of one card leaves the others' as they were.
import type { Kind } from '#shared/schema/kind';
import type { Entry } from '#shared/workspace/entry';
import { referredKinds } from '#shared/workspace/references';
import { rowsOf, tableOf } from '#shared/workspace/workspace';
import type { GridColumn, Reading } from './column';

let ofCards: Reading | undefined;

/**
 * The same object for as long as a record that was not edited reads the same. A card's cells name statuses, tags and
 * so on, but no card. Other kinds' cells count uses, show the log or name their own kind.
 */
export function steadyReading(kind: Kind, reading: Reading): Reading {
  if (kind !== 'cards') return reading;
  const known = ofCards;
  const stands =
    known?.language === reading.language &&
    known.workspace.schema === reading.workspace.schema &&
    referredKinds(tableOf(reading.workspace, kind)).every(
      (named) => rowsOf(known.workspace, named) === rowsOf(reading.workspace, named),
    );
  return stands ? known : (ofCards = reading);
}

const texts = new WeakMap<Reading, Map<string, WeakMap<Entry, string>>>();

/** Keeps what `read` gives for each record, under a name, for as long as the reading is in use. */
export function remembered(reading: Reading, name: string, read: (entry: Entry) => string): (entry: Entry) => string {
  const byName = texts.get(reading) ?? new Map<string, WeakMap<Entry, string>>();
  const known = byName.get(name) ?? new WeakMap<Entry, string>();
  texts.set(reading, byName.set(name, known));
  return (entry) => {
    let text = known.get(entry);
    if (text === undefined) known.set(entry, (text = read(entry)));
    return text;
  };
}

export const columnTexts = (column: GridColumn, reading: Reading): ((entry: Entry) => string) =>
  remembered(reading, column.id, (entry) => column.text(entry, reading));
