// Puts the formulas' results into a table's rows. An entry stays the same object for as long as its results do, so
// whatever is remembered of an entry follows a change in a record that it refers to.
import { remembering, rememberingRuns } from '../../base/remember';
import type { Kind } from '../../schema/kind';
import type { Schema } from '../../schema/schema';
import type { Table } from '../../schema/table';
import type { Entry } from '../entry';
import type { Rows } from '../rows';
import { formulasOf, resultOf, type Pass } from './compile';

const tables = remembering<Rows>();
const lists = rememberingRuns<Entry, Entry>();
const entries = remembering<Entry>();

/** `storedRows` gives a table's rows without their formulas. */
export function computedRows(schema: Schema, table: Table, storedRows: (kind: Kind) => Rows): Rows {
  const formulas = formulasOf(schema).in(table);
  const rows = storedRows(table.id);
  if (formulas.length === 0) return rows;
  const read = new Map(
    formulasOf(schema)
      .readBy(table)
      .map((kind) => [kind, storedRows(kind)]),
  );
  const inputs = [schema, ...read.values()];
  return tables(rows, inputs, () => {
    const pass: Pass = { find: (kind, id) => read.get(kind)?.byKey.get(id), results: new Map() };
    const computed = lists(rows.entries, inputs, (entry) => {
      const results = formulas.map((formula) => resultOf(formula, entry, pass));
      return entries(entry, results, () => {
        const fields = { ...entry.fields };
        for (const [at, { column }] of formulas.entries()) fields[column.key] = results[at];
        return { ...entry, fields };
      });
    });
    const byKey = new Map<string, Entry>();
    for (const entry of computed) byKey.set(entry.key, entry);
    return { entries: computed, byKey };
  });
}
