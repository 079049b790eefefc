// A rule's `[damage]` is the record's own column. The sandbox, text and exports read the number, and the editor the reference.
import { own, type Json, type JsonObject } from '../base/json/value';
import { remembering, rememberingRuns } from '../base/remember';
import { withColumns } from '../rules/walk';
import { holdsRules, typeOf } from '../schema/column';
import type { Table } from '../schema/table';
import type { Entry } from './entry';
import type { Rows } from './rows';

const tables = remembering<Rows>();
const lists = rememberingRuns<Entry, Entry>();
const entries = remembering<Entry>();

export function withOwnNumbers(table: Table, rows: Rows): Rows {
  const columns = table.columns.filter(holdsRules);
  if (columns.length === 0) return rows;
  const resolved = (entry: Entry): Entry => {
    const played: JsonObject = entry.value;
    const changes = columns.flatMap((column): [string, Json | undefined][] => {
      const [{ sort = 'action' }, trees] = [typeOf(column), own(played, column.key)];
      const filled = withColumns(sort, trees, entry.fields);
      return filled === trees ? [] : [[column.key, filled]];
    });
    // Each column still holds trees of its own sort.
    return changes.length === 0 ? entry : ({ ...entry, value: { ...played, ...Object.fromEntries(changes) } } as Entry);
  };
  return tables(rows, [], () => {
    const all = lists(rows.entries, [], (entry) => entries(entry, [], () => resolved(entry)));
    if (all.every((entry, at) => entry === rows.entries[at])) return rows;
    return { entries: all, byKey: new Map(all.map((entry) => [entry.key, entry])) };
  });
}
