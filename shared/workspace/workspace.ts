// A workspace in memory: its files' texts, and the records read from them. It never changes; edits make a new one.
import { spellingsOf } from '../base/composed';
import { withKey, type Json } from '../base/json/value';
import { withReplaced } from '../base/overlaid-map';
import { catalogFile, isGameFile, isLockFile, manifestFile } from '../base/paths';
import { verbatim, type Text } from '../base/text';
import type { Kind } from '../schema/kind';
import { plainTable, readSchema, type Schema } from '../schema/schema';
import { sharedFileOf, type Table } from '../schema/table';
import { movesGameFile, type FileChange, type FileState } from '../storage/files';
import { gameIn } from '../storage/game/catalog';
import { schemaWithGame, type GameSchema } from '../storage/game/tables';
import { fileOnDemand, parseFile, type ParsedFile } from '../storage/parse-file';
import { holds } from '../storage/records';
import { reread, withInherited } from './bases';
import { nameOf, type Entry } from './entry';
import { withoutForeignValues } from './foreign-values';
import { computedRows } from './formulas/rows';
import { withOwnNumbers } from './own-numbers';
import { castOf } from './roles/cast';
import { withPlayedRows } from './roles/played';
import type { StoredTables } from './roles/values';
import { buildRows, editedInPlace, entriesIn, type Rows } from './rows';

/** A table's rows are read when they are first asked for, and shared by the versions of a workspace that have them. */
interface Shelf {
  table: Table;
  rows?: Rows;
}

export interface Workspace {
  files: ReadonlyMap<string, ParsedFile>;
  art: ReadonlySet<string>;
  /** It stays the same object until the manifest says something else of the tables. */
  schema: GameSchema;
  shelves: ReadonlyMap<string, Shelf>;
  /** The files under sot/, by path. This too stays the same object until one of them changes. */
  lockFiles: readonly ParsedFile[];
}

function filesAfter(files: Workspace['files'], added: readonly ParsedFile[], removed: readonly string[]) {
  if (removed.length === 0 && added.every(({ path }) => files.has(path)))
    return withReplaced(files, new Map(added.map((file) => [file.path, file])));
  const copy = new Map(files);
  for (const path of removed) copy.delete(path);
  for (const file of added) copy.set(file.path, file);
  return copy;
}

function schemaAfter(before: GameSchema, files: Workspace['files'], touched: readonly string[]): GameSchema {
  if (!touched.includes(manifestFile) && !touched.includes(catalogFile)) return before;
  const game = touched.includes(catalogFile) ? gameIn(files.get(catalogFile)?.document) : before.game;
  const after = schemaWithGame(files.get(manifestFile)?.document, game);
  const isSame =
    game === before.game &&
    [...after.uses].join() === [...before.uses].join() &&
    after.tables.length === before.tables.length &&
    after.tables.every((table, at) => table === before.tables[at]);
  return isSame ? before : after;
}

export function withParsedFiles(
  workspace: Workspace,
  added: readonly ParsedFile[],
  removed: readonly string[],
): Workspace {
  const touched = [...added.map(({ path }) => path), ...removed];
  if (touched.length === 0) return workspace;
  const files = filesAfter(workspace.files, added, removed);
  const schema = schemaAfter(workspace.schema, files, touched);
  const shelfOf = (table: Table): Shelf => {
    const shelf = workspace.shelves.get(table.id);
    if (shelf?.table !== table) return { table };
    if (!touched.some((path) => holds(table, path))) return shelf;
    if (!shelf.rows || sharedFileOf(table) !== undefined || removed.length > 0) return { table };
    const edited = added.filter(({ path }) => holds(table, path));
    return { table, rows: editedInPlace(table, shelf.rows, edited) };
  };
  const shelves = new Map(schema.tables.map((table) => [table.id, shelfOf(table)]));
  const lockFiles = touched.some(isLockFile)
    ? [...files.values()].filter(({ path }) => isLockFile(path)).sort((a, b) => (a.path < b.path ? -1 : 1))
    : workspace.lockFiles;
  return { ...workspace, files, schema, shelves, lockFiles };
}

/** Reads only the given files again. */
export const withFiles = (workspace: Workspace, states: readonly FileState[]): Workspace =>
  withParsedFiles(
    workspace,
    states.flatMap(({ path, text, ...rest }) => (text === null ? [] : fileOnDemand(path, () => ({ text, ...rest })))),
    states.flatMap(({ path, text }) => (text === null ? [path] : [])),
  );

/** `known` are files as they were once read, to which the changes may return. */
export function withChanges(
  workspace: Workspace,
  changes: readonly FileChange[],
  known: readonly ParsedFile[] = [],
): Workspace {
  const byPath = new Map(known.map((file) => [file.path, file]));
  const hasMove = movesGameFile(changes);
  const read = (path: string, text: string): ParsedFile => {
    const file = byPath.get(path);
    if (file?.text === text && !file.fault) return file;
    const old = isGameFile(path) && !hasMove ? workspace.files.get(path) : undefined;
    return old ? { ...parseFile(path, text), original: old.original ?? old.text } : parseFile(path, text);
  };
  return withParsedFiles(
    workspace,
    changes.flatMap(({ path, to }) => (to === null ? [] : read(path, to))),
    changes.flatMap(({ path, to }) => (to === null ? path : [])),
  );
}

/** With no files yet. Some files of a workspace, without its manifest, are read by adding them to this. */
export const emptyWorkspace = (schema: Schema): Workspace => ({
  files: new Map(),
  art: new Set(),
  schema,
  shelves: new Map(schema.tables.map((table) => [table.id, { table }])),
  lockFiles: [],
});

