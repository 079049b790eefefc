// Holds the log against every version of its files that the repository has had, and finds what would make it whole.
import { isLogFile } from '../base/paths';
import type { Text } from '../base/text';
import type { FileState } from '../storage/files';
import { parseFile } from '../storage/parse-file';
import { withFiles, type Workspace } from '../workspace/workspace';
import { baselineFile, entryPath, type LogEntry } from './entries';
import { faultText } from './fault-messages';
import { shortHash } from './hash';
import { logOf, stepsOfDecision, type Log } from './log';
import { entryIn } from './read-entries';
import { subjectOf } from './summary';

/** One committed version of a file under sot/. */
export interface PastFile extends FileState {
  text: string;
  /** The place in history of the commit that brought it. */
  addedAt: number;
  /** That of the commit that deleted its path for good. Infinity if none did. */
  removedAt: number;
}

export interface Recovery {
  /** The signed entries, and the baseline, that were committed and are no longer as they were. */
  losses: { file: string; message: Text }[];
  /** What mends those, and any other damaged entry. */
  files: PastFile[];
  /** Whether the first enrolment is among the losses. */
  isRootLost: boolean;
  /** The owners of later roots that were taken back, with the decisions signed under them. */
  undoneRoots: string[];
}

export const nothingToRecover: Recovery = { losses: [], files: [], isRootLost: false, undoneRoots: [] };

type Version<Entry = LogEntry> = { file: PastFile; entry: Entry };

const isRoot = (version: Version): version is Version<LogEntry<'root'>> => version.entry.type === 'root';
const isUnsigned = ({ entry }: Version): boolean => !('lock' in entry) && entry.type !== 'baseline';
const filesOf = (versions: readonly Version[]): PastFile[] => versions.map(({ file }) => file);
const lastOfEachPath = <Item extends { path: string }>(items: readonly Item[]): Item[] => [
  ...new Map(items.map((item) => [item.path, item])).values(),
];

/** An entry is named for its content, so its name shows whether it is as it was written. */
const isIntact = (entry: LogEntry): boolean =>
  entry.path === entryPath(entry.type, shortHash(entry.hash)) && (!('lock' in entry) || entry.authentic);

const entriesNow = ({ lockFiles }: Workspace): LogEntry[] =>
  lockFiles.flatMap((file) => (isLogFile(file.path) && entryIn(file)) || []);

/** Whether `recoveryOf` needs a file's past. Of a sound log it needs next to nothing. */
export const needsPast = (workspace: Workspace, path: string): boolean =>
  isLogFile(path)
    ? !isLogFileIntact(workspace, path) || path === logOf(workspace).trust.root?.path
    : !workspace.files.has(path);

/** Whether the log's file is as it was written. An unsigned baseline cannot show that. */
export function isLogFileIntact(workspace: Workspace, path: string): boolean {
  const file = workspace.files.get(path);
  const entry = file && entryIn(file);
  return entry?.type === 'baseline' ? entry.hash === logOf(workspace).trust.root?.baseline : !!entry && isIntact(entry);
}

const intactVersions = (past: readonly PastFile[]): Version[] =>
  past.flatMap((file) => {
    const entry = isLogFile(file.path) && entryIn({ ...parseFile(file.path, file.text), authentic: file.authentic });
    return entry && isIntact(entry) ? { file, entry } : [];
  });

/** History cannot tell which of two roots is the rightful one, so one that the workspace has is taken at its word. */
function rootToHold(workspace: Workspace, versions: readonly Version[]): LogEntry<'root'> | undefined {
  const hasRoot = entriesNow(workspace).some(({ type, authentic }) => type === 'root' && authentic);
  if (hasRoot) return logOf(workspace).trust.root;
  const roots = versions.filter(isRoot);
  const latest = Math.max(...roots.map(({ file }) => file.removedAt));
  return roots.findLast(({ file }) => file.removedAt === latest)?.entry;
}

/** What would count were it back, with the log that it would make. A removed approver's later entries would not. */
function lostVersions(workspace: Workspace, versions: readonly Version[], root?: LogEntry<'root'>) {
  const { baseline } = logOf(workspace);
  const wanted = versions.findLast(
    ({ entry }) => entry.type === 'baseline' && (root ? entry.hash === root.baseline : !baseline),
  );
  const foundation = wanted && wanted.entry.hash !== baseline?.hash ? [wanted] : [];
  // A signed entry counts under any name, but a proposal only under its id.
  const kept = entriesNow(workspace).filter((entry) => entry.authentic || isIntact(entry));
  const present = new Set(kept.map(({ hash }) => hash));
  const absent = versions.filter(({ entry }) => !present.has(entry.hash));
  const signed = absent.filter(({ entry }) => 'lock' in entry && entry.lock === root?.lock);
  const whole = logOf(withFiles(workspace, filesOf([...foundation, ...signed])));
  const needed = new Set([
    ...whole.trust.chain.map(({ hash }) => hash),
    ...whole.decisions.flatMap(({ hash, proposal }) => [hash, proposal]),
  ]);
  return { whole, lost: [...foundation, ...absent.filter(({ entry }) => needed.has(entry.hash))] };
}

function lossOf(whole: Log, entry: LogEntry): Recovery['losses'] {
  if (entry.type === 'baseline') return [{ file: baselineFile, message: faultText.baselineLost }];
  if (!('lock' in entry)) return [];
  const subject = entry.type === 'decision' ? subjectOf(stepsOfDecision(whole, entry)) : entry.name;
  return [{ file: entry.path, message: faultText.entryLost(subject) }];
}

function undoneRootsIn(versions: readonly Version[], held: LogEntry<'root'> | undefined): string[] {
  const roots = versions.filter(isRoot);
  const since = roots.find(({ entry }) => entry.hash === held?.hash)?.file.addedAt ?? Infinity;
  const used = new Set(versions.flatMap(({ entry }) => (entry.type === 'decision' ? entry.lock : [])));
  const undone = roots.filter(({ file, entry }) => file.addedAt > since && entry.lock !== held?.lock);
  return [...new Set(undone.flatMap(({ entry }) => (used.has(entry.lock) ? entry.name : [])))];
}

/** `past` is oldest first. */
export function recoveryOf(workspace: Workspace, past: readonly PastFile[]): Recovery {
  const versions = intactVersions(past);
  const root = rootToHold(workspace, versions);
  const { whole, lost } = lostVersions(workspace, versions, root);

  const isHere = ({ path }: PastFile): boolean => workspace.files.has(path);
  const unsigned = filesOf(versions.filter(isUnsigned));
  const damaged = unsigned.filter((file) => isHere(file) && !isLogFileIntact(workspace, file.path));
  // What was deleted together with a lost entry, such as the waiting proposals of a deleted sot/, comes back with it.
  const accidents = new Set(filesOf(lost).flatMap((file) => (isHere(file) ? [] : file.removedAt)));
  const bystanders = [...past.filter(({ path }) => !isLogFile(path)), ...unsigned].filter(
    (file) => !isHere(file) && accidents.has(file.removedAt),
  );
  return {
    losses: lastOfEachPath(lost.map(({ entry }) => entry)).flatMap((entry) => lossOf(whole, entry)),
    files: lastOfEachPath([...bystanders, ...damaged, ...filesOf(lost)]),
    isRootLost: lost.some(isRoot),
    undoneRoots: undoneRootsIn(versions, root),
  };
}
