import { sameComments } from '../../base/json/read';
import { sameJson, type JsonObject } from '../../base/json/value';
import { catalogFile, manifestFile } from '../../base/paths';
import { baseIdOf } from '../../schema/inheritance';
import type { FileState } from '../../storage/files';
import { parseFile, type ParsedFile } from '../../storage/parse-file';
import type { Entry } from '../entry';
import { entriesIn } from '../rows';
import { emptyWorkspace, findEntry, withParsedFiles, type Workspace } from '../workspace';
import { carryFiles, type CarriedFile } from './carry';
import { compareRecords, filesOfChange, type RecordChange } from './compare';
import { schemaChanges, type SchemaChange } from './schema-changes';

/** The data files of a commit, by path. */
export type Committed = ReadonlyMap<string, FileState>;

export interface WorkingChanges {
  /** Every data file that differs. */
  files: string[];
  schema: SchemaChange[];
  /** The committed files that the changes to the tables rewrite, move or delete. */
  carried: CarriedFile[];
  /** The commit with those files as `carried` has them. The other changes are changes to this. */
  base: Committed;
  records: RecordChange[];
  /** The files whose difference no record's change explains: comments, layout, unknown keys or broken text. */
  otherFiles: string[];
}

/** With `autocrlf` a clean checkout has other line ends than the commit. */
const sameLines = (a: string, b: string): boolean =>
  a === b || a.replaceAll('\r\n', '\n') === b.replaceAll('\r\n', '\n');

const verdicts = new WeakMap<ParsedFile, { committed: FileState; same: boolean }>();
const parsed = new WeakMap<FileState, ParsedFile>();

function isUnchanged(file: ParsedFile, committed: FileState | undefined): boolean {
  if (!committed) return false;
  let verdict = verdicts.get(file);
  if (verdict?.committed !== committed) {
    verdict = { committed, same: sameLines(file.text, committed.text ?? '') };
    verdicts.set(file, verdict);
  }
  return verdict.same;
}

function parseCommitted(state: FileState): ParsedFile {
  const file = parsed.get(state) ?? parseFile(state.path, state.text ?? '', state.fault);
  parsed.set(state, file);
  return file;
}

/** The unchanged files from which these records inherit, on either side. */
function baseFilesOf(workspace: Workspace, entries: readonly Entry[], changed: readonly string[]): ParsedFile[] {
  const [skipped, needing, paths] = [new Set(changed), new Set(entries), new Set<string>()];
  // A set's loop also visits what is added on the way: a base's own base.
  for (const entry of needing) {
    const id = baseIdOf(entry);
    const base = id === undefined ? undefined : findEntry(workspace, entry.kind, id);
    if (!base || skipped.has(base.file)) continue;
    needing.add(base);
    paths.add(base.file);
  }
  return [...paths].flatMap((path) => workspace.files.get(path) ?? []);
}

/** A game's record has the values of the team's own columns in a second file, which may be the unchanged one. */
function otherHalvesOf(workspace: Workspace, entries: readonly Entry[], changed: readonly string[]): ParsedFile[] {
  const paths = new Set(
    entries.flatMap(({ kind, id, table }) => {
      const whole = table.storage.in === 'game' ? findEntry(workspace, kind, id) : undefined;
      return whole ? [whole.file, whole.ownFile ?? ''] : [];
    }),
  );
  for (const path of changed) paths.delete(path);
  return [...paths].flatMap((path) => workspace.files.get(path) ?? []);
}

const saysTheSame = (a: ParsedFile | undefined, b: ParsedFile | undefined): boolean =>
  a?.text === b?.text || (!!a && !!b && sameJson(a.document, b.document) && sameComments(a.text, b.text));

const carriedStates = new WeakMap<CarriedFile, FileState>();

