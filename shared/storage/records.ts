// Where each table's records stand in the files, and how one is put there or taken out.
import {
  asList,
  asObject,
  keysOf,
  own,
  valueAt,
  withKey,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../base/json/value';
import { fileStem, isGameFile } from '../base/paths';
import type { Text } from '../base/text';
import type { Column } from '../schema/column';
import type { Schema } from '../schema/schema';
import { findColumn, findHidden, keyOrderOf, standingIds, type Table } from '../schema/table';
import { gameSourceOf, type GameSource } from './game/source';
import { flattenSkill, nestSkill } from './skill-sections';

export interface StoredRecord {
  id: string;
  raw: JsonObject;
  /** The values that its game's file does not let anyone edit. */
  readOnly?: readonly { path: JsonPath; reason: Text }[];
}

/** Undefined is a record that does not exist. */
export interface StoredEdit {
  before?: StoredRecord;
  after?: StoredRecord;
}

interface Store {
  fileFor(record: StoredRecord): string;
  read(document: JsonObject, file: string): (StoredRecord & { at: JsonPath })[];
  /** The document with `before` turned into `after`. Undefined is a record, or a file, that does not exist. */
  write(
    document: JsonObject,
    before: StoredRecord | undefined,
    after: StoredRecord | undefined,
  ): JsonObject | undefined;
  /** The same for many records of a shared file, which is then copied once and not for each. */
  writeAll?(document: JsonObject, edits: readonly StoredEdit[]): JsonObject;
}

const writing = (writeAll: NonNullable<Store['writeAll']>): Pick<Store, 'write' | 'writeAll'> => ({
  writeAll,
  write: (document, before, after) => writeAll(document, [{ before, after }]),
});

const ownFile = (table: Table, folderOf: (raw: JsonObject) => string): Store => ({
  fileFor: ({ id, raw }) => `${folderOf(raw)}/${id}.json`,
  read: (raw, file) => [{ id: typeof raw.id === 'string' && raw.id !== '' ? raw.id : fileStem(file), raw, at: [] }],
  write(_document, before, after) {
    if (!after || after.id === before?.id) return after?.raw;
    return withKey(after.raw, 'id', after.id, keyOrderOf(table));
  },
});

const withSections = (files: Store): Store => ({
  ...files,
  read: (document, file) => files.read(flattenSkill(document), file),
  write(document, before, after) {
    const flat = files.write(document, before, after);
    return flat && nestSkill(flat, document);
  },
});

/** A renamed record keeps its place, and a new one goes last. */
function withSection(document: JsonObject, section: string, edits: readonly StoredEdit[]): JsonObject {
  const records = Object.entries(asObject(own(document, section)));
  const places = new Map(records.map(([id], at) => [id, at]));
  for (const { before, after } of edits) {
    const id = before?.id ?? after?.id ?? '';
    records[places.get(id) ?? records.length] = [after?.id ?? id, after?.raw];
    places.delete(id);
  }
  return withKey(document, section, Object.fromEntries(records.filter(([, raw]) => raw !== undefined)));
}

const keyed = (file: string, section: string, builtIn: readonly string[] = []): Store => ({
  fileFor: () => file,
  read(document) {
    const records = asObject(own(document, section));
    const ids = new Set([...builtIn, ...keysOf(records)]);
    return [...ids].map((id) => ({ id, raw: asObject(own(records, id)), at: [section, id] }));
  },
  ...writing((document, edits) => withSection(document, section, edits)),
});

/** Presents the file's `startingRelic` and `relicPool` as two fields of each relic. */
const withRelicLists = (relicEntries: Store): Store => ({
  ...relicEntries,
  read(document, file) {
    const pool = new Set(asList(document.relicPool));
    return relicEntries.read(document, file).map(({ id, raw, at }) => ({
      id,
      at,
      raw: { ...raw, starting: document.startingRelic === id || undefined, inPool: pool.has(id) || undefined },
    }));
  },
  ...writing((document, edits) => {
    const entries = edits.map(({ before, after }) => {
      // An entry's own keys of these names are someone else's data.
      const { starting, inPool } = asObject(before && valueAt(document, ['relics', before.id]));
      return { before, after: after && { id: after.id, raw: { ...after.raw, starting, inPool } } };
    });
    const written = { ...withSection(document, 'relics', entries) };
    const replaced = new Map<Json, string[]>();
    const joining: string[] = [];
    for (const { before, after } of edits) {
      const [wasStarting, starts] = [before?.raw.starting === true, after?.raw.starting === true];
      if (wasStarting && written.startingRelic === before?.id) written.startingRelic = starts ? after?.id : '';
      else if (starts && !wasStarting) written.startingRelic = after?.id;

      const pooled = after?.raw.inPool === true ? [after.id] : [];
      if (before?.raw.inPool === true) replaced.set(before.id, pooled);
      else joining.push(...pooled);
    }
    const pool = asList(document.relicPool).flatMap((id): Json[] => replaced.get(id) ?? [id]);
    const pooled = new Set(pool);
    const added = joining.filter((id) => !pooled.has(id));
    return replaced.size + added.length > 0 ? { ...written, relicPool: [...pool, ...added] } : written;
  }),
});

const numbers = (file: string, ids: readonly string[]): Store => ({
  fileFor: () => file,
  read: (document) =>
    ids.map((id) => {
      const at = id.split('.');
      const value = valueAt(document, at);
      return { id, at, raw: value === undefined ? {} : { value } };
    }),
  write: (document, _before, after) =>
    after ? asObject(withValueAt(document, after.id.split('.'), after.raw.value)) : document,
});

/** It reads both of a record's files, and writes only the workspace's. */
const besideGame = (ownValues: Store, source: GameSource | undefined): Store => ({
  ...ownValues,
  read(document, path) {
    if (isGameFile(path))
      return source?.read({ path, text: typeof document.text === 'string' ? document.text : '' }) ?? [];
    return ownValues.read(document, path).map((record) => ({ ...record, id: source?.idMarked(document) ?? record.id }));
  },
});

function storeFor(table: Table): Store {
  const [{ storage }, fixedIds] = [table, standingIds(table)];
  switch (storage.in) {
    case 'files': {
      const by = folderColumnOf(table);
      const files = ownFile(table, (raw) => {
        const subfolder = by && [raw[by.key], by.default].find((value) => typeof value === 'string' && value !== '');
        return typeof subfolder === 'string' ? `${storage.folder}/${subfolder}` : storage.folder;
      });
      return storage.sections ? withSections(files) : files;
    }
    case 'game':
      return besideGame(storageOf(storage.own), gameSourceOf(table));
    case 'section':
      return keyed(storage.file, storage.section, fixedIds);
    case 'relics':
      return withRelicLists(keyed(storage.file, storage.section));
    case 'numbers':
      return numbers(storage.file, fixedIds);
  }
}

const stores = new WeakMap<Table, Store>();

export function storageOf(table: Table): Store {
  const store = stores.get(table) ?? storeFor(table);
  stores.set(table, store);
  return store;
}

/** Whether the table's records may stand in a file of this path. */
export function holds(table: Table, file: string): boolean {
  const { storage } = table;
  if (!('folder' in storage)) return file === storage.file;
  if (file.startsWith(storage.folder) && file[storage.folder.length] === '/') return true;
  return storage.in === 'game' && gameSourceOf(table)?.holds(file) === true;
}

export const tablesAt = (schema: Schema, file: string): Table[] => schema.tables.filter((table) => holds(table, file));

/** The column whose value names a record's folder, and so must be usable as a folder's name. */
export function folderColumnOf(table: Table): Column | undefined {
  const key = table.storage.in === 'files' ? table.storage.by : undefined;
  return key === undefined ? undefined : (findColumn(table, key) ?? findHidden(table, key));
}