export const openWorkspace = (states: readonly FileState[], artPaths: Iterable<string> = []): Workspace =>
  withFiles({ ...emptyWorkspace(readSchema(undefined)), art: new Set([...artPaths].flatMap(spellingsOf)) }, states);

export const findTable = (workspace: Workspace, id: string): Table | undefined => workspace.schema.byId.get(id);

/** A table that has gone, as after an undo, is an empty one. */
export const tableOf = <K extends Kind>(workspace: Workspace, kind: K): Table<K> =>
  (findTable(workspace, kind) ?? plainTable(kind)) as Table<K>;

const noRows: Rows = { entries: [], byKey: new Map() };

/** With what they inherit, but without their formulas' results. */
function storedRows(workspace: Workspace, kind: Kind): Rows {
  const shelf = workspace.shelves.get(kind);
  if (!shelf) return noRows;
  const rows = (shelf.rows ??= buildRows(shelf.table, workspace.files));
  const isFormat1 = workspace.files.get(manifestFile)?.document?.format === 1;
  return withInherited(shelf.table, isFormat1 ? withoutForeignValues(shelf.table, rows) : rows);
}

/** For reading only, since no file changes: all that would follow if a stored record held that value. */
export function supposing(workspace: Workspace, { kind, key }: Entry, column: string, value: Json | undefined) {
  const shelf = workspace.shelves.get(kind);
  const rows = shelf && (shelf.rows ??= buildRows(shelf.table, workspace.files));
  const old = rows?.byKey.get(key);
  if (!shelf || !rows || !old) return workspace;
  const entry = reread(old, withKey(old.raw, column, value));
  const entries = rows.entries.map((each) => (each === old ? entry : each));
  const edited = { entries, byKey: withReplaced(rows.byKey, new Map([[key, entry]])) };
  return { ...workspace, shelves: new Map(workspace.shelves).set(kind, { table: shelf.table, rows: edited }) };
}

/** Formulas read other tables, so finished rows belong to one version of all the shelves. */
const finished = new WeakMap<Workspace['shelves'], Map<Kind, Rows>>();

function finishedRows(workspace: Workspace, kind: Kind): Rows {
  let known = finished.get(workspace.shelves);
  if (!known) finished.set(workspace.shelves, (known = new Map<Kind, Rows>()));
  let rows = known.get(kind);
  if (!rows) {
    const table = tableOf(workspace, kind);
    rows = withOwnNumbers(
      table,
      computedRows(workspace.schema, table, (each) => storedRows(workspace, each)),
    );
    known.set(kind, rows);
  }
  return rows;
}

export const storedTables = (workspace: Workspace): StoredTables => ({
  schema: workspace.schema,
  rows: (kind) => finishedRows(workspace, kind),
});

const withPlayed = new WeakMap<Workspace['shelves'], Map<Kind, Rows>>();

/** With the rows of other tables that play as its records. The same object for as long as all its entries are. */
export function rowsOf<K extends Kind>(workspace: Workspace, kind: K): Rows<K> {
  let known = withPlayed.get(workspace.shelves);
  if (!known) withPlayed.set(workspace.shelves, (known = new Map<Kind, Rows>()));
  let rows = known.get(kind);
  if (!rows)
    known.set(
      kind,
      (rows = withPlayedRows(storedTables(workspace), tableOf(workspace, kind), finishedRows(workspace, kind))),
    );
  // `buildRows` takes only the records of the table.
  return rows as unknown as Rows<K>;
}

/** For whatever is about files: without the rows that only play as its records. */
export const storedEntriesOf = (workspace: Workspace, kind: Kind): readonly Entry[] =>
  finishedRows(workspace, kind).entries;

/** The card, unit, status or relic that a row of a table with a role is. */
export function playedAs(workspace: Workspace, { table: { plays }, kind, key }: Entry): Entry | undefined {
  const row = plays && findEntry(workspace, kind, key);
  return plays && row && findEntry(workspace, plays.as, castOf(storedTables(workspace), plays.as).get(row) ?? '');
}

export const entriesOf = <K extends Kind>(workspace: Workspace, kind: K): readonly Entry<K>[] =>
  rowsOf(workspace, kind).entries;

export const allEntries = (workspace: Workspace): Entry[] =>
  workspace.schema.tables.flatMap(({ id }) => storedEntriesOf(workspace, id));

export const entriesInFile = (workspace: Workspace, path: string): readonly Entry[] =>
  entriesIn(workspace.schema, workspace.files.get(path));

export const findEntry = <K extends Kind>(workspace: Workspace, kind: K, key: string): Entry<K> | undefined =>
  rowsOf(workspace, kind).byKey.get(key);

export const textOf = (workspace: Workspace, path: string): string | null => workspace.files.get(path)?.text ?? null;

/** A record's name, or the id itself where it names nothing. */
export function nameOfId(workspace: Workspace, kind: Kind, id: string): Text {
  const entry = findEntry(workspace, kind, id);
  return entry ? nameOf(entry) : verbatim(id);
}

export function workspaceName(workspace: Workspace): string {
  const name = workspace.files.get(manifestFile)?.document?.name;
  return typeof name === 'string' ? name : '';
}

/** The tables that any of these versions of a workspace has. */
export const kindsOf = (...versions: Workspace[]): Kind[] => [
  ...new Set(versions.flatMap(({ schema }) => schema.tables.map(({ id }) => id))),
];
