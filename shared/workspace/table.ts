// A kind's records, in the order of their files.
import { isFixedKind, type Kind } from '../model/kinds';
import type { Entry } from './entry';
import { withReplaced } from './overlaid-map';
import { entriesIn, type ParsedFile } from './parse-file';
import { rulesFile } from './paths';
import { holdsKind, storageOf } from './storage';

export interface Table<K extends Kind = Kind> {
  entries: readonly Entry<K>[];
  byKey: ReadonlyMap<string, Entry<K>>;
}

/** Tables in which two records have one id. */
const hasTwins = new WeakSet<Table>();

export function buildTable(kind: Kind, files: ReadonlyMap<string, ParsedFile>): Table {
  const { sharedFile } = storageOf[kind];
  const paths = sharedFile ? [sharedFile] : [...files.keys()].filter((path) => holdsKind(path, kind)).sort();
  let entries: Entry[] = [];
  for (const path of paths)
    for (const entry of files.get(path)?.entries ?? []) if (entry.kind === kind) entries.push(entry);
  if (entries.length === 0 && isFixedKind(kind)) entries = entriesIn(kind, {}, rulesFile);

  // Of two records with one id, references mean the one whose file is named for it.
  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    if (!byKey.has(entry.id) || storageOf[kind].fileFor(entry) === entry.file) byKey.set(entry.id, entry);
  }
  if (byKey.size === entries.length) return { entries, byKey };
  const keyed = entries.map((entry) => (byKey.get(entry.id) === entry ? entry : { ...entry, key: entry.file }));
  const table = { entries: keyed, byKey: new Map(keyed.map((entry) => [entry.key, entry])) };
  hasTwins.add(table);
  return table;
}

/** The usual edit leaves each record in its own file and under its id, and so in its place. Undefined for any other. */
export function editedInPlace(table: Table, edited: readonly ParsedFile[]): Table | undefined {
  const byKey = new Map<string, Entry>();
  const entries = [...table.entries];
  for (const { path, entries: found } of edited) {
    const [entry] = found;
    if (!entry || table.byKey.get(entry.id)?.file !== path || hasTwins.has(table)) return undefined;
    byKey.set(entry.id, entry);
    entries[placeOfFile(entries, path)] = entry;
  }
  return { entries, byKey: withReplaced(table.byKey, byKey) };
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
