// A workspace in memory: its files' texts, and the records read from them. It never changes; edits make a new one.
import { verbatim, type Text } from '../i18n/text';
import { kinds, type Kind } from '../model/kinds';
import { spellingsOf } from './composed';
import { nameOf, type Entry } from './entry';
import type { FileChange, FileState } from './files';
import { withReplaced } from './overlaid-map';
import { parseFile, type ParsedFile } from './parse-file';
import { isLockFile, manifestFile } from './paths';
import { holdsKind, kindsIn, storageOf } from './storage';
import { buildTable, editedInPlace, type Table } from './table';

export type { Table };

export interface Workspace {
  files: ReadonlyMap<string, ParsedFile>;
  art: ReadonlySet<string>;
  /** A kind's table stays the same object until one of its files changes. */
  tables: ReadonlyMap<Kind, Table>;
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

export function withParsedFiles(
  workspace: Workspace,
  added: readonly ParsedFile[],
  removed: readonly string[],
): Workspace {
  const touched = [...added.map(({ path }) => path), ...removed];
  if (touched.length === 0) return workspace;
  const files = filesAfter(workspace.files, added, removed);
  const tables = new Map(workspace.tables);
  for (const kind of new Set(touched.flatMap(kindsIn))) {
    const mayBeInPlace = storageOf[kind].sharedFile === undefined && removed.length === 0;
    const edited = mayBeInPlace
      ? editedInPlace(
          tableOf(workspace, kind),
          added.filter(({ path }) => holdsKind(path, kind)),
        )
      : undefined;
    tables.set(kind, edited ?? buildTable(kind, files));
  }
  const lockFiles = touched.some(isLockFile)
    ? [...files.values()].filter(({ path }) => isLockFile(path)).sort((a, b) => (a.path < b.path ? -1 : 1))
    : workspace.lockFiles;
  return { ...workspace, files, tables, lockFiles };
}

/** Reads only the given files again. */
export const withFiles = (workspace: Workspace, states: readonly FileState[]): Workspace =>
  withParsedFiles(
    workspace,
    states.flatMap(({ path, text, fault, authentic }) =>
      text === null ? [] : Object.assign(parseFile(path, text, fault), { authentic }),
    ),
    states.flatMap(({ path, text }) => (text === null ? [path] : [])),
  );

/** `known` are files as they were once read, to which the changes may return. */
export function withChanges(
  workspace: Workspace,
  changes: readonly FileChange[],
  known: readonly ParsedFile[] = [],
): Workspace {
  const byPath = new Map(known.map((file) => [file.path, file]));
  const read = (path: string, text: string): ParsedFile => {
    const file = byPath.get(path);
    return file?.text === text && !file.fault ? file : parseFile(path, text);
  };
  return withParsedFiles(
    workspace,
    changes.flatMap(({ path, to }) => (to === null ? [] : read(path, to))),
    changes.flatMap(({ path, to }) => (to === null ? path : [])),
  );
}

export function openWorkspace(states: readonly FileState[], artPaths: Iterable<string> = []): Workspace {
  const files = new Map<string, ParsedFile>();
  const tables = new Map(kinds.map((kind) => [kind, buildTable(kind, files)]));
  return withFiles({ files, tables, lockFiles: [], art: new Set([...artPaths].flatMap(spellingsOf)) }, states);
}

// `buildTable` puts only entries of a kind in that kind's table.
export const tableOf = <K extends Kind>(workspace: Workspace, kind: K): Table<K> =>
  workspace.tables.get(kind) as unknown as Table<K>;

export const entriesOf = <K extends Kind>(workspace: Workspace, kind: K): readonly Entry<K>[] =>
  tableOf(workspace, kind).entries;

export const findEntry = <K extends Kind>(workspace: Workspace, kind: K, key: string): Entry<K> | undefined =>
  tableOf(workspace, kind).byKey.get(key);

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
