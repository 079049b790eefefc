import { manifestFile } from '../../base/paths';
import { readSchema } from '../../schema/schema';
import type { FileState } from '../../storage/files';
import { parseFile, type ParsedFile } from '../../storage/parse-file';
import { emptyWorkspace, withParsedFiles, type Workspace } from '../workspace';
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

/** Reads only the committed files that differ, so an edit costs little however large the workspace. */
export function changesAgainst(head: Committed, workspace: Workspace): WorkingChanges {
  const changed = [...workspace.files.values()].filter((file) => !isUnchanged(file, head.get(file.path)));
  const removed = [...head.keys()].filter((path) => !workspace.files.has(path));
  const files = [...changed.map(({ path }) => path), ...removed].sort();

  // The records of a file that is unreadable on either side are not known to be gone, or new.
  const wasReadable = (state: FileState | undefined): boolean => !state || !parseCommitted(state).fault;
  const comparable = files.filter((path) => !workspace.files.get(path)?.fault && wasReadable(head.get(path)));
  const before = comparable.flatMap((path) => head.get(path) ?? []).map(parseCommitted);
  const after = comparable.flatMap((path) => workspace.files.get(path) ?? []);
  const manifest = head.get(manifestFile);
  const committedSchema = readSchema(manifest && parseCommitted(manifest).document);
  const records = compareRecords(
    withParsedFiles(emptyWorkspace(committedSchema), before, []),
    withParsedFiles(emptyWorkspace(workspace.schema), after, []),
  );

  const explained = new Set(records.flatMap(filesOfChange));
  return { files, records, otherFiles: files.filter((path) => !explained.has(path)) };
}