/** The commit with the changes to the tables made, and nothing else. Each file stays one object, to be read once. */
function carriedHead(head: Committed, carried: readonly CarriedFile[]): Committed {
  if (carried.length === 0) return head;
  const files = new Map(head);
  for (const { origin } of carried) files.delete(origin);
  for (const file of carried) {
    const state = carriedStates.get(file) ?? { path: file.path, text: file.text };
    carriedStates.set(file, state);
    if (file.text !== null) files.set(file.path, state);
  }
  return files;
}

/** The workspace as it was committed. Only the files that differ are read again. */
export const committedVersion = (head: Committed, workspace: Workspace, files: readonly string[]): Workspace =>
  withParsedFiles(
    workspace,
    files.flatMap((path) => head.get(path) ?? []).map(parseCommitted),
    files.filter((path) => !head.has(path)),
  );

export function differingFiles(head: Committed, workspace: Workspace, among?: Iterable<string>): string[] {
  const differs = (path: string): boolean => {
    const file = workspace.files.get(path);
    if (path === catalogFile) return false;
    return file ? !isUnchanged(file, head.get(path)) : head.has(path);
  };
  return [...new Set(among ?? [...workspace.files.keys(), ...head.keys()])].filter(differs).sort();
}

/** All that it says but the tables, and the format that came with them. */
const besideTables = (manifest: JsonObject | undefined) => manifest && { ...manifest, format: 0, tables: 0 };

/**
 * Reads only the committed files that differ, so an edit costs little however large the workspace. With `among`, no
 * other file is looked at.
 */
export function changesAgainst(head: Committed, workspace: Workspace, among?: Iterable<string>): WorkingChanges {
  const files = differingFiles(head, workspace, among);
  const fileIn = (commit: Committed, path: string): ParsedFile | undefined => {
    const state = commit.get(path);
    return state && parseCommitted(state);
  };
  const [then, now] = [fileIn(head, manifestFile), workspace.files.get(manifestFile)];
  const isComparable = files.includes(manifestFile) && now?.document && !then?.fault;
  const schema = isComparable ? schemaChanges(then?.document, now.document) : [];
  const carried =
    schema.length === 0
      ? []
      : carryFiles(committedVersion(head, workspace, files), files, now?.document, { models: [workspace] });
  const base = carriedHead(head, carried);
  const rewritten = new Set(carried.flatMap(({ origin, path }) => [origin, path]));
  const edited = [...new Set([...files, ...rewritten])].filter((path) =>
    path === manifestFile && schema.length > 0
      ? !sameJson(besideTables(then?.document), besideTables(now?.document))
      : !rewritten.has(path) || !saysTheSame(fileIn(base, path), workspace.files.get(path)),
  );

  // The records of a file that is unreadable on either side are not known to be gone, or new.
  const comparable = edited.filter(
    (path) => path !== manifestFile && !workspace.files.get(path)?.fault && !fileIn(base, path)?.fault,
  );
  const before = comparable.flatMap((path) => fileIn(base, path) ?? []);
  const after = comparable.flatMap((path) => workspace.files.get(path) ?? []);
  const entries = [...before, ...after].flatMap((file) => entriesIn(workspace.schema, file));
  const bases = baseFilesOf(workspace, entries, edited);
  const basePaths = new Set(bases.map(({ path }) => path));
  const halves = otherHalvesOf(workspace, entries, edited);
  const holding = (some: ParsedFile[]) =>
    withParsedFiles(emptyWorkspace(workspace.schema), [...some, ...bases, ...halves], []);
  const records = compareRecords(holding(before), holding(after)).filter(
    (change) => !filesOfChange(change).some((path) => basePaths.has(path)),
  );

  const differing = new Set(edited);
  for (const record of records)
    if ((record.after ?? record.before)?.table.storage.in === 'game')
      record.files = filesOfChange(record).filter((path) => differing.has(path));
  const explained = new Set(records.flatMap(filesOfChange));
  return { files, schema, carried, base, records, otherFiles: edited.filter((path) => !explained.has(path)).sort() };
}
