// A table's records, in the order of their files.
import type { JsonObject } from '../base/json/value';
import { withReplaced } from '../base/overlaid-map';
import { isGameFile } from '../base/paths';
import { remembering } from '../base/remember';
import type { Kind } from '../schema/kind';
import { readRecord } from '../schema/read-record';
import type { Schema } from '../schema/schema';
import { sharedFileOf, standingIds, type Table } from '../schema/table';
import type { ParsedFile } from '../storage/parse-file';
import { holds, storageOf, tablesAt } from '../storage/records';
import type { Entry } from './entry';

export interface Rows<K extends Kind = Kind> {
  entries: readonly Entry<K>[];
  byKey: ReadonlyMap<string, Entry<K>>;
}

const sheetRows = remembering<Entry>();

export function readEntries(table: Table, document: JsonObject, file: string): Entry[] {
  const records = storageOf(table).read(document, file);
  // A game's sheet gives a row that was not edited as the same object.
  return table.storage.in === 'game' && file === table.storage.file
    ? records.map((record) => sheetRows(record.raw, [table, record.id], () => entryOf(record)))
    : records.map(entryOf);

  function entryOf({ id, raw, at, readOnly }: (typeof records)[number]): Entry {
    const { fields, value, faults } = readRecord(table, id, raw);
    // The table's id is what says which record's `value` this is.
    return {
      kind: table.id,
      table,
      id,
      key: id,
      file,
      at,
      raw,
      fields,
      value,
      faults,
      ...(readOnly && { readOnly }),
    } as Entry;
  }
}

const readings = new WeakMap<Table, WeakMap<ParsedFile, readonly Entry[]>>();

/** Each is read once, so that an entry stays the same object until its file or its table changes. */
function entriesOfTable(table: Table, file: ParsedFile | undefined): readonly Entry[] {
  if (!file?.document) return [];
  let known = readings.get(table);
  if (!known) readings.set(table, (known = new WeakMap()));
  let entries = known.get(file);
  if (!entries) known.set(file, (entries = readEntries(table, file.document, file.path)));
  return entries;
}

/** The records of one file, whichever tables they belong to. */
export const entriesIn = (schema: Schema, file: ParsedFile | undefined): readonly Entry[] =>
  file ? tablesAt(schema, file.path).flatMap((table) => entriesOfTable(table, file)) : [];

/** Rows among which two records have one id. */
const hasTwins = new WeakSet<Rows>();

const joined = remembering<Entry>();

/** A game's record with its values of the team's own columns. */
function withOwnValues(entry: Entry, owned: Entry | undefined): Entry {
  if (!owned) return entry;
  return joined(entry, [owned], () => {
    const values = Object.entries(owned.raw).filter(([key]) => !['id', '$file', '$uid'].includes(key));
    const raw = { ...Object.fromEntries(values), ...entry.raw };
    return { ...entry, ...readRecord(entry.table, entry.id, raw), raw, ownFile: owned.file } as Entry;
  });
}

function gameRows(table: Table, files: ReadonlyMap<string, ParsedFile>): Rows {
  const paths = [...files.keys()].filter((path) => holds(table, path)).sort();
  const all = paths.flatMap((path) => entriesOfTable(table, files.get(path)));
  const owned = new Map(all.filter(({ file }) => !isGameFile(file)).map((entry) => [entry.id, entry]));
  const byKey = new Map<string, Entry>();
  for (const entry of all.filter(({ file }) => isGameFile(file))) {
    // A file that the host has yet to see may have the name of another.
    if (byKey.has(entry.id)) byKey.set(entry.file, { ...entry, key: entry.file });
    else byKey.set(entry.id, withOwnValues(entry, owned.get(entry.id)));
  }
  return { entries: [...byKey.values()], byKey };
}

export function buildRows(table: Table, files: ReadonlyMap<string, ParsedFile>): Rows {
  if (table.storage.in === 'game') return gameRows(table, files);
  const sharedFile = sharedFileOf(table);
  const paths = sharedFile ? [sharedFile] : [...files.keys()].filter((path) => holds(table, path)).sort();
  let entries = paths.flatMap((path) => entriesOfTable(table, files.get(path)));
  if (entries.length === 0 && standingIds(table).length > 0 && sharedFile) entries = readEntries(table, {}, sharedFile);

  // Of two records with one id, references mean the one whose file is named for it.
  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    if (!byKey.has(entry.id) || storageOf(table).fileFor(entry) === entry.file) byKey.set(entry.id, entry);
  }
  if (byKey.size === entries.length) return { entries, byKey };
  const keyed = entries.map((entry) => (byKey.get(entry.id) === entry ? entry : { ...entry, key: entry.file }));
  const rows = { entries: keyed, byKey: new Map(keyed.map((entry) => [entry.key, entry])) };
  hasTwins.add(rows);
  return rows;
}

/** The usual edit leaves each record in its own file and under its id, and so in its place. Undefined for any other. */
export function editedInPlace(table: Table, rows: Rows, edited: readonly ParsedFile[]): Rows | undefined {
  const byKey = new Map<string, Entry>();
  const entries = [...rows.entries];
  for (const file of edited) {
    const { path } = file;
    const [entry] = entriesOfTable(table, file);
    const old = entry && rows.byKey.get(entry.id);
    if (!entry || old?.file !== path || old.ownFile !== undefined || hasTwins.has(rows)) return undefined;
    byKey.set(entry.id, entry);
    entries[placeOfFile(entries, path)] = entry;
  }
  return { entries, byKey: withReplaced(rows.byKey, byKey) };
}

function placeOfFile(entries: readonly Entry[], path: string): number {
  let [low, high] = [0, entries.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((entries[middle]?.file ?? '') < path) low = middle + 1;
    else high = middle;
  }
  return low;
}
