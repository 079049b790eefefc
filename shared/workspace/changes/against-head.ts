import { manifestFile } from '../../base/paths';
import { baseIdOf } from '../../schema/inheritance';
import { readSchema } from '../../schema/schema';
import type { FileState } from '../../storage/files';
import { parseFile, type ParsedFile } from '../../storage/parse-file';
import type { Entry } from '../entry';
import { entriesIn } from '../rows';
import { emptyWorkspace, findEntry, withParsedFiles, type Workspace } from '../workspace';
import { compareRecords, filesOfChange, type RecordChange } from './compare';

/** The data files of a commit, by path. */
export type Committed = ReadonlyMap<string, FileState>;

export interface WorkingChanges {
  /** Every data file that differs. */
  files: string[];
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

/**
 * Reads only the committed files that differ, so an edit costs little however large the workspace. `among` are the
 * only paths that can differ, for a caller that knows.
 */
export function changesAgainst(head: Committed, workspace: Workspace, among?: ReadonlySet<string>): WorkingChanges {
  const present = among ? [...among].flatMap((path) => workspace.files.get(path) ?? []) : [...workspace.files.values()];
  const changed = present.filter((file) => !isUnchanged(file, head.get(file.path)));
  const removed = [...(among ?? head.keys())].filter((path) => head.has(path) && !workspace.files.has(path));
  const files = [...changed.map(({ path }) => path), ...removed].sort();

  // The records of a file that is unreadable on either side are not known to be gone, or new.
  const wasReadable = (state: FileState | undefined): boolean => !state || !parseCommitted(state).fault;
  const comparable = files.filter((path) => !workspace.files.get(path)?.fault && wasReadable(head.get(path)));
  const before = comparable.flatMap((path) => head.get(path) ?? []).map(parseCommitted);
  const after = comparable.flatMap((path) => workspace.files.get(path) ?? []);
  const manifest = head.get(manifestFile);
  const committedSchema = readSchema(manifest && parseCommitted(manifest).document);
  const entries = [
    ...before.flatMap((file) => entriesIn(committedSchema, file)),
    ...after.flatMap((file) => entriesIn(workspace.schema, file)),
  ];
  const bases = baseFilesOf(workspace, entries, files);
  const basePaths = new Set(bases.map(({ path }) => path));
  const records = compareRecords(
    withParsedFiles(emptyWorkspace(committedSchema), [...before, ...bases], []),
    withParsedFiles(emptyWorkspace(workspace.schema), [...after, ...bases], []),
  ).filter((change) => !filesOfChange(change).some((path) => basePaths.has(path)));

  const explained = new Set(records.flatMap(filesOfChange));
  return { files, records, otherFiles: files.filter((path) => !explained.has(path)) };
}
