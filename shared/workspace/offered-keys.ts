// The stray keys of a table's files that could become its columns.
import { own } from '../base/json/value';
import { remembering, rememberingRuns } from '../base/remember';
import { verbatim } from '../base/text';
import type { Column } from '../schema/column';
import { inferShape } from '../schema/infer';
import type { Kind } from '../schema/kind';
import { plainTable, shownTables } from '../schema/schema';
import { storedColumnsOf } from '../schema/table';
import { newKeyFault } from './commands/add-to-schema';
import type { Entry } from './entry';
import { wordsOf } from './field-text';
import { strayKeysOf } from './stray-keys';
import { entriesOf, tableOf, type Workspace } from './workspace';

const knownKeys = remembering<Set<string>>();
const unknownIn = rememberingRuns<Entry, string>();

/** Not those that a column once had, or has while its part is on. */
export function offeredKeysOf(workspace: Workspace, kind: Kind): string[] {
  const table = tableOf(workspace, kind);
  const known = knownKeys(table, [], () => {
    const columns = [...storedColumnsOf(table), ...plainTable(kind).columns];
    return new Set(columns.flatMap(({ key, was = [] }) => [key, ...was]));
  });
  const found = unknownIn(
    entriesOf(workspace, kind),
    [table],
    (entry) => strayKeysOf(entry).filter((key) => !known.has(key)),
    true,
  );
  return [...new Set(found)].filter((key) => !newKeyFault(table, key));
}

/** Of the type that holds all of its values, and text where none does. */
export function columnForKey(workspace: Workspace, kind: Kind, key: string): Column {
  const values = entriesOf(workspace, kind).map(({ raw }) => own(raw, key) ?? undefined);
  const shape = inferShape(values, { key, tables: shownTables(workspace.schema), words: wordsOf(workspace, 'en') });
  return { key, name: verbatim(key), ...(shape ?? { type: 'text' }) };
}
